"""Carriage, train and ship. A second argument is a passenger, for whoever may take one."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, members, minus, without
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id
from lazaretto.games.cities.terms import CARD, CITY
from lazaretto.games.iberia.hooks import role_of
from lazaretto.games.iberia.state import IberiaState


class Travel(TurnAction[IberiaState]):
    def reach(self, state: IberiaState, pawn: Pawn) -> Cities:
        """The other cities that this way can take the pawn to."""
        raise NotImplementedError

    def obstacle(self, state: IberiaState, origin: City, city: City) -> IllegalMove:
        """Why `city` (NONE: every city) is out of reach."""
        raise NotImplementedError

    def go(self, state: IberiaState, pawn: Pawn, city: City) -> None:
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
        return [] if move.pawn == NONE else [move.pawn]

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        self.go(state, pawn, move.city)
        if move.pawn != NONE:
            state.carry_pawn(pawn.seat, state.pawns[move.pawn], move.city, self.tag)

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        pawn = state.current()
        if move.pawn == move.seat:
            return IllegalMove("own-pawn-needs-no-seat")
        if move.pawn != NONE and not role_of(pawn).takes_passenger(self):
            return IllegalMove("no-passengers")
        if move.pawn != NONE and state.pawns[move.pawn].city != pawn.city:
            return IllegalMove("passenger-apart", city=city_id(state, pawn.city))
        if move.city == pawn.city:
            return IllegalMove("already-there", city=city_id(state, move.city))
        return self.obstacle(state, pawn.city, move.city)


class Carriage(Travel):
    def reach(self, state: IberiaState, pawn: Pawn) -> Cities:
        return state.board.links(pawn.city)

    def obstacle(self, state: IberiaState, origin: City, city: City) -> IllegalMove:
        if city == NONE:
            return IllegalMove("not-now", verb=self.verb)
        return IllegalMove("not-linked", origin=city_id(state, origin), city=city_id(state, city))


class Train(Travel):
    def reach(self, state: IberiaState, pawn: Pawn) -> Cities:
        return state.railways.reach(pawn.city)

    def obstacle(self, state: IberiaState, origin: City, city: City) -> IllegalMove:
        if city == NONE:
            return IllegalMove("no-railway-here", city=city_id(state, origin))
        return IllegalMove("no-track", origin=city_id(state, origin), city=city_id(state, city))


class Ship(Travel):
    def reach(self, state: IberiaState, pawn: Pawn) -> Cities:
        if not has(state.land.ports, pawn.city):
            return NO_CITIES
        ports = without(state.land.ports, pawn.city)
        if not pawn.powers.waives_card(self):
            for colour in state.box.colours:
                coloured = state.board.coloured(colour)
                if not common(pawn.hand, coloured):
                    ports = minus(ports, coloured)
        return ports

    def go(self, state: IberiaState, pawn: Pawn, city: City) -> None:
        if pawn.powers.waives_card(self):
            state.move_pawn(pawn, city, self.tag)
        else:
            state.push(ShipCard(pawn.seat, city))

    def obstacle(self, state: IberiaState, origin: City, city: City) -> IllegalMove:
        if not has(state.land.ports, origin):
            return IllegalMove("not-a-port", city=city_id(state, origin))
        if city == NONE:
            return IllegalMove("no-city-card")
        if not has(state.land.ports, city):
            return IllegalMove("not-a-port", city=city_id(state, city))
        colour = state.colour_id(state.board.colour(city))
        return IllegalMove("ship-needs-card", city=city_id(state, city), colour=colour)


class ShipCard(Pick[IberiaState, City]):
    form: ClassVar = PickForm("ship-card", CARD, city=CITY)
    pays = True

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: IberiaState) -> list[City]:
        return members(common(state.pawns[self.seat].hand, state.board.coloured_like(self.city)))

    def picked(self, state: IberiaState, card: City) -> None:
        pawn = state.pawns[self.seat]
        state.discard(pawn, card)
        state.move_pawn(pawn, self.city, SHIP.tag)


CARRIAGE: Final = Carriage("carriage", city=CITY)
TRAIN: Final = Train("train", optional=True, city=CITY, pawn=SEAT)
SHIP: Final = Ship("ship", optional=True, city=CITY, pawn=SEAT)
WAYS: Final[list[Travel]] = [CARRIAGE, TRAIN, SHIP]
