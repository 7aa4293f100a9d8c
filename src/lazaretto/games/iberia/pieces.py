"""The railways and the purification tokens, in the box and on the map. Copies share them unchanged."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, has, members, only, union, without
from lazaretto.engine.pieces import NO_CITIES, NO_REGIONS, Cities, City, Region, Regions
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.terms import LINK, MAX_CITIES, Link
from lazaretto.games.iberia.peninsula import Peninsula

_MOST_REGIONS: Final = 40


class IberiaBox(Box):
    def __init__(
        self, land: Peninsula, contents: Contents, figures: Figures, railways: i64, tokens: i64
    ) -> None:
        super().__init__(land, contents, figures, {"region": land.region_ids})
        self.railways = railways
        self.tokens = tokens

    def limits(self) -> dict[str, int]:
        return super().limits() | {"railways": self.railways, "tokens": self.tokens}


class RailNetwork:
    """Cities that unbroken track joins, in a list of such."""

    def __init__(self, cities: Cities, rest: RailNetwork | None) -> None:
        self.cities = cities
        self.rest = rest


class Railways:
    def __init__(
        self, tracks: list[Cities], networks: RailNetwork | None, served: Cities, total: i64
    ) -> None:
        self.tracks = tracks  # for each city, those at the other end of its railways
        self.networks = networks
        self.served = served  # the cities with a railway
        self.total = total

    def tracks_at(self, city: City) -> Cities:
        return self.tracks[city] if has(self.served, city) else NO_CITIES

    def reach(self, city: City) -> Cities:
        """Where a train from the city can stop."""
        network = self.networks
        while network is not None:
            if has(network.cities, city):
                return without(network.cities, city)
            network = network.rest
        return NO_CITIES

    def with_link(self, one: City, other: City) -> Railways:
        tracks = self.tracks.copy()
        tracks[one] = adding(self.tracks_at(one), other)
        tracks[other] = adding(self.tracks_at(other), one)
        ends = adding(only(one), other)
        joined = ends
        apart: RailNetwork | None = None
        network = self.networks
        while network is not None:
            if common(network.cities, ends):
                joined = union(joined, network.cities)
            else:
                apart = RailNetwork(network.cities, apart)
            network = network.rest
        return Railways(tracks, RailNetwork(joined, apart), union(self.served, ends), self.total + 1)

    def links(self) -> list[Link]:
        """In order."""
        return [
            LINK.of(city, other)
            for city in members(self.served)
            for other in members(self.tracks_at(city))
            if city < other
        ]


class Tokens:
    def __init__(self, counts: bytes, regions: Regions, total: i64) -> None:
        self.counts = counts
        self.regions = regions  # those with a token
        self.total = total

    def at(self, region: Region) -> i64:
        return self.counts[region]

    def with_count(self, region: Region, tokens: i64) -> Tokens:
        return Tokens(
            self.counts[:region] + pile(tokens) + self.counts[region + 1 :],
            adding(self.regions, region) if tokens else without(self.regions, region),
            self.total + tokens - self.at(region),
        )


NO_RAILWAYS: Final = Railways([NO_CITIES] * MAX_CITIES, None, NO_CITIES, 0)
NO_TOKENS: Final = Tokens(bytes(_MOST_REGIONS), NO_REGIONS, 0)
