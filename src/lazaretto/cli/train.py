"""`lazaretto train`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lazaretto.cli.console import INTERRUPTED, progress, say, tell_once_if_uncompiled, warn

if TYPE_CHECKING:
    from lazaretto.bots.training import Point

_BAR = 40
_MOST_CHECKS = 1200


def command(
    game: Annotated[str, Argument(metavar="GAME", help=say("cli-train-game"))],
    games: Annotated[int, Option("--games", metavar="N", help=say("cli-train-games"))] = 7500,
    folder: Annotated[Path, Option("--folder", metavar="FOLDER", help=say("cli-train-folder"))] = Path(
        "training"
    ),
) -> None:
    from lazaretto.bots.training import Training
    from lazaretto.engine import fields
    from lazaretto.games import rules_for

    game = rules_for(game).id
    fields.whole(games, "games", 1, 10**8)
    tell_once_if_uncompiled()
    training = Training(game, folder)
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


def _line(point: "Point") -> str:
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
