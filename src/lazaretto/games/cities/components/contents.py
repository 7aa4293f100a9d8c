# uncompiled: cold code
"""What a box is made from. Both parts are plain values, so content is added by making another box."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from lazaretto.engine.moves import Action
from lazaretto.games.cities.traits import EffectCard, Event, Trait


@dataclass(frozen=True)
class Contents:
    """A game's pieces, or those that an expansion adds with `+`. Their order gives them their numbers."""

    roles: tuple[Trait[Any], ...] = ()
    events: tuple[Event[Any], ...] = ()
    actions: tuple[Action[Any], ...] = ()  # open to every role
    # Each is one card. A game draws its epidemics from these unseen; plain ones make up any shortfall.
    special_epidemics: tuple[EffectCard[Any], ...] = ()
    drawn_effects: tuple[EffectCard[Any], ...] = ()  # shuffled into the player deck after the deal
    infection_effects: tuple[EffectCard[Any], ...] = ()  # start in the discards; list one twice for two
    table_rules: tuple[Trait[Any], ...] = ()  # in force from the start
    lasting_rules: tuple[Trait[Any], ...] = ()  # that a card can put in force
    supplies: tuple[tuple[str, int], ...] = ()  # colours with their own number of cubes, on the board or not

    def __add__(self, more: "Contents") -> "Contents":
        return Contents(*(getattr(self, part.name) + getattr(more, part.name) for part in fields(self)))

    def effect_cards(self) -> tuple[EffectCard[Any], ...]:
        return (*self.special_epidemics, *self.drawn_effects, *self.infection_effects)

    def card_ids(self) -> list[str]:
        """Of every card but the cities'."""
        return ["epidemic", *(event.id for event in self.events), *(card.id for card in self.effect_cards())]


@dataclass(frozen=True)
class Figures:
    """A game's numbers, by default Pandemic's. `dataclasses.replace` makes a house rule."""

    hand_limit: int = 7
    actions: int = 4
    cure_cards: int = 5
    cubes: int = 24  # of each colour
    outbreaks: int = 8  # the one that loses
    epidemics: int = 6  # in the box, unless a level needs more
    stations: int = 6
    start: str = ""  # in place of the board's
    rates: tuple[int, ...] = ()  # in place of the board's
    first_infections: tuple[int, ...] = (3, 3, 3, 2, 2, 2, 1, 1, 1)  # each city's cubes
    # The epidemics of each level
    levels: Mapping[str, int] = field(
        default_factory=lambda: {"introductory": 4, "standard": 5, "heroic": 6}, hash=False
    )
    # By number of players. These are the numbers that can play.
    first_hands: Mapping[int, int] = field(default_factory=lambda: {2: 4, 3: 3, 4: 2}, hash=False)
    # By number of players, where the other events stay in the box unseen. Otherwise all are dealt.
    events_dealt: Mapping[int, int] = field(default_factory=dict, hash=False)
