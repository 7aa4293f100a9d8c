"""The map games' kinds of number, and their facts.

A city is its place in alphabetical order, and so is its card. A colour is its place in the box's list.
Only this file knows how the other cards are numbered.
"""

from typing import Final, NewType, TypeGuard

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.domains import COUNT, SEAT, TAG, Lexicon, Pair, SetOf, Tags, Word
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import Card, Cities, City, Colour, Colours, EventId, Events

Cube = NewType("Cube", i64)  # a city and a colour
Link = NewType("Link", i64)  # two cities
TagSet = NewType("TagSet", i64)

USUAL_COLOURS: Final = ["black", "blue", "red", "yellow"]
KNOWN_COLOURS: Final = [*USUAL_COLOURS, "purple"]  # those that have names and shapes

# Cards are sorted before a shuffle, so a change to the order of these changes deals.
MAX_CITIES: Final = 60
_EPIDEMIC: Final = 63
_FIRST_EVENT: Final = 64
FIRST_SPECIAL_EPIDEMIC: Final = 128
FIRST_DRAWN_EFFECT: Final = 160
FIRST_INFECTION_EFFECT: Final = 192
EPIDEMIC: Final = Card(_EPIDEMIC)  # the plain one
NOTHING_USED: Final = TagSet(0)


class InfectionWord(Word[Card]):
    """An infection card: a city's, or one with an effect."""

    def words(self, lexicon: Lexicon) -> list[str]:
        return lexicon.words["infection-card"]

    def read(self, lexicon: Lexicon, value: object, field: str) -> Card:
        word = (
            validation.fold(value) if isinstance(value, str) and value not in lexicon.numbers["city"] else ""
        )
        kind = "infection-card" if word and word in lexicon.spellings("infection-card") else "city"
        return Card(lexicon.number(kind, value, field))


CITY: Final[Word[City]] = Word("city")
INFECTION: Final = InfectionWord("city")
CARD: Final[Word[Card]] = Word("card")
COLOUR: Final[Word[Colour]] = Word("colour")
EVENT: Final[Word[EventId]] = Word("event")
CITIES: Final[SetOf[Cities]] = SetOf(CITY)
COLOURS: Final[SetOf[Colours]] = SetOf(COLOUR)
EVENTS: Final[SetOf[Events]] = SetOf(EVENT)
CUBE: Final[Pair[Cube]] = Pair("cube", CITY, COLOUR, len(KNOWN_COLOURS))
LINK: Final[Pair[Link]] = Pair("link", CITY, CITY, 64, False)
ONCE: Final = Tags("power")  # what has happened this turn: the members of `used`
USED: Final[SetOf[TagSet]] = SetOf(ONCE)


def is_city(card: Card) -> TypeGuard[City]:
    return card >= 0 and card < _EPIDEMIC


def is_event(card: Card) -> bool:
    return card >= _FIRST_EVENT and card < FIRST_SPECIAL_EPIDEMIC


def is_epidemic(card: Card) -> bool:
    return card == _EPIDEMIC or (card >= FIRST_SPECIAL_EPIDEMIC and card < FIRST_DRAWN_EFFECT)


def is_drawn_effect(card: Card) -> bool:
    """A player card that acts when drawn, and is no epidemic."""
    return card >= FIRST_DRAWN_EFFECT and card < FIRST_INFECTION_EFFECT


def goes_to_hand(card: Card) -> bool:
    return card < FIRST_SPECIAL_EPIDEMIC and card != _EPIDEMIC


def card_of(event: EventId) -> Card:
    return Card(_FIRST_EVENT + event)


def event_of(card: Card) -> EventId:
    return EventId(card - _FIRST_EVENT)


def city_numbered(number: i64) -> City:
    return City(Card(number))


def city_of(cube: Cube) -> City:
    return city_numbered(cube // CUBE.base)


def colour_of(cube: Cube) -> Colour:
    return Colour(cube % CUBE.base)


def ends_of(link: Link) -> tuple[City, City]:
    return city_numbered(link // LINK.base), city_numbered(link % LINK.base)


# Where a cube comes from
FROM_CARD: Final = TAG.of("card")
FROM_EPIDEMIC: Final = TAG.of("epidemic")
FROM_OUTBREAK: Final = TAG.of("outbreak")
FROM_SETUP: Final = TAG.of("setup")

MOVED: Final = FactKind("moved", {"seat": SEAT, "from": CITY, "to": CITY, "by": TAG})
CUBE_PLACED: Final = FactKind("cube-placed", {"city": CITY, "colour": COLOUR})
CUBE_PREVENTED: Final = FactKind("cube-prevented", {"city": CITY, "colour": COLOUR, "by": TAG, "seat": SEAT})
CITY_FULL: Final = FactKind("city-full", {"city": CITY, "colour": COLOUR}, remark=True)
SUPPLY_EMPTY: Final = FactKind("supply-empty", {"city": CITY, "colour": COLOUR}, remark=True)
CUBES_REMOVED: Final = FactKind("cubes-removed", {"city": CITY, "colour": COLOUR, "count": COUNT})
OUTBREAK: Final = FactKind("outbreak", {"city": CITY, "colour": COLOUR, "count": COUNT})
INFECTION_CARD: Final = FactKind("infection-card", {"city": INFECTION})
INFECTION_SKIPPED: Final = FactKind("infection-skipped", {})
INFECTIONS_PROLONGED: Final = FactKind("infections-prolonged", {})
NO_EFFECT: Final = FactKind("no-effect", {})
INFECTION_RESHUFFLED: Final = FactKind("infection-reshuffled", {"count": COUNT})
EPIDEMIC_BEGAN: Final = FactKind("epidemic", {"count": COUNT, "rate": COUNT})
EPIDEMIC_CARD: Final = FactKind("epidemic-card", {"city": CITY})
BOTTOM_CARD_TAKEN: Final = FactKind("bottom-card", {"city": CITY})
DISCARD_REMOVED: Final = FactKind("discard-removed", {"city": INFECTION})
INTENSIFIED: Final = FactKind("intensified", {"count": COUNT})
CARD_DRAWN: Final = FactKind("card-drawn", {"seat": SEAT, "card": CARD})
CARD_DISCARDED: Final = FactKind("card-discarded", {"seat": SEAT, "card": CARD})
CARD_GIVEN: Final = FactKind("card-given", {"seat": SEAT, "to": SEAT, "card": CARD})
CARD_RECOVERED: Final = FactKind("card-recovered", {"seat": SEAT, "card": CARD})
ACTIONS_GAINED: Final = FactKind("actions-gained", {"seat": SEAT, "count": COUNT})
BEST_CITY: Final = FactKind("best-city", {"seat": SEAT, "city": CITY, "by": TAG}, remark=True)
EVENT_PLAYED: Final = FactKind("event-played", {"seat": SEAT, "event": CARD})
