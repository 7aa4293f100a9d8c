"""Pandemic's state: a map game with research stations, cures and eradication."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, minus, without
from lazaretto.engine.domains import SEAT
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.standard import StandardState
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITY, COLOUR

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules

STATION_BUILT: Final = FactKind("station-built", {"city": CITY})
STATION_REMOVED: Final = FactKind("station-removed", {"city": CITY})
CURED: Final = FactKind("cured", {"seat": SEAT, "colour": COLOUR})
ERADICATED: Final = FactKind("eradicated", {"colour": COLOUR})
EMPTY_SLOTS: Final[list[i64]] = [0] * 32


class PandemicState(StandardState):
    def __init__(self, rules: Rules[Any], box: Box) -> None:
        super().__init__(rules, box)
        self.stations = NO_CITIES
        self.slots = EMPTY_SLOTS  # see expansions/slots.py

    def copy(self) -> PandemicState:
        twin = PandemicState(self.rules, self.box)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: CityState) -> None:
        assert isinstance(other, PandemicState)
        super().copy_from(other)
        self.stations = other.stations
        self.slots = other.slots

    def building_sites(self) -> Cities:
        return minus(self.board.everywhere, self.stations)

    def add_station(self, city: City) -> None:
        self.stations = adding(self.stations, city)
        self.emit(STATION_BUILT, city)

    def remove_station(self, city: City) -> None:
        self.stations = without(self.stations, city)
        self.emit(STATION_REMOVED, city)

    def can_research(self, pawn: Pawn, colour: Colour) -> bool:
        """Whether the pawn stands where this cure can be found."""
        return has(self.stations, pawn.city)

    def find_cure(self, seat: i64, colour: Colour) -> None:
        self.cured = adding(self.cured, colour)
        self.emit(CURED, seat, colour)
        for pawn in self.pawns:
            for trait in pawn.powers.traits:
                trait.disease_cured(self, pawn, colour)
        self.cubes_left(colour)
        if self.is_won():
            self.finish("won")

    def is_won(self) -> bool:
        """A disease with no cities need not be cured, if it is off the board."""
        for colour in self.box.colours:
            if not has(self.cured, colour) and (self.board.coloured(colour) or self.cubes[colour].total):
                return False
        return True

    def treats_all(self, pawn: Pawn, colour: Colour) -> bool:
        return has(self.cured, colour) or super().treats_all(pawn, colour)

    def take_stock(self) -> None:
        for rule in self.table_rules:
            rule.taking_stock(self)

    def cubes_left(self, colour: Colour) -> None:
        if self.cubes[colour].total == 0 and has(minus(self.cured, self.eradicated), colour):
            self.eradicated = adding(self.eradicated, colour)
            self.emit(ERADICATED, colour)
