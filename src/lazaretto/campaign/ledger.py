"""Everything that a campaign remembers. Its fields are the keys of the saved document."""

from dataclasses import dataclass, field
from typing import Any, Literal

from lazaretto.campaign.story import NEEDED, STATION_STICKER, ObjectiveCard
from lazaretto.games.legacy.box import BOX, ROLES
from lazaretto.games.legacy.characters import FIRST_CHARACTERS
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.objectives import CURES, MOST_OBJECTIVES
from lazaretto.games.legacy.table import FIRST_FUNDING
from lazaretto.games.legacy.upgrades import UPGRADES

FIRST_STICKERS = {
    "experimental-program": 4,
    "grassroots-program": 2,
    STATION_STICKER: 8,
    **{upgrade.id: 1 for upgrade in UPGRADES},
}


# Fields that the first release lacked. A document leaves them out while they are empty.
ADDED_LATER = ("fate", "left", "gaps", "chosen", "notes")


@dataclass
class Fate:
    """How a character was lost: for one of a game's reasons, in a city; or else by the story."""

    month: int
    reason: Literal["outbreak", "exposure", "fall", "story", "unknown"] = "unknown"
    city: str = ""


@dataclass
class CharacterRecord:
    name: str = ""
    scars: list[str] = field(default_factory=list)
    upgrades: list[str] = field(default_factory=list)
    lost: bool = False
    fate: Fate | None = None


@dataclass
class DiseaseRecord:
    name: str = ""
    mutations: int = 0


@dataclass
class Participant:
    name: str
    role: str


@dataclass
class MapRecord:
    panic: dict[str, int]
    starting_stations: list[str]
    ruined_stations: list[str]
    isolated: list[str]
    pieces: dict[str, list[str]]


@dataclass
class LeftBehind:
    """What a game left behind: the map and the funding as it ended, and what it changed."""

    map: MapRecord
    funding: int = 0
    scars: dict[str, list[str]] = field(default_factory=dict)
    upgrades_lost: dict[str, list[str]] = field(default_factory=dict)
    panic_before: dict[str, int] = field(default_factory=dict)
    ruins: list[str] = field(default_factory=list)


@dataclass
class CalendarEntry:
    """A line of the calendar. `stations` and `eradicated` are as the game ended, for the upgrades."""

    month: int
    attempt: int
    funding: int
    outcome: str
    date: str = ""
    players: list[Participant] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    stations: list[str] = field(default_factory=list)
    eradicated: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    upgrades: list[str] = field(default_factory=list)
    left: LeftBehind | None = None

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def ends_month(self) -> bool:
        return self.won or self.attempt == 2


@dataclass
class JournalEntry:
    """An item of the story that has been read, and what it changed."""

    kind: str
    number: int
    month: int
    changes: list[dict[str, str | int | bool]] = field(default_factory=list)
    gaps: dict[str, list[str]] = field(default_factory=dict)
    chosen: str = ""  # of its options


@dataclass
class Ledger:
    name: str = ""
    revision: int = 0
    phase: Literal["ready", "playing", "closing", "over"] = "ready"
    month: int = 1
    attempt: int = 1
    funding: int = FIRST_FUNDING
    deal: str = ""  # a digest that tells the game in play from any other
    people: list[str] = field(default_factory=list)  # at that game's table
    upgrades_left: int = 0
    calendar: list[CalendarEntry] = field(default_factory=list)
    next_card: int = 1
    journal: list[JournalEntry] = field(default_factory=list)
    seen: int = 0  # of the journal
    characters: dict[str, CharacterRecord] = field(
        default_factory=lambda: {role.id: CharacterRecord() for role in FIRST_CHARACTERS}
    )
    diseases: dict[str, DiseaseRecord] = field(
        default_factory=lambda: {colour: DiseaseRecord() for colour in BOX.colour_ids}
    )
    panic: dict[str, int] = field(default_factory=dict)
    starting_stations: list[str] = field(default_factory=lambda: [BOARD.ids[BOARD.start]])
    ruined_stations: list[str] = field(default_factory=list)
    isolated: list[str] = field(default_factory=list)
    city_events: dict[str, str] = field(default_factory=dict)
    pieces: dict[str, list[str]] = field(default_factory=dict)
    destroyed: list[str] = field(default_factory=list)
    stickers: dict[str, int] = field(default_factory=FIRST_STICKERS.copy)
    rules: dict[str, str] = field(default_factory=dict)  # a module for each sticker's letter
    retired: list[str] = field(default_factory=list)
    objectives: list[ObjectiveCard] = field(default_factory=list)
    bonus: list[str] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)  # by the month's number

    def has_opened(self, kind: str, number: int) -> bool:
        return any(entry.kind == kind and entry.number == number for entry in self.journal)

    def in_order(self) -> list[tuple[str, CharacterRecord]]:
        """The characters, in an order that survives a tool which sorts the document's keys."""
        return [(role.id, self.characters[role.id]) for role in ROLES if role.id in self.characters]

    def games_of(self, role: str) -> list[CalendarEntry]:
        return [game for game in self.calendar if any(seat.role == role for seat in game.players)]

    def by_service(self) -> list[str]:
        """The living characters, from the one with the most games."""
        living = [role for role, one in self.in_order() if not one.lost]
        return sorted(living, key=lambda role: -len(self.games_of(role)))

    def worst_cities(self) -> list[str]:
        """Those not yet isolated, from the one with the most panic; a tie goes to the most populous."""
        cities = [city for city in BOARD.cities if city.id not in self.isolated] or BOARD.cities
        ranked = sorted(cities, key=lambda city: (-self.panic.get(city.id, 0), -city.population))
        return [city.id for city in ranked]

    def modules(self) -> list[str]:
        return [self.rules[letter] for letter in sorted(self.rules)]

    def on_offer(self) -> list[ObjectiveCard]:
        """Always playable, even on a path through the story that its check did not walk."""
        return self.objectives[-MOST_OBJECTIVES:] or [ObjectiveCard(CURES.id, 4, True)]

    def needed(self) -> int:
        return min(NEEDED[self.month - 1], len(self.on_offer()))

    def rules_in_play(self) -> dict[str, Any]:
        return {
            "modules": self.modules(),
            "objectives": [
                {"goal": objective.goal, "count": objective.count, "mandatory": objective.mandatory}
                for objective in self.on_offer()
            ],
            "pieces": {piece: list(value) for piece, value in self.pieces.items()},
            "isolated": list(self.isolated),
        }

    def world(self) -> dict[str, Any]:
        """The `world` option of the next game."""
        return self.rules_in_play() | {
            "needed": self.needed(),
            "funding": self.funding,
            "bonus": list(self.bonus),
            "destroyed": list(self.destroyed),
            "panic": dict(self.panic),
            "starting_stations": list(self.starting_stations),
            "city_events": dict(self.city_events),
            "mutations": {colour: one.mutations for colour, one in self.diseases.items() if one.mutations},
            "scars_gone": [scar for _, one in self.in_order() if one.lost for scar in one.scars],
            "bench": [
                {"role": role, "scars": list(one.scars), "upgrades": list(one.upgrades)}
                for role, one in self.in_order()
                if not one.lost
            ],
        }
