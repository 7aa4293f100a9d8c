"""The Cure's kinds of number, and its facts."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.domains import COUNT, SEAT, TAG, Domain, Lexicon, Number, Pair, SetOf, Word
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import NONE
from lazaretto.games.cure.tally import TallyOf

COLOUR_IDS: Final = ["black", "blue", "red", "yellow"]
ALL_COLOURS: Final = 0b1111
DICE_PER_COLOUR: Final = 12
MOST_IN_REGION: Final = 3
LAST_OUTBREAK: Final = 8
CURE_TARGET: Final = 13

# The places of the infection dice. A die goes to the place that it shows, and the cross is 0.
CDC: Final = 0
REGIONS: Final = 6
CENTRE: Final = 7
BAG: Final = 8
DRAWN: Final = 9  # out of the bag in the infection step, and not yet rolled
ALL_REGIONS: Final = 0b1111110
REGION_IDS: Final = ["", "1", "2", "3", "4", "5", "6"]
PLACE_IDS: Final = ["cdc", "1", "2", "3", "4", "5", "6", "centre", "bag", "drawn"]

# A biohazard is never an unspent die, so it lies beyond the fifteen kinds that a tally holds.
FACE_IDS: Final = [
    *("fly", "sail", "treat", "sample", "treat-2", "treat-3", "helicopter", "contain", "cross"),
    *("fly/sail", "fly/treat", "fly/sample", "sail/treat", "sail/sample", "treat/sample", "biohazard"),
]
BIOHAZARD: Final = 15
SOURCE_IDS: Final = ["region", "centre"]


def faces_for(symbol: str) -> i64:
    """The faces that show a symbol, as a mask."""
    mask: i64 = 0
    for face, name in enumerate(FACE_IDS):
        if symbol in name.replace("-", "/").split("/"):
            mask |= 1 << face
    return mask


def clockwise(region: i64) -> i64:
    return region % REGIONS + 1


def neighbours(region: i64) -> i64:
    """As a mask."""
    return (1 << clockwise(region)) | (1 << ((region + REGIONS - 2) % REGIONS + 1))


class Region(Domain):
    """Written as its number; read from that or its name."""

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return None if value == NONE else value

    def read(self, lexicon: Lexicon, value: object, field: str) -> i64:
        if isinstance(value, str) and not value.strip().lstrip("-").isdecimal():
            return lexicon.number(self.kind, value, field)
        return validation.whole(value, field, 1, REGIONS)


REGION: Final = Region("region")
COLOUR: Final = Word("colour")
EVENT: Final = Word("event")
FACE: Final = Word("face")
PLACE: Final = Word("place")
SOURCE: Final = Word("source")
PIPS: Final = Number("pips", 0, REGIONS)
DIE: Final = Pair("die", REGION, COLOUR, 4)
COLOURS: Final = SetOf(COLOUR)
SEATS: Final = SetOf(SEAT)
FACES: Final = TallyOf(FACE)
OWNERS: Final = TallyOf(SEAT)
ROLLED: Final = TallyOf(PIPS)

DICE_ROLLED: Final = FactKind("dice-rolled", {"seat": SEAT, "faces": FACES, "biohazards": COUNT})
DIE_REROLLED: Final = FactKind("die-rerolled", {"seat": SEAT, "face": FACE, "result": FACE})
DIE_SET: Final = FactKind("die-set", {"seat": SEAT, "face": FACE, "result": FACE})
DIE_SPENT: Final = FactKind("die-spent", {"seat": SEAT, "face": FACE})
MARKER_MOVED: Final = FactKind("biohazard", {"seat": SEAT, "track": COUNT, "rate": COUNT})
BIOHAZARD_IGNORED: Final = FactKind("biohazard-ignored", {"seat": SEAT})
EPIDEMIC_BEGAN: Final = FactKind("epidemic", {"track": COUNT, "rate": COUNT})
DICE_DRAWN: Final = FactKind("dice-drawn", {"colours": TallyOf(COLOUR), "to": PLACE})
DIE_LANDED: Final = FactKind("die-landed", {"colour": COLOUR, "from": PLACE, "to": PLACE})
DICE_MOVED: Final = FactKind("dice-moved", {"colour": COLOUR, "from": PLACE, "to": PLACE, "count": COUNT})
OUTBREAK: Final = FactKind("outbreak", {"region": REGION, "colour": COLOUR, "count": COUNT})
INFECTION_SKIPPED: Final = FactKind("infection-skipped", {})
MOVED: Final = FactKind("moved", {"seat": SEAT, "from": REGION, "to": REGION, "by": TAG})
HELICOPTER_SAVED: Final = FactKind("helicopter-saved", {"seat": SEAT})
HELICOPTER_USED: Final = FactKind("helicopter-used", {"seat": SEAT})
SAMPLE_TAKEN: Final = FactKind("sample-taken", {"seat": SEAT, "colour": COLOUR})
SAMPLE_RETURNED: Final = FactKind("sample-returned", {"seat": SEAT, "colour": COLOUR, "holder": SEAT})
SAMPLES_GIVEN: Final = FactKind(
    "samples-given", {"seat": SEAT, "to": SEAT, "colour": COLOUR, "owners": OWNERS}
)
CURE_ROLLED: Final = FactKind("cure-rolled", {"seat": SEAT, "colour": COLOUR, "pips": ROLLED, "total": COUNT})
CURED: Final = FactKind("cured", {"seat": SEAT, "colour": COLOUR})
EVENT_PLAYED: Final = FactKind("event-played", {"seat": SEAT, "event": EVENT})
EVENT_TURNED: Final = FactKind("event-turned", {"event": EVENT, "replaces": EVENT})
