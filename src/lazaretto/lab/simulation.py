"""Let bots play many games."""

import contextlib
import os
import secrets
import signal
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from lazaretto.api import Game
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.overwriting import require_own_kind
from lazaretto.engine.texts import text
from lazaretto.lab import files, workers
from lazaretto.lab.plan import COLUMNS, RunPlan
from lazaretto.lab.recording import Recording
from lazaretto.lab.results import GameResult
from lazaretto.lab.sweep_plan import SweepPlan

MOST_GAMES = 10**12
SAVE_SECONDS = 2.0
_TABLE_MARK = b"^" + ",".join(COLUMNS).encode()


def simulate(
    game: str,
    bot: str | type = "quick",
    games: int = 100,
    *,
    players: int | None = None,
    difficulty: str | None = None,
    roles: Sequence[str | None] | None = None,
    seed: int | None = None,
    versus: str | type | None = None,
    sweep: str | Mapping[str, Sequence[Any]] | None = None,
    position: Game | Mapping[str, Any] | None = None,
    deal: int | str | Game | Mapping[str, Any] | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    csv: str | os.PathLike[str] | None = None,
    resume: str | os.PathLike[str] | None = None,
    record: str | os.PathLike[str] | None = None,
    record_as: str | None = None,
    overwrite: bool = False,
    **options: Any,
) -> dict[str, Any]:
    """Let a bot play every seat of many games, and return what `lazaretto simulate --json` prints.

    `bot` and `versus` are a built-in bot's name, a class at the top level of a module, or `"module:Class"`.
    `record` is a folder for the games, written as saves unless `record_as` is `"arrays"`.
    `sweep` plays each deal with each value of a setting: `"roles"`, or `{"house.actions": [4, 5]}`.
    Every game starts from `position`, with its unknown cards dealt anew, or from the one `deal`.
    `overwrite` lets `csv` replace a file that is not such a table, and `record` another run's games.
    Other keywords are the game's options.

    >>> result = simulate("pandemic", bot="random", games=5, seed=1)
    >>> result["games"], result["wins"]
    (5, 0)
    """
    checkpoint = None if resume is None else files.Checkpoint(Path(resume))
    plan = RunPlan.read(
        game, bot, versus, players, difficulty, roles, options, run_seed(seed, checkpoint), position, deal
    )
    if sweep is not None:
        plan = SweepPlan.over(plan, sweep)
    run = Run(plan, games, None if csv is None else Path(csv), checkpoint, overwrite)
    run.record(None if record is None else Path(record), record_as, overwrite)
    for unknown in run.unknown_bots:
        warnings.warn(text("simulate-unknown-version", bot=unknown, done=run.results.games), stacklevel=2)
    run.play(jobs, cluster)
    return run.to_data()


def run_seed(given: object, checkpoint: files.Checkpoint | None) -> object:
    """The seed given, or else that of the run being resumed, or else a fresh one short enough to type."""
    if given is not None:
        return given
    return (checkpoint.settings if checkpoint else {}).get("seed", secrets.randbelow(10**9))


class Run:
    """A plan being played. Its results are whole after any number of games, so it can be stopped."""

    def __init__(
        self,
        plan: RunPlan,
        games: int,
        csv: Path | None,
        checkpoint: files.Checkpoint | None,
        overwrite: bool = False,
    ) -> None:
        self.plan = plan
        self.games = validation.whole(games, "games", 1, MOST_GAMES)
        if csv and checkpoint and csv.resolve() == checkpoint.path.resolve():
            raise InvalidInput("csv", "same-file")
        if csv and not overwrite:
            require_own_kind(csv, _TABLE_MARK, "csv")
        self.csv = csv
        self.checkpoint = checkpoint
        self.results = plan.no_results()
        self.table_size = 0
        self.recording: Recording | None = None
        if self.checkpoint and self.checkpoint.results:
            self.checkpoint.check(self.plan)
            self.results, self.table_size = self.checkpoint.results, self.checkpoint.table_size
            if not self.results.games:
                self.table_size = 0
            elif bool(self.csv) != bool(self.table_size):
                raise InvalidInput("csv", "resume-table")
        # A finished run can be read whatever has become of its bots.
        self.unknown_bots = (
            checkpoint.check_bots(plan) if checkpoint and self.results.games < self.games else []
        )

    def record(self, folder: Path | None, form: object, overwrite: bool) -> None:
        """Have each game written to that folder, if there is one."""
        if folder is None:
            if form is not None:
                raise InvalidInput("record_as", "record-needed")
            return
        if isinstance(self.plan, SweepPlan):
            raise InvalidInput("record", "sweep-record")
        self.recording = Recording.read(self.plan, folder, form)
        resumed = self.checkpoint and self.checkpoint.results
        self.recording.check(self.results.games if resumed else None, overwrite)

    def play(self, jobs: int, cluster: str | None = None, show: Callable[[int], None] | None = None) -> None:
        """Play the games that are left. `show` is told how many are finished."""
        jobs = validation.whole(jobs, "jobs", 1, workers.MOST_JOBS)
        with contextlib.ExitStack() as stack:
            if self.recording:
                self.recording.open(self.results.games)
            table = files.open_csv(self.csv, self.table_size, self.plan.columns()) if self.csv else None
            writer = stack.enter_context(table) if table else None
            self._save(writer)  # A path that cannot be written fails now, and not after hours of play.
            stack.callback(self._save, writer)
            numbers = range(self.results.games, self.games)
            deals = (self.recording.in_order if self.recording else self._in_order)(numbers, jobs, cluster)
            stack.enter_context(contextlib.closing(deals))
            interrupts = stack.enter_context(_deferrable_interrupts())
            saved = time.monotonic()
            for deal in deals:
                with interrupts:
                    self._add(deal, writer)
                if time.monotonic() > saved + SAVE_SECONDS:
                    self._save(writer)
                    saved = time.monotonic()
                if show:
                    show(self.results.games)

    def to_data(self) -> dict[str, Any]:
        settings = self.plan.shown_settings()
        return {**self.results.to_data(), "settings": settings, "complete": self.results.games >= self.games}

    def _in_order(self, numbers: range, jobs: int, cluster: str | None) -> Generator[list[GameResult]]:
        return workers.in_order(self.plan.play, numbers, jobs, cluster)

    def _add(self, deal: list[GameResult], writer: files.CsvWriter | None) -> None:
        if writer:
            writer.add(self.plan, self.results.games, deal)
        self.results.add(deal)

    def _save(self, writer: files.CsvWriter | None) -> None:
        if self.checkpoint:
            self.checkpoint.save(self.plan, self.results, writer.size() if writer else 0)


class _Interrupts:
    """Within `with`, Ctrl-C waits until the end, so that no game is half counted."""

    deferring = pending = False

    def handle(self, *_: object) -> None:
        if not self.deferring:
            raise KeyboardInterrupt
        self.pending = True

    def __enter__(self) -> None:
        self.deferring = True

    def __exit__(self, *_: object) -> None:
        self.deferring = False
        if self.pending:
            raise KeyboardInterrupt


@contextlib.contextmanager
def _deferrable_interrupts() -> Iterator[_Interrupts]:
    interrupts = _Interrupts()
    with contextlib.ExitStack() as stack:
        in_main_thread = threading.current_thread() is threading.main_thread()
        if in_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupts.handle))
        yield interrupts
