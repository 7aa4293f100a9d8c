# uncompiled: cold code
"""Reads JSON as people type and save it, within limits."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import rapidjson

from lazaretto.engine.errors import InvalidInput

MAX_BYTES = 20_000_000
MAX_DEPTH = 32
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]

Raw = bytes | bytearray | str


def read_text(raw: Raw, field: str = "file") -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, without its byte order mark."""
    if not isinstance(raw, Raw):
        raise InvalidInput(field, "not-text")
    if len(raw) > MAX_BYTES:
        raise InvalidInput(field, "file-too-large", megabytes=MAX_BYTES // 1_000_000)
    if not isinstance(raw, str):
        from charset_normalizer import from_bytes  # slow to import

        # The usual thresholds suit prose: they take punctuation for noise, and guess at its language.
        found = from_bytes(
            raw, cp_isolation=_ENCODINGS, threshold=1, language_threshold=1, preemptive_behaviour=False
        ).best()
        if found is None:
            raise InvalidInput(field, "not-text")
        raw = str(found)
    return raw.lstrip("\ufeff")


def read_json(raw: Raw, field: str = "file") -> Any:
    """The data in JSON that may hold comments and trailing commas; InvalidInput names a fault's line."""
    # The parser ends a comment at a line feed only.
    source = read_text(raw, field).rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if not source.strip():
        raise InvalidInput(field, "file-empty")
    encoded = source.encode(errors="replace")
    try:
        return _checked(_PARSER(encoded), MAX_DEPTH, field)
    except RecursionError:
        raise InvalidInput(field, "file-too-deep", limit=MAX_DEPTH) from None
    except InvalidInput:
        raise
    except ValueError as error:
        offset = re.search(r"offset (\d+)", str(error))
        lines = encoded[: int(offset[1]) if offset else 0].decode(errors="ignore").split("\n")
        raise InvalidInput(field, "not-json", line=len(lines), column=len(lines[-1]) + 1) from None


def read_bytes(path: str | Path) -> bytes:
    """A file's contents, read no further than the size limit needs."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidInput(str(path), "file-unreadable", reason=error.strerror or "") from None


def read_file(path: str | Path) -> Any:
    return read_json(read_bytes(path), str(path))


class _Pairs(list[tuple[str, Any]]):
    """An object as it was written, with any key that it repeats."""


class _Parser(rapidjson.Decoder):
    start_object = _Pairs


_PARSER = _Parser(
    number_mode=rapidjson.NM_NONE, parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS
)
_PLAIN = frozenset((str, int, bool, type(None)))


def _checked(value: Any, levels: int, field: str) -> Any:
    kind = type(value)
    if kind is float:  # Some tools write 2 as 2.0.
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    if kind in _PLAIN:
        return value
    if not levels:
        raise RecursionError
    if kind is list:
        if _PLAIN.issuperset(map(type, value)):
            return value
        return [_checked(item, levels - 1, field) for item in value]
    data = dict(value)
    if len(data) < len(value):
        [(key, _)] = Counter(key for key, _ in value).most_common(1)
        raise InvalidInput(field, "key-twice", key=key[:60])
    for key, item in value:
        if type(item) not in _PLAIN:
            data[key] = _checked(item, levels - 1, field)
    return data
