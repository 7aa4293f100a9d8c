"""What a table is worth with its dice put away: with the best gift, and the cure roll at its odds."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.bots.native.cure.features import CureEvaluator
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.logits import CERTAIN, chance_of, logit_of
from lazaretto.engine.bits import adding
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_COLOUR, NONE, Colour
from lazaretto.games.cure import infection, research
from lazaretto.games.cure.state import GIVEN, TRIED, CureState
from lazaretto.games.cure.tally import together
from lazaretto.games.cure.terms import ALL_COLOURS, CENTRE, DRAWN, EVERY_COLOUR, NO_INFECTION_DICE

_EPIDEMICS: Final = 120  # deals
_FIRST_USES: Final = [0] * 4


@mypyc_attr(acyclic=True)
class Valuation:
    def __init__(self) -> None:
        self.value = -2.0 * CERTAIN  # a logit, once settled
        self.give: Move | None = None
        self.cure = NO_COLOUR


@mypyc_attr(acyclic=True)
class TurnEnding:
    """One way to close a turn, and the rows that describe its results."""

    def __init__(self, valuation: Valuation, give: Move | None, row: i64) -> None:
        self.valuation = valuation
        self.give = give
        self.row = row
        self.cure = NO_COLOUR
        self.chance = 0.0
        self.cured_row: i64 = NONE  # stays so where the cure would win


class TableValuer:
    """Values tables in batches: `ask` for each, then `settle`."""

    def __init__(self, evaluator: CureEvaluator, score: Callable[[Evaluator[Any]], list[float]]) -> None:
        self.evaluator = evaluator
        self.score = score
        self.scored: i64 = 0
        self.banned: list[Move] = []  # moves that a person has refused
        self.epidemic = False  # the centre is about to be rolled into the regions
        self._known: dict[int, Valuation] = {}
        self._waiting: list[TurnEnding] = []
        self._rows: i64 = 0
        self._steered: list[float] = []  # what a request adds to each row

    def forget(self) -> None:
        self._known = {}

    def ask(self, state: CureState) -> Valuation:
        return self.ask_by_key(state, self.evaluator.table_key(state))

    def ask_by_key(self, state: CureState, key: i64) -> Valuation:
        valuation = self._known.get(key)
        if valuation is None:
            valuation = self._known[key] = Valuation()
            self._close(valuation, state, None)
            if state.stage < GIVEN and state.sample_colours(state.turn):
                for gift in self._gifts(state):
                    after = state.copy()
                    research.GIVE.apply(after, gift)
                    self._close(valuation, after, gift)
        return valuation

    def ask_plain(self, state: CureState) -> Valuation:
        """With no gift or cure roll to come."""
        valuation = Valuation()
        self._waiting.append(TurnEnding(valuation, None, self._row(state)))
        return valuation

    def ask_before_roll(self, state: CureState) -> Valuation:
        """A turn's start is the end of the one before, with its infections over."""
        earlier = state.copy()
        earlier.turn = (state.turn + state.seats - 1) % state.seats
        earlier.quiet_night = True
        return self.ask_plain(earlier)

    def ask_further_on(self, state: CureState, spaces: i64) -> list[Valuation]:
        """With the marker so many spaces on. An epidemic on the way is played out on many deals."""
        epidemic = state.box.to_epidemic(state.track)
        if not 0 < epidemic <= spaces:
            later = state.copy()
            later.track += spaces
            return [self.ask_plain(later)]
        valuations: list[Valuation] = []
        for deal in range(_EPIDEMICS // (spaces * spaces) + 2):  # many biohazards are rare
            later = _after_biohazards(state, spaces, deal)
            valuations.append(self.ask_plain(later) if later.outcome is None else Valuation())
        return valuations

    def ask_cured(self, state: CureState, colour: Colour) -> Valuation:
        if adding(state.cured, colour) != ALL_COLOURS:
            return self.ask_plain(_cured(state, colour))
        valuation = Valuation()
        valuation.value = CERTAIN
        return valuation

    def settle(self) -> None:
        if not self._rows:
            return
        values = self.score(self.evaluator)
        steered = self._steered
        if steered:
            values = [values[row] + added for row, added in enumerate(steered)]
            self._steered = []
        for closing in self._waiting:
            value = values[closing.row]
            if closing.cure != NONE:
                # A failure costs nothing, so the roll is always made, whatever the network thinks of a cure.
                cured = CERTAIN
                if closing.cured_row != NONE:
                    asked = steered[closing.cured_row] - steered[closing.row] if steered else 0.0
                    cured = max(values[closing.cured_row], value + 0.3 + asked)
                value = logit_of(
                    closing.chance * chance_of(cured) + (1.0 - closing.chance) * chance_of(value)
                )
            valuation = closing.valuation
            if value > valuation.value:
                valuation.value, valuation.give, valuation.cure = value, closing.give, closing.cure
        self.scored += self._rows
        self._waiting = []
        self._rows = 0

    def _row(self, state: CureState) -> i64:
        table = _in_epidemic(state) if self.epidemic else state
        self.evaluator.describe(table)
        steering = self.evaluator.steering
        if steering is not None:
            self._steered.append(steering.value(table))
        self._rows += 1
        return self._rows - 1

    def _close(self, valuation: Valuation, state: CureState, give: Move | None) -> None:
        row = self._row(state)
        self._waiting.append(TurnEnding(valuation, give, row))
        if state.stage >= TRIED:
            return
        team = self.evaluator.team(state)
        for colour in EVERY_COLOUR:
            chance = team.chance(state.turn, colour, state.sample_count(state.turn, colour))
            if chance > 0.0:
                closing = TurnEnding(valuation, give, row)
                closing.cure, closing.chance = colour, chance
                if adding(state.cured, colour) != ALL_COLOURS:
                    closing.cured_row = self._row(_cured(state, colour))
                self._waiting.append(closing)

    def _gifts(self, state: CureState) -> list[Move]:
        """Those that join samples, or hand them to the next player or to a better cure roll."""
        offered: list[Move] = []
        research.GIVE.offer(state, state.turn, offered)
        gifts: list[Move] = []
        for gift in offered:
            joins = state.held(gift.pawn, gift.colour) != 0 or state.role(gift.pawn).cure_bonus > 0
            joins = joins or gift.pawn == (state.turn + 1) % state.seats
            joins = joins or self.evaluator.steering is not None
            if (joins or state.sample_count(state.turn, gift.colour) > 2) and gift not in self.banned:
                gifts.append(gift)
        return gifts


def _after_biohazards(state: CureState, spaces: i64, deal: i64) -> CureState:
    after = state.copy()
    after.seed, after.asks = deal, False
    after.uses, after.fixed_draws, after.fixed_rolls = _FIRST_USES, [], []
    after.biohazards, after.ignored_biohazard = spaces, True
    after.push(infection.Biohazards())
    while after.stack is not state.stack and after.outcome is None:
        if after.top().kind == "window":
            after.pop()
        else:
            after.top().advance(after)
    return after


def _in_epidemic(state: CureState) -> CureState:
    after = state.copy()
    after.places[DRAWN] = together(after.places[DRAWN], after.places[CENTRE])
    after.places[CENTRE] = NO_INFECTION_DICE
    return after


def _cured(state: CureState, colour: Colour) -> CureState:
    after = state.copy()
    research.cure(after, colour)
    return after
