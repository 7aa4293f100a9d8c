"""The four ways to travel. A second argument is another seat's pawn, for whoever may move it."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, without
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CARD, NO_CITIES, NONE, Card, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.terms import CITY
from lazaretto.games.pandemic.state import PandemicState


class Travel(TurnAction[PandemicState]):
    def __init__(self, verb: str) -> None:
        super().__init__(verb, optional=True, city=CITY, pawn=SEAT)

    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        """Where this way leads from `origin`, for a payer with these cards."""
        raise NotImplementedError

    def fare(self, origin: City, city: City) -> Card:
        """The card that it spends, or NONE."""
        return NO_CARD

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        """Why `city` (NONE: every city) is out of reach."""
        raise NotImplementedError

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        state.book.add_each(out, self, seat, without(self.reach(state, pawn.hand, pawn.city), pawn.city))
        if pawn.powers.moves_others:
            for other in state.pawns:
                if other is not pawn:
                    cities = without(self.reach(state, pawn.hand, other.city), other.city)
                    state.book.add_each(out, self, seat, cities, other.seat)

    def traveller(self, move: Move) -> i64:
        return move.seat if move.pawn == NONE else move.pawn

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [self.traveller(move)]

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        moved = state.pawns[self.traveller(move)]
        card = self.fare(moved.city, move.city)
        if card != NONE and not pawn.powers.waives_card(self):
            state.discard(pawn, card)
        state.carry_pawn(pawn.seat, moved, move.city, self.tag)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if move.pawn == move.seat:
            return IllegalMove("own-pawn-needs-no-seat")
        if move.pawn != NONE and not state.current().powers.moves_others:
            return IllegalMove("cannot-move-others")
        origin = state.pawns[move.seat if move.pawn == NONE else move.pawn].city
        if move.city == origin:
            return IllegalMove("already-there", city=city_id(state, move.city))
        return self.obstacle(state, origin, move.city)


class Drive(Travel):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        return state.board.links(origin)

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        if city == NONE:
            return IllegalMove("not-now", verb=self.verb)
        return IllegalMove("not-linked", origin=city_id(state, origin), city=city_id(state, city))


class Direct(Travel):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        return hand

    def fare(self, origin: City, city: City) -> Card:
        return city

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        return IllegalMove("no-card-to-fly") if city == NONE else not_held(state, city)


class Charter(Travel):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        return state.board.everywhere if has(hand, origin) else NO_CITIES

    def fare(self, origin: City, city: City) -> Card:
        return origin

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        return not_held(state, origin)


class Shuttle(Travel):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        return state.stations if has(state.stations, origin) else NO_CITIES

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        lacking = city if has(state.stations, origin) else origin
        if lacking == NONE:
            return IllegalMove("no-other-station")
        return IllegalMove("no-station", city=city_id(state, lacking))


DRIVE: Final = Drive("drive")
DIRECT: Final = Direct("direct")
CHARTER: Final = Charter("charter")
SHUTTLE: Final = Shuttle("shuttle")
