"""Iberia's own kinds of number, and its facts."""

from typing import Final

from lazaretto.engine.domains import COUNT, SEAT, Word
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import Region
from lazaretto.games.cities.terms import CARD, CITY, COLOUR

REGION: Final[Word[Region]] = Word("region")

PAWN_PLACED: Final = FactKind("pawn-placed", {"seat": SEAT, "city": CITY})
RAILWAY_BUILT: Final = FactKind("railway-built", {"from": CITY, "to": CITY})
HOSPITAL_BUILT: Final = FactKind("hospital-built", {"city": CITY, "colour": COLOUR, "from": CITY})
RESEARCHED: Final = FactKind("researched", {"seat": SEAT, "colour": COLOUR})
PURIFIED: Final = FactKind("purified", {"region": REGION, "count": COUNT})
TOKEN_SPENT: Final = FactKind("token-spent", {"region": REGION, "city": CITY, "colour": COLOUR})
PREVENTION_PLACED: Final = FactKind("prevention-placed", {"seat": SEAT, "region": REGION})
FORESEEN: Final = FactKind("foreseen", {"seat": SEAT, "count": COUNT})
EVENT_REPEATED: Final = FactKind("event-repeated", {"seat": SEAT, "event": CARD})
PATIENT_MOVED: Final = FactKind("patient-moved", {"from": CITY, "to": CITY, "colour": COLOUR})
# It found no room in `to`, and went back to the supply.
PATIENT_TURNED_AWAY: Final = FactKind("patient-turned-away", {"from": CITY, "to": CITY, "colour": COLOUR})
OVERRUN: Final = FactKind("overrun", {"city": CITY, "colour": COLOUR})
