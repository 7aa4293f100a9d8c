# mypy: disable-error-code="overload-overlap"
"""A handful of dice as one number: four bits count each kind (a colour, a face, an owner or pips).

So a state is copied with a few numbers. A tally keeps its type, and gives kinds of theirs.
"""

from typing import Any, Final, NewType, TypeVar, cast, overload

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.domains import Domain, Lexicon
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import Colour, Colours, Face, Faces

ColourTally = NewType("ColourTally", i64)
FaceTally = NewType("FaceTally", i64)
PipTally = NewType("PipTally", i64)
SeatTally = NewType("SeatTally", i64)
Tally = TypeVar("Tally", bound=i64)

MOST: Final = 12  # of one kind
_KINDS: Final = 15
_FOUR_OR_MORE: Final = 0x0CCC_CCCC_CCCC_CCCC


def one(kind: i64) -> i64:
    return 1 << (4 * kind)


def plus(tally: Tally, kind: i64, count: i64 = 1) -> Tally:
    return cast(Tally, tally + count * (1 << (4 * kind)))


def less(tally: Tally, kind: i64, count: i64 = 1) -> Tally:
    return cast(Tally, tally - count * (1 << (4 * kind)))


def together(tally: Tally, other: Tally) -> Tally:
    return cast(Tally, tally + other)


def apart_from(tally: Tally, other: Tally) -> Tally:
    return cast(Tally, tally - other)


def amount(tally: i64, kind: i64) -> i64:
    return (tally >> (4 * kind)) & 15


def has_four_alike(tally: i64) -> bool:
    return tally & _FOUR_OR_MORE != 0


def total(tally: i64) -> i64:
    found: i64 = 0
    while tally > 0:
        found += tally & 15
        tally >>= 4
    return found


@overload
def kinds(tally: ColourTally) -> Colours: ...
@overload
def kinds(tally: FaceTally) -> Faces: ...
@overload
def kinds(tally: i64) -> i64: ...
def kinds(tally: i64) -> i64:
    """The set of the kinds that are there."""
    mask: i64 = 0
    place: i64 = 1
    while tally > 0:
        if tally & 15:
            mask |= place
        place <<= 1
        tally >>= 4
    return mask


@overload
def nth(tally: ColourTally, index: i64) -> Colour: ...
@overload
def nth(tally: FaceTally, index: i64) -> Face: ...
@overload
def nth(tally: i64, index: i64) -> i64: ...
def nth(tally: i64, index: i64) -> i64:
    """The kind of one die, counting from the lowest kind."""
    kind: i64 = 0
    while index >= tally & 15 and tally > 0:
        index -= tally & 15
        tally >>= 4
        kind += 1
    return kind


def each(tally: i64) -> list[int]:
    """Every die's kind, lowest first."""
    return [nth(tally, index) for index in range(total(tally))]


class TallyOf(Domain[Tally]):
    """A tally, written as a list with repeats."""

    def __init__(self, member: Domain[Any]) -> None:
        super().__init__(member.kind)
        self.member = member

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return self.member.write_all(lexicon, each(value))

    def read(self, lexicon: Lexicon, value: object, field: str) -> Tally:
        items = validation.listed(value, field)
        if len(items) > MOST:
            raise InvalidInput(field, "too-many-items", limit=MOST)
        tally: i64 = 0
        for item in items:
            kind: i64 = self.member.read(lexicon, item, field)
            if kind >= _KINDS:
                raise InvalidInput(field, "dice-biohazard-unspent")
            tally += one(kind)
        return cast(Tally, tally)
