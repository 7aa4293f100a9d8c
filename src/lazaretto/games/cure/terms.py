"""The Cure's kinds of number, and its facts."""

from typing import Any, Final, NewType

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.bits import adding, members, only, set_of
from lazaretto.engine.domains import COUNT, SEAT, TAG, Domain, Lexicon, Pair, SetOf, Word
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import NONE, Colour, Colours, EventId, Face, Faces, Place, Region, Regions
from lazaretto.games.cure.tally import ColourTally, FaceTally, PipTally, SeatTally, TallyOf, kinds

Die = NewType("Die", i64)  # an infection die on the map: its region and its colour
Pips = NewType("Pips", i64)  # what an infection die shows; the cross is 0

NO_DICE: Final = FaceTally(0)
NO_INFECTION_DICE: Final = ColourTally(0)
NO_OWNERS: Final = SeatTally(0)
NO_PIPS: Final = PipTally(0)

COLOUR_IDS: Final = ["black", "blue", "red", "yellow"]
COLOUR_COUNT: Final = 4
ALL_COLOURS: Final = Colours(0b1111)
EVERY_COLOUR: Final = members(ALL_COLOURS)
NAMED_COLOURS: Final = [(colour, COLOUR_IDS[colour]) for colour in EVERY_COLOUR]
MOST_IN_REGION: Final = 3

# The places of the infection dice, beside the regions 1 to 6
CDC: Final = Place(0)
CENTRE: Final = Place(7)
BAG: Final = Place(8)
DRAWN: Final = Place(9)  # out of the bag in the infection step, and not yet rolled
REGIONS: Final = 6
ALL_REGIONS: Final = Regions(0b1111110)
EVERY_REGION: Final = members(ALL_REGIONS)
FIRST_REGION: Final = Region(Place(1))
REGION_IDS: Final = ["", "1", "2", "3", "4", "5", "6"]
PLACE_IDS: Final = ["cdc", "1", "2", "3", "4", "5", "6", "centre", "bag", "drawn"]

# A biohazard is never an unspent die, so it lies beyond the fifteen kinds that a tally holds.
FACE_IDS: Final = [
    *("fly", "sail", "treat", "sample", "treat-2", "treat-3", "helicopter", "contain", "cross"),
    *("fly/sail", "fly/treat", "fly/sample", "sail/treat", "sail/sample", "treat/sample", "biohazard"),
]
BIOHAZARD: Final = Face(15)
SOURCE_IDS: Final = ["region", "centre"]


def faces_for(symbol: str) -> Faces:
    """The faces that show a symbol."""
    return set_of([face_named(name) for name in FACE_IDS if symbol in name.replace("-", "/").split("/")])


def face_named(name: str) -> Face:
    return Face(FACE_IDS.index(name))


def colour_named(name: str) -> Colour:
    return Colour(COLOUR_IDS.index(name))


def pips_in(roll: PipTally) -> list[Pips]:
    """The distinct ones, lowest first."""
    return [Pips(pips) for pips in members(kinds(roll))]


def place_shown(pips: Pips) -> Place:
    """A die goes to the region whose number it shows, and a cross to the CDC."""
    return Place(pips)


def clockwise(region: Region) -> Region:
    return Region(Place(region % REGIONS + 1))


def anticlockwise(region: Region) -> Region:
    return Region(Place((region + REGIONS - 2) % REGIONS + 1))


def neighbours(region: Region) -> Regions:
    return adding(only(clockwise(region)), anticlockwise(region))


def region_of(die: Die) -> Region:
    return Region(Place(die // COLOUR_COUNT))


def colour_of(die: Die) -> Colour:
    return Colour(die % COLOUR_COUNT)


class RegionNumber(Domain[Region]):
    """Written as its number; read from that or its name."""

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return None if value == NONE else value

    def read(self, lexicon: Lexicon, value: object, field: str) -> Region:
        if isinstance(value, str) and not value.strip().lstrip("-").isdecimal():
            return Region(Place(lexicon.number(self.kind, value, field)))
        return Region(Place(validation.whole(value, field, 1, REGIONS)))


class PipsNumber(Domain[Pips]):
    """Written as a number; the cross is 0, and is read by its name too."""

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return None if value == NONE else value

    def read(self, lexicon: Lexicon, value: object, field: str) -> Pips:
        if isinstance(value, str) and lexicon.spellings("face").get(validation.fold(value)) == "cross":
            return Pips(0)
        return Pips(validation.whole(value, field, 0, REGIONS))


REGION: Final = RegionNumber("region")
COLOUR: Final[Word[Colour]] = Word("colour")
EVENT: Final[Word[EventId]] = Word("event")
FACE: Final[Word[Face]] = Word("face")
PLACE: Final[Word[Place]] = Word("place")
SOURCE: Final[Word[i64]] = Word("source")
PIPS: Final = PipsNumber("pips")
DIE: Final[Pair[Die]] = Pair("die", REGION, COLOUR, COLOUR_COUNT)
COLOURS: Final[SetOf[Colours]] = SetOf(COLOUR)
SEATS: Final[SetOf[i64]] = SetOf(SEAT)
FACES: Final[TallyOf[FaceTally]] = TallyOf(FACE)
OWNERS: Final[TallyOf[SeatTally]] = TallyOf(SEAT)
ROLLED: Final[TallyOf[PipTally]] = TallyOf(PIPS)
HANDFUL: Final[TallyOf[ColourTally]] = TallyOf(COLOUR)

DICE_ROLLED: Final = FactKind("dice-rolled", {"seat": SEAT, "faces": FACES, "biohazards": COUNT})
DIE_REROLLED: Final = FactKind("die-rerolled", {"seat": SEAT, "face": FACE, "result": FACE})
DIE_SET: Final = FactKind("die-set", {"seat": SEAT, "face": FACE, "result": FACE})
DIE_SPENT: Final = FactKind("die-spent", {"seat": SEAT, "face": FACE})
MARKER_MOVED: Final = FactKind("biohazard", {"seat": SEAT, "track": COUNT, "rate": COUNT})
BIOHAZARD_IGNORED: Final = FactKind("biohazard-ignored", {"seat": SEAT})
EPIDEMIC_BEGAN: Final = FactKind("epidemic", {"track": COUNT, "rate": COUNT})
DICE_DRAWN: Final = FactKind("dice-drawn", {"colours": HANDFUL, "to": PLACE})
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
