"""Bots. Each chooses from a view alone."""

from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable

from lazaretto.bots.random_bot import RandomBot
from lazaretto.engine import fields
from lazaretto.engine.moves import Move

BOTS = ("random",)


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: Mapping[str, Any]) -> Move | str | None:
        """One of the view's moves. None passes, where the game is not waiting for this seat."""


def bot(name: str, seed: int | str | None = None) -> Bot:
    """A built-in bot. With a seed it repeats itself."""
    fields.choice(name, "bot", "bot", BOTS)
    return RandomBot(fields.read_seed(seed))
