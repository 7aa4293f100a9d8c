"""Looking for a win in a lost game: from late turns first, as the nearest miss tells the player most."""

from typing import Any

from lazaretto.engine.record import play
from lazaretto.games import rules_for
from lazaretto.solving import TRIES
from lazaretto.tables import review
from lazaretto.tables.errors import Conflict, NotFound
from lazaretto.tables.table import Table

_TURNS_BACK = (1, 2, 3, 5, 9)
_LATE_TRY = 3
STAGES = len(_TURNS_BACK) + TRIES


def stage(table: Table, number: int) -> tuple[review.Moment, int]:
    """Where that stage starts, and which of the search's tries it is."""
    if table.metadata.outcome in (None, "won"):
        raise Conflict("not-lost")
    if table.metadata.real:
        raise Conflict("real-deal-unknown")
    starts: dict[int, review.Moment] = {}
    for moment in review.moments(table):
        if moment.state.outcome is None:
            starts.setdefault(moment.turn, moment)
    turns = list(starts.values())
    if not turns:
        raise NotFound("no-moment")
    if number < len(_TURNS_BACK):
        return turns[max(len(turns) - _TURNS_BACK[number], 0)], _LATE_TRY
    return turns[0], number - len(_TURNS_BACK)


def search(snapshot: dict[str, Any], number: int) -> list[tuple[int, str]] | None:
    """For a bot's process."""
    from lazaretto.bots.known_deal import try_once  # NumPy is slow to import

    moves = try_once(rules_for(snapshot["game"]).restore(snapshot), number)
    return None if moves is None else [(move.seat, move.text) for move in moves]


def replay(start: review.Moment, moves: list[tuple[int, str]]) -> dict[str, Any]:
    """The moments of the winning game from `start` on, and the entries of its log."""
    state, turn, ply = start.state, start.turn, start.step.ply
    shown, entries = [(ply, turn, state)], []
    for seat, move in moves:
        entry = play(state, move, seat)
        assert entry.after is not None
        state, turn, ply = entry.after, turn + entry.new_turn, ply + 1
        entries.append({"seq": ply, "ply": ply, "seat": seat, "move": move, "facts": entry.facts})
        shown.append((ply, turn, state))
    every_hand = (1 << state.seats) - 1
    moments = [
        {"ply": ply, "turn": turn, "view": one.view(None, every_hand), "aids": one.move_annotations(None)}
        for ply, turn, one in shown
    ]
    return {"moments": moments, "entries": entries}
