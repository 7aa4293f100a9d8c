"""The cities' panic levels."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has
from lazaretto.engine.pieces import NO_CITIES, City
from lazaretto.games.legacy.geography import BOARD

RIOTING: Final = 2
COLLAPSING: Final = 4
FALLEN: Final = 5


class Panic:
    """Never changed, so copies share it. Each set includes the levels above it."""

    def __init__(self, levels: bytes) -> None:
        self.levels = levels
        self.total: i64 = 0
        self.rioting = NO_CITIES
        self.collapsing = NO_CITIES
        self.fallen = NO_CITIES
        for city in range(i64(len(levels))):
            level: i64 = levels[city]
            if level == 0:
                continue
            self.total += level
            if level >= RIOTING:
                self.rioting = adding(self.rioting, city)
            if level >= COLLAPSING:
                self.collapsing = adding(self.collapsing, city)
            if level >= FALLEN:
                self.fallen = adding(self.fallen, city)

    def at(self, city: City) -> i64:
        return self.levels[city]

    def with_level(self, city: City, level: i64) -> Panic:
        return Panic(self.levels[:city] + bytes([level]) + self.levels[city + 1 :])

    def entry_cards(self, city: City) -> i64:
        """The cards of its colour that driving into the city costs."""
        return 2 if has(self.fallen, city) else 1 if has(self.collapsing, city) else 0


CALM: Final = Panic(bytes(BOARD.size))
