"""When to roll again: the exact solution of the dice, given what each hand of faces could achieve."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import members, set_of
from lazaretto.engine.pieces import Face
from lazaretto.games.cure.tally import amount, kinds, nth, one
from lazaretto.games.cure.terms import BIOHAZARD, FACE_IDS

# For each face, the faces with one symbol that it can stand for
SYMBOLS: Final[list[list[int]]] = [[FACE_IDS.index(part) for part in face.split("/")] for face in FACE_IDS]
_MOST_SWEEPS: Final = 30
_SETTLED: Final = 1e-5


def covers(hand: i64, needs: i64) -> bool:
    """Whether a tally of faces can pay for a tally of symbols."""
    if needs == 0:
        return True
    symbol: int = nth(needs, 0)
    for face in members(kinds(hand)):
        if symbol in SYMBOLS[face] and covers(hand - one(face), needs - one(symbol)):
            return True
    return False


class HandGraph:
    """Every hand of up to so many dice, smallest first, and how they lead to each other."""

    def __init__(self, sides: tuple[Face, ...], dice: int) -> None:
        self.faces = members(set_of([side for side in sides if side != BIOHAZARD]))
        self.tallies: list[int] = [0]
        self.sizes: list[int] = [0]
        self.index: dict[int, int] = {0: 0}
        self.readings: list[list[int]] = [[0]]  # the tallies of symbols that use every die of the hand
        self.starts = [0, 1]  # of the hands of each size
        for size in range(1, dice + 1):
            for smaller in range(self.starts[size - 1], self.starts[size]):
                for face in self.faces:
                    self._add(smaller, face, size)
            self.starts.append(len(self.tallies))
        self.fewer = [
            [self.index[hand - one(face)] for face in self.faces if amount(hand, face)]
            for hand in self.tallies
        ]
        # What rolling one more die makes of a hand, by side. A biohazard leaves it as it is.
        self.rolled = [
            [self.index[hand if side == BIOHAZARD else hand + one(side)] for side in sides]
            for hand in self.tallies[: self.starts[dice]]
        ]

    def _add(self, smaller: int, face: Face, size: int) -> None:
        hand: int = self.tallies[smaller] + one(face)
        if hand not in self.index:
            self.index[hand] = len(self.tallies)
            self.tallies.append(hand)
            self.sizes.append(size)
            readings = {
                reading + one(symbol) for reading in self.readings[smaller] for symbol in SYMBOLS[face]
            }
            self.readings.append(sorted(readings))

    def solve(self, value: list[float]) -> list[float]:
        """From each hand's value if it is spent as it is: its value with one more die to roll.

        `value` is raised to what each hand is worth with its re-rolls.
        """
        rolling = [0.0] * len(self.rolled)
        for size in range(1, len(self.starts) - 1):
            for _ in range(_MOST_SWEEPS):
                for kept in range(self.starts[size - 1], self.starts[size]):
                    mean = 0.0
                    for hand in self.rolled[kept]:
                        mean += value[hand]
                    rolling[kept] = mean / 6.0
                change = 0.0
                for hand in range(self.starts[size], self.starts[size + 1]):
                    for kept in self.fewer[hand]:
                        gain = rolling[kept] - value[hand]
                        if gain > 0.0:
                            value[hand] = rolling[kept]
                            change = gain if gain > change else change
                if change < _SETTLED:
                    break
        return rolling

    def before_rolling(self, rolling: list[float]) -> float:
        """From what `solve` gives: the value with all the dice still to roll."""
        for size in range(len(self.starts) - 3, 0, -1):
            rolling = [
                sum([rolling[hand] for hand in hands]) / 6.0 for hands in self.rolled[: self.starts[size]]
            ]
        return rolling[0]


@lru_cache(maxsize=128)
def hands_of(sides: tuple[Face, ...], dice: int) -> HandGraph:
    return HandGraph(sides, dice)
