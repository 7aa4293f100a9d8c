"""`lazaretto train`."""

import filecmp
import shutil
import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lazaretto.cli.console import INTERRUPTED, progress, say, tell_once_if_uncompiled, warn

if TYPE_CHECKING:
    from lazaretto.bots.training import CurvePoint

_BAR = 40
_MOST_CHECKS = 1200
_MARKS = {"games.jsonl": rb'^\{"number":', "curve.csv": rb"^.*games\W+win_rate"}


def command(
    game: Annotated[str, Argument(metavar="GAME", help=say("cli-train-game"))],
    games: Annotated[int, Option("--games", metavar="N", help=say("cli-train-games"))] = 7500,
    folder: Annotated[Path, Option("--folder", metavar="FOLDER", help=say("cli-train-folder"))] = Path(
        "training"
    ),
) -> None:
    from lazaretto.bots.training import Training
    from lazaretto.engine import validation
    from lazaretto.engine.overwriting import require_own_kind
    from lazaretto.games import rules_for

    game = rules_for(game).id
    validation.whole(games, "games", 1, 10**8)
    tell_once_if_uncompiled()
    for name, mark in _MARKS.items():
        require_own_kind(folder / f"{game}-{name}", mark, "folder", "train-would-overwrite")
    training = Training(game, folder)
    if not training.games and training.weights_file.is_file():
        print(say("train-start-kept", file=str(_keep_copy(training.weights_file))))
    if training.games:
        print(say("train-resuming", games=training.games))
    try:
        with progress(say("train-playing"), games, min(training.games, games)) as show:
            for point in training.run(games, show):
                print(_line(point), flush=True)
        checks = min(_MOST_CHECKS, games // 5 + 1)
        with progress(say("train-calibrating"), checks) as show:
            training.calibrate(checks, show)
    except KeyboardInterrupt:
        warn("train-stopped", games=training.games)
        sys.exit(INTERRUPTED)
    print(
        say(
            "train-done",
            weights=str(training.weights_file),
            curve=str(training.curve_file),
            folder=str(folder),
        )
    )


def _keep_copy(weights: Path) -> Path:
    """Of the weights that a new run starts from, and will write over."""
    names = (weights.with_stem(f"{weights.stem}-start-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists() or filecmp.cmp(name, weights, shallow=False))
    return Path(shutil.copyfile(weights, copy))


def _line(point: "CurvePoint") -> str:
    """A row of the learning curve. On a terminal it first wipes the progress bar's line."""
    bar = ("#" * round(point.win_rate * _BAR)).ljust(_BAR, ".")
    row = say(
        "train-round",
        games=f"{point.games:>7}",
        bar=bar,
        wins=f"{point.win_rate:4.0%}",
        error=f"{point.error:.3f}",
    )
    return ("\r\x1b[K" if sys.stdout.isatty() else "") + row
