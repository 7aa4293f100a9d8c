"""One colour's cubes on the map."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.bits import adding, without
from lazaretto.engine.pieces import NO_CITIES, Cities, City

CITY_CUBES: Final = 3  # of one colour; another breaks out


@mypyc_attr(acyclic=True)
class Cubes:
    """The cities with at least one, two, three and four cubes. Never changed, so copies share it.

    A fourth cube stands only for a moment, in an overrun hospital.
    """

    def __init__(self, one: Cities, two: Cities, three: Cities, four: Cities, total: i64) -> None:
        self.one = one
        self.two = two
        self.three = three
        self.four = four
        self.total = total

    def at(self, city: City) -> i64:
        low = ((self.one >> city) & 1) + ((self.two >> city) & 1)
        return low + ((self.three >> city) & 1) + ((self.four >> city) & 1)

    def with_count(self, city: City, cubes: i64) -> Cubes:
        return Cubes(
            adding(self.one, city) if cubes >= 1 else without(self.one, city),
            adding(self.two, city) if cubes >= 2 else without(self.two, city),
            adding(self.three, city) if cubes >= 3 else without(self.three, city),
            adding(self.four, city) if cubes >= 4 else without(self.four, city),
            self.total + cubes - self.at(city),
        )


NO_CUBES: Final = Cubes(NO_CITIES, NO_CITIES, NO_CITIES, NO_CITIES, 0)
