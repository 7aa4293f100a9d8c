"""The First Responder, the Gene Splicer and the Pharmacist."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, minus, only, without
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held, treat
from lazaretto.games.cities.play.common_picks import cubes_in
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITY, CUBE, Cube, city_of, colour_of
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.distant_treatment import TREAT_AFAR, DistantHealer
from lazaretto.games.pandemic.mixed_cures import MixedCurer
from lazaretto.games.pandemic.state import PandemicState

LET_OFF: Final = 3  # of the cure's own cards, for one of each other colour


class FirstResponder(Trait[PandemicState]):
    def epidemic_coming(self, state: PandemicState, pawn: Pawn, city: City) -> None:
        state.push(ResponseCity(pawn.seat, city))


class Respond(TurnAction[PandemicState]):
    """To any station, from anywhere."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        state.book.add_each(out, self, seat, without(state.stations, state.current().city))

    def traveller(self, move: Move) -> i64:
        return move.seat

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.move_pawn(pawn, move.city, self.tag)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if move.city == NONE:
            return IllegalMove("no-other-station")
        code = "already-there" if move.city == state.current().city else "no-station"
        return IllegalMove(code, city=city_id(state, move.city))


class ResponseCity(Pick[PandemicState, City]):
    """The epidemic's city, or `done`."""

    form: ClassVar = PickForm("response-city", CITY, city=CITY)

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: PandemicState) -> list[City]:
        pawn = state.pawns[self.seat]
        if pawn.city == self.city:
            return [self.city] if has(state.infected(), self.city) else []
        return [self.city] if state.holding_rule(pawn) is None else []

    def may_stop(self, state: PandemicState) -> bool:
        return True

    def picked(self, state: PandemicState, city: City) -> None:
        pawn = state.pawns[self.seat]
        state.push(ResponseCube(self.seat))
        if pawn.city != city:
            state.move_pawn(pawn, city, RESPOND.tag)


class ResponseCube(Pick[PandemicState, Cube]):
    form: ClassVar = PickForm("response-cube", CUBE)

    def options(self, state: PandemicState) -> list[Cube]:
        return cubes_in(state, only(state.pawns[self.seat].city))

    def picked(self, state: PandemicState, cube: Cube) -> None:
        treat(state, state.pawns[self.seat], city_of(cube), colour_of(cube))


class GeneSplicer(MixedCurer):
    def cards_due(self, state: PandemicState, pawn: Pawn, colour: Colour, spent: Cities, hand: Cities) -> i64:
        cards = state.board.coloured(colour)
        usual = state.cure_needs(pawn, colour) - count(spent)
        if minus(spent, cards) or usual > count(common(hand, cards)):
            usual = NONE
        spliced = self.spliced(state, pawn, colour, spent, hand) if has(cards, pawn.city) else NONE
        return spliced if usual == NONE or 0 <= spliced < usual else usual

    def spliced(self, state: PandemicState, pawn: Pawn, colour: Colour, spent: Cities, hand: Cities) -> i64:
        usable, due = self._towards_splice(state, pawn, colour, spent, hand)
        return due if 0 <= due <= usable else NONE

    def progress(self, state: PandemicState, pawn: Pawn, colour: Colour) -> tuple[i64, i64]:
        cards = state.board.coloured(colour)
        held, needed = count(common(pawn.hand, cards)), state.cure_needs(pawn, colour)
        if has(cards, pawn.city):
            usable, due = self._towards_splice(state, pawn, colour, NO_CITIES, pawn.hand)
            if due >= 0 and due - usable < needed - held:
                return usable, due
        return held, needed

    def _towards_splice(
        self, state: PandemicState, pawn: Pawn, colour: Colour, spent: Cities, hand: Cities
    ) -> tuple[i64, i64]:
        """The cards of `hand` that would serve, and the cards still due.

        A dearer cure takes more of its own colour. A cheaper one lets off whichever card she likes.
        """
        own = state.box.cure_cards - LET_OFF if state.box.cure_cards > LET_OFF else 1
        due = -count(spent)
        for trait in pawn.powers.traits:
            discount = trait.cure_discount(state, pawn, colour)
            if discount < 0:
                own -= discount
            else:
                due -= discount
        usable: i64 = 0
        for one in state.box.colours:
            cards = state.board.coloured(one)
            wanted: i64 = own if one == colour else 1 if cards else 0
            room, held = wanted - count(common(spent, cards)), count(common(hand, cards))
            if room < 0:
                return 0, NONE
            due += wanted
            usable += room if room < held else held
        return usable, due


class Pharmacist(DistantHealer):
    def within_reach(self, state: CityState, pawn: Pawn) -> Cities:
        return pawn.hand

    def out_of_reach(self, state: CityState, move: Move) -> IllegalMove:
        return not_held(state, move.city)


class Dispense(TurnAction[PandemicState]):
    """One cube of a cured disease, anywhere."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        for colour in members(state.cured):
            for city in members(state.cubes[colour].one):
                out.append(state.book.get(self, seat, CUBE.of(city, colour)))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.remove_cubes(city_of(Cube(move.option)), colour_of(Cube(move.option)), 1)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if move.option == NONE:
            return IllegalMove("no-cured-cube")
        city, colour = city_of(Cube(move.option)), colour_of(Cube(move.option))
        if not has(state.cured, colour):
            return IllegalMove("dispense-needs-cure", colour=state.colour_id(colour))
        return IllegalMove("no-such-cube", city=city_id(state, city), colour=state.colour_id(colour))


RESPOND: Final = Respond("respond", city=CITY)
DISPENSE: Final = Dispense("dispense", option=CUBE)

FIRST_RESPONDER: Final = FirstResponder("first-responder", [RESPOND])
GENE_SPLICER: Final = GeneSplicer("gene-splicer")
PHARMACIST: Final = Pharmacist("pharmacist", [TREAT_AFAR, DISPENSE])
