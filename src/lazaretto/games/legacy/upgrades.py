"""The characters' upgrades."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, set_of
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held, treat
from lazaretto.games.cities.terms import CARD, CITY, COLOUR, COLOUR_IDS, ONCE
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.legacy.travel import DIRECT
from lazaretto.games.pandemic.events import FORECAST_SEEN

_CALLED_IN: Final = ONCE.of("local-connections")
_FORESEEN: Final = 2


class TreatNextDoor(TurnAction[LegacyTable]):
    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        if not state.has_used(_CALLED_IN):
            for city in members(state.board.links(state.current().city) & state.infected()):
                for colour in range(i64(4)):
                    if has(state.cubes[colour].one, city):
                        out.append(state.book.get(self, seat, colour, city))

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        state.use(_CALLED_IN)
        treat(state, pawn, move.b, move.a)

    def refusal(self, state: LegacyTable, seat: i64, a: i64, b: i64) -> IllegalMove:
        here = state.current().city
        if state.has_used(_CALLED_IN):
            return IllegalMove("once-a-turn")
        if b == NONE:
            return IllegalMove("no-cubes-here", city=city_id(state, here))
        if not has(state.board.links(here), b):
            return IllegalMove("not-linked", origin=city_id(state, here), city=city_id(state, b))
        return IllegalMove("no-such-cube", city=city_id(state, b), colour=COLOUR_IDS[a])


class Swap(TurnAction[LegacyTable]):
    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        board = state.board
        for card in state.player_discard:
            if card < board.size:
                held = state.current().hand & board.coloured(board.colour(card))
                state.book.add_each(out, self, seat, held, card)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        state.discard(pawn, move.a)
        state.recover(pawn, move.b)

    def refusal(self, state: LegacyTable, seat: i64, a: i64, b: i64) -> IllegalMove:
        if a != NONE and a not in state.current().cards():
            return not_held(state, a)
        return IllegalMove("swap-needs-colour")


class Pilot(Trait[LegacyTable]):
    def waives_card(self, action: Action[Any]) -> bool:
        return action is DIRECT


class ArchiveAccess(Trait[LegacyTable]):
    def hand_bonus(self) -> i64:
        return 1


class Forecaster(Trait[LegacyTable]):
    def turn_started(self, state: LegacyTable, pawn: Pawn) -> None:
        if state.infection_deck.size():
            state.infection_deck = state.infection_deck.with_top_seen(_FORESEEN)
            state.reveal()
            state.emit(FORECAST_SEEN, set_of(list(state.infection_deck.cards[:_FORESEEN])))


TREAT_NEXT_DOOR: Final = TreatNextDoor("treat", COLOUR, CITY)
SWAP: Final = Swap("swap", CARD, CARD)
GRIZZLED: Final[Trait[Any]] = Trait("grizzled")
UPGRADES: Final[list[Trait[Any]]] = [
    ArchiveAccess("archive-access"),
    Trait("flexible", [SWAP]),
    Forecaster("forecaster"),
    GRIZZLED,
    Trait("local-connections", [TREAT_NEXT_DOOR]),
    Pilot("pilot"),
]
