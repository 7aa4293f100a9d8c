"""Bots. Each chooses from a view alone."""

from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable

from lazaretto.bots.planning_bot import PlanningBot
from lazaretto.bots.random_bot import RandomBot
from lazaretto.bots.weights_files import own_folder
from lazaretto.engine import validation
from lazaretto.engine.moves import Move

BOTS = ("random", "casual", "quick", "expert")


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: Mapping[str, Any]) -> Move | str | None:
        """One of the view's moves. None passes, where the game is not waiting for this seat."""


def bot(name: str, seed: int | str | None = None) -> Bot:
    """A built-in bot. With a seed `random` repeats itself; the others always do."""
    name = validation.choice(name, "bot", "bot", BOTS)
    number = validation.read_seed(seed)
    if name == "random":
        return RandomBot(number)
    own_folder()
    return PlanningBot(name)


def advise(view: Mapping[str, Any], count: int = 3, bot: str = "expert") -> list[dict[str, Any]]:
    """The best distinct plans for the view's seat, best first: each with `moves`, `win` and `reasons`."""
    from lazaretto.bots.advice import plans_for  # NumPy is slow to import

    return plans_for(view, count, bot)
