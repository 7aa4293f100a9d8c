"""Our seeded generator. Fixtures pin its output, so a seed deals the same for ever."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

# Every value keeps to 32 bits, so no product overflows i64: compiled and plain Python agree.
_WORD: Final = 0xFFFFFFFF


def mix(value: i64) -> i64:
    """Scrambles 32 bits."""
    value &= _WORD
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & _WORD
    value = ((value ^ (value >> 15)) * 0x735A2D97) & _WORD
    return value ^ (value >> 15)


def _rotate(value: i64, by: i64) -> i64:
    return ((value << by) & _WORD) | (value >> (32 - by))


@mypyc_attr(acyclic=True)
class Rng:
    """The xoshiro128** algorithm, started from a seed, a stream and how often that stream was used.

    So a state stores only its seed and counters, and one deck's shuffles never disturb another's.
    """

    def __init__(self, seed: int, stream: i64 = 0, use: i64 = 0) -> None:
        low: i64 = seed & _WORD
        high: i64 = (seed >> 32) & _WORD
        first = mix(low + 0x9E3779B9)
        second = mix(high + first)
        third = mix(stream + second + 0x7F4A7C15)
        fourth = mix(use + third)
        self.a: i64 = mix(first + fourth)
        self.b: i64 = mix(second + self.a)
        self.c: i64 = mix(third + self.b)
        self.d: i64 = mix(fourth + self.c) | 1

    def word(self) -> i64:
        """32 random bits."""
        result = (_rotate((self.b * 5) & _WORD, 7) * 9) & _WORD
        shifted = (self.b << 9) & _WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for a limit under 2**31. The bias is under limit / 2**32."""
        return (self.word() * limit) >> 32

    def seed(self) -> int:
        """60 random bits."""
        return ((self.word() >> 4) << 32) | self.word()

    def shuffle(self, items: list[Any]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            item = items[last]
            items[last] = items[other]
            items[other] = item
            last -= 1
