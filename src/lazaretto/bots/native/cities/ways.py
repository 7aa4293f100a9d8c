"""How many actions it takes to get anywhere without spending a card."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.bits import adding, lowest, minus, only, rest, union
from lazaretto.engine.pieces import NO_CITIES, Cities, City
from lazaretto.games.cities.components.board import Board

FAR: Final = 12
_ALL_FAR: Final = bytes([FAR]) * 64
# What being so many actions away leaves of a chance to act.
NEARNESS: Final = [1.0, 0.86, 0.72, 0.56, 0.36, 0.27, 0.2, 0.14, 0.09, 0.06, 0.04, 0.02, 0.0]


@mypyc_attr(acyclic=True)
class Rings:
    """The cities within one, two and three actions of a city, and its mean distance from all."""

    def __init__(self, row: bytes) -> None:
        self.one = self.two = self.three = NO_CITIES
        total: i64 = 0
        for city in range(i64(len(row))):
            way: i64 = row[city]
            total += way
            if way <= 3:
                self.three = adding(self.three, city)
                self.two = adding(self.two, city) if way <= 2 else self.two
                self.one = adding(self.one, city) if way <= 1 else self.one
        self.remoteness = float(total) / float(len(row))


class Ways:
    """The board's links, and one action between any two `hubs`. Subclass `beyond` for other short cuts."""

    def __init__(self, board: Board, hubs: Cities) -> None:
        self.board = board
        self.hubs = hubs
        self._rows: list[bytes | None] = [None] * board.size
        self._rings: list[Rings | None] = [None] * board.size
        self._sets: dict[Cities, bytes] = {}
        self._last_set: i64 = -1
        self._last_row = b""

    def beyond(self, cities: Cities) -> Cities:
        """Every city that is one action from any of these."""
        reached = self.board.around(cities)
        return union(reached, self.hubs) if cities & self.hubs else reached

    def row(self, city: City) -> bytes:
        """The distance of each city from this one, FAR at most."""
        row = self._rows[city]
        if row is None:
            row = self._rows[city] = self._measure(only(city))
        return row

    def rings(self, city: City) -> Rings:
        rings = self._rings[city]
        if rings is None:
            rings = self._rings[city] = Rings(self.row(city))
        return rings

    def nearest(self, cities: Cities) -> bytes:
        """The distance of each city from the nearest of these."""
        if cities != self._last_set:
            if cities not in self._sets:
                self._sets[cities] = self._measure(cities)
            self._last_set = cities
            self._last_row = self._sets[cities]
        return self._last_row

    def _measure(self, ring: Cities) -> bytes:
        distances = bytearray(_ALL_FAR[: self.board.size])
        reached = ring
        steps: i64 = 0
        while ring and steps < FAR:
            left = ring
            while left:
                distances[lowest(left)] = steps
                left = rest(left)
            ring = minus(self.beyond(ring), reached)
            reached = union(reached, ring)
            steps += 1
        return bytes(distances)
