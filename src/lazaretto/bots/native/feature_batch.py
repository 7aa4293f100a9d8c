"""Features of positions, written a byte each for the network to read in one batch."""

from typing import Final

from mypy_extensions import i64

_LOW: Final = 0x7FFFFFFF


def hash_combine(key: i64, value: i64) -> i64:
    """Adds a number from 0 to 2**62 - 1 to a hash. No product overflows, so plain Python agrees."""
    key ^= value
    return (key & _LOW) * 0x2C1B3C6D + (key >> 31) * 0x297A2D39 + 0x5851F42D4C957F


class Columns:
    """Features by name, each with its hand-set weight in logits, in the order that they are written.

    `pasted` ones come in ready-made parts that many positions share; `put` ones are written one by one.
    """

    def __init__(self, put: dict[str, float], pasted: dict[str, float] | None = None) -> None:
        self.pasted: dict[str, float] = pasted or {}
        self.put = put

    def __len__(self) -> int:
        return len(self.pasted) + len(self.put)


class Tokens:
    """Names of what is in play, such as roles, events and effects. The network has an embedding for each.

    Many positions share one object. A name that training has not met counts for its hand-set weight.
    """

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.embedder: object = None  # the cache of the last scorer
        self.embedded: object = None


NO_TOKENS: Final = Tokens([])


class TokenBatch:
    """The rows' tokens, as runs of rows that have the same."""

    def __init__(self) -> None:
        self.runs: list[Tokens] = []
        self.starts: list[int] = []
        self.rows: i64 = 0
        self._last: Tokens | None = None

    def add(self, tokens: Tokens) -> None:
        if tokens is not self._last:
            self._last = tokens
            self.runs.append(tokens)
            self.starts.append(self.rows)
        self.rows += 1

    def cut(self) -> tuple[list[Tokens], list[int]]:
        """Takes out the runs, with their lengths."""
        runs, ends = self.runs, [*self.starts[1:], self.rows]
        lengths = [ends[index] - start for index, start in enumerate(self.starts)]
        self.runs, self.starts, self.rows, self._last = [], [], 0, None
        return runs, lengths


class FeatureBatch:
    def __init__(self, room: i64 = 64) -> None:
        self.parts: list[bytes] = []
        self.cells = bytearray(room)
        self.room = room
        self.used: i64 = 0

    def put(self, value: float) -> None:
        """A feature from 0 to 1. What lies outside is cut off."""
        self.byte(min(max(i64(value * 255.0 + 0.5), i64(0)), i64(255)))

    def byte(self, value: i64) -> None:
        used = self.used
        if used == self.room:
            self._grow()
        self.used = used + 1
        # The masks change nothing, but spare the compiled code its checks of range.
        self.cells[used & _LOW] = value & 0xFF

    def flag(self, value: bool) -> None:
        self.byte(255 * i64(value))

    def share(self, amount: i64, of: float) -> None:
        self.put(float(amount) / of)

    def blank(self, columns: i64) -> None:
        for _column in range(columns):
            self.byte(0)

    def paste(self, part: bytes) -> None:
        self.parts.append(part)

    def cut(self) -> bytes:
        """Takes out all that was put."""
        part = bytes(self.cells[: self.used])
        self.used = 0
        return part

    def cut_pasted(self) -> bytes:
        joined = b"".join(self.parts)
        self.parts = []
        return joined

    def _grow(self) -> None:
        self.cells = self.cells + bytearray(self.room)
        self.room *= 2


class FeatureGroup:
    """Things of a kind, such as the colours. Each has a row of features, and all share their weights."""

    def __init__(self, name: str, columns: Columns) -> None:
        self.name = name
        self.columns = columns
        self.batch = FeatureBatch()
