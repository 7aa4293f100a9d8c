"""The part of a turn that the coach judges, and the mark that help leaves on a game."""

from dataclasses import dataclass

import sqlalchemy as sa

from lazaretto.bots.review import Stretch
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.tables.access import hidden_hands
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.errors import Conflict
from lazaretto.tables.play import undoing
from lazaretto.tables.service import Tables
from lazaretto.tables.storage import store
from lazaretto.tables.table import Table, restore


@dataclass
class TurnSoFar:
    """The current player's moves since anything new was shown."""

    start: State
    ply: int
    stretch: Stretch
    restartable: bool  # whether restarting the turn leads to `start`

    def ended(self) -> Stretch:
        return Stretch(self.stretch.view, [*self.stretch.moves, ("end", self.start.turn)])

    def last_chances(self, now: State) -> list[tuple[list[str], Stretch]]:
        """The moves that cannot be taken back, with the stretch that each would make final."""
        final = _irreversible(now)
        found = [(["end"], self.ended())] if "end" in final else []
        return [(final, self.stretch), *found] if self.stretch.moves and final != ["end"] and final else found


def turn_so_far(connection: sa.Connection, table: Table, visitor: str) -> TurnSoFar:
    table.require_playing()
    metadata, now = table.metadata, table.state
    seat, trail = now.turn, metadata.trail
    table.own_seat(visitor, seat)
    if now.top().kind != "actions":
        raise Conflict("coach-not-now")
    hidden = hidden_hands.hidden(now)
    start, first = now, len(trail)
    for index in reversed(range(len(trail))):
        step = trail[index]
        before = restore(metadata.game, store.state_at(connection, metadata.id, step.before.seq))
        # What came from a hidden hand, or from a real table's decks, was not known before.
        if (
            step.move in ("", "end", "continue", "correct")
            or before.awaits_chance()
            or (hidden and step.seat != seat)
        ):
            break
        if before.top().kind == "actions":
            start, first = before, index
        if step.before.new_turn or (hidden and step.move.startswith("take ")):
            break
    view = Visibility(Table(metadata, _state=start), visitor).view_of(seat)
    stretch = Stretch(view, [(step.move, step.seat) for step in trail[first:]])
    ply = metadata.head.ply - len(stretch.moves)
    return TurnSoFar(start, ply, stretch, undoing.reach(metadata, "turn") == first)


def _irreversible(state: State) -> list[str]:
    world = state.determinize(state.turn, Rng(0))
    moves = []
    for move in world.moves(state.turn):
        after = world.copy()
        after.apply(move)
        if move.text == "end" or (after.reveals != world.reveals and not hidden_hands.hidden(state)):
            moves.append(move.text)
    return moves


async def note_help(tables: Tables, table: Table, visitor: str) -> None:
    """The team has been helped, so the game counts so for all of its players."""

    def mark(locked: Table) -> None:
        locked.metadata.helped |= locked.metadata.status == "playing"

    metadata = table.metadata
    if not metadata.helped and metadata.status == "playing":
        await tables.change(metadata.id, visitor, mark, quiet=True)
