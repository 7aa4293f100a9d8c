"""What lies on a Legacy table, and the small changes that its rules are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, minus, union, without
from lazaretto.engine.pieces import NO_CITIES, NO_CITY, NO_EVENTS, NONE, Cities, City, Colour
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.decks import city_cards_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.traits import NO_TRAITS, Trait
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.panic import CALM, RIOTING
from lazaretto.games.pandemic.state import PandemicState

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules
    from lazaretto.games.legacy.interludes import Interlude
    from lazaretto.games.legacy.module import Module
    from lazaretto.games.legacy.objectives import Objective

# Positive mutations, in the order that they are taken
CURED_ANYWHERE: Final = 1
CURED_FREELY: Final = 2
CURED_CHEAPLY: Final = 3
TREATED_EASILY: Final = 4
FIRST_FUNDING: Final = 4
# Why a character is lost in a game: a third scar, from an outbreak or from a rule; or its city's fall
LOSS_REASONS: Final = ("outbreak", "exposure", "fall")


class Character:
    """One who is not at the table. A lost one has the `seat` where it sat, its `city` and its `reason`."""

    def __init__(
        self,
        role: Trait[Any],
        modifiers: list[Trait[Any]],
        seat: i64 = NONE,
        city: City = NO_CITY,
        reason: str = "",
    ) -> None:
        self.city = city
        self.reason = reason
        self.role = role
        self.seat = seat
        self.modifiers = modifiers


class Setting:
    """What no move changes. Copies share it."""

    def __init__(self) -> None:
        self.warm_up = False
        self.funding: i64 = FIRST_FUNDING
        self.fundable = NO_EVENTS  # events
        self.bonus = NO_EVENTS  # events that take effect during the set-up
        self.needed: i64 = 1  # objectives
        self.mutations = bytes(4)  # by colour
        self.stickers: list[Cities] = []  # for each unfunded event, the cards that bear it
        self.stickered = NO_CITIES


_NO_SETTING: Final = Setting()
_NO_CHARACTERS: Final[list[Character]] = []
_NO_MODULES: Final[list[Module]] = []
_NO_OBJECTIVES: Final[list[Objective]] = []
_NO_INTERLUDES: Final[list[Interlude]] = []
_NO_PIECES: Final[list[int]] = []


class LegacyTable(PandemicState):
    def __init__(self, rules: Rules[Any], box: Box) -> None:
        super().__init__(rules, box)
        self.setting = _NO_SETTING
        self.panic = CALM
        self.starting = NO_CITIES  # cities with a starting station
        self.isolated = NO_CITIES
        self.bench = _NO_CHARACTERS
        self.lost = _NO_CHARACTERS  # in this game
        self.scars_gone = NO_TRAITS
        self.modules = _NO_MODULES  # the same as `table_rules`
        self.pieces = _NO_PIECES  # see module.Piece
        self.objectives = _NO_OBJECTIVES
        self.met: i64 = 0  # by place in `objectives`
        self.treated: i64 = 0  # cubes removed in this game
        self.sealed = _NO_INTERLUDES  # hidden
        self.resumed: i64 = 0  # interludes so far

    def copy_from(self, other: CityState) -> None:
        assert isinstance(other, LegacyTable)
        super().copy_from(other)
        self.setting = other.setting
        self.panic = other.panic
        self.starting = other.starting
        self.isolated = other.isolated
        self.bench = other.bench
        self.lost = other.lost
        self.scars_gone = other.scars_gone
        self.modules = other.modules
        self.pieces = other.pieces
        self.objectives = other.objectives
        self.met = other.met
        self.treated = other.treated
        self.sealed = other.sealed
        self.resumed = other.resumed

    def enact(self, modules: list[Module]) -> None:
        self.modules = modules
        table_rules: list[Trait[Any]] = list(modules)
        self.set_table_rules(table_rules)

    def mutations(self, colour: Colour) -> i64:
        return self.setting.mutations[colour]

    def walled(self) -> Cities:
        """The cities that no outbreak leaves or enters."""
        cities = self.isolated
        for module in self.modules:
            cities = union(cities, module.isolates(self))
        return cities

    def set_panic(self, city: City, level: i64) -> None:
        self.panic = self.panic.with_level(city, level)
        self.emit(terms.PANIC_CHANGED, city, level)
        if level >= RIOTING:
            self.starting = without(self.starting, city)
            if has(self.stations, city):
                self.remove_station(city)

    def discarded(self, cities: Cities) -> Cities:
        """Those of these cards that are in the discards."""
        return common(city_cards_in(self.player_discard), cities)

    def full(self) -> Cities:
        """The cities with three cubes of a colour."""
        cities = NO_CITIES
        for cubes in self.cubes:
            cities = union(cities, cubes.three)
        return cities

    # Where panic and mutations change Pandemic's rules

    def building_sites(self) -> Cities:
        return minus(minus(self.board.everywhere, self.stations), self.panic.rioting)

    def can_research(self, pawn: Pawn, colour: Colour) -> bool:
        """For the cure that takes an action: the free one is in events.py."""
        mutations = self.mutations(colour)
        return mutations == CURED_ANYWHERE or (mutations == 0 and has(self.stations, pawn.city))

    def cure_needs(self, pawn: Pawn, colour: Colour) -> i64:
        return super().cure_needs(pawn, colour) - (1 if self.mutations(colour) >= CURED_CHEAPLY else 0)

    def treats_all(self, pawn: Pawn, colour: Colour) -> bool:
        return self.mutations(colour) >= TREATED_EASILY or super().treats_all(pawn, colour)

    def remove_cubes(self, city: City, colour: Colour, most: i64) -> None:
        there = self.cubes_at(city, colour)
        self.treated += most if most < there else there
        super().remove_cubes(city, colour, most)
