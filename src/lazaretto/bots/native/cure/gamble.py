"""A turn's dice, solved: what each hand can do now, and what rolling a die again is worth."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.appraisal import Appraiser
from lazaretto.bots.native.cure.hands import covers, hands_of
from lazaretto.bots.native.cure.spending import Line, Spending
from lazaretto.bots.native.search import CERTAIN, chance_of, logit_of
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, one, total
from lazaretto.games.cure.terms import CENTRE, LAST_OUTBREAK

_SPAN: Final = 4  # spaces over which the cost of one is measured, so that an epidemic's share is in it
# In logits
_LEAST_COST: Final = 0.06
_SCATTERED_DIE: Final = 0.025
_LAST_OUTBREAKS: Final = 0.3


def biohazard_costs(appraiser: Appraiser, state: CureState, most: i64) -> list[float]:
    """In logits, by the number of biohazards."""
    box = state.box
    early, late = state.copy(), state.copy()
    late.track = min(state.track + _SPAN, box.last - 1)
    early.track = max(late.track - _SPAN, 0)
    before, after = appraiser.ask_plain(early), appraiser.ask_plain(late)
    appraiser.settle()
    each = max((before.value - after.value) / _SPAN, _LEAST_COST)
    # An epidemic comes sooner or later; bringing it on now costs the chance to prepare for it.
    early_epidemic = _SCATTERED_DIE * float(total(state.places[CENTRE]))
    early_epidemic += _LAST_OUTBREAKS / float(LAST_OUTBREAK - state.outbreaks)
    spared: i64 = 1 if state.ignores_next_biohazard() else 0
    costs = [0.0]
    for biohazards in range(1, most + 1):
        spaces = biohazards - spared
        cost = each * float(spaces) + (early_epidemic if spaces >= box.to_epidemic(state.track) else 0.0)
        costs.append(2.0 * CERTAIN if state.track + spaces >= box.last else cost)
    return costs


class Gamble:
    """It depends on how many dice are unspent, not on what they show."""

    def __init__(self, appraiser: Appraiser, state: CureState, keep: i64) -> None:
        dice = total(state.dice)
        self._state = state = state.copy()  # the solution outlives the moment
        self._spending = spending = Spending(appraiser, state, keep)
        self._hands = hands = hands_of(tuple(state.faces(state.turn)), dice)
        self.on_the_brink = state.box.to_epidemic(state.track) == 1 and not state.ignores_next_biohazard()
        costs = biohazard_costs(appraiser, state, dice) if dice else [0.0]
        self._lines: list[Line] = []
        stop: list[float] = []
        for hand, readings in enumerate(hands.readings):
            best = spending.lines[0]
            for fewer in hands.fewer[hand]:
                best = self._lines[fewer] if self._lines[fewer].value() > best.value() else best
            for reading in readings:
                line = spending.best.get(reading)
                if line is not None and line.value() > best.value():
                    best = line
            self._lines.append(best)
            stop.append(chance_of(best.value() - costs[dice - hands.sizes[hand]]))
        self._rolling = hands.solve(stop)

    def serves(self, state: CureState) -> bool:
        return (
            state.box is self._state.box
            and state.roles == self._state.roles
            and state.events == self._state.events
        )

    def best_line(self, hand: i64) -> Line:
        return self._lines[self._hands.index.get(hand, 0)]

    def rerolling(self, hand: i64, face: i64) -> float:
        """The value of rolling that die again, and of playing on as well as can be."""
        return logit_of(self._rolling[self._hands.index.get(hand - one(face), 0)])

    def leading(self, hand: i64, count: i64) -> list[Line]:
        """The hand's best plan, and then the best that lead to other tables."""
        lines = [self.best_line(hand)]
        if count > 1:
            for line in sorted(self._spending.lines, key=lambda line: -line.value()):
                fresh = all(line.worth is not other.worth for other in lines)
                if len(lines) < count and fresh and covers(hand, line.needs):
                    lines.append(line)
        return lines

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
