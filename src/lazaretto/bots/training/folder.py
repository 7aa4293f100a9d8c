"""A training run's files. Games are kept as moves, not as features, so they outlive changes to those."""

import csv
import filecmp
import json
import os
import shutil
from collections import deque
from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields
from itertools import count
from pathlib import Path
from typing import Any

from lazaretto.bots.training.first_release import setup_at_first_release
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.overwriting import require_own_kind

Record = dict[str, Any]  # a game: its `number`, `setup`, `moves`, `detours` and `luck`
_START = b'{"number":'


@dataclass(frozen=True)
class CurvePoint:
    """A round of the learning curve. `error` is the squared error on its games before learning from them."""

    games: int
    win_rate: float
    error: float
    cpu_seconds: float


def _line(record: Record) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


class TrainingFolder:
    def __init__(self, game: str, folder: Path) -> None:
        self.game = game
        self.weights_file = folder / f"{game}.npz"
        self.games_file = folder / f"{game}-games.jsonl"
        self.curve_file = folder / f"{game}-curve.csv"
        require_own_kind(self.curve_file, rb"^.*games\W+win_rate", "folder", "train-would-overwrite")
        first = next(self._lines(), _START)
        if not first.startswith(_START[: len(first)]):
            raise InvalidInput("folder", "train-would-overwrite", file=str(self.games_file))
        folder.mkdir(parents=True, exist_ok=True)
        self.curve = self._read_curve()
        self.outdated = first.endswith(b"\n") and b'"setup":' not in first

    def keep_start(self) -> Path:
        """Copies the weights that a run starts from, and will write over."""
        weights = self.weights_file
        names = (weights.with_stem(f"{weights.stem}-start-{number}") for number in count(1))
        copy = next(name for name in names if not name.exists() or filecmp.cmp(name, weights, shallow=False))
        return Path(shutil.copyfile(weights, copy))

    def start_file(self) -> Path | None:
        """The latest of those copies."""
        copies = self.weights_file.parent.glob(f"{self.game}-start-*.npz")
        return max(copies, key=lambda copy: (len(copy.name), copy.name), default=None)

    def migrate(self) -> None:
        """The first release's games did not say how they were set up: that followed from their numbers."""
        partial = self.games_file.with_suffix(".partial")
        with partial.open("wb") as file:
            for line in self._lines():
                if line.endswith(b"\n"):
                    record = self.parse(line)
                    setup = setup_at_first_release(self.game, record["number"])
                    file.write(_line({"number": record["number"], "setup": setup} | record))
        partial.replace(self.games_file)
        self.outdated = False

    def latest_games(self, most: int) -> tuple[int, list[bytes]]:
        """How many there are, and the last ones. One that was cut off while it was saved is dropped."""
        lines = deque(enumerate(self._lines(), 1), most)
        if lines and not lines[-1][1].endswith(b"\n"):
            os.truncate(self.games_file, self.games_file.stat().st_size - len(lines.pop()[1]))
        return (lines[-1][0] if lines else 0), [line for _, line in lines]

    def parse(self, line: bytes) -> Record:
        try:
            record: Record = json.loads(line)
            if isinstance(record["number"], int) and isinstance(record["moves"], list):
                return record
        except (ValueError, LookupError, TypeError):
            pass
        raise InvalidInput(str(self.games_file), "bad-training")

    def add_game(self, record: Record) -> bytes:
        line = _line(record)
        with self.games_file.open("ab") as file:
            file.write(line)
        return line

    def add_point(self, point: CurvePoint) -> None:
        self.curve.append(point)
        partial = self.curve_file.with_suffix(".partial")
        with partial.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [[field.name for field in fields(CurvePoint)], *map(astuple, self.curve)]
            )
        partial.replace(self.curve_file)

    def _lines(self) -> Iterator[bytes]:
        if self.games_file.is_file():
            with self.games_file.open("rb") as file:
                yield from file

    def _read_curve(self) -> list[CurvePoint]:
        if not self.curve_file.is_file():
            return []
        try:
            rows = list(csv.reader(self.curve_file.read_text("utf-8-sig").splitlines()))[1:]
            return [CurvePoint(int(row[0]), *map(float, row[1:])) for row in rows if row]
        except (ValueError, TypeError):
            raise InvalidInput(str(self.curve_file), "bad-training") from None
