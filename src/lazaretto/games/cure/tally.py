"""A handful of dice as one number: four bits count each kind (a colour, a face or an owner).

So adding and subtracting tallies moves dice, and a state is copied with a few numbers.
"""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.domains import Domain, Lexicon
from lazaretto.engine.errors import InvalidInput

MOST: Final = 12  # of one kind
_KINDS: Final = 15


def one(kind: i64) -> i64:
    return 1 << (4 * kind)


def amount(tally: i64, kind: i64) -> i64:
    return (tally >> (4 * kind)) & 15


def total(tally: i64) -> i64:
    found: i64 = 0
    while tally > 0:
        found += tally & 15
        tally >>= 4
    return found


def kinds(tally: i64) -> i64:
    """The kinds that are there, as a bit mask."""
    mask: i64 = 0
    place: i64 = 1
    while tally > 0:
        if tally & 15:
            mask |= place
        place <<= 1
        tally >>= 4
    return mask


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


class TallyOf(Domain):
    """A tally, written as a list with repeats."""

    def __init__(self, member: Domain) -> None:
        super().__init__(member.kind)
        self.member = member

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return self.member.write_all(lexicon, each(value))

    def read(self, lexicon: Lexicon, value: object, field: str) -> i64:
        items = validation.listed(value, field)
        if len(items) > MOST:
            raise InvalidInput(field, "too-many-items", limit=MOST)
        tally: i64 = 0
        for item in items:
            kind = self.member.read(lexicon, item, field)
            if kind >= _KINDS:
                raise InvalidInput(field, "dice-biohazard-unspent")
            tally += one(kind)
        return tally
