"""A map: cities, their colours and links."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, lowest, members, minus, only, rest, set_of, union
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour
from lazaretto.games.cities.terms import KNOWN_COLOURS, USUAL_COLOURS, city_numbered

UNREACHABLE: Final = 99
_FOUNDED_BEFORE: Final = 2000


class CityInfo:
    def __init__(self, data: dict[str, Any], colour_ids: list[str]) -> None:
        self.id: str = data["id"]
        self.data = data
        self.colour = Colour(colour_ids.index(data["colour"]))
        self.population: i64 = data.get("population", 0)
        # Whoever holds the city of most merit starts: the oldest, or else the most populous.
        self.merit: i64 = _FOUNDED_BEFORE - data["founded"] if "founded" in data else self.population
        self.links = NO_CITIES
        self.distances = b""


class Board:
    """Built from data in the form of world.json, which must be sound: see board_file.py."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        by_id = {city["id"]: city for city in data["cities"]}
        self.ids: list[str] = sorted(by_id)
        self.colour_ids: list[str] = data.get("colours", USUAL_COLOURS)
        self.cities = [CityInfo(by_id[name], self.colour_ids) for name in self.ids]
        self.size: i64 = len(self.ids)
        self.everywhere = set_of([self.city(name) for name in self.ids])
        self.start = self.city(data.get("start", self.ids[0]))
        self._coloured = [NO_CITIES for _ in KNOWN_COLOURS]  # a box may add a colour that no city has
        for one, other in data["links"]:
            first, second = self.city(one), self.city(other)
            self.cities[first].links = adding(self.cities[first].links, second)
            self.cities[second].links = adding(self.cities[second].links, first)
        for city in members(self.everywhere):
            colour = self.colour(city)
            self._coloured[colour] = adding(self._coloured[colour], city)
            self.cities[city].distances = self._distances_from(city)

    def city(self, name: str) -> City:
        return city_numbered(self.ids.index(name))

    def colour(self, city: City) -> Colour:
        return self.cities[city].colour

    def coloured(self, colour: Colour) -> Cities:
        """The cities, and so the cards, of a colour."""
        return self._coloured[colour]

    def coloured_like(self, city: City) -> Cities:
        return self.coloured(self.colour(city))

    def links(self, city: City) -> Cities:
        return self.cities[city].links

    def distance(self, one: City, other: City) -> i64:
        return self.cities[one].distances[other]

    def around(self, cities: Cities) -> Cities:
        """Every city linked to one of these."""
        reached = NO_CITIES
        while cities:
            reached = union(reached, self.links(lowest(cities)))
            cities = rest(cities)
        return reached

    def _distances_from(self, origin: City) -> bytes:
        distances = [UNREACHABLE] * len(self.ids)
        ring = reached = only(origin)
        steps = 0
        while ring:
            for city in members(ring):
                distances[city] = steps
            ring = minus(self.around(ring), reached)
            reached = union(reached, ring)
            steps += 1
        return bytes(distances)
