"""Iberia's map: a board with ports, dashed links and regions."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.bits import members, only, set_of
from lazaretto.games.cities.components.board import Board


class Region:
    """An area that links enclose."""

    def __init__(self, cities: i64, cards: i64) -> None:
        self.cities = cities
        self.cards = cards  # every card of those cities' colours


class Site:
    """What the map says of a city beyond its colour and links."""

    def __init__(self, solid: i64) -> None:
        self.solid = solid  # its links that can take a railway
        self.regions: i64 = 0
        self.district: i64 = 0  # the cities around those regions


class Peninsula(Board):
    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(data)
        self.ports: i64 = set_of([number for number, city in enumerate(self.cities) if city.data["port"]])
        self.sites = [Site(city.links) for city in self.cities]
        for one, other in data["dashed_links"]:
            first, second = self.ids.index(one), self.ids.index(other)
            self.sites[first].solid &= ~only(second)
            self.sites[second].solid &= ~only(first)
        self.region_ids: list[str] = sorted(data["regions"])
        self.regions: list[Region] = []
        for number, name in enumerate(self.region_ids):
            cities = set_of([self.ids.index(city) for city in data["regions"][name]])
            cards: i64 = 0
            for city in members(cities):
                cards |= self.coloured(self.colour(city))
                self.sites[city].regions |= only(number)
                self.sites[city].district |= cities
            self.regions.append(Region(cities, cards))

    def regions_at(self, city: i64) -> i64:
        return self.sites[city].regions

    def cities_around(self, region: i64) -> i64:
        return self.regions[region].cities
