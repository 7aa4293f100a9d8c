"""The map games' kinds of number, and their facts.

A city is its place in alphabetical order, and so is its card.
An event's card is FIRST_EVENT plus its place in the box.
"""

from typing import Final

from lazaretto.engine.domains import COUNT, SEAT, TAG, Pair, SetOf, Tags, Word
from lazaretto.engine.facts import FactKind

MAX_CITIES: Final = 60
EPIDEMIC: Final = 63
FIRST_EVENT: Final = 64
COLOUR_IDS: Final = ["black", "blue", "red", "yellow"]
BLACK: Final = 0
BLUE: Final = 1
RED: Final = 2
YELLOW: Final = 3
ALL_COLOURS: Final = 0b1111

CITY: Final = Word("city")
CARD: Final = Word("card")
COLOUR: Final = Word("colour")
EVENT: Final = Word("event")
CITIES: Final = SetOf(CITY)
COLOURS: Final = SetOf(COLOUR)
EVENTS: Final = SetOf(EVENT)
CUBE: Final = Pair("cube", CITY, COLOUR, 4)
LINK: Final = Pair("link", CITY, CITY, 64, False)
ONCE: Final = Tags("power")  # what has happened this turn: the bits of `used`
USED: Final = SetOf(ONCE)

# Where a cube comes from
FROM_CARD: Final = TAG.of("card")
FROM_EPIDEMIC: Final = TAG.of("epidemic")
FROM_OUTBREAK: Final = TAG.of("outbreak")
FROM_SETUP: Final = TAG.of("setup")

MOVED: Final = FactKind("moved", {"seat": SEAT, "from": CITY, "to": CITY, "by": TAG})
CUBE_PLACED: Final = FactKind("cube-placed", {"city": CITY, "colour": COLOUR})
CUBE_PREVENTED: Final = FactKind("cube-prevented", {"city": CITY, "colour": COLOUR, "by": TAG, "seat": SEAT})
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
