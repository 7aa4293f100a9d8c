"""Cures that a role may pay for with cards of several colours."""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine.bits import adding, members, without
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import CARD, CITIES, COLOUR
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.state import PandemicState


class MixedCurer(Trait[PandemicState]):
    def cards_due(self, state: PandemicState, pawn: Pawn, colour: Colour, spent: Cities, hand: Cities) -> i64:
        """The fewest cards of `hand` that complete a cure begun with `spent`, in any way; or NONE."""
        raise NotImplementedError

    def progress(self, state: PandemicState, pawn: Pawn, colour: Colour) -> tuple[i64, i64]:
        """What the hand counts for by this role's rule, and what the cure takes by it."""
        raise NotImplementedError


def can_mix(state: PandemicState, pawn: Pawn, colour: Colour) -> bool:
    """Whether the hand can pay by its role's own rule. A colour with no cities has a rule of its own."""
    role = pawn.powers.role
    if not isinstance(role, MixedCurer) or not state.board.coloured(colour):
        return False
    return role.cards_due(state, pawn, colour, NO_CITIES, pawn.hand) != NONE


class MixedCureCards(Pick[PandemicState, City]):
    """Only cards with which the cure can still be completed are offered."""

    form: ClassVar = PickForm("mixed-cure-cards", CARD, colour=COLOUR, cards=CITIES)
    pays = True

    def __init__(self, seat: i64, colour: Colour, cards: Cities) -> None:
        self.seat = seat
        self.colour = colour
        self.cards = cards  # spent so far

    def options(self, state: PandemicState) -> list[City]:
        return [card for card in members(state.pawns[self.seat].hand) if self.due_after(state, card) != NONE]

    def needs(self, state: PandemicState) -> i64:
        return self._due(state, self.cards, state.pawns[self.seat].hand)

    def due_after(self, state: PandemicState, card: City) -> i64:
        return self._due(state, adding(self.cards, card), without(state.pawns[self.seat].hand, card))

    def picked(self, state: PandemicState, card: City) -> None:
        due = self.due_after(state, card)
        state.discard(state.pawns[self.seat], card)
        if due:
            state.push(MixedCureCards(self.seat, self.colour, adding(self.cards, card)))
        else:
            state.find_cure(self.seat, self.colour)

    def _due(self, state: PandemicState, spent: Cities, hand: Cities) -> i64:
        pawn = state.pawns[self.seat]
        role = pawn.powers.role
        return role.cards_due(state, pawn, self.colour, spent, hand) if isinstance(role, MixedCurer) else NONE
