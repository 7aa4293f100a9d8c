"""Whether the engine runs as native code."""

from typing import Final


def _probe() -> None:
    """Only a function that Python interprets has a code object."""


COMPILED: Final = not hasattr(_probe, "__code__")
