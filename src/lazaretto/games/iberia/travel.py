"""Carriage, train and ship. A second argument is a passenger, for whoever may take one."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, only
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id
from lazaretto.games.cities.terms import CARD, CITY, COLOUR_IDS
from lazaretto.games.iberia.hooks import role_of
from lazaretto.games.iberia.state import IberiaState


class Travel(TurnAction[IberiaState]):
    def reach(self, state: IberiaState, pawn: Pawn) -> i64:
        """The other cities that this way can take the pawn to."""
        raise NotImplementedError

    def obstacle(self, state: IberiaState, origin: i64, city: i64) -> IllegalMove:
        """Why `city` (NONE: every city) is out of reach."""
        raise NotImplementedError

    def go(self, state: IberiaState, pawn: Pawn, city: i64) -> None:
        state.move_pawn(pawn, city, self.tag)

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        cities = self.reach(state, pawn)
        state.book.add_each(out, self, seat, cities)
        if cities and role_of(pawn).takes_passenger(self):
            for other in state.pawns:
                if other is not pawn and other.city == pawn.city:
                    state.book.add_each(out, self, seat, cities, other.seat)

    def traveller(self, move: Move) -> i64:
        return move.seat

    def touches(self, state: IberiaState, move: Move) -> list[int]:
        return [] if move.b == NONE else [move.b]

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        self.go(state, pawn, move.a)
        if move.b != NONE:
            state.carry_pawn(pawn.seat, state.pawns[move.b], move.a, self.tag)

    def refusal(self, state: IberiaState, seat: i64, a: i64, b: i64) -> IllegalMove:
        pawn = state.current()
        if b == seat:
            return IllegalMove("own-pawn-needs-no-seat")
        if b != NONE and not role_of(pawn).takes_passenger(self):
            return IllegalMove("no-passengers")
        if b != NONE and state.pawns[b].city != pawn.city:
            return IllegalMove("passenger-apart", city=city_id(state, pawn.city))
        if a == pawn.city:
            return IllegalMove("already-there", city=city_id(state, a))
        return self.obstacle(state, pawn.city, a)


class Carriage(Travel):
    def reach(self, state: IberiaState, pawn: Pawn) -> i64:
        return state.board.links(pawn.city)

    def obstacle(self, state: IberiaState, origin: i64, city: i64) -> IllegalMove:
        if city == NONE:
            return IllegalMove("not-now", verb=self.verb)
        return IllegalMove("not-linked", origin=city_id(state, origin), city=city_id(state, city))


class Train(Travel):
    def reach(self, state: IberiaState, pawn: Pawn) -> i64:
        return state.railways.reach(pawn.city)

    def obstacle(self, state: IberiaState, origin: i64, city: i64) -> IllegalMove:
        if city == NONE:
            return IllegalMove("no-railway-here", city=city_id(state, origin))
        return IllegalMove("no-track", origin=city_id(state, origin), city=city_id(state, city))


class Ship(Travel):
    def reach(self, state: IberiaState, pawn: Pawn) -> i64:
        if not has(state.land.ports, pawn.city):
            return 0
        ports = state.land.ports & ~only(pawn.city)
        if not pawn.powers.waives_card(self):
            for colour in range(i64(4)):
                coloured = state.board.coloured(colour)
                if not pawn.hand & coloured:
                    ports &= ~coloured
        return ports

    def go(self, state: IberiaState, pawn: Pawn, city: i64) -> None:
        if pawn.powers.waives_card(self):
            state.move_pawn(pawn, city, self.tag)
        else:
            state.push(SHIP_CARD, pawn.seat, city)

    def obstacle(self, state: IberiaState, origin: i64, city: i64) -> IllegalMove:
        if not has(state.land.ports, origin):
            return IllegalMove("not-a-port", city=city_id(state, origin))
        if city == NONE:
            return IllegalMove("no-city-card")
        if not has(state.land.ports, city):
            return IllegalMove("not-a-port", city=city_id(state, city))
        colour = COLOUR_IDS[state.board.colour(city)]
        return IllegalMove("ship-needs-card", city=city_id(state, city), colour=colour)


class ShipCard(Pick[IberiaState]):
    def __init__(self) -> None:
        super().__init__("ship-card", CARD, {"city": CITY})
        self.pays = True

    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand & state.board.coloured(state.board.colour(frame.a)))

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        pawn = state.pawns[frame.seat]
        state.discard(pawn, option)
        state.move_pawn(pawn, frame.a, SHIP.tag)


CARRIAGE: Final = Carriage("carriage", CITY)
TRAIN: Final = Train("train", CITY, SEAT, True)
SHIP: Final = Ship("ship", CITY, SEAT, True)
SHIP_CARD: Final = ShipCard()
WAYS: Final[list[Travel]] = [CARRIAGE, TRAIN, SHIP]
