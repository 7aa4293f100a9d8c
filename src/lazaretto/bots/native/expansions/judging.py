"""Judgements that several expansions' tactics make."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import events_of
from lazaretto.bots.native.cities.outlook import HORIZON
from lazaretto.bots.native.cities.pruning import lowest_first
from lazaretto.bots.native.expansions.tactics import AnyEvaluator, Bounds
from lazaretto.engine.bits import common, count, has, minus
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import City, Colour
from lazaretto.games.cities.terms import Cube, city_of, colour_of
from lazaretto.games.pandemic.mixed_cures import MixedCureCards
from lazaretto.games.pandemic.state import PandemicState

_MINOR_EVENT: Final = -0.2  # in logits, against the usual worth of an event in hand


def minor_events(state: PandemicState, names: list[str]) -> float:
    """These are worth less than a card towards a cure, so a full hand plays them before it discards."""
    held, numbers = events_of(state, -1), state.lexicon().numbers["event"]
    worth = 0.0
    for name in names:
        worth += _MINOR_EVENT if has(held, numbers[name]) else 0.0
    return worth


def chance_drawn(evaluator: AnyEvaluator, state: PandemicState, city: City) -> float:
    """That the city's infection card is turned within the horizon."""
    return evaluator.outlook(state).odds_of(city).once[HORIZON]


def danger(evaluator: AnyEvaluator, state: PandemicState, city: City, colour: Colour) -> int:
    cubes = state.cubes_at(city, colour)
    return int(100.0 * float(1 + cubes * cubes) * (0.2 + chance_drawn(evaluator, state, city)))


def worst_cubes(evaluator: AnyEvaluator, state: PandemicState, moves: list[Move], most: i64) -> list[Move]:
    cubes = [Cube(move.option) for move in moves]
    return lowest_first(
        moves, [-danger(evaluator, state, city_of(one), colour_of(one)) for one in cubes], most
    )


def payment(
    evaluator: AnyEvaluator, state: PandemicState, pick: MixedCureCards, moves: list[Move]
) -> list[Move]:
    """The cure's own cards first, as they are worth least after it."""
    own = [move for move in moves if has(state.board.coloured(pick.colour), move.card)]
    return own[:1] or evaluator.cheapest(state, state.pawns[pick.seat], moves, 1)


def other_colours_on_offer(aim: Bounds, state: PandemicState, colour: Colour) -> i64:
    """The most cards of other colours that the current player could be handed in this turn."""
    cards: i64 = 0
    for other in state.pawns:
        if other is not state.current():
            hand = (
                other.hand
                if other.powers.shares_any_card
                else common(other.hand, aim.whereabouts(state, other))
            )
            cards += count(minus(hand, state.board.coloured(colour)))
    return cards
