"""`lazaretto train`."""

import shutil
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lazaretto.cli.console import INTERRUPTED, progress, say, tell_once_if_uncompiled, warn

if TYPE_CHECKING:
    from lazaretto.bots.training.folder import CurvePoint, TrainingFolder

_BAR = 40
_MOST_TRIALS = 2400


def command(
    game: Annotated[str, Argument(metavar="GAME", help=say("cli-train-game"))],
    games: Annotated[int, Option("--games", metavar="N", help=say("cli-train-games"))] = 7500,
    folder: Annotated[Path, Option("--folder", metavar="FOLDER", help=say("cli-train-folder"))] = Path(
        "training"
    ),
    from_shipped: Annotated[bool, Option("--from-shipped", help=say("cli-train-from-shipped"))] = False,
    jobs: Annotated[int | None, Option("--jobs", metavar="N", help=say("cli-simulate-jobs"))] = None,
) -> None:
    from lazaretto.bots.training.folder import TrainingFolder
    from lazaretto.engine import validation
    from lazaretto.engine.errors import InvalidInput
    from lazaretto.games import rules_for
    from lazaretto.lab import workers

    game = rules_for(game).id
    validation.whole(games, "games", 1, 10**8)
    jobs = validation.whole(workers.cores() if jobs is None else jobs, "jobs", 1, workers.MOST_JOBS)
    if find_spec("torch") is None:
        raise InvalidInput("train", "needs-extra", extra="train")
    tell_once_if_uncompiled()
    files = TrainingFolder(game, folder)
    _prepare(files, from_shipped)
    _train(files, games, jobs)
    print(say("train-done", weights=str(files.weights_file), curve=str(files.curve_file), folder=str(folder)))


def _prepare(files: "TrainingFolder", from_shipped: bool) -> None:
    from lazaretto.bots.weights_files import SHIPPED

    ours = SHIPPED / files.weights_file.name
    if from_shipped and ours.is_file() and not files.weights_file.exists():
        shutil.copyfile(ours, files.weights_file)
    if files.weights_file.is_file() and (files.outdated or not files.curve):
        print(say("train-start-kept", file=str(files.keep_start())))
    if files.outdated:
        print(say("train-migrating"), flush=True)
        files.migrate()


def _train(files: "TrainingFolder", games: int, jobs: int) -> None:
    import torch

    from lazaretto.bots.training.run import Training
    from lazaretto.lab.workers import in_order

    torch.set_num_threads(min(jobs, 4))  # the matrices are too small for more
    training = Training(files, partial(in_order, jobs=jobs))
    try:
        if training.games:
            print(say("train-resuming", games=training.games), flush=True)
        if refused := training.remember():
            warn("train-games-refused", games=refused)
        with progress(say("train-playing"), games, min(training.games, games)) as show:
            for point in training.run(games, show):
                print(_line(point), flush=True)
        trials = min(_MOST_TRIALS, games // 10 + 1)
        with progress(say("train-calibrating"), trials) as show:
            training.calibrate(trials, show)
    except KeyboardInterrupt:
        warn("train-stopped", games=training.games)
        sys.exit(INTERRUPTED)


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
