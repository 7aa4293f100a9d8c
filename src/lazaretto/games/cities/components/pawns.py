"""A player: pawn, powers and hand."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.bits import count, has, members, only
from lazaretto.engine.moves import Action
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.terms import FIRST_EVENT
from lazaretto.games.cities.traits import Trait

HAND_LIMIT: Final = 7


class Powers:
    """A role with its modifiers (scars, upgrades) and the table's rules, and what follows. Never changed."""

    def __init__(self, role: Trait[Any], modifiers: list[Trait[Any]], table_rules: list[Trait[Any]]) -> None:
        self.role = role
        self.modifiers = modifiers
        self.traits: list[Trait[Any]] = [role, *modifiers, *table_rules]
        self.actions: list[Action[Any]] = []
        self.hand_limit: i64 = HAND_LIMIT
        self.strict = False
        self.shares_any_card = False
        self.gives_afar = False
        self.moves_others = False
        for trait in self.traits:
            self.actions += trait.actions
            self.hand_limit += trait.hand_bonus()
            self.strict |= trait.strict
            self.shares_any_card |= trait.shares_any_card()
            self.gives_afar |= trait.gives_afar()
            self.moves_others |= trait.moves_others()

    def waives_card(self, action: Action[Any]) -> bool:
        return any(trait.waives_card(action) for trait in self.traits)


@mypyc_attr(acyclic=True)
class Pawn:
    def __init__(self, seat: i64, powers: Powers, city: i64) -> None:
        self.seat = seat
        self.powers = powers
        self.city = city  # NONE until the set-up places it
        self.hand: i64 = 0  # city cards
        self.events: i64 = 0
        self.stored: i64 = NONE  # an event's card, kept outside the hand

    def copy(self) -> Pawn:
        twin = Pawn(self.seat, self.powers, self.city)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: Pawn) -> None:
        self.powers = other.powers
        self.city = other.city
        self.hand = other.hand
        self.events = other.events
        self.stored = other.stored

    def holds(self, card: i64) -> bool:
        return has(self.hand, card) if card < FIRST_EVENT else has(self.events, card - FIRST_EVENT)

    def add(self, card: i64) -> None:
        if card < FIRST_EVENT:
            self.hand |= only(card)
        else:
            self.events |= only(card - FIRST_EVENT)

    def remove(self, card: i64) -> None:
        if card < FIRST_EVENT:
            self.hand &= ~only(card)
        else:
            self.events &= ~only(card - FIRST_EVENT)

    def size(self) -> i64:
        return count(self.hand) + (count(self.events) if self.events else 0)

    def cards(self) -> list[int]:
        return members(self.hand) + event_cards(self.events)


def event_cards(events: i64) -> list[int]:
    return [FIRST_EVENT + event for event in members(events)]


NO_PAWNS: Final[list[Pawn]] = []
