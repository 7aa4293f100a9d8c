"""How a player's requests reach the search: see `bots/talk/`."""

from collections.abc import Callable
from typing import Any

from lazaretto.engine.moves import Move


class Steering:
    """Plain functions, as uncompiled code cannot subclass this.

    `value` gives the logits to add to a position's, and `options` stands in for the evaluator's.
    """

    def __init__(
        self, value: Callable[[Any], float], options: Callable[[Any, list[Move], Move | None], list[Move]]
    ) -> None:
        self.value = value
        self.options = options
