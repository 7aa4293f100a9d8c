"""Filling a file with a varied collection of puzzles, from one numbered game after another."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lazaretto.games import rules_for
from lazaretto.games.cities.state import CityState
from lazaretto.puzzles import candidates, collection, solutions
from lazaretto.puzzles.collection import AIMS, GRADES, Grade, Puzzle, PuzzleAim
from lazaretto.puzzles.proof import prove

_LEAST_HARDNESS = 5.0
_LONG = {"win": 4, "cure": 4, "survive": 3}  # actions
_PROOFS = 2  # for each aim in a game
_FAMILIES = 3  # Pandemic, its expansions and Iberia take turns
_BOXES = ("on-the-brink", "in-the-lab", "state-of-emergency")
_CHALLENGES: tuple[list[str], ...] = ([], [], [], ["quarantines"], ["virulent-strain"], ["mutation"])


class PuzzleMine:
    """It wants `each` puzzles for every family, aim and grade, of which few have the same ideas."""

    def __init__(self, path: Path, each: int) -> None:
        self.path, self.each = path, each
        self.puzzles = collection.read(path) if path.exists() else []

    @property
    def next_deal(self) -> int:
        return max((puzzle.deal + 1 for puzzle in self.puzzles), default=0)

    def work(self, deal: int) -> None:
        """Adds that game's puzzles to the file, all or none."""
        found = list(self._puzzles_of(deal))
        self.puzzles += found
        with self.path.open("a", encoding="utf-8", newline="\n") as file:
            file.write("".join(puzzle.to_line() for puzzle in found))

    def _puzzles_of(self, deal: int) -> Iterator[Puzzle]:
        aims = [aim for aim in AIMS if any(self._wants(deal, aim, grade, None) for grade in GRADES)]
        chance = random.Random(deal)
        found = list(candidates.in_a_game(_table(deal, chance), aims, chance)) if aims else []
        found.sort(key=lambda one: -one.hardness)
        for aim in aims:
            wanted = [
                one
                for one in found
                if one.aim == aim
                and one.hardness >= _LEAST_HARDNESS
                and self._wants(deal, aim, solutions.grade(one.hardness), one.ideas)
            ]
            for one in wanted[:_PROOFS]:
                puzzle = prove(deal, one.table.position(), aim, one.colour)
                if puzzle and _interesting(puzzle) and self._wants(deal, aim, puzzle.grade, puzzle.ideas):
                    yield puzzle
                    break

    def _wants(self, deal: int, aim: PuzzleAim, grade: Grade, ideas: list[str] | None) -> bool:
        alike = Counter(
            puzzle.ideas == ideas
            for puzzle in self.puzzles
            if (puzzle.deal % _FAMILIES, puzzle.aim, puzzle.grade) == (deal % _FAMILIES, aim, grade)
        )
        return alike.total() < self.each and alike[True] < self.each * 0.3


def _interesting(puzzle: Puzzle) -> bool:
    """Two ideas, or a long line to find one."""
    return len(puzzle.ideas) > 1 or (bool(puzzle.ideas) and puzzle.position["actions"] >= _LONG[puzzle.aim])


def _table(deal: int, chance: random.Random) -> CityState:
    options: dict[str, Any] = {}
    if deal % _FAMILIES == 1:
        options = {"expansions": chance.sample(_BOXES, 2), "challenges": chance.choice(_CHALLENGES)}
    rules = rules_for("iberia" if deal % _FAMILIES == 2 else "pandemic")
    players, difficulty = chance.choice((2, 3, 3, 4)), chance.choice(("standard", "heroic"))
    state: CityState = rules.new(players, difficulty, chance.getrandbits(48), None, options).copy()
    return state
