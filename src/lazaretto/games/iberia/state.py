"""Iberia's state: a map game with railways, hospitals and purified water."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, cast

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, lowest, minus
from lazaretto.engine.pieces import (
    NO_CITIES,
    NO_CITY,
    NO_REGION,
    NO_TAG,
    Cities,
    City,
    Colour,
    Region,
    Tag,
)
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.standard import StandardState
from lazaretto.games.cities.state import CityState
from lazaretto.games.iberia import patients, shielding, terms
from lazaretto.games.iberia.peninsula import Peninsula
from lazaretto.games.iberia.pieces import NO_RAILWAYS, NO_TOKENS, IberiaBox

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules

TOKENS_UNDER_A_HOSPITAL: Final = 2


class IberiaState(StandardState):
    """`cured` holds the diseases researched."""

    def __init__(self, rules: Rules[Any], box: Box, land: Peninsula) -> None:
        super().__init__(rules, box)
        self.land = land
        self.influx = False  # the Influx of Patients challenge
        self.hospitals = NO_CITIES  # their cities, which give their colours
        self.railways = NO_RAILWAYS
        self.tokens = NO_TOKENS
        self.prevention = NO_REGION  # the Nurse's region

    def copy(self) -> IberiaState:
        twin = IberiaState(self.rules, self.box, self.land)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: CityState) -> None:
        assert isinstance(other, IberiaState)
        super().copy_from(other)
        self.land = other.land
        self.influx = other.influx
        self.hospitals = other.hospitals
        self.railways = other.railways
        self.tokens = other.tokens
        self.prevention = other.prevention

    # Railways

    def railways_left(self) -> i64:
        return cast(IberiaBox, self.box).railways - self.railways.total

    def open_links(self, city: City) -> Cities:
        """The far ends of the city's solid links that have no railway yet."""
        return minus(self.land.sites[city].solid, self.railways.tracks_at(city))

    def lay_railway(self, one: City, other: City) -> None:
        self.railways = self.railways.with_link(one, other)
        self.emit(terms.RAILWAY_BUILT, one, other)

    # Hospitals and research

    def hospital(self, colour: Colour) -> City:
        """Its city, or NONE."""
        cities = common(self.hospitals, self.board.coloured(colour))
        return lowest(cities) if cities else NO_CITY

    def place_hospital(self, city: City) -> None:
        colour = self.board.colour(city)
        self.emit(terms.HOSPITAL_BUILT, city, colour, self.hospital(colour))
        self.hospitals = adding(minus(self.hospitals, self.board.coloured(colour)), city)
        if self.influx:
            self.remove_cubes(city, colour, CITY_CUBES)

    def research(self, seat: i64, colour: Colour) -> None:
        self.cured = adding(self.cured, colour)
        self.emit(terms.RESEARCHED, seat, colour)
        if self.cured == self.box.all_colours:
            self.finish("won")

    # Water

    def tokens_left(self) -> i64:
        held_back = TOKENS_UNDER_A_HOSPITAL * (len(self.cubes) - count(self.hospitals)) if self.influx else 0
        return cast(IberiaBox, self.box).tokens - held_back - self.tokens.total

    def purify(self, region: Region, most: i64) -> None:
        left = self.tokens_left()
        placed = most if most < left else left
        self.tokens = self.tokens.with_count(region, self.tokens.at(region) + placed)
        self.emit(terms.PURIFIED, region, placed)

    def place_prevention(self, seat: i64, region: Region) -> None:
        self.prevention = region
        self.emit(terms.PREVENTION_PLACED, seat, region)

    # Infection

    def can_overrun(self, city: City) -> bool:
        return self.influx and has(self.hospitals, city)

    def infect(self, city: City, colour: Colour, source: Tag) -> None:
        if outbreaks.prevented(self, city, colour) or shielding.absorbed(self, city, colour):
            return
        if self.can_overrun(city) and self.cubes_at(city, colour) == CITY_CUBES and not has(self.chain, city):
            patients.wait_to_break_out(self, city)
            self.place_cube(city, colour, source)
        else:
            outbreaks.land(self, city, colour, source)

    def break_out(self, city: City, colour: Colour) -> None:
        if self.can_overrun(city):
            patients.overrun(self, city, colour)
        else:
            outbreaks.raise_marker(self, city, colour)
            self.spread(self.board.links(city), colour)

    def spread(self, cities: Cities, colour: Colour) -> None:
        self.push(shielding.ServeOrder(self.turn, cities, colour, NO_TAG))
