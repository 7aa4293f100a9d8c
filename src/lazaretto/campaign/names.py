"""Names that people give: to a campaign, a character, a disease or themselves."""

import unicodedata
from collections.abc import Collection, Iterator

from lazaretto.engine.errors import InvalidInput

LONGEST_NAME = 30
LONGEST_TITLE = 60
LONGEST_NOTE = 500
LONGEST_CHOICE = LONGEST_NOTE + 100
_SUGGESTED = (
    *("Ada", "Basil", "Cora", "Dmitri", "Esi", "Farid", "Greta", "Hana", "Ivo", "Juno"),
    *("Kofi", "Lena", "Milo", "Nadia", "Omar", "Pia", "Ravi", "Sana", "Teo", "Vera"),
)
_JOINERS = "\u200c\u200d"  # not printable, but part of emoji and of several scripts


def tidy(text: str) -> str:
    """On one line, without control characters."""
    kept = "".join(
        letter for letter in text if letter.isprintable() or letter.isspace() or letter in _JOINERS
    )
    return " ".join(unicodedata.normalize("NFC", kept).split())


def read_name(value: object, field: str, longest: int = LONGEST_NAME) -> str:
    name = tidy(value[:1000]) if isinstance(value, str) else ""
    if not name.strip(_JOINERS + " ") or len(name) > longest:
        raise InvalidInput(field, "not-a-name", limit=longest)
    return name


def suggestions(taken: Collection[str]) -> Iterator[str]:
    """There are more than a campaign has characters and diseases."""
    return (name for name in _SUGGESTED if name not in taken)
