# uncompiled: cold code
"""Pandemic's options, and its keys in a position."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from lazaretto.engine.bits import count, has, members, minus, only
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.moves import Action
from lazaretto.engine.options import EVENTS as WITH_EVENTS
from lazaretto.engine.options import SETUP, Option
from lazaretto.games.cities.base_rules import CITY_KEYS, CityRules
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.formats.board_file import check_board
from lazaretto.games.cities.formats.card_reader import CardReader
from lazaretto.games.cities.play.actions import GIVE, TAKE, TREAT
from lazaretto.games.cities.terms import CARD, CITIES, COLOUR_IDS, COLOURS, is_event
from lazaretto.games.pandemic.events import EVENTS
from lazaretto.games.pandemic.research import BUILD, CURE
from lazaretto.games.pandemic.roles import MEDIC, RETRIEVE, ROLES
from lazaretto.games.pandemic.setup import SetUp
from lazaretto.games.pandemic.state import MOST_STATIONS, PandemicState
from lazaretto.games.pandemic.travel import CHARTER, DIRECT, DRIVE, SHUTTLE

S = TypeVar("S", bound=PandemicState)
ACTIONS: list[Action[Any]] = [DRIVE, DIRECT, CHARTER, SHUTTLE, BUILD, TREAT, GIVE, TAKE, CURE]
STATION_KEYS = (*CITY_KEYS, "stations", "cured", "eradicated")


def world() -> Data:
    data: Data = json.loads(Path(__file__).with_name("world.json").read_text("utf-8"))
    return data


@cache
def _world_box() -> Box:
    return Box(Board(world()), ROLES, EVENTS, ACTIONS)


@lru_cache(maxsize=16)
def _own_box(board: str) -> Box:
    return Box(Board(json.loads(board)), ROLES, EVENTS, ACTIONS)


class StationRules(CityRules[S]):
    """Positions with stations and cures."""

    keys: Sequence[str] = STATION_KEYS
    removable_cards = 2  # Resilient Population can be played twice

    def limits(self, state: S) -> dict[str, int]:
        return super().limits(state) | {"stations": MOST_STATIONS}

    def impossibilities(self, state: S) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        for colour in members(minus(state.cured, state.eradicated)):
            if not state.cubes[colour].total:
                yield InvalidInput("eradicated", "unreal-not-eradicated", colour=COLOUR_IDS[colour])
            for pawn in state.pawns:
                if pawn.powers.role is MEDIC and state.cubes_at(pawn.city, colour):
                    city = state.board.ids[pawn.city]
                    yield InvalidInput(f"cubes.{city}", "unreal-medic", city=city, colour=COLOUR_IDS[colour])

    def write_public(self, state: S) -> Data:
        lexicon = state.lexicon()
        return super().write_public(state) | {
            "stations": CITIES.write(lexicon, state.stations),
            "cured": COLOURS.write(lexicon, state.cured),
            "eradicated": COLOURS.write(lexicon, state.eradicated),
        }

    def read_board(self, state: S, data: Data, resuming: bool) -> None:
        lexicon = state.lexicon()
        state.stations = only(state.board.start)
        if "stations" in data:
            state.stations = CITIES.read(lexicon, data["stations"], "stations")
        if count(state.stations) > MOST_STATIONS:
            raise InvalidInput(
                "stations", "too-many-stations", count=count(state.stations), limit=MOST_STATIONS
            )
        state.cured = COLOURS.read(lexicon, data.get("cured"), "cured")
        state.eradicated = COLOURS.read(lexicon, data.get("eradicated"), "eradicated")
        for colour in members(state.eradicated):
            if not has(state.cured, colour):
                raise InvalidInput("eradicated", "eradicated-not-cured", colour=COLOUR_IDS[colour])
            if state.cubes[colour].total:
                raise InvalidInput("eradicated", "eradicated-with-cubes", colour=COLOUR_IDS[colour])
        if not resuming and state.is_won():
            raise InvalidInput("cured", "already-won")


class PandemicRules(StationRules[PandemicState]):
    id = "pandemic"
    players = (2, 3, 4)
    outcomes = ("won", "lost-outbreaks", "lost-cubes", "lost-cards")
    roles = tuple(role.id for role in ROLES)
    events = tuple(event.id for event in EVENTS)
    player_keys = ("role", "city", "hand", "stored")

    def __init__(self) -> None:
        self.options = {
            "hidden_hands": Option("bool", False),
            "events": WITH_EVENTS,
            "setup": SETUP,
            "board": Option("data", file="board"),
        }

    def check_board(self, board: object, field: str = "") -> Data:
        return check_board(board, self.events, field)

    def empty(self, options: Data) -> PandemicState:
        box = _world_box()
        if "board" in options:
            options["board"] = self.check_board(options["board"], "board")
            box = _own_box(json.dumps(options["board"]))
        state = PandemicState(self, box)
        state.options = options
        state.hidden_hands = options["hidden_hands"]
        if state.hidden_hands and options.get("chance") == "ask":
            raise InvalidInput("chance", "chance-hidden-hands")
        return state

    def prepare(self, state: PandemicState, roles: list[str | None]) -> None:
        super().prepare(state, roles)
        state.push(SetUp(self.events_on_offer(state)))

    def impossibilities(self, state: PandemicState) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        if count(state.stations) < MOST_STATIONS and not has(state.stations, state.board.start):
            city = state.board.ids[state.board.start]
            yield InvalidInput("stations", "unreal-first-station", city=city, limit=MOST_STATIONS)

    def write_pawn(self, state: PandemicState, pawn: Pawn) -> Data:
        return super().write_pawn(state, pawn) | {"stored": CARD.write(state.lexicon(), pawn.stored)}

    def read_pawn(self, state: PandemicState, pawn: Pawn, data: Data, field: str, cards: CardReader) -> None:
        if "stored" in data:
            pawn.stored = cards.card(data["stored"], f"{field}.stored")
            if not is_event(pawn.stored) or RETRIEVE not in pawn.powers.actions:
                raise InvalidInput(f"{field}.stored", "cannot-store")


RULES = PandemicRules()
