"""A map: cities, their colours and links."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import lowest, members, only
from lazaretto.games.cities.terms import COLOUR_IDS

UNREACHABLE: Final = 99
_FOUNDED_BEFORE: Final = 2000


class City:
    def __init__(self, data: dict[str, Any]) -> None:
        self.id: str = data["id"]
        self.data = data
        self.colour: i64 = COLOUR_IDS.index(data["colour"])
        self.population: i64 = data.get("population", 0)
        # Whoever holds the city of most merit starts: the oldest, or else the most populous.
        self.merit: i64 = _FOUNDED_BEFORE - data["founded"] if "founded" in data else self.population
        self.links: i64 = 0
        self.distances = b""


class Board:
    """Built from data in the form of world.json, which must be sound: see board_file.py."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        by_id = {city["id"]: city for city in data["cities"]}
        self.ids: list[str] = sorted(by_id)
        self.cities = [City(by_id[name]) for name in self.ids]
        self.size: i64 = len(self.ids)
        self.everywhere: i64 = only(self.size) - 1
        self.rates = bytes(data["infection_rate"])
        self.start: i64 = self.ids.index(data.get("start", self.ids[0]))
        self._coloured = [0, 0, 0, 0]
        for one, other in data["links"]:
            first, second = self.ids.index(one), self.ids.index(other)
            self.cities[first].links |= only(second)
            self.cities[second].links |= only(first)
        for number, city in enumerate(self.cities):
            self._coloured[city.colour] |= only(number)
            city.distances = self._distances_from(number)

    def colour(self, city: i64) -> i64:
        return self.cities[city].colour

    def coloured(self, colour: i64) -> i64:
        """The cities, and so the cards, of a colour."""
        return self._coloured[colour]

    def links(self, city: i64) -> i64:
        return self.cities[city].links

    def distance(self, one: i64, other: i64) -> i64:
        return self.cities[one].distances[other]

    def around(self, cities: i64) -> i64:
        """Every city linked to one of these."""
        reached: i64 = 0
        while cities:
            reached |= self.links(lowest(cities))
            cities &= cities - 1
        return reached

    def _distances_from(self, origin: i64) -> bytes:
        distances = [UNREACHABLE] * len(self.ids)
        ring = reached = only(origin)
        steps = 0
        while ring:
            for city in members(ring):
                distances[city] = steps
            ring = self.around(ring) & ~reached
            reached |= ring
            steps += 1
        return bytes(distances)
