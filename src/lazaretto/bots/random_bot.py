"""The bot that picks any legal move."""

from collections.abc import Mapping
from typing import Any

from lazaretto.bots.native.uniform import UniformPlayer
from lazaretto.engine.moves import Move, written


class RandomBot:
    def __init__(self, seed: int) -> None:
        self.player = UniformPlayer(seed)

    def choose(self, view: Mapping[str, Any]) -> Move | None:
        """Each move is as likely as any other; so is passing, where that is allowed.

        Asked for a card or a die, it answers by the odds.
        """
        moves = view["moves"]
        if not moves:
            return None
        if view["prompt"]["kind"] == "chance":
            weights = view["prompt"]["weights"]
            moves = [move for move in moves for _ in range(weights[move.removeprefix("pick ")])]
        index = self.player.draw(len(moves), view["prompt"]["seat"] == view["seat"])
        return written(moves[index], view["seat"]) if index < len(moves) else None
