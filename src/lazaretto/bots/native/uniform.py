"""The random bot's way of choosing."""

from mypy_extensions import i64

from lazaretto.bots.native.loop import Player
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State


class UniformPlayer(Player):
    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def decide(self, state: State, seat: i64) -> Move | None:
        moves = state.moves(seat)
        index = self.draw(len(moves), seat == state.seat())
        return moves[index] if index < len(moves) else None

    def draw(self, moves: i64, awaited: bool) -> i64:
        """The index of a move, or `moves` itself for a pass."""
        return self.rng.below(moves if awaited else moves + 1)
