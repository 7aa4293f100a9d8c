# uncompiled: cold code
"""Reads JSON as people save it, within limits."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from lazaretto.engine.errors import InvalidInput

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
# The slips of a file typed by hand, by what stands where the parser stopped.
_SLIPS = {
    "json-comment": re.compile(r"//|/\*|#"),
    "json-quotes": re.compile("['‘’“”«]"),
    "json-last-comma": re.compile(r",\s*[]}]"),
}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(raw: bytes | bytearray | str, field: str = "file") -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, without its byte order mark."""
    if not isinstance(raw, bytes | bytearray | str):
        raise InvalidInput(field, "not-text")
    if len(raw) > MAX_BYTES:
        raise InvalidInput(field, "file-too-large", megabytes=MAX_BYTES // 1_000_000)
    if isinstance(raw, str):
        return raw.lstrip("\ufeff")
    marked = [encoding for mark, encoding in _MARKS if raw.startswith(mark)]
    if not marked and b"\0" in raw[:2]:
        marked = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            return raw.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise InvalidInput(field, "not-text")


def read_json(raw: bytes | bytearray | str, field: str = "file") -> Any:
    """The data in a JSON text; InvalidInput says where a bad one goes wrong."""
    source = read_text(raw, field).strip("\x1a\0")
    if not source.strip():
        raise InvalidInput(field, "file-empty")
    unclosed = _check_depth(source, field)

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        data = dict(pairs)
        if len(data) < len(pairs):
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    raise InvalidInput(field, "key-twice", key=key[:60])
                seen.add(key)
        return data

    def refuse(constant: str) -> None:
        raise InvalidInput(field, "not-a-decimal", value=constant)

    try:
        return json.loads(source, object_pairs_hook=unique, parse_constant=refuse, parse_float=_number)
    except json.JSONDecodeError as error:
        at_end = error.pos >= len(source.rstrip()) - 5 or error.msg.startswith("Unterminated")
        code = "file-cut-short" if unclosed and at_end else _slip(source, error.pos)
        raise InvalidInput(field, code, line=error.lineno, column=error.colno) from None
    except InvalidInput:
        raise
    except ValueError:  # a number of thousands of digits
        raise InvalidInput(field, "not-a-number", value="…") from None


def read_bytes(path: str | Path) -> bytes:
    """A file's contents, read no further than the size limit needs."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidInput(str(path), "file-unreadable", reason=error.strerror or "") from None


def read_file(path: str | Path) -> Any:
    return read_json(read_bytes(path), str(path))


def _number(written: str) -> int | float:
    """Some tools write 2 as 2.0."""
    value = float(written)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _slip(source: str, place: int) -> str:
    if source[place : place + 1] in ("]", "}"):  # Before Python 3.13, the parser stops after a last comma.
        place = len(source[:place].rstrip()) - 1
    return next((code for code, slip in _SLIPS.items() if slip.match(source, place)), "not-json")


def _check_depth(source: str, field: str) -> bool:
    """Refuses deep nesting before the parser recurses. True if a bracket is left open."""
    depth = 0
    for bracket in _NOT_BRACKET.sub("", _STRING.sub("", source)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise InvalidInput(field, "file-too-deep", limit=MAX_DEPTH)
    return depth > 0
