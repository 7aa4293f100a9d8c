"""`simulate --record`: a folder with a file for each game, as a save or as arrays for imitation."""

import io
import itertools
import json
import re
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from lazaretto.bots.native.loop import Driver, Player, Viewer
from lazaretto.engine import saves, validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.moves import Move
from lazaretto.engine.record import Record
from lazaretto.engine.state import State
from lazaretto.lab import workers
from lazaretto.lab.plan import RunPlan
from lazaretto.lab.results import GameResult
from lazaretto.lab.spaces import Spaces, spaces_for

SUFFIXES = {"saves": "json", "arrays": "npz"}
ABOUT = "run.json"
_OWN_FILE = re.compile(r"run\.json|game-\d+(-versus)?\.(json|npz)")
Choices = list[Move | None]  # None is a pass


@dataclass(frozen=True)
class Recording:
    """Workers make the files' contents, and the run writes them, so a cluster needs no shared disk."""

    plan: RunPlan
    folder: Path
    spaces: Spaces | None  # for arrays

    @classmethod
    def read(cls, plan: RunPlan, folder: Path, form: object) -> "Recording":
        as_arrays = (
            validation.choice("saves" if form is None else form, "record_as", "choice", SUFFIXES) == "arrays"
        )
        return cls(plan, folder, _first_spaces(plan.opening(0).state) if as_arrays else None)

    def check(self, done: int | None, overwrite: bool) -> None:
        """Keeps two runs' games out of one folder. `done` counts those of a resumed run."""
        about = self.folder / ABOUT
        same_run = done is not None and about.is_file() and about.read_bytes() == self._about()
        if done and not (same_run and self._path(done - 1, 0).is_file()):
            raise InvalidInput("record", "resume-record", folder=str(self.folder))
        if not same_run and not overwrite and self._own_files():
            raise InvalidInput("record", "record-exists", folder=str(self.folder))

    def open(self, done: int) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not done:
            for path in self._own_files():
                path.unlink()
            (self.folder / ABOUT).write_bytes(self._about())

    def in_order(self, numbers: range, jobs: int, cluster: str | None) -> Generator[list[GameResult]]:
        """Plays those games. Each is written before the run can count it, so a resumed run has no gap."""
        with closing(workers.in_order(self._play, numbers, jobs, cluster)) as deals:
            for number, (results, contents) in zip(numbers, deals, strict=True):
                self._write(number, contents)
                yield results

    def _play(self, number: int) -> tuple[list[GameResult], list[bytes]]:
        """`RunPlan.play`, with the contents of each game's file."""
        games: list[Choices] = []

        def watched(players: list[Player]) -> list[Player]:
            games.append([])
            return [Viewer(partial(_noted, player, games[-1])) for player in players]

        results = self.plan.play(number, watched)
        write = partial(_as_arrays, self.spaces) if self.spaces else _as_save
        return results, [write(self.plan.opening(number), choices) for choices in games]

    def _write(self, number: int, contents: list[bytes]) -> None:
        unfinished = self.folder / ".partial"  # so that a killed run leaves no half of a game
        for bot, content in enumerate(contents):
            unfinished.write_bytes(content)
            unfinished.replace(self._path(number, bot))

    @property
    def _form(self) -> str:
        return "arrays" if self.spaces else "saves"

    def _path(self, number: int, bot: int) -> Path:
        return self.folder / f"game-{number + 1:06}{'-versus' if bot else ''}.{SUFFIXES[self._form]}"

    def _about(self) -> bytes:
        version = {"env_version": self.spaces.version} if self.spaces else {}
        return json.dumps({"record_as": self._form, **version, "settings": self.plan.settings()}).encode()

    def _own_files(self) -> list[Path]:
        return [path for path in self.folder.glob("*") if _OWN_FILE.fullmatch(path.name)]


def _first_spaces(state: State) -> Spaces:
    """Of the earliest version of the environment that can express the game."""
    refusal = None
    for version in itertools.count(1):
        try:
            spaces = spaces_for(state.rules.id, version)
        except InvalidInput as missing:
            raise refusal or missing from None
        try:
            spaces.check(state)
            break
        except InvalidInput as error:
            refusal = error
    return spaces


def _noted(player: Player, choices: Choices, state: State, seat: int) -> Move | None:
    choices.append(player.decide(state, seat))
    return choices[-1]


def _as_save(record: Record, choices: Choices) -> bytes:
    driver = Driver(record.state.copy())
    for choice in choices:
        move, made = choice or driver.held, driver.decisions
        driver.take(choice)
        if move and driver.decisions > made:  # Not every choice is made: an event drops a held one.
            record.play(move)
    return saves.dumps(record.to_data()).encode()


def _as_arrays(spaces: Spaces, record: Record, choices: Choices) -> bytes:
    episode = spaces.episode(record.state, True, 0)
    actions = [spaces.action_for(choice) for choice in choices]
    rows, seats = [], []
    for action in actions:
        rows.append(spaces.rows([episode]))
        seats.append(episode.driver.seat)
        episode.take(action)
    observations, masks = map(np.concatenate, zip(*rows, strict=True))
    file = io.BytesIO()
    np.savez_compressed(
        file,
        observation=observations,
        action_mask=masks,
        action=np.array(actions, np.int64),
        seat=np.array(seats, np.int8),
        outcome=str(episode.outcome),
        seed=np.uint64(record.start.seed),
    )
    return file.getvalue()
