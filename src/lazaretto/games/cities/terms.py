"""The map games' kinds of number, and their facts.

A city is its place in alphabetical order, and so is its card.
The epidemic's card comes after the cities, and then the events' cards in the order of the box.
"""

from typing import Final, NewType, TypeGuard

from mypy_extensions import i64

from lazaretto.engine.bits import set_of
from lazaretto.engine.domains import COUNT, SEAT, TAG, Pair, SetOf, Tags, Word
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import Card, Cities, City, Colour, Colours, EventId, Events

Cube = NewType("Cube", i64)  # a city and a colour
Link = NewType("Link", i64)  # two cities
TagSet = NewType("TagSet", i64)

MAX_CITIES: Final = 60
_EPIDEMIC: Final = 63
_FIRST_EVENT: Final = 64
EPIDEMIC: Final = Card(_EPIDEMIC)
COLOUR_IDS: Final = ["black", "blue", "red", "yellow"]
COLOUR_NAMES: Final = {Colour(number): name for number, name in enumerate(COLOUR_IDS)}
BLACK: Final = Colour(0)
BLUE: Final = Colour(1)
RED: Final = Colour(2)
YELLOW: Final = Colour(3)
ALL_COLOURS: Final = set_of(list(COLOUR_NAMES))
NOTHING_USED: Final = TagSet(0)

CITY: Final[Word[City]] = Word("city")
CARD: Final[Word[Card]] = Word("card")
COLOUR: Final[Word[Colour]] = Word("colour")
EVENT: Final[Word[EventId]] = Word("event")
CITIES: Final[SetOf[Cities]] = SetOf(CITY)
COLOURS: Final[SetOf[Colours]] = SetOf(COLOUR)
EVENTS: Final[SetOf[Events]] = SetOf(EVENT)
CUBE: Final[Pair[Cube]] = Pair("cube", CITY, COLOUR, 4)
LINK: Final[Pair[Link]] = Pair("link", CITY, CITY, 64, False)
ONCE: Final = Tags("power")  # what has happened this turn: the members of `used`
USED: Final[SetOf[TagSet]] = SetOf(ONCE)


def is_city(card: Card) -> TypeGuard[City]:
    return card >= 0 and card < _EPIDEMIC


def is_event(card: Card) -> bool:
    return card >= _FIRST_EVENT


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
INFECTION_CARD: Final = FactKind("infection-card", {"city": CITY})
INFECTION_SKIPPED: Final = FactKind("infection-skipped", {})
INFECTION_RESHUFFLED: Final = FactKind("infection-reshuffled", {"count": COUNT})
EPIDEMIC_BEGAN: Final = FactKind("epidemic", {"count": COUNT, "rate": COUNT})
EPIDEMIC_CARD: Final = FactKind("epidemic-card", {"city": CITY})
INTENSIFIED: Final = FactKind("intensified", {"count": COUNT})
CARD_DRAWN: Final = FactKind("card-drawn", {"seat": SEAT, "card": CARD})
CARD_DISCARDED: Final = FactKind("card-discarded", {"seat": SEAT, "card": CARD})
CARD_GIVEN: Final = FactKind("card-given", {"seat": SEAT, "to": SEAT, "card": CARD})
BEST_CITY: Final = FactKind("best-city", {"seat": SEAT, "city": CITY, "by": TAG}, remark=True)
EVENT_PLAYED: Final = FactKind("event-played", {"seat": SEAT, "event": CARD})
