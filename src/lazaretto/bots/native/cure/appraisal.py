"""What a table is worth with its dice put away: with the best gift, and the cure roll at its odds."""

import math
from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.features import CureJudge
from lazaretto.bots.native.judge import Judge
from lazaretto.bots.native.search import CERTAIN, chance_of, logit_of
from lazaretto.engine.bits import bit
from lazaretto.engine.moves import Move
from lazaretto.engine.words import NONE
from lazaretto.games.cure import infection, odds, research
from lazaretto.games.cure.state import GIVEN, TRIED, CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import ALL_COLOURS, BAG, LAST_OUTBREAK

# In logits: infection dice that wait to be rolled are valued by their exact odds, not by the network.
_LOOSE_DIE: Final = 0.09
_OUTBREAK: Final = 0.4


class Worth:
    def __init__(self) -> None:
        self.value = -2.0 * CERTAIN  # a logit, once settled
        self.give: Move | None = None
        self.cure: i64 = NONE


class Closing:
    """One way to close a turn, and the rows that describe its results."""

    def __init__(self, worth: Worth, give: Move | None, row: i64, bonus: float) -> None:
        self.worth = worth
        self.give = give
        self.row = row
        self.bonus = bonus
        self.cure: i64 = NONE
        self.chance = 0.0
        self.cured_row: i64 = NONE  # stays so where the cure would win


class Appraiser:
    """Values tables in batches: `ask` for each, then `settle`."""

    def __init__(self, judge: CureJudge, score: Callable[[Judge[Any]], list[float]]) -> None:
        self.judge = judge
        self.score = score
        self.scored: i64 = 0
        self.banned: list[Move] = []  # moves that a person has refused
        self._known: dict[int, Worth] = {}
        self._waiting: list[Closing] = []
        self._rows: i64 = 0

    def forget(self) -> None:
        self._known = {}

    def ask(self, state: CureState) -> Worth:
        key = self.judge.table_key(state)
        worth = self._known.get(key)
        if worth is None:
            worth = self._known[key] = Worth()
            self._close(worth, state, None)
            if state.stage < GIVEN and state.sample_colours(state.turn):
                for gift in self._gifts(state):
                    after = state.copy()
                    research.GIVE.apply(after, gift)
                    self._close(worth, after, gift)
        return worth

    def ask_plain(self, state: CureState, bonus: float = 0.0) -> Worth:
        """With no gift or cure roll to come."""
        worth = Worth()
        self._waiting.append(Closing(worth, None, self._row(state), bonus))
        return worth

    def ask_before_scatter(self, state: CureState) -> Worth:
        place = infection.about_to_roll(state)
        loose: i64 = state.places[place]
        spread = odds.spread(state, loose, 0)
        bonus = math.log(1.0001 - spread.at_least(LAST_OUTBREAK - state.outbreaks))
        bonus -= _LOOSE_DIE * float(total(loose))
        for outbreaks, chance in enumerate(spread.outbreaks):
            bonus -= _OUTBREAK * outbreaks * chance
        calm = state.copy()
        calm.places[BAG] += loose
        calm.places[place] = 0
        calm.quiet_night = True
        return self.ask_plain(calm, bonus)

    def ask_cured(self, state: CureState, colour: i64) -> Worth:
        if state.cured | bit(colour) != ALL_COLOURS:
            return self.ask_plain(_cured(state, colour))
        worth = Worth()
        worth.value = CERTAIN
        return worth

    def settle(self) -> None:
        if not self._rows:
            return
        values = self.score(self.judge)
        for closing in self._waiting:
            value = values[closing.row] + closing.bonus
            if closing.cure != NONE:
                # A failure costs nothing, so the roll is always made, whatever the network thinks of a cure.
                cured = CERTAIN if closing.cured_row == NONE else max(values[closing.cured_row], value + 0.3)
                value = logit_of(
                    closing.chance * chance_of(cured) + (1.0 - closing.chance) * chance_of(value)
                )
            worth = closing.worth
            if value > worth.value:
                worth.value, worth.give, worth.cure = value, closing.give, closing.cure
        self.scored += self._rows
        self._waiting = []
        self._rows = 0

    def _row(self, state: CureState) -> i64:
        self.judge.describe(state)
        self._rows += 1
        return self._rows - 1

    def _close(self, worth: Worth, state: CureState, give: Move | None) -> None:
        row = self._row(state)
        self._waiting.append(Closing(worth, give, row, 0.0))
        if state.stage >= TRIED:
            return
        for colour in range(4):
            chance = self.judge.chance(state, state.turn, colour, state.sample_count(state.turn, colour))
            if chance > 0.0:
                closing = Closing(worth, give, row, 0.0)
                closing.cure, closing.chance = colour, chance
                if state.cured | bit(colour) != ALL_COLOURS:
                    closing.cured_row = self._row(_cured(state, colour))
                self._waiting.append(closing)

    def _gifts(self, state: CureState) -> list[Move]:
        """Those that join samples, or hand them to a better or an earlier cure roll."""
        offered: list[Move] = []
        research.GIVE.offer(state, state.turn, offered)
        gifts: list[Move] = []
        for gift in offered:
            joins = state.held(gift.b, gift.a) != 0 or state.role(gift.b).cure_bonus > 0
            if (joins or state.sample_count(state.turn, gift.a) > 2) and gift not in self.banned:
                gifts.append(gift)
        return gifts


def _cured(state: CureState, colour: i64) -> CureState:
    after = state.copy()
    research.cure(after, colour)
    return after
