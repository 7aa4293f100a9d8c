# uncompiled: cold code
"""Writes a save that can always be read again, however long its game was."""

import json
from typing import Any

from lazaretto.engine.json_input import MAX_BYTES
from lazaretto.engine.saves import MAX_MOVES

Save = dict[str, Any]


def dumps(save: Save, most_bytes: int = MAX_BYTES) -> str:
    """Past the limits, the oldest states are left out; and if that is not enough, the oldest moves."""
    text = _json(save)
    if len(text) <= most_bytes and len(save["moves"]) <= MAX_MOVES:
        return text
    save = _latest_moves(save, most_bytes)
    excess = len(_json(save)) - most_bytes
    for move in save["moves"][:-1]:
        if excess > 0 and "state" in move:
            excess -= len(_json(move.pop("state")))
    return _json(save)


def _latest_moves(save: Save, most_bytes: int) -> Save:
    """As many as would fit with only the first state and the last."""
    moves = save["moves"]
    largest_state = max((len(_json(move["state"])) for move in moves if "state" in move), default=0)
    room = most_bytes - len(_json(save | {"moves": moves[-1:]})) - largest_state
    for index in reversed(range(len(moves))):
        room -= len(_json({key: value for key, value in moves[index].items() if key != "state"})) + 1
        if room < 0 or len(moves) - index > MAX_MOVES:
            start, *kept = moves[next(at for at in range(index, len(moves)) if "state" in moves[at]) :]
            return save | {"move_count": len(kept), "start": start["state"], "opening": [], "moves": kept}
    return save


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
