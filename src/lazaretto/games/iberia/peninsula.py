"""Iberia's map: a board with ports, dashed links and regions."""

from typing import Any

from lazaretto.engine.bits import adding, members, set_of, union, without
from lazaretto.engine.pieces import NO_CITIES, NO_REGIONS, Cities, City, Place, Region, Regions
from lazaretto.games.cities.components.board import Board


class RegionInfo:
    """An area that links enclose."""

    def __init__(self, cities: Cities, cards: Cities) -> None:
        self.cities = cities
        self.cards = cards  # every card of those cities' colours


class Site:
    """What the map says of a city beyond its colour and links."""

    def __init__(self, solid: Cities) -> None:
        self.solid = solid  # its links that can take a railway
        self.regions = NO_REGIONS
        self.district = NO_CITIES  # the cities around those regions


class Peninsula(Board):
    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(data)
        self.ports = set_of([self.city(city.id) for city in self.cities if city.data["port"]])
        self.sites = [Site(city.links) for city in self.cities]
        for one, other in data["dashed_links"]:
            first, second = self.city(one), self.city(other)
            self.sites[first].solid = without(self.sites[first].solid, second)
            self.sites[second].solid = without(self.sites[second].solid, first)
        self.region_ids: list[str] = sorted(data["regions"])
        self.regions: list[RegionInfo] = []
        self.all_regions = set_of([Region(Place(number)) for number in range(len(self.region_ids))])
        for number, name in enumerate(self.region_ids):
            cities = set_of([self.city(city) for city in data["regions"][name]])
            cards = NO_CITIES
            for city in members(cities):
                cards = union(cards, self.coloured_like(city))
                self.sites[city].regions = adding(self.sites[city].regions, number)
                self.sites[city].district = union(self.sites[city].district, cities)
            self.regions.append(RegionInfo(cities, cards))

    def regions_at(self, city: City) -> Regions:
        return self.sites[city].regions

    def cities_around(self, region: Region) -> Cities:
        return self.regions[region].cities
