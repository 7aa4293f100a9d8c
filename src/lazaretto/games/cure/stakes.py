# uncompiled: cold code
"""What a move gives up, for the table to name before one that cannot be undone."""

from lazaretto.engine.bits import adding
from lazaretto.engine.definition import Data
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import Colour
from lazaretto.games.cure import event_purchase, odds, research, treatment, turn
from lazaretto.games.cure.state import TRIED, CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import ALL_COLOURS, EVERY_COLOUR
from lazaretto.games.cure.travel import SAVE

# Most turns end with a die that could only travel or be rolled again: leaving that is no waste.
_GAINS = (treatment.TREAT, treatment.RELEASE, treatment.CONTAIN, treatment.BANK, research.SAMPLE, SAVE)


def wasted(state: CureState, move: Move) -> list[Data]:
    if move.action is turn.END:
        return _by_ending(state)
    if move.action is research.CURE:
        return _by_cure_roll(state, move.colour)
    buying = move.action is event_purchase.PLAY or any(
        isinstance(step, event_purchase.ReplaceEvent) for step in state.steps()
    )
    return [{"kind": "look"}] if buying else []


def _by_ending(state: CureState) -> list[Data]:
    stakes: list[Data] = []
    if state.stage < TRIED and any(odds.held_chance(state, state.turn, colour) for colour in EVERY_COLOUR):
        stakes.append({"kind": "cure-untried"})
    if any(move.action in _GAINS for move in state.moves(state.turn)):
        stakes.append({"kind": "dice"})
    return stakes


def _by_cure_roll(state: CureState, colour: Colour) -> list[Data]:
    chance = odds.held_chance(state, state.turn, colour)
    stakes: list[Data] = [] if chance else [{"kind": "cure-hopeless"}]
    wins = chance == 1 and adding(state.cured, colour) == ALL_COLOURS
    if (total(state.dice) or state.spare_treats) and not wins:
        stakes.append({"kind": "dice-forfeited"})
    return stakes
