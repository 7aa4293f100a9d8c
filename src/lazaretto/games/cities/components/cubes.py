"""One colour's cubes on the map."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.bits import only

CUBES_PER_COLOUR: Final = 24


@mypyc_attr(acyclic=True)
class Cubes:
    """The cities with at least one, two, three and four cubes. Never changed, so copies share it.

    A fourth cube stands only for a moment, in an overrun hospital.
    """

    def __init__(self, one: i64, two: i64, three: i64, four: i64, total: i64) -> None:
        self.one = one
        self.two = two
        self.three = three
        self.four = four
        self.total = total

    def at(self, city: i64) -> i64:
        low = ((self.one >> city) & 1) + ((self.two >> city) & 1)
        return low + ((self.three >> city) & 1) + ((self.four >> city) & 1)

    def with_count(self, city: i64, cubes: i64) -> Cubes:
        here = only(city)
        return Cubes(
            self.one | here if cubes >= 1 else self.one & ~here,
            self.two | here if cubes >= 2 else self.two & ~here,
            self.three | here if cubes >= 3 else self.three & ~here,
            self.four | here if cubes >= 4 else self.four & ~here,
            self.total + cubes - self.at(city),
        )


NO_CUBES: Final = [Cubes(0, 0, 0, 0, 0) for _ in range(4)]
