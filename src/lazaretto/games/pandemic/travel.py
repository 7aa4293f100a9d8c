"""The four ways to travel. A second argument is another seat's pawn, for whoever may move it."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, only
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.terms import CITY
from lazaretto.games.pandemic.state import PandemicState


class Travel(TurnAction[PandemicState]):
    def __init__(self, verb: str) -> None:
        super().__init__(verb, CITY, SEAT, True)

    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        """Where this way leads from `origin`, for a payer with these cards."""
        raise NotImplementedError

    def fare(self, origin: i64, city: i64) -> i64:
        """The card that it spends, or NONE."""
        return NONE

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        """Why `city` (NONE: every city) is out of reach."""
        raise NotImplementedError

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        state.book.add_each(out, self, seat, self.reach(state, pawn.hand, pawn.city) & ~only(pawn.city))
        if pawn.powers.moves_others:
            for other in state.pawns:
                if other is not pawn:
                    cities = self.reach(state, pawn.hand, other.city) & ~only(other.city)
                    state.book.add_each(out, self, seat, cities, other.seat)

    def traveller(self, move: Move) -> i64:
        return move.seat if move.b == NONE else move.b

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [self.traveller(move)]

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        moved = state.pawns[self.traveller(move)]
        card = self.fare(moved.city, move.a)
        if card != NONE and not pawn.powers.waives_card(self):
            state.discard(pawn, card)
        state.carry_pawn(pawn.seat, moved, move.a, self.tag)

    def refusal(self, state: PandemicState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if b == seat:
            return IllegalMove("own-pawn-needs-no-seat")
        if b != NONE and not state.current().powers.moves_others:
            return IllegalMove("cannot-move-others")
        origin = state.pawns[seat if b == NONE else b].city
        if a == origin:
            return IllegalMove("already-there", city=city_id(state, a))
        return self.obstacle(state, origin, a)


class Drive(Travel):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        return state.board.links(origin)

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        if city == NONE:
            return IllegalMove("not-now", verb=self.verb)
        return IllegalMove("not-linked", origin=city_id(state, origin), city=city_id(state, city))


class Direct(Travel):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        return hand

    def fare(self, origin: i64, city: i64) -> i64:
        return city

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        return IllegalMove("no-card-to-fly") if city == NONE else not_held(state, city)


class Charter(Travel):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        return state.board.everywhere if has(hand, origin) else 0

    def fare(self, origin: i64, city: i64) -> i64:
        return origin

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        return not_held(state, origin)


class Shuttle(Travel):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        return state.stations if has(state.stations, origin) else 0

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        lacking = city if has(state.stations, origin) else origin
        if lacking == NONE:
            return IllegalMove("no-other-station")
        return IllegalMove("no-station", city=city_id(state, lacking))


DRIVE: Final = Drive("drive")
DIRECT: Final = Direct("direct")
CHARTER: Final = Charter("charter")
SHUTTLE: Final = Shuttle("shuttle")
