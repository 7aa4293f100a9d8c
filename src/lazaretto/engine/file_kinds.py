# uncompiled: cold code
"""Tells Lazaretto's files apart by their contents, so that one in the wrong place is told where it goes."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.json_input import Raw, read_bytes, read_json, read_text
from lazaretto.engine.validation import fold

SQLITE = b"SQLite format 3\0"
# How a file begins, and what else it holds.
_SIGNATURES = {
    "backup": (SQLITE, b"campaign_members"),
    "weights": (b"PK\3\4", b"features.npy"),
    "results": (b"game,seed,bot,outcome,", b""),
}
# By the value of `lazaretto` or `kind`.
_LABELS = {"save": "save", "campaign": "campaign", "lazarettosimulation": "progress"}
# Any one key will do, as a file that lacks the others should be told so.
_KEYS = {
    "results": ("interval", "plans"),
    "position": ("game", "players"),
    "board": ("cities", "links"),
    "box": ("infectiondice", "infectiontrack", "roledice", "eventcosts"),
}
_STORY = re.compile(r"""(?:^|[\r\n])[ \t]*+(?:["']?id["']? *=|\[\[ *["']?(?:card|ending)\b)""", re.IGNORECASE)

# A heading that only a board's spreadsheet has, alone in its cell.
_HEADING = "colou?r|colore|couleur|links|collegamenti|liaisons"
_SHEET = re.compile(rf"""(?:^|[,;\t|\r\n])[ "]*+(?:{_HEADING})[\xa0 "]*+(?:$|[,;\t|\r\n])""", re.IGNORECASE)
_SHEET_HEAD = 50_000  # characters, within which the headings come


class File(NamedTuple):
    kind: str
    data: Any
    """The data of JSON, the text of a story or of a board's spreadsheet, or the bytes of anything else."""


def read_as(raw: Raw, *wanted: str, field: str = "") -> File:
    """A file of one of the wanted kinds. `field` names it where there could be several."""
    found = identify(raw, field)
    if found.kind not in wanted:
        raise misplaced(found.kind, field)
    return found


def read_path_as(path: str | Path, *wanted: str) -> Any:
    return read_as(read_bytes(path), *wanted, field=str(path)).data


def identify(raw: Raw, field: str = "") -> File:
    for name, (start, mark) in _SIGNATURES.items():
        if isinstance(raw, bytes) and raw.startswith(start) and mark in raw:
            return File(name, raw)
    source = ""
    try:
        source = read_text(raw, field)
        data = read_json(source, field)
    except InvalidInput as error:
        if _STORY.search(source):
            return File("story", source)
        if is_sheet(source):
            return File("board", source)
        if error.code == "not-json":
            raise InvalidInput(field, "damaged-file", **error.details) from None
        if error.code != "not-text":
            raise
        data = None
    if kind := kind_of(data):
        return File(kind, data)
    raise InvalidInput(field, "unknown-file")


def is_sheet(text: str) -> bool:
    return not text.lstrip().startswith(("{", "[", "/")) and bool(_SHEET.search(text, 0, _SHEET_HEAD))


def kind_of(data: object) -> str | None:
    named = {fold(str(key)): value for key, value in data.items()} if isinstance(data, dict) else {}
    label = fold(str(named.get("lazaretto") or named.get("kind")))
    if kind := _LABELS.get(label) or next((kind for kind in _KEYS if named.keys() & _KEYS[kind]), None):
        return kind
    # Every part of a box is optional, so its only one may be misspelt.
    parts = named.keys() - {"format"}
    alike = len(parts) <= 4 and all(get_close_matches(part, _KEYS["box"], cutoff=0.8) for part in parts)
    return "box" if named and alike else None


def refuse_other_kind(data: object, wanted: str, field: str = "") -> None:
    """For data that a program has read by itself."""
    if (kind := kind_of(data)) not in (None, wanted):
        raise misplaced(str(kind), field)


def misplaced(kind: str, field: str = "") -> InvalidInput:
    return InvalidInput(field, "other-kind", found=kind)
