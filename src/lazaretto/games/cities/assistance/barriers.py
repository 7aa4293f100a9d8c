"""Why a city that is near enough cannot be reached along the links."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine import notation
from lazaretto.engine.bits import common, members, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE, City
from lazaretto.games.cities.play import actions
from lazaretto.games.cities.state import CityState


def barriers(state: CityState, seat: i64) -> dict[str, dict[str, Any]]:
    """For each pawn that the seat can move, by seat: the refusal that bars the shortest ways to each city."""
    if seat != state.turn or state.top().kind != "actions":
        return {}
    pawns = state.pawns if state.current().powers.moves_others else [state.current()]
    return {str(pawn.seat): _barriers_of(state, pawn.seat) for pawn in pawns}


def _barriers_of(state: CityState, seat: i64) -> dict[str, Any]:
    trial, board = state.copy(), state.board
    ground = state.box.actions[0]
    passenger: i64 = NONE if seat == state.turn else seat
    origin = state.pawns[seat].city
    left: dict[City, int] = {origin: state.actions}  # the most actions with which each city is reached
    barred: dict[City, dict[str, Any]] = {}
    ring = seen = only(origin)
    for _step in range(state.actions):
        beyond = minus(board.around(ring), seen)
        for city in members(ring):
            onward = members(common(board.links(city), beyond))
            if city not in left and city in barred:
                for far in onward:
                    barred.setdefault(far, barred[city])
            elif left.get(city, 0) > 0:
                trial.pawns[seat].city = city
                trial.actions = left[city]
                offered: list[Move] = []
                ground.offer(trial, state.turn, offered)
                for far in onward:
                    move = trial.book.get(ground, state.turn, far, passenger)
                    if any(one is move for one in offered) and not actions.objection(trial, move):
                        left[far] = max(left.get(far, 0), trial.actions - actions.cost(trial, move))
                    else:
                        barred[far] = notation.refusal(trial, move).to_data()
        ring = beyond
        seen = union(seen, beyond)
    return {board.ids[city]: refusal for city, refusal in barred.items() if city not in left}
