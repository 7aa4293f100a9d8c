"""The look-ahead: what the next player could make of the table that a plan leaves."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.dice_solution import DiceSolution
from lazaretto.bots.native.cure.spending import SpendingLine
from lazaretto.bots.native.cure.valuation import TableValuer
from lazaretto.bots.native.logits import chance_of
from lazaretto.engine.bits import adding
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.windows import CONTINUE
from lazaretto.games.cure import odds, research
from lazaretto.games.cure.state import SPENDING, CureState
from lazaretto.games.cure.terms import ALL_COLOURS
from lazaretto.games.cure.turn import END, Actions

_TRUST: Final = 0.8
_DEALS: Final = 3


def correction(valuer: TableValuer, line: SpendingLine) -> float:
    """The chance by which the next turn, solved for every roll, beats what the network expects of it.

    Both are taken after the same infections, so the luck of those drops out and few deals are enough.
    """
    total = 0.0
    for deal in range(i64(_DEALS)):
        state = _next_turn(line, deal)
        if state.outcome is None:
            expected = valuer.ask_before_roll(state)
            state.stage = SPENDING
            solved = DiceSolution(valuer, state, state.free_dice(state.turn), []).unrolled()
            total += chance_of(solved) - chance_of(expected.value)
    return _TRUST * total / float(_DEALS)


def _next_turn(line: SpendingLine, deal: i64) -> CureState:
    state = line.state.determinize(line.state.turn, Rng(line.state.track, deal))
    give, colour = line.valuation.give, line.valuation.cure
    if give is not None:
        research.GIVE.apply(state, give)
    curing = colour != NONE and odds.held_chance(state, state.turn, colour) > 0.5
    if curing and adding(state.cured, colour) != ALL_COLOURS:
        research.cure(state, colour)
    state.apply(state.book.get(END, state.turn))
    while state.outcome is None and not isinstance(state.top(), Actions):
        state.apply(state.book.get(CONTINUE, state.turn))
    return state
