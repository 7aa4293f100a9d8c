"""A story as read from its file: a deck of cards, and the dossiers, boxes and endings that they lead to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
NEEDED = (1, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 2)  # objectives, by month
KINDS = ("card", "dossier", "box", "ending")
MOST_PANIC = "most-panic"
LAST_ISOLATED = "last-isolated"
STATION_STICKER = "starting-station"

Text = Mapping[str, str]  # by language; the first stands in for any that is missing


def in_language(text: Text, lang: str) -> str:
    return text.get(lang) or text.get("en") or next(iter(text.values()))


@dataclass(frozen=True)
class Condition:
    figure: str
    comparison: str
    number: int


@dataclass(frozen=True)
class Stop:
    """When the deck is read on: at a "month", at the "game-end" or "month-end", or at a trigger in a game."""

    on: str
    count: int = 0

    @property
    def mid_game(self) -> bool:
        return self.on not in ("month", "game-end", "month-end")


@dataclass
class ObjectiveCard:
    """An objective card. It lasts until the end of a month, until it is "met", or for good."""

    goal: str
    count: int
    mandatory: bool = False
    until: int | Literal["met"] | None = None


@dataclass(frozen=True)
class Item:
    """A card, dossier, box, ending or option, with its effects in the order that they resolve."""

    kind: str
    number: int
    title: Text
    text: Text
    id: str = ""  # of an option
    stop: Stop | None = None
    about: str | None = None
    conditions: tuple[Condition, ...] = ()
    opens_when: tuple[Condition, ...] = ()
    retire: tuple[str, ...] = ()
    rules: Mapping[str, str] = field(default_factory=dict)
    withdraw: tuple[str, ...] = ()
    objectives: tuple[ObjectiveCard, ...] = ()
    characters: tuple[str, ...] = ()
    bonus: tuple[str, ...] = ()
    destroy: tuple[str, ...] = ()
    scar: str | None = None
    isolate: str | None = None
    panic: Mapping[str, int] = field(default_factory=dict)
    disease: Mapping[str, str] = field(default_factory=dict)
    funding: int = 0
    stickers: Mapping[str, int] = field(default_factory=dict)
    open: tuple[tuple[str, int], ...] = ()
    options: tuple["Item", ...] = ()

    @property
    def follows_a_loss(self) -> bool:
        marks = {Condition("won", "=", 0), Condition("just-lost", "!=", 0)}
        return not marks.isdisjoint([*self.conditions, *self.opens_when])

    def opens(self) -> list[tuple[str, int]]:
        """All that it could open, whichever option is taken."""
        return [key for one in (self, *self.options) for key in one.open]


@dataclass(frozen=True)
class Rank:
    title: Text
    text: Text
    least: int | None  # score


@dataclass(frozen=True)
class Story:
    id: str
    version: int
    title: Text
    blurb: Text
    items: Mapping[tuple[str, int], Item]
    score: Mapping[str, int]
    ranks: tuple[Rank, ...] = ()  # the highest first
    source: str | None = None  # of a story that is not shipped, which travels with its campaigns

    def all(self, kind: str) -> list[Item]:
        return [item for item in self.items.values() if item.kind == kind]

    def path(self, kind: str, number: int) -> str:
        """Where an item stands in the file."""
        return f"{kind}[{[item.number for item in self.all(kind)].index(number)}]"
