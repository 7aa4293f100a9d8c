"""The characters' upgrades."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, members
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import drawing
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held, treat
from lazaretto.games.cities.terms import CARD, CITY, COLOUR, ONCE, is_city
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.legacy.travel import DIRECT
from lazaretto.games.pandemic.events import FORECAST_SEEN

_CALLED_IN: Final = ONCE.of("local-connections")
_FORESEEN: Final = 2


class TreatNextDoor(TurnAction[LegacyTable]):
    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        if not state.has_used(_CALLED_IN):
            for city in members(common(state.board.links(state.current().city), state.infected())):
                for colour in state.box.colours:
                    if has(state.cubes[colour].one, city):
                        out.append(state.book.get(self, seat, colour, city))

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        state.use(_CALLED_IN)
        treat(state, pawn, move.city, move.colour)

    def refusal(self, state: LegacyTable, move: Move) -> IllegalMove:
        here = state.current().city
        if state.has_used(_CALLED_IN):
            return IllegalMove("once-a-turn")
        if move.city == NONE:
            return IllegalMove("no-cubes-here", city=city_id(state, here))
        if not has(state.board.links(here), move.city):
            return IllegalMove("not-linked", origin=city_id(state, here), city=city_id(state, move.city))
        return IllegalMove(
            "no-such-cube", city=city_id(state, move.city), colour=state.colour_id(move.colour)
        )


class Swap(TurnAction[LegacyTable]):
    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        for card in cards_in(state.player_discard):
            if is_city(card):
                held = common(state.current().hand, state.board.coloured_like(card))
                state.book.add_each(out, self, seat, held, card)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        state.discard(pawn, move.card)
        state.recover(pawn, move.discarded)

    def refusal(self, state: LegacyTable, move: Move) -> IllegalMove:
        if move.card != NONE and move.card not in state.current().cards():
            return not_held(state, move.card)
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
            state.emit(FORECAST_SEEN, drawing.look_at_infection_cards(state, _FORESEEN))


TREAT_NEXT_DOOR: Final = TreatNextDoor("treat", colour=COLOUR, city=CITY)
SWAP: Final = Swap("swap", card=CARD, discarded=CARD)
GRIZZLED: Final[Trait[Any]] = Trait("grizzled")
UPGRADES: Final[list[Trait[Any]]] = [
    ArchiveAccess("archive-access"),
    Trait("flexible", [SWAP]),
    Forecaster("forecaster"),
    GRIZZLED,
    Trait("local-connections", [TREAT_NEXT_DOOR]),
    Pilot("pilot"),
]
