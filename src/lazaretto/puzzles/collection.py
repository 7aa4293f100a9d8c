"""Puzzles as they are stored, one to a line, and the puzzle of the day."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal

from lazaretto.bots.native.exhaustive.turns import TurnGoal
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE
from lazaretto.games import load_position
from lazaretto.games.cities.state import CityState

SHIPPED = Path(__file__).with_name("puzzles.jsonl")

PuzzleAim = Literal["win", "cure", "survive"]
Grade = Literal["easy", "medium", "hard"]
AIMS: tuple[PuzzleAim, ...] = ("win", "cure", "survive")
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Puzzle:
    id: str
    """From the position, so that players' progress outlives a change to the collection."""
    deal: int
    """The number of the bots' game that it comes from."""
    aim: PuzzleAim
    colour: str | None
    grade: Grade
    ideas: list[str]
    solutions: int
    moves_tried: int
    """By the proof."""
    solution: list[str]
    position: dict[str, Any]

    @property
    def game(self) -> str:
        return str(self.position["game"])

    @property
    def expanded(self) -> bool:
        options = self.position["options"]
        return bool(options.get("expansions") or options.get("challenges"))

    def start(self) -> CityState:
        state = load_position(self.position)
        assert isinstance(state, CityState)
        return state

    def to_line(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":")) + "\n"


def goal_of(state: CityState, aim: PuzzleAim, colour: str | None) -> TurnGoal:
    return TurnGoal(state.box.colour_ids.index(colour) if colour else NONE, aim == "survive")


def read(path: Path) -> list[Puzzle]:
    try:
        return [Puzzle(**json.loads(line)) for line in path.read_text("utf-8").splitlines()]
    except (ValueError, TypeError):
        raise InvalidInput(str(path), "not-puzzles") from None


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, the easiest first."""
    return {puzzle.id: puzzle for puzzle in sorted(read(SHIPPED), key=lambda one: GRADES.index(one.grade))}


def of_the_day(day: date) -> Puzzle:
    """The same on every server. Ids are hashes, so their order mixes games and aims."""
    ids = sorted(puzzle.id for puzzle in shipped().values() if puzzle.grade != "easy")
    return shipped()[ids[day.toordinal() % len(ids)]]
