"""The role and the event that need quarantine markers."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, minus
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.play.common_picks import AnyCardFor
from lazaretto.games.cities.terms import CARD, CITY
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.expansions.quarantines import markers
from lazaretto.games.pandemic.expansions.quarantines.markers import FULL, MARKED, Quartermaster
from lazaretto.games.pandemic.state import PandemicState


class Colonel(Quartermaster):
    def more_markers(self) -> i64:
        return 2

    def entered(self, state: PandemicState, pawn: Pawn) -> None:
        if has(minus(MARKED.get(state), FULL.get(state)), pawn.city):
            markers.impose(state, pawn.seat, pawn.city)
            state.qualify("cause", self.cause())


class QuarantineAfar(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        if state.current().hand:
            state.book.add_each(out, self, seat, minus(state.board.everywhere, FULL.get(state)))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.push(QuarantineCard(pawn.seat, move.city))

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if move.city == NONE or not state.current().hand:
            return IllegalMove("no-city-card")
        return markers.already_full(state, move.city)


class QuarantineCard(AnyCardFor[PandemicState]):
    form: ClassVar = PickForm("quarantine-card", CARD, city=CITY)

    def picked(self, state: PandemicState, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        markers.impose(state, self.seat, self.city)


class LocalInitiative(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return MARKED.get(state) != state.board.everywhere

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(InitiativeCity(seat))


class InitiativeCity(Pick[PandemicState, City]):
    form: ClassVar = PickForm("initiative-city", CITY)

    def options(self, state: PandemicState) -> list[City]:
        return members(minus(state.board.everywhere, MARKED.get(state)))

    def picked(self, state: PandemicState, city: City) -> None:
        markers.impose(state, self.seat, city)


QUARANTINE_AFAR: Final = QuarantineAfar("quarantine", city=CITY)
COLONEL: Final = Colonel("colonel", [QUARANTINE_AFAR])
LOCAL_INITIATIVE: Final = LocalInitiative("local-initiative")
