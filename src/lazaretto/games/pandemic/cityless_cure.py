"""The cure of a disease that has no cities: any city cards, some of them for cities that have it."""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import CARD, COLOUR
from lazaretto.games.pandemic.state import PandemicState


def infected_needed(state: PandemicState, colour: Colour) -> i64:
    cards: i64 = 0
    for rule in state.table_rules:
        cards += rule.infected_cure_cards(state, colour)
    return cards


def infected_held(state: PandemicState, pawn: Pawn, colour: Colour) -> i64:
    return count(common(pawn.hand, state.cubes[colour].one))


def affords(state: PandemicState, pawn: Pawn, colour: Colour, cards: i64) -> bool:
    return count(pawn.hand) >= cards and infected_held(state, pawn, colour) >= infected_needed(state, colour)


def refusal(state: PandemicState, pawn: Pawn, colour: Colour, cards: i64) -> IllegalMove:
    """Of a hand that does not afford it."""
    code, needed, held = "cure-needs-any-cards", cards, count(pawn.hand)
    if held >= needed:
        code = "cure-needs-infected-cards"
        needed, held = infected_needed(state, colour), infected_held(state, pawn, colour)
    causes = state.cure_causes(pawn, colour)
    return IllegalMove(code, colour=state.colour_id(colour), needed=needed, held=held, causes=causes)


def pay(state: PandemicState, seat: i64, colour: Colour, cards: i64) -> None:
    """However cheap the cure, it takes the infected cities' cards."""
    infected = infected_needed(state, colour)
    state.push(AnyCureCards(seat, colour, max(cards, infected), infected))


class AnyCureCards(Pick[PandemicState, City]):
    """`infected` of the `left` cards must still be for cities that have the disease."""

    form: ClassVar = PickForm("any-cure-cards", CARD, colour=COLOUR, left=COUNT, infected=COUNT)
    pays = True

    def __init__(self, seat: i64, colour: Colour, left: i64, infected: i64) -> None:
        self.seat = seat
        self.colour = colour
        self.left = left
        self.infected = infected

    def options(self, state: PandemicState) -> list[City]:
        hand = state.pawns[self.seat].hand
        return members(hand if self.left > self.infected else common(hand, state.cubes[self.colour].one))

    def needs(self, state: PandemicState) -> i64:
        return self.left

    def could_be_open(self, state: PandemicState) -> bool:
        held = infected_held(state, state.pawns[self.seat], self.colour)
        return held >= self.infected and super().could_be_open(state)

    def picked(self, state: PandemicState, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        infected = self.infected
        if infected and has(state.cubes[self.colour].one, card):
            infected -= 1
        if self.left > 1:
            state.push(AnyCureCards(self.seat, self.colour, self.left - 1, infected))
        else:
            state.find_cure(self.seat, self.colour)
