"""A turn's dice, solved: what each hand can do now, and what rolling a die again is worth."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.event_plays import EventPlay
from lazaretto.bots.native.cure.features import epidemic_next
from lazaretto.bots.native.cure.rerolls import HandGraph, hands_of
from lazaretto.bots.native.cure.spending import SpendingLine, SpendingSearch
from lazaretto.bots.native.cure.valuation import TableValuer
from lazaretto.bots.native.logits import CERTAIN, chance_of, logit_of
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, one

_LEAST_COST: Final = 0.03  # logits, of a space on the track


def biohazard_costs(valuer: TableValuer, state: CureState, most: i64) -> list[float]:
    """In logits, by the number of biohazards."""
    spared: i64 = 1 if state.ignores_next_biohazard() else 0
    room = min(most - spared, state.box.last - 1 - state.track)
    outcomes = [valuer.ask_further_on(state, spaces) for spaces in range(room + 1)]
    valuer.settle()
    values = [logit_of(sum([chance_of(one.value) for one in some]) / float(len(some))) for some in outcomes]
    costs = [0.0] * (1 + spared)
    for value in values[1:]:
        costs.append(max(values[0] - value, costs[-1] + _LEAST_COST))
    return (costs + [2.0 * CERTAIN] * most)[: most + 1]


def _best_lines(hands: HandGraph, spending: SpendingSearch) -> list[SpendingLine]:
    """For each hand."""
    lines: list[SpendingLine] = []
    for hand in range(len(hands.tallies)):
        best = spending.lines[0]
        for fewer in hands.fewer[hand]:
            best = lines[fewer] if lines[fewer].value() > best.value() else best
        for reading in hands.readings[hand]:
            line = spending.best.get(reading)
            if line is not None and line.value() > best.value():
                best = line
        lines.append(best)
    return lines


class DiceSolution:
    """It depends on how many dice are unspent, not on what they show."""

    def __init__(
        self, valuer: TableValuer, state: CureState, dice: i64, openings: list[EventPlay], horizon: i64 = 99
    ) -> None:
        """No plan spends more than `horizon` dice."""
        self._state = state = state.copy()  # the solution outlives the moment
        self.openings = openings
        self.spending = spending = SpendingSearch(valuer, state, min(dice, horizon), openings)
        self._hands = hands = hands_of(tuple(state.faces(state.turn)), dice)
        self.epidemic_next = epidemic_next(state)
        costs = biohazard_costs(valuer, state, dice) if dice else [0.0]
        self._lines = _best_lines(hands, spending)
        self._holding = [
            chance_of(line.value() - costs[dice - hands.sizes[hand]]) for hand, line in enumerate(self._lines)
        ]
        self._rolling = hands.solve(self._holding)

    def serves(self, state: CureState) -> bool:
        return state.box is self._state.box and state.roles == self._state.roles

    def best_line(self, hand: i64) -> SpendingLine:
        return self._lines[self._hands.index.get(hand, 0)]

    def knows(self, hand: i64) -> bool:
        return hand in self._hands.index

    def holding(self, hand: i64) -> float:
        """The value of these faces, whether they are best spent or rolled again."""
        return logit_of(self._holding[self._hands.index.get(hand, 0)])

    def rerolling(self, hand: i64, face: i64) -> float:
        """The value of rolling that die again, and of playing on as well as can be."""
        return logit_of(self._rolling[self._hands.index.get(hand - one(face), 0)])

    def unrolled(self) -> float:
        """The value before any die is rolled."""
        if not self._rolling:
            return self._lines[0].value()
        return logit_of(self._hands.before_rolling(self._rolling))

    def best_within(self, hand: i64, changes: i64) -> i64:
        """The best hand that turning so many dice can make."""
        best = hand
        hands = self._hands
        for other in hands.tallies[hands.starts[-2] :]:
            turned: i64 = 0
            for face in hands.faces:
                turned += max(amount(hand, face) - amount(other, face), 0)
            if turned <= changes and self.best_line(other).value() > self.best_line(best).value():
                best = other
        return best
