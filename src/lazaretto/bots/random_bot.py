"""The bot that picks any legal move."""

from collections.abc import Mapping
from typing import Any

from lazaretto.engine.chance import Chance
from lazaretto.engine.moves import Move, written


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._chance = Chance(seed)

    def choose(self, view: Mapping[str, Any]) -> Move | None:
        """Each move is as likely as any other; so is passing, where that is allowed."""
        moves = view["moves"]
        if not moves:
            return None
        awaited = view["prompt"]["seat"] == view["seat"]
        index = self._chance.below(len(moves) + (0 if awaited else 1))
        return written(moves[index], view["seat"]) if index < len(moves) else None
