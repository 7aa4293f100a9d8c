"""Sets of up to 62 small numbers, as bit masks."""

from typing import Final

from mypy_extensions import i64


def _places() -> bytes:
    # The powers of two below 2**66 all differ modulo 67, and this needs no overflowing product.
    table = [0] * 67
    for place in range(63):
        table[pow(2, place, 67)] = place
    return bytes(table)


_PLACES: Final = _places()


def bit(member: i64) -> i64:
    return 1 << member


def has(mask: i64, member: i64) -> bool:
    return (mask >> member) & 1 != 0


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


def members(mask: i64) -> list[int]:
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def mask_of(items: list[int]) -> i64:
    mask: i64 = 0
    for item in items:
        mask |= bit(item)
    return mask
