"""The cities' panic levels."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import only
from lazaretto.games.legacy.geography import BOARD

RIOTING: Final = 2
COLLAPSING: Final = 4
FALLEN: Final = 5


class Panic:
    """Never changed, so copies share it. Each mask includes the levels above it."""

    def __init__(self, levels: bytes) -> None:
        self.levels = levels
        self.total: i64 = 0
        self.rioting: i64 = 0
        self.collapsing: i64 = 0
        self.fallen: i64 = 0
        for city, level in enumerate(levels):
            self.total += level
            if level >= RIOTING:
                self.rioting |= only(city)
            if level >= COLLAPSING:
                self.collapsing |= only(city)
            if level >= FALLEN:
                self.fallen |= only(city)

    def at(self, city: i64) -> i64:
        return self.levels[city]

    def with_level(self, city: i64, level: i64) -> Panic:
        return Panic(self.levels[:city] + bytes([level]) + self.levels[city + 1 :])

    def entry_cards(self, city: i64) -> i64:
        """The cards of its colour that driving into the city costs."""
        return ((self.collapsing >> city) & 1) + ((self.fallen >> city) & 1)


CALM: Final = Panic(bytes(BOARD.size))
