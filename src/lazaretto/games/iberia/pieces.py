"""The railways and the purification tokens on the map. Neither is ever changed, so copies share them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, only
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.terms import LINK, MAX_CITIES

RAILWAYS_IN_THE_BOX: Final = 20
TOKENS_IN_THE_BOX: Final = 14
_MOST_REGIONS: Final = 40


class Network:
    """Cities that unbroken track joins, in a list of such."""

    def __init__(self, cities: i64, rest: Network | None) -> None:
        self.cities = cities
        self.rest = rest


class Railways:
    def __init__(self, tracks: list[int], networks: Network | None, served: i64, total: i64) -> None:
        self.tracks = tracks  # for each city, those at the other end of its railways
        self.networks = networks
        self.served = served  # the cities with a railway
        self.total = total

    def tracks_at(self, city: i64) -> i64:
        return self.tracks[city] if has(self.served, city) else 0

    def reach(self, city: i64) -> i64:
        """Where a train from the city can stop."""
        network = self.networks
        while network is not None:
            if has(network.cities, city):
                return network.cities & ~only(city)
            network = network.rest
        return 0

    def with_link(self, one: i64, other: i64) -> Railways:
        tracks = self.tracks.copy()
        tracks[one] = self.tracks_at(one) | only(other)
        tracks[other] = self.tracks_at(other) | only(one)
        ends = only(one) | only(other)
        joined = ends
        apart: Network | None = None
        network = self.networks
        while network is not None:
            if network.cities & ends:
                joined |= network.cities
            else:
                apart = Network(network.cities, apart)
            network = network.rest
        return Railways(tracks, Network(joined, apart), self.served | ends, self.total + 1)

    def links(self) -> list[int]:
        """As LINK numbers, in order."""
        return [
            LINK.of(city, other)
            for city in members(self.served)
            for other in members(self.tracks_at(city))
            if city < other
        ]


class Tokens:
    def __init__(self, counts: bytes, regions: i64, total: i64) -> None:
        self.counts = counts
        self.regions = regions  # those with a token
        self.total = total

    def at(self, region: i64) -> i64:
        return self.counts[region]

    def with_count(self, region: i64, tokens: i64) -> Tokens:
        return Tokens(
            self.counts[:region] + pile(tokens) + self.counts[region + 1 :],
            self.regions | only(region) if tokens else self.regions & ~only(region),
            self.total + tokens - self.at(region),
        )


NO_RAILWAYS: Final = Railways([0] * MAX_CITIES, None, 0, 0)
NO_TOKENS: Final = Tokens(bytes(_MOST_REGIONS), 0, 0)
