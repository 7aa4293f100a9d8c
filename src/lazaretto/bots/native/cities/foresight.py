"""Player cards that have been seen and may be put in order: who should draw which."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.pruning import lowest_first
from lazaretto.engine.bits import common, count, has
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import Card
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import goes_to_hand, is_city

_LAST_PLACE: Final = 3


def drawer(state: CityState, drawing: bool, place: i64) -> Pawn:
    """Of the player card at that depth. `drawing`: this turn's cards are still to come."""
    turns: i64 = place // 2 + (0 if drawing else 1)
    return state.pawns[(state.turn + turns) % state.seats]


def alike(state: CityState, pawn: Pawn, card: Card) -> i64:
    """The hand's cards towards the same cure."""
    if not is_city(card) or has(state.cured, state.board.colour(card)):
        return 0
    return count(common(pawn.hand, state.board.coloured_like(card)))


def advantage(state: CityState, drawing: bool, place: i64, card: Card) -> i64:
    """How many more cards like it its drawer holds than the other player who could have drawn it."""
    own, other = drawer(state, drawing, place), drawer(state, drawing, _LAST_PLACE - min(place, _LAST_PLACE))
    return alike(state, own, card) - alike(state, other, card)


def best_next(state: CityState, drawing: bool, place: i64, moves: list[Move]) -> list[Move]:
    """The card to put at that depth. An epidemic goes last."""
    costs: list[int] = [
        -advantage(state, drawing, place, move.card) if goes_to_hand(move.card) else 99 for move in moves
    ]
    return lowest_first(moves, costs, 1)
