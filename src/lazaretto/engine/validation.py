"""Checks on the values of options, positions and saves. Each error names its field."""

import difflib
import json
import operator
import reprlib
import secrets
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.texts import names

MAX_ITEMS: Final = 5_000
MAX_SEED: Final = 2**64 - 1
_SAFE_IN_JAVASCRIPT: Final = 2**53
_LONGEST_WORD: Final = 200


def fold(word: str) -> str:
    """A word without its case, accents, spaces and punctuation."""
    if len(word) <= _LONGEST_WORD and word.isascii() and word.isalnum():
        return word.lower()
    plain = unicodedata.normalize("NFKD", word[:_LONGEST_WORD]).casefold()
    return "".join(letter for letter in plain if letter.isalnum())


def brief(value: object) -> str:
    """A user's value, short and printable enough for a message."""
    if isinstance(value, int) and abs(value) > MAX_SEED**2:
        return "…"
    if value is None or isinstance(value, bool):
        return json.dumps(value)  # As the file spells it.
    shown = value if isinstance(value, str) else reprlib.repr(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in shown[:61])
    return shown if len(shown) <= 60 else shown[:60] + "…"


def unknown(field: str, kind: str, value: object, spellings: Mapping[str, str]) -> InvalidInput:
    """The error for a word that is none of `spellings` (folded spelling to id), with the nearest."""
    near = difflib.get_close_matches(fold(brief(value)), spellings, n=1, cutoff=0.7)
    if near:
        return InvalidInput(field, "unknown-near", what=kind, value=brief(value), near=spellings[near[0]])
    ids = sorted(set(spellings.values()))
    if 0 < len(ids) <= 16:
        return InvalidInput(field, "unknown-among", what=kind, value=brief(value), choices=", ".join(ids))
    return InvalidInput(field, "unknown", what=kind, value=brief(value))


def choice(value: object, field: str, kind: str, ids: Collection[str]) -> str:
    """One of `ids`, however it is spelt, or named in any language by the message `KIND-ID`."""
    if isinstance(value, str) and value in ids:
        return value
    spellings = {fold(name): one for one in ids for name in [*names().get(f"{kind}-{one}", []), one]}
    if isinstance(value, str) and fold(value) in spellings:
        return spellings[fold(value)]
    raise unknown(field, kind, value, spellings)


def whole(value: object, field: str, low: int, high: int) -> int:
    if type(value) is int and low <= value <= high:  # A save holds hundreds of these.
        return value
    number = _as_whole(value)
    if number is None:
        raise InvalidInput(field, "not-a-number", value=brief(value))
    if not low <= number <= high:
        raise InvalidInput(field, "out-of-range", value=brief(number), low=str(low), high=str(high))
    return number


def _as_whole(value: Any) -> int | None:
    if isinstance(value, str):
        return int(value) if len(value) < 40 and value.strip().removeprefix("-").isdecimal() else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, bool) or not hasattr(value, "__index__") or getattr(value, "ndim", 0) != 0:
        return None
    return operator.index(value)  # NumPy's integers too


def flag(value: object, field: str) -> bool:
    if isinstance(value, bool):
        return value
    word = fold(value) if isinstance(value, str) else ""
    if word in ("true", "yes", "on", "false", "no", "off"):
        return word in ("true", "yes", "on")
    raise InvalidInput(field, "not-a-flag", value=brief(value))


def listed(value: object, field: str, most: int = MAX_ITEMS) -> Sequence[Any]:
    """A list; null reads as an empty one."""
    if value is None:
        return []
    if not isinstance(value, (list, tuple)):
        raise InvalidInput(field, "not-a-list", value=brief(value))
    if len(value) > most:
        raise InvalidInput(field, "too-many-items", limit=most)
    return value


def mapping(value: object, field: str) -> Mapping[Any, Any]:
    """An object; null reads as an empty one."""
    if value is None:
        return {}
    if not isinstance(value, dict) and not isinstance(value, Mapping):
        raise InvalidInput(field, "not-an-object", value=brief(value))
    if len(value) > MAX_ITEMS:
        raise InvalidInput(field, "too-many-items", limit=MAX_ITEMS)
    return value


def keyed(value: object, field: str, keys: Collection[str], kind: str = "key") -> dict[str, Any]:
    """An object with only the given keys, however they are spelt. A null value counts as left out."""
    found: dict[str, Any] = {}
    for key, item in mapping(value, field).items():
        name = key if key in keys else choice(key, inside(field, brief(key)), kind, keys)
        if name in found:
            raise InvalidInput(inside(field, name), "key-twice", key=name)
        if item is not None:
            found[name] = item
    return found


def is_rest(item: object) -> bool:
    """Whether an item of a deck stands for the cards that are named nowhere."""
    return isinstance(item, str) and item.strip() in ("...", "…")


def required(data: Mapping[str, Any], key: str, field: str = "") -> Any:
    if data.get(key) is None:
        raise InvalidInput(inside(field, key), "missing")
    return data[key]


def inside(field: str, key: str) -> str:
    return f"{field}.{key}" if field else key


def read_seed(value: object, field: str = "seed") -> int:
    """A seed as given, or a fresh one of 62 random bits."""
    return secrets.randbits(62) if value is None else whole(value, field, 0, MAX_SEED)


def write_seed(seed: int) -> int | str:
    return seed if seed < _SAFE_IN_JAVASCRIPT else str(seed)


def check_format(value: object, field: str, newest: int) -> int:
    version = whole(value, field, 1, 1_000_000)
    if version > newest:
        raise InvalidInput(field, "newer-format", found=version, newest=newest)
    return version
