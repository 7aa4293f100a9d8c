"""Which moves ask first: those that cannot be undone, and waste something or lose the game."""

from typing import Any

from lazaretto.engine.moves import Move
from lazaretto.engine.record import Entry, find
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_DEALS = 64
"""A move counts as losing when it loses on this many deals of the unseen cards and dice."""


class Unconfirmed(Exception):
    """Nothing was played: `move` should be put to the player first."""

    def __init__(self, move: str, stakes: list[dict[str, Any]]) -> None:
        super().__init__(move)
        self.move = move
        self.stakes = stakes


def stakes(state: State, entry: Entry) -> list[dict[str, Any]]:
    """Why the entry's move should ask first, if it should. It tells nothing that the mover cannot know."""
    # Going on from a window is what the clock does unasked; the seat's `stops` say where it must not.
    if not (entry.final or entry.new_turn or entry.move == "end") or entry.move == "continue":
        return []
    move = find(state, entry.move, entry.seat)
    return _defeat(state, move) + state.rules.wasted(state, move)


def nothing_left(state: State) -> bool:
    """Whether the turn can be ended without waste."""
    ends = (move for move in state.moves(state.seat()) if move.text == "end")
    return any(not state.rules.wasted(state, move) for move in ends)


def _defeat(state: State, move: Move) -> list[dict[str, Any]]:
    rng = Rng(0)
    outcomes = set()
    for _ in range(_DEALS):
        world = state.determinize(move.seat, rng)
        if move not in world.moves(move.seat):
            return []
        world.apply(move)
        while move.text == "end" and world.outcome is None and world.turns == state.turns:
            world.apply(_idle_move(world, rng))
        if world.outcome in (None, "won"):
            return []
        outcomes.add(world.outcome)
    return [{"kind": "defeat", "outcome": outcomes.pop() if len(outcomes) == 1 else "lost"}]


def _idle_move(state: State, rng: Rng) -> Move:
    """Any move that goes on without an event."""
    moves = state.moves(state.seat())
    idle = [move for move in moves if move.action.verb in ("continue", "discard", "pick", "done")] or moves
    return idle[rng.below(len(idle))]
