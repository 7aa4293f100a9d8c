"""The Field Director, the Local Liaison, the Pilot and the Virologist."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, only, union, without
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, Cities, City, Colour
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CITY, COLOUR, CUBE, ONCE, Cube, city_of, is_city
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.distant_treatment import TREAT_AFAR, DistantHealer
from lazaretto.games.pandemic.mixed_cures import MixedCurer
from lazaretto.games.pandemic.research import BUILD
from lazaretto.games.pandemic.state import PandemicState
from lazaretto.games.pandemic.travel import Travel

ESCORTED: Final = ONCE.of("escort")
SENT: Final = ONCE.of("send")
FLIGHT_LINKS: Final = 3


class FieldDirector(DistantHealer):
    def within_reach(self, state: CityState, pawn: Pawn) -> Cities:
        return state.board.links(pawn.city)

    def out_of_reach(self, state: CityState, move: Move) -> IllegalMove:
        origin = city_id(state, state.current().city)
        return IllegalMove("not-linked", origin=origin, city=city_id(state, move.city))


def can_escort(state: PandemicState, other: Pawn) -> bool:
    pawn = state.current()
    near = state.board.distance(pawn.city, other.city) <= 1
    return near and other is not pawn and other.powers.role is not PILOT


class Escort(TurnAction[PandemicState]):
    """Once a turn, a drive for another pawn that stands in or next to the Field Director's city."""

    free = True

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        if not state.has_used(ESCORTED):
            for other in state.pawns:
                if can_escort(state, other):
                    state.book.add_each(out, self, seat, state.board.links(other.city), other.seat)

    def traveller(self, move: Move) -> i64:
        return move.pawn

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [move.pawn]

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(ESCORTED)
        state.carry_pawn(pawn.seat, state.pawns[move.pawn], move.city, self.tag)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if state.has_used(ESCORTED):
            return IllegalMove("once-a-turn")
        if move.pawn != NONE and state.pawns[move.pawn].powers.role is PILOT:
            return IllegalMove("pilot-needs-no-escort")
        if move.pawn == NONE or not can_escort(state, state.pawns[move.pawn]):
            return IllegalMove("nobody-to-escort", city=city_id(state, state.current().city))
        origin = city_id(state, state.pawns[move.pawn].city)
        return IllegalMove("not-linked", origin=origin, city=city_id(state, move.city))


class Send(TurnAction[PandemicState]):
    """Once a turn the Local Liaison gives a card of her city's colour to anyone in a city of that colour."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        if not state.has_used(SENT):
            pawn = state.current()
            region = state.board.coloured_like(pawn.city)
            for other in state.pawns:
                if other is not pawn and has(region, other.city):
                    state.book.add_each(out, self, seat, common(pawn.hand, region), other.seat)

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [move.pawn]

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(SENT)
        state.hand_over(pawn, state.pawns[move.pawn], move.card)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        pawn = state.current()
        if state.has_used(SENT):
            return IllegalMove("once-a-turn")
        if move.pawn == move.seat:
            return IllegalMove("share-with-self")
        if move.card != NONE and not pawn.holds(move.card):
            return not_held(state, move.card)
        return IllegalMove("send-needs-colour", colour=state.colour_id(state.board.colour(pawn.city)))


class Pilot(Trait[PandemicState]):
    def __init__(self) -> None:
        super().__init__("pilot", [FLY])
        self.strict = True

    def forbids(self, state: PandemicState, pawn: Pawn, move: Move) -> str:
        if move.action is BUILD:
            return "pilot-cannot-build"
        return "pilot-only-flies" if isinstance(move.action, Travel) and move.pawn == NONE else ""


def flight_range(board: Board, origins: Cities) -> Cities:
    for _link in range(FLIGHT_LINKS):
        origins = union(origins, board.around(origins))
    return origins


class Fly(TurnAction[PandemicState]):
    """A second argument is a passenger from the Pilot's city."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        cities = without(flight_range(state.board, only(pawn.city)), pawn.city)
        state.book.add_each(out, self, seat, cities)
        for other in state.pawns:
            if other is not pawn and other.city == pawn.city:
                state.book.add_each(out, self, seat, cities, other.seat)

    def traveller(self, move: Move) -> i64:
        return move.seat if move.pawn == NONE else move.pawn

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [self.traveller(move)]

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.move_pawn(pawn, move.city, self.tag)
        if move.pawn != NONE:
            state.carry_pawn(pawn.seat, state.pawns[move.pawn], move.city, self.tag)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        here = state.current().city
        if move.city == NONE:
            return super().refusal(state, move)
        if move.pawn == move.seat:
            return IllegalMove("own-pawn-needs-no-seat")
        if move.city == here:
            return IllegalMove("already-there", city=city_id(state, here))
        if move.pawn != NONE and state.pawns[move.pawn].city != here:
            return IllegalMove("passenger-elsewhere", city=city_id(state, here))
        return IllegalMove("too-far-to-fly", origin=city_id(state, here), city=city_id(state, move.city))


class Virologist(MixedCurer):
    """Two cards of another colour stand for one of the cure's."""

    def cards_due(self, state: PandemicState, pawn: Pawn, colour: Colour, spent: Cities, hand: Cities) -> i64:
        cards = state.board.coloured(colour)
        lack = state.cure_needs(pawn, colour) - count(common(spent, cards))
        halves: i64 = 0  # pairs that are begun
        pairs: i64 = 0  # that could follow
        for other in state.box.colours:
            if other != colour:
                paid = count(common(spent, state.board.coloured(other)))
                held = count(common(hand, state.board.coloured(other))) - paid % 2
                if held < 0:
                    return NONE
                halves += paid % 2
                pairs += held // 2
                lack -= (paid + 1) // 2
        own = count(common(hand, cards))
        if lack < 0 or lack > own + pairs:
            return NONE
        return halves + (lack if lack <= own else 2 * lack - own)

    def progress(self, state: PandemicState, pawn: Pawn, colour: Colour) -> tuple[i64, i64]:
        worth: i64 = 0
        for one in state.box.colours:
            held = count(common(pawn.hand, state.board.coloured(one)))
            worth += held if one == colour else held // 2
        return worth, state.cure_needs(pawn, colour)


class Purge(TurnAction[PandemicState]):
    """The Virologist discards a city card, and a cube of its colour leaves any city."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        for colour in state.box.colours:
            if state.cubes[colour].total:
                state.book.add_each(
                    out, self, seat, common(state.current().hand, state.board.coloured(colour))
                )

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.discard(pawn, move.card)
        state.push(PurgeCube(pawn.seat, state.board.colour(City(move.card))))

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        pawn = state.current()
        if not pawn.hand or (move.card != NONE and not is_city(move.card)):
            return IllegalMove("no-city-card")
        if move.card != NONE and not pawn.holds(move.card):
            return not_held(state, move.card)
        return IllegalMove("nothing-to-purge")


class PurgeCube(Pick[PandemicState, Cube]):
    form: ClassVar = PickForm("purge-cube", CUBE, colour=COLOUR)

    def __init__(self, seat: i64, colour: Colour) -> None:
        self.seat = seat
        self.colour = colour

    def options(self, state: PandemicState) -> list[Cube]:
        return [CUBE.of(city, self.colour) for city in members(state.cubes[self.colour].one)]

    def picked(self, state: PandemicState, cube: Cube) -> None:
        state.remove_cubes(city_of(cube), self.colour, 1)


ESCORT: Final = Escort("escort", city=CITY, pawn=SEAT)
SEND: Final = Send("send", card=CARD, pawn=SEAT)
FLY: Final = Fly("fly", optional=True, city=CITY, pawn=SEAT)
PURGE: Final = Purge("purge", card=CARD)

FIELD_DIRECTOR: Final = FieldDirector("field-director", [TREAT_AFAR, ESCORT])
LOCAL_LIAISON: Final[Trait[PandemicState]] = Trait("local-liaison", [SEND])
PILOT: Final = Pilot()
VIROLOGIST: Final = Virologist("virologist", [PURGE])
