# uncompiled: cold code
"""Pandemic's options, and its keys in a position."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from lazaretto.engine.bits import count, has, members, minus, only
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import SETUP, Option, events_option
from lazaretto.games.cities.base_rules import CITY_KEYS, CityRules
from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.formats import house_rules
from lazaretto.games.cities.formats.card_reader import CardReader
from lazaretto.games.cities.terms import CARD, CITIES, COLOURS, is_event
from lazaretto.games.pandemic import cure_progress, own_rules
from lazaretto.games.pandemic.box import CONTENTS, EVENTS_WITH_EXPANSIONS, FIGURES
from lazaretto.games.pandemic.example_boards import EXAMPLES
from lazaretto.games.pandemic.expansions import lasting_format, left_out, registry
from lazaretto.games.pandemic.roles import MEDIC, RETRIEVE
from lazaretto.games.pandemic.setup import SetUp
from lazaretto.games.pandemic.state import PandemicState

S = TypeVar("S", bound=PandemicState)
STATION_KEYS = (*CITY_KEYS, "stations", "cured", "eradicated")


class StationRules(CityRules[S]):
    """Positions with stations and cures."""

    keys: Sequence[str] = STATION_KEYS
    removable_cards = 2  # Resilient Population can be played twice

    def limits(self, state: S) -> dict[str, int]:
        return super().limits(state) | {"stations": state.box.most_stations}

    def impossibilities(self, state: S) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        for colour in members(minus(state.cured, state.eradicated)):
            if not state.cubes[colour].total:
                yield InvalidInput("eradicated", "unreal-not-eradicated", colour=state.colour_id(colour))
            for pawn in state.pawns:
                if pawn.powers.role is MEDIC and state.cubes_at(pawn.city, colour):
                    city = state.board.ids[pawn.city]
                    yield InvalidInput(
                        f"cubes.{city}", "unreal-medic", city=city, colour=state.colour_id(colour)
                    )

    def write_public(self, state: S) -> Data:
        lexicon = state.lexicon()
        data = super().write_public(state)
        data["stations"] = CITIES.write(lexicon, state.stations)
        data["cured"] = COLOURS.write(lexicon, state.cured)
        data["eradicated"] = COLOURS.write(lexicon, state.eradicated)
        return data

    def read_board(self, state: S, data: Data, resuming: bool) -> None:
        lexicon = state.lexicon()
        state.stations = only(state.board.start)
        if "stations" in data:
            state.stations = CITIES.read(lexicon, data["stations"], "stations")
        if count(state.stations) > state.box.most_stations:
            raise InvalidInput(
                "stations", "too-many-stations", count=count(state.stations), limit=state.box.most_stations
            )
        state.cured = COLOURS.read(lexicon, data.get("cured"), "cured")
        state.eradicated = COLOURS.read(lexicon, data.get("eradicated"), "eradicated")
        for colour in members(state.eradicated):
            if not has(state.cured, colour):
                raise InvalidInput("eradicated", "eradicated-not-cured", colour=state.colour_id(colour))
            if state.cubes[colour].total:
                raise InvalidInput("eradicated", "eradicated-with-cubes", colour=state.colour_id(colour))
        if not resuming and state.is_won():
            raise InvalidInput("cured", "already-won")


class PandemicRules(StationRules[PandemicState]):
    id = "pandemic"
    players = tuple(FIGURES.first_hands)
    difficulties = tuple(FIGURES.levels)
    outcomes = ("won", "lost-outbreaks", "lost-cubes", "lost-cards")
    roles = tuple(role.id for role in CONTENTS.roles)
    events = tuple(event.id for event in CONTENTS.events)
    fullest_options: Mapping[str, Any] = {name: option.choices for name, option in registry.OPTIONS.items()}
    keys = (*STATION_KEYS, lasting_format.KEY, *registry.KEYS)
    player_keys = ("role", "city", "hand", "received", "spent", "stored", *registry.PLAYER_KEYS)

    def __init__(self) -> None:
        self.options = {
            "hidden_hands": Option("bool", False),
            "events": events_option(
                [*self.events, *(one for more in registry.describe() for one in more["events"])]
            ),
            "setup": SETUP,
            "board": Option("data", file="board", examples=EXAMPLES),
            "house": Option("data"),
            **registry.OPTIONS,
        }

    def contents(self, options: Data) -> Contents:
        """Only an option may add to the usual ones, or every seed would deal anew."""
        return registry.with_expansions(CONTENTS, options)

    def figures(self, options: Data) -> Figures:
        if options.get("expansions") and options["events"] is True:
            return replace(FIGURES, events_dealt=EVENTS_WITH_EXPANSIONS)
        return FIGURES

    def describe(self) -> Data:
        storing = [role.id for role in CONTENTS.roles if RETRIEVE in role.actions]
        return super().describe() | {
            "storing_roles": storing,
            "added": registry.describe(),
            "house": house_rules.describe(FIGURES),
        }

    def house_rules(self, state: PandemicState) -> Data:
        return own_rules.in_force(state, FIGURES) | super().house_rules(state)

    def empty(self, options: Data) -> PandemicState:
        for option in registry.OPTIONS:
            if not options.get(option):
                options.pop(option, None)
        state = PandemicState(self, own_rules.own_box(options, self.contents(options), self.figures(options)))
        state.options = options
        state.hidden_hands = options["hidden_hands"]
        if state.hidden_hands and options.get("chance") == "ask":
            raise InvalidInput("chance", "chance-hidden-hands")
        return state

    def prepare(self, state: PandemicState, roles: list[str | None]) -> None:
        own_rules.check_deal(state, self.events_dealt(state))
        super().prepare(state, roles)
        state.push(SetUp(self.events_on_offer(state)))

    def impossibilities(self, state: PandemicState) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        if count(state.stations) < state.box.most_stations and not has(state.stations, state.board.start):
            city = state.board.ids[state.board.start]
            yield InvalidInput("stations", "unreal-first-station", city=city, limit=state.box.most_stations)
        for expansion in registry.chosen(state.options):
            yield from expansion.impossibilities(state)

    def extra_actions_for(self, state: PandemicState) -> int:
        return sum(expansion.extra_actions for expansion in registry.chosen(state.options))

    def limits(self, state: PandemicState) -> dict[str, int]:
        limits = super().limits(state)
        for expansion in registry.chosen(state.options):
            limits |= expansion.limits(state)
        return limits

    def write_public(self, state: PandemicState) -> Data:
        data = super().write_public(state)
        data |= lasting_format.write(state)
        for expansion in registry.chosen(state.options):
            data |= expansion.write(state)
        return data

    def write_seen(self, state: PandemicState, seat: int | None, face_up: int) -> Data:
        seen = super().write_seen(state, seat, face_up)
        if expansions := registry.chosen(state.options):
            for pawn, player in zip(state.pawns, seen["players"], strict=True):
                if isinstance(player["hand"], list):
                    player["cure_progress"] = cure_progress.unusual(state, pawn, expansions)
        return seen

    def read_roles(
        self, given: Sequence[object], field: str, state: PandemicState | None = None
    ) -> list[str | None]:
        with left_out.naming_missing_options(state.options if state else None):
            return super().read_roles(given, field, state)

    def read_board(self, state: PandemicState, data: Data, resuming: bool) -> None:
        super().read_board(state, data, resuming)
        registry.refuse_stray_keys(state.options, data)
        for expansion in registry.chosen(state.options):
            expansion.read(state, data, resuming)

    def read_cards(self, state: PandemicState, data: Data, cards: CardReader) -> None:
        lasting_format.read(state, data, cards)

    def read_table(self, state: PandemicState, data: Data, resuming: bool) -> None:
        with left_out.naming_missing_options(state.options):
            super().read_table(state, data, resuming)
        for expansion in registry.chosen(state.options):
            expansion.check(state)

    def write_pawn(self, state: PandemicState, pawn: Pawn) -> Data:
        data = super().write_pawn(state, pawn)
        data["stored"] = CARD.write(state.lexicon(), pawn.stored)
        for expansion in registry.chosen(state.options):
            data |= expansion.write_pawn(state, pawn)
        return data

    def read_pawn(self, state: PandemicState, pawn: Pawn, data: Data, field: str, cards: CardReader) -> None:
        if "stored" in data:
            pawn.stored = cards.card(data["stored"], f"{field}.stored")
            if not is_event(pawn.stored) or RETRIEVE not in pawn.powers.actions:
                raise InvalidInput(f"{field}.stored", "cannot-store")
        registry.refuse_stray_keys(state.options, data, field)
        for expansion in registry.chosen(state.options):
            expansion.read_pawn(state, pawn, data, field)


RULES = PandemicRules()
