"""A player: pawn, powers and hand."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.bits import adding, count, has, members, without
from lazaretto.engine.moves import Action
from lazaretto.engine.pieces import NO_CARD, NO_CITIES, NO_EVENTS, NONE, Card, Cities, City, Events
from lazaretto.games.cities.terms import card_of, event_of, is_city, is_event
from lazaretto.games.cities.traits import Trait


class Powers:
    """A role with its modifiers (scars, upgrades) and the table's rules, and what follows. Never changed."""

    def __init__(
        self, role: Trait[Any], modifiers: list[Trait[Any]], table_rules: list[Trait[Any]], hand_limit: i64
    ) -> None:
        self.role = role
        self.modifiers = modifiers
        self.traits: list[Trait[Any]] = [role, *modifiers, *table_rules]
        self.actions: list[Action[Any]] = []
        self.anytime: list[Action[Any]] = []
        self.hand_limit = hand_limit
        self.strict = False
        self.guards = False
        self.shares_any_card = False
        self.gives_afar = False
        self.moves_others = False
        for trait in self.traits:
            self.actions += trait.actions
            self.anytime += trait.anytime
            self.hand_limit += trait.hand_bonus()
            self.strict |= trait.strict
            self.guards |= trait.guards
            self.shares_any_card |= trait.shares_any_card()
            self.gives_afar |= trait.gives_afar()
            self.moves_others |= trait.moves_others()

    def waives_card(self, action: Action[Any]) -> bool:
        return any(trait.waives_card(action) for trait in self.traits)


@mypyc_attr(acyclic=True)
class Pawn:
    def __init__(self, seat: i64, powers: Powers, city: City) -> None:
        self.seat = seat
        self.powers = powers
        self.city = city  # NONE until the set-up places it
        self.hand = NO_CITIES  # city cards
        self.events = NO_EVENTS
        self.stored = NO_CARD  # an event's card, kept outside the hand
        # With hidden hands, the city cards that everybody saw come into this one and stay, and saw leave it.
        self.received = self.spent = NO_CITIES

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
        self.received = other.received
        self.spent = other.spent

    def seen_to_receive(self, card: City) -> None:
        self.received, self.spent = adding(self.received, card), without(self.spent, card)

    def seen_to_spend(self, card: City) -> None:
        self.received, self.spent = without(self.received, card), adding(self.spent, card)

    def holds(self, card: Card) -> bool:
        return has(self.hand, card) if is_city(card) else is_event(card) and has(self.events, event_of(card))

    def add(self, card: Card) -> None:
        if is_event(card):
            self.events = adding(self.events, event_of(card))
        else:
            self.hand = adding(self.hand, card)

    def remove(self, card: Card) -> None:
        if is_event(card):
            self.events = without(self.events, event_of(card))
        else:
            self.hand = without(self.hand, card)

    def size(self) -> i64:
        return count(self.hand) + (count(self.events) if self.events else 0)

    def cards(self) -> list[Card]:
        return all_cards(self.hand, self.events)

    def playable_events(self) -> Events:
        return self.events if self.stored == NONE else adding(self.events, event_of(self.stored))


def event_cards(events: Events) -> list[Card]:
    return [card_of(event) for event in members(events)]


def all_cards(cities: Cities, events: Events) -> list[Card]:
    return cast(list[Card], members(cities)) + event_cards(events)


NO_PAWNS: Final[list[Pawn]] = []
