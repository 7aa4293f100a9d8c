# uncompiled: cold code
"""Keeps an output from taking the place of a file of another kind, such as the command's own input."""

import re
from pathlib import Path

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.json_input import read_bytes


def require_own_kind(path: Path, mark: bytes, field: str, code: str = "would-overwrite") -> None:
    """`mark` is a pattern that every earlier output of this kind holds."""
    if path.is_file() and path.stat().st_size and not re.search(mark, read_bytes(path)):
        raise InvalidInput(field, code, file=str(path))
