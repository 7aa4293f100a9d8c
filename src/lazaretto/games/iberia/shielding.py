"""How purification tokens stop cubes."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from mypy_extensions import i64

from lazaretto.engine.bits import common, lowest, members, minus, rest, union, without
from lazaretto.engine.domains import TAG
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour, Region, Regions, Tag
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.terms import CITIES, CITY, COLOUR, FROM_OUTBREAK
from lazaretto.games.iberia.terms import REGION, TOKEN_SPENT

if TYPE_CHECKING:
    from lazaretto.games.iberia.state import IberiaState


def shields(state: IberiaState, city: City) -> Regions:
    """The regions beside a city that hold a token."""
    return common(state.land.regions_at(city), state.tokens.regions)


def absorbed(state: IberiaState, city: City, colour: Colour) -> bool:
    """Whether a token stops a cube; if so, one is about to be spent."""
    if not shields(state, city):
        return False
    state.push(TokenRegion(state.turn, city, colour))
    return True


class TokenRegion(Pick["IberiaState", Region]):
    form: ClassVar = PickForm("token-region", REGION, city=CITY, colour=COLOUR)

    def __init__(self, seat: i64, city: City, colour: Colour) -> None:
        self.seat = seat
        self.city = city
        self.colour = colour

    def options(self, state: IberiaState) -> list[Region]:
        return members(shields(state, self.city))

    def picked(self, state: IberiaState, region: Region) -> None:
        state.tokens = state.tokens.with_count(region, state.tokens.at(region) - 1)
        state.emit(TOKEN_SPENT, region, self.city, self.colour)


class ServeOrder(Pick["IberiaState", City]):
    """An outbreak's cubes. The player orders the cities that share tokens; the rest go alphabetically."""

    form: ClassVar = PickForm("serve-order", CITY, cities=CITIES, colour=COLOUR, source=TAG)

    def __init__(self, seat: i64, cities: Cities, colour: Colour, source: Tag) -> None:
        self.seat = seat
        self.cities = cities
        self.colour = colour
        self.source = source

    def options(self, state: IberiaState) -> list[City]:
        competing = NO_CITIES
        regions = state.tokens.regions
        while regions:
            rivals = minus(common(state.land.cities_around(lowest(regions)), self.cities), state.chain)
            regions = rest(regions)
            if rest(rivals):
                for city in members(rivals):
                    if outbreaks.protector(state, city, self.colour) is not None:
                        rivals = without(rivals, city)
                if rest(rivals):
                    competing = union(competing, rivals)
        return members(competing)

    def picked(self, state: IberiaState, city: City) -> None:
        state.push(ServeOrder(self.seat, without(self.cities, city), self.colour, self.source))
        state.infect(city, self.colour, self._source())

    def stopped(self, state: IberiaState) -> None:
        state.push(outbreaks.Spread(self.cities, self.colour, self._source()))

    def _source(self) -> Tag:
        return FROM_OUTBREAK if self.source == NONE else self.source
