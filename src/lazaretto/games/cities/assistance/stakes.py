# uncompiled: cold code
"""What a move gives up, for the table to name before one that cannot be undone."""

from lazaretto.engine.definition import Data
from lazaretto.engine.moves import Move
from lazaretto.games.cities.play import turn
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import CityState


def wasted(state: CityState, move: Move) -> list[Data]:
    if move.action is turn.END:
        return [{"kind": "actions", "count": state.actions}] if state.actions else []
    spends = move.action.verb == "play" or isinstance(move.action, TurnAction)
    # The cost tells of the move's own look at a deck, and not of the cards that are turned after it.
    return (
        [{"kind": "look"}]
        if spends and state.move_annotations(move.seat)["costs"][move.text]["reveals"]
        else []
    )
