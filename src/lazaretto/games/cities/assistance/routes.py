"""Ways for a pawn to reach each city this turn, found by making the real moves on copies."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, members, minus
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import CityState

_MOST_CARDS: Final = 2
_MOST_WAYS: Final = 5


class Way:
    """`moves` reach the city. The last `closing` of them answer picks that are left to the player."""

    def __init__(
        self, state: CityState, moves: list[Move], closing: i64, named: Cities, start: CityState
    ) -> None:
        self.state = state
        self.moves = moves
        self.closing = closing
        self.named = named  # the cards spent before those picks
        self.cards = minus(start.current().hand, state.current().hand)
        self.actions: i64 = start.actions - state.actions
        self.causes: list[str] = []  # see Action.causes

    def beats(self, other: Way) -> bool:
        return self.actions <= other.actions and (
            self.cards == other.cards or count(self.cards) < count(other.cards)
        )


def _traveller(move: Move) -> i64:
    action = move.action
    return action.traveller(move) if isinstance(action, TurnAction) else NONE


def _completed(way: Way, start: CityState) -> list[Way]:
    """With the picks after a move answered: in every way for a fare, in any one way otherwise."""
    state = way.state
    if not state.picking():
        return [way]
    answers = state.moves(state.seat())
    ways: list[Way] = []
    for answer in answers if open_pick(state).pays else answers[:1]:
        after = state.copy()
        after.apply(answer)
        ways += _completed(Way(after, [*way.moves, answer], way.closing + 1, way.named, start), start)
    return ways


def _search(start: CityState, seat: i64) -> list[list[Way]]:
    found: list[list[Way]] = [[] for _ in range(start.board.size)]
    todo = [Way(start, [], 0, NO_CITIES, start)]
    found[start.pawns[seat].city].append(todo[0])
    index = 0
    while index < len(todo):
        way = todo[index]
        index += 1
        # Another seat's pick cannot travel in this seat's request.
        if way.state.outcome is not None or any(move.seat != start.turn for move in way.moves):
            continue
        for move in way.state.moves(start.turn):
            if _traveller(move) != seat:
                continue
            known = found[move.city]
            if any(one.actions <= way.actions + 1 and count(one.cards) < count(way.cards) for one in known):
                continue
            if any(one.actions <= way.actions + 1 and not one.cards for one in known):
                continue
            after = way.state.copy()
            after.apply(move)
            named = minus(start.current().hand, after.current().hand)
            for longer in _completed(Way(after, [*way.moves, move], 0, named, start), start):
                affordable = count(longer.cards) <= _MOST_CARDS or not way.moves
                if affordable and not any(one.beats(longer) for one in known):
                    longer.causes = way.causes + move.action.causes(way.state, move)
                    known.append(longer)
                    todo.append(longer)
    return found


def _order(way: Way) -> tuple[int, int, int]:
    return count(way.cards), way.actions, len(way.moves) - way.closing


def _write(start: CityState, ways: list[Way]) -> list[dict[str, Any]]:
    ids = start.board.ids
    written: list[dict[str, Any]] = []
    for way in sorted(ways, key=_order):
        moves = way.moves[: len(way.moves) - way.closing]
        data = {
            "moves": [move.text for move in moves],
            "path": [
                {"verb": one.action.verb, "city": ids[one.city]} for one in moves if _traveller(one) != NONE
            ],
            "actions": way.actions,
            "cards": [ids[card] for card in members(way.named)],
            "choose": count(minus(way.cards, way.named)),
            "causes": sorted(set(way.causes)),
        }
        if data not in written and not any(
            one is not way and one.beats(way) and not way.beats(one) for one in ways
        ):
            written.append(data)
    return written[:_MOST_WAYS]


def routes(state: CityState, seat: i64) -> list[dict[str, Any]]:
    """For each pawn that the seat can move and each city in reach, the ways that no other beats.

    A way's `cards` are spent by its moves; `choose` more are picked by the player after the last one.
    """
    start = state.determinize(seat, Rng(0))
    travellers = {_traveller(move) for move in start.moves(seat)} - {NONE}
    return [
        {"pawn": pawn, "city": start.board.ids[city], "ways": _write(start, ways)}
        for pawn in sorted(travellers)
        for city, ways in enumerate(_search(start, pawn))
        if ways and city != start.pawns[pawn].city
    ]
