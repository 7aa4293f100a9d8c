# mypy: disable-error-code="overload-overlap"
"""Sets of up to 62 small numbers, as bit masks. A set keeps its type, and gives members of theirs."""

from typing import Any, Final, TypeVar, cast, overload

from mypy_extensions import i64

from lazaretto.engine.pieces import (
    Cities,
    City,
    Colour,
    Colours,
    EventId,
    Events,
    Face,
    Faces,
    Region,
    Regions,
)

Set = TypeVar("Set", bound=i64)


def _places() -> bytes:
    # The powers of two below 2**66 all differ modulo 67, and this needs no overflowing product.
    table = [0] * 67
    for place in range(63):
        table[pow(2, place, 67)] = place
    return bytes(table)


_PLACES: Final = _places()


@overload
def only(member: City) -> Cities: ...
@overload
def only(member: Colour) -> Colours: ...
@overload
def only(member: EventId) -> Events: ...
@overload
def only(member: Face) -> Faces: ...
@overload
def only(member: Region) -> Regions: ...
@overload
def only(member: i64) -> i64: ...
def only(member: i64) -> i64:
    return 1 << member


def has(mask: i64, member: i64) -> bool:
    return (mask >> member) & 1 != 0


def adding(mask: Set, member: i64) -> Set:
    return cast(Set, mask | (1 << member))


def without(mask: Set, member: i64) -> Set:
    return cast(Set, mask & ~(1 << member))


def union(one: Set, other: Set) -> Set:
    return cast(Set, one | other)


def common(one: Set, other: Set) -> Set:
    return cast(Set, one & other)


def minus(one: Set, other: Set) -> Set:
    return cast(Set, one & ~other)


def rest(mask: Set) -> Set:
    """All but the `lowest`."""
    return cast(Set, mask & (mask - 1))


@overload
def lowest(mask: Cities) -> City: ...
@overload
def lowest(mask: Colours) -> Colour: ...
@overload
def lowest(mask: Events) -> EventId: ...
@overload
def lowest(mask: Faces) -> Face: ...
@overload
def lowest(mask: Regions) -> Region: ...
@overload
def lowest(mask: i64) -> i64: ...
def lowest(mask: i64) -> i64:
    """The smallest member of a set that is not empty."""
    return _PLACES[(mask & -mask) % 67]


def count(mask: i64) -> i64:
    mask = mask - ((mask >> 1) & 0x1555555555555555)
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    return (mask + (mask >> 32)) & 0x7F


@overload
def members(mask: Cities) -> list[City]: ...
@overload
def members(mask: Colours) -> list[Colour]: ...
@overload
def members(mask: Events) -> list[EventId]: ...
@overload
def members(mask: Faces) -> list[Face]: ...
@overload
def members(mask: Regions) -> list[Region]: ...
@overload
def members(mask: i64) -> list[int]: ...
def members(mask: i64) -> list[Any]:
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


@overload
def set_of(items: list[City]) -> Cities: ...
@overload
def set_of(items: list[Colour]) -> Colours: ...
@overload
def set_of(items: list[EventId]) -> Events: ...
@overload
def set_of(items: list[Face]) -> Faces: ...
@overload
def set_of(items: list[Region]) -> Regions: ...
@overload
def set_of(items: list[int]) -> i64: ...
def set_of(items: list[Any]) -> i64:
    mask: i64 = 0
    for item in items:
        mask |= 1 << i64(item)
    return mask
