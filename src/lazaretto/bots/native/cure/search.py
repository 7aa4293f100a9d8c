"""The search of a decision in The Cure: the dice by their exact odds, and each event by its best picks."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.dice_solution import DiceSolution, biohazard_costs
from lazaretto.bots.native.cure.event_plays import (
    MARGIN,
    EventPlanner,
    EventPlay,
    after_move,
    paid,
    usual_pick,
)
from lazaretto.bots.native.cure.features import CureEvaluator
from lazaretto.bots.native.cure.lookahead import correction
from lazaretto.bots.native.cure.luck import DiceLuckMeter
from lazaretto.bots.native.cure.spending import SpendingLine, SpendingSearch
from lazaretto.bots.native.cure.valuation import TableValuer, Valuation
from lazaretto.bots.native.evaluator import Evaluator, closes
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.bots.native.logits import chance_of, logit_of
from lazaretto.bots.native.luck import LuckMeter
from lazaretto.bots.native.search import Plan, Search
from lazaretto.engine.bits import members
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.state import State
from lazaretto.engine.windows import CONTINUE
from lazaretto.games.cure import events, infection, odds, research, treatment, windows
from lazaretto.games.cure.dice import REROLL, ROLL, ChooseDie
from lazaretto.games.cure.event_purchase import PLAY, PayForEvent
from lazaretto.games.cure.state import INFECTING, SPENDING, UNROLLED, CureState
from lazaretto.games.cure.tally import kinds, one, total
from lazaretto.games.cure.terms import CENTRE
from lazaretto.games.cure.travel import LIFT
from lazaretto.games.cure.turn import END, Actions

_LOOKED_AT: Final = 6  # plans
# In logits
_DIE: Final = 0.12  # an unspent die
_IN_THE_RUNNING: Final = 0.15  # plans further behind the best are not looked ahead from


class DiceSearch(Search):
    def __init__(self, evaluator: Evaluator[Any], score: Callable[[Evaluator[Any]], list[float]]) -> None:
        super().__init__(evaluator, score)
        assert isinstance(evaluator, CureEvaluator)
        self.valuer = TableValuer(evaluator, score)
        self._planner = EventPlanner(self.valuer)
        self._plans: list[Plan] = []
        self._state: CureState | None = None
        self._allowed: list[Move] = []
        self._spending: SpendingSearch | None = None
        self._kept: DiceSolution | None = (
            None  # a re-roll leaves the table as it was, so its solution is kept
        )
        self._kept_for: i64 = NONE
        self._horizon: i64 = 0  # dice

    def best(self, helped: bool) -> Plan | None:
        for plan in self._plans:
            if helped or self._own(plan):
                return plan
        return None

    def leading(self, count: i64, alike: i64) -> list[Plan]:
        plans = [plan for plan in self._plans if self._own(plan)]
        state, spending = self._state, self._spending
        if state is not None and spending is not None:
            for line in spending.leading(state.dice, count, False):
                plan = self._spend(state, line)
                if all(plan.moves != other.moves for other in plans):
                    plans.append(plan)
            plans = [plan for plan in plans if plan.moves and plan.moves[0] in self._allowed]
            plans.sort(key=lambda plan: -plan.value)
        return plans[:count]

    def value_all(self, state: State, plans: list[Plan]) -> list[float]:
        return [plan.value for plan in plans]

    def left_out(self, state: State) -> float:
        """At a window, plans are valued without the dice that are still to be spent."""
        assert isinstance(state, CureState)
        if state.top().kind != "window" or state.stage != SPENDING or not state.dice:
            return 0.0
        table = state.copy()
        while not isinstance(table.top(), Actions):
            table.pop()
        valuer = TableValuer(self.valuer.evaluator, self.score)
        solution = DiceSolution(valuer, table, total(table.dice), [])
        return solution.holding(table.dice) - solution.best_line(0).value()

    def luck_meter(self) -> LuckMeter:
        return DiceLuckMeter(TableValuer(self.valuer.evaluator, self.score))

    def _own(self, plan: Plan) -> bool:
        return self._state is not None and plan.moves[0].seat == self._state.seat()

    def _run(self, state: State, moves: list[Move], width: i64) -> None:
        assert isinstance(state, CureState)
        self._state, self._allowed, self._plans, self._spending = state, moves, [], None
        self._horizon = width
        valuer = self.valuer
        valuer.forget()
        valuer.banned = [move for move in state.moves(state.seat()) if move not in moves]
        infecting = any(isinstance(step, infection.RollInfectionDice) for step in state.steps())
        valuer.epidemic = infecting and state.stage != INFECTING
        if state.picking():
            self._answer(state)
        elif not isinstance(state.top(), Actions):
            self._at_window(state, infecting)
        elif state.stage == UNROLLED:
            self._before_roll(state)
        else:
            self._act(state, max(1, width // 100))
        plans = [plan for plan in self._plans if plan.moves and plan.moves[0] in moves]
        if not any(self._own(plan) for plan in plans):
            own = [move for move in moves if move.seat == state.seat()]
            plans += [Plan([move], self._value(state)) for move in ([m for m in own if closes(m)] or own)[:1]]
        plans.sort(key=lambda plan: -plan.value)
        self._plans = plans
        self.scored = valuer.scored

    def _value(self, state: CureState) -> float:
        valuation = self.valuer.ask(state)
        self.valuer.settle()
        return valuation.value

    # The actions

    def _before_roll(self, state: CureState) -> None:
        valuer = self.valuer
        if not state.must_roll():
            now = self._value(state)
            self._plans.append(Plan(_closing(state, valuer.ask(state)), now))
            for move in self._allowed:
                if move.action is research.UNLOCK:
                    self._plans.append(Plan([move], self._value(after_move(state, move)) + _DIE))
            return
        # Only another seat's helicopter cannot wait for the roll.
        moves = [move for move in self._allowed if move.action is LIFT and move.seat != state.turn]
        valuations = [valuer.ask_before_roll(after_move(state, move)) for move in moves]
        waiting = valuer.ask_before_roll(state)
        valuer.settle()
        self._plans.append(Plan([state.book.get(ROLL, state.turn)], waiting.value))
        for index, move in enumerate(moves):
            self._plans.append(Plan([move], valuations[index].value - MARGIN))

    def _act(self, state: CureState, keep: i64) -> None:
        solution = self._solved(state)
        self._spending = solution.spending
        line = solution.best_line(state.dice)
        for face in members(kinds(state.dice)):
            plan = Plan([state.book.get(REROLL, state.turn, face)], solution.rerolling(state.dice, face))
            if solution.epidemic_next:
                plan.moves = _emptying_centre(state, solution.best_line(state.dice - one(face))) or plan.moves
            self._plans.append(plan)
        for move in self._extras(state):
            if move.action is PLAY and isinstance(state.box.events[move.event], events.ChangeOfPlans):
                self._change_plans(state, move, solution)
        value = line.value()
        stopping = all(plan.value <= value for plan in self._plans)
        if stopping and keep > 1 and (state.dice or state.spare_treats):
            wide = SpendingSearch(self.valuer, state, total(state.dice), solution.openings, keep, state.dice)
            lines = wide.leading(state.dice, _LOOKED_AT, True)
            self._spending, line, value = wide, self._look_ahead(lines), max(value, lines[0].value())
        self._plans.insert(0, Plan(self._spend(state, line).moves, value))
        if stopping and line.length == 0 and line.opening is None:
            lead = value - line.value()
            for move in self._extras(state, True):
                if move.action is LIFT or not isinstance(state.box.events[move.event], events.ChangeOfPlans):
                    self._buy(state, move, lead)

    def _look_ahead(self, lines: list[SpendingLine]) -> SpendingLine:
        lines = [line for line in lines if line.value() > lines[0].value() - _IN_THE_RUNNING]
        if len(lines) == 1:
            return lines[0]
        values = [chance_of(line.value()) + correction(self.valuer, line) for line in lines]
        return lines[values.index(max(values))]

    def _solved(self, state: CureState) -> DiceSolution:
        valuer = self.valuer
        key = hash_combine(
            valuer.evaluator.table_key(state),
            total(state.dice) | state.spare_treats << 4 | state.stage << 8,
        )
        key = hash_combine(key, 1 if state.ignored_biohazard else 0)
        kept = self._kept
        if kept is not None and key == self._kept_for and kept.serves(state) and not valuer.banned:
            return kept
        openings: list[EventPlay] = []
        if state.dice and not state.spare_treats:
            for move in self._extras(state):
                openings += self._planner.openings(state, move)
        kept = DiceSolution(valuer, state, total(state.dice), openings, self._horizon)
        self._kept, self._kept_for = (None if valuer.banned else kept), key
        return kept

    def _spend(self, state: CureState, line: SpendingLine) -> Plan:
        moves = line.moves_from(state)
        # Events are weighed when the dice are spent, so the plan stops short while one could be bought.
        playable: list[Move] = []
        for seat in range(state.seats):
            line.state.offer_anytime(seat, playable)
        beyond = total(state.dice) > self._horizon  # dice that the plan has not considered
        if line.opening is None and not (moves and (playable or beyond)):
            moves += _closing(state, line.valuation)
        return Plan(moves, line.value())

    def _change_plans(self, state: CureState, move: Move, solution: DiceSolution) -> None:
        wanted = solution.best_within(state.dice, 3)
        if wanted == state.dice:
            return
        choice = self._planner.turning_dice(state, move, wanted)
        price = self._value(state) - self._value(choice.state)
        self._plans.append(Plan(choice.moves, solution.best_line(choice.state.dice).value() - price - MARGIN))

    # Windows and picks

    def _at_window(self, state: CureState, infecting: bool) -> None:
        now = self._value(state)
        step = state.top()
        costs = [0.0]
        if isinstance(step, windows.BeforeBiohazards):
            costs = biohazard_costs(self.valuer, state, state.biohazards)
        self._plans.append(Plan([state.book.get(CONTINUE, state.turn)], now - costs[-1]))
        for move in self._extras(state):
            event = state.box.events[move.event] if move.action is PLAY else None
            if isinstance(event, events.NearMiss):
                missed = 1.0 - odds.biohazard_chance(state, 1, 1)
                poorer = self._value(paid(state, move))
                hit = (1.0 - missed) * chance_of(poorer - costs[-1])
                spared = missed * chance_of(poorer - costs[-2] + _DIE)
                self._plans.append(Plan([move], logit_of(spared + hit)))
            elif isinstance(event, events.SecondOpinion):
                self._plans.append(Plan([move], self._second_opinion(paid(state, move))))
            elif infecting and event is not None and not isinstance(event, events.ChangeOfPlans):
                self._buy(state, move, 0.0)

    def _second_opinion(self, state: CureState) -> float:
        """The value of rolling the lowest die again."""
        short = state.box.cure_target - research.cure_total(state)
        chance = odds.reach_chance(state, state.cure_colour, members(kinds(state.cure_roll))[0] + short)
        cured = self.valuer.ask_cured(state, state.cure_colour)
        failed = self._value(state)
        return logit_of(chance * chance_of(cured.value) + (1.0 - chance) * chance_of(failed)) - MARGIN

    def _answer(self, state: CureState) -> None:
        """A pick that no plan foresaw, as after a seat was handed to a bot."""
        step = open_pick(state)
        if isinstance(step, events.RerollSample):
            self._plans.append(Plan(state.moves(state.seat())[:1], self._second_opinion(state)))
        elif isinstance(step, PayForEvent):
            self._plans.append(Plan([usual_pick(state)], self._value(state)))
        elif not isinstance(step, (ChooseDie, events.ChangeDie, events.ChangeFace)):
            choice = self._planner.best_picks(state, [])
            self.valuer.settle()
            self._plans.append(Plan(choice.moves, choice.valuation.value))

    def _extras(self, state: CureState, any_lift: bool = False) -> list[Move]:
        """The current seat's events and lifts. Other seats could buy the same events: see `stand_in`."""
        return [
            move
            for move in self._allowed
            if (move.action is PLAY and move.seat == state.turn)
            or (move.action is LIFT and (any_lift or move.seat == state.turn))
        ]

    def _buy(self, state: CureState, move: Move, lead: float) -> None:
        ways = self._planner.ways(state, move)
        self.valuer.settle()
        for way in ways:
            self._plans.append(Plan(way.moves, way.valuation.value + lead - MARGIN))


def _closing(state: CureState, valuation: Valuation) -> list[Move]:
    give = valuation.give
    last = state.book.get(END, state.turn)
    if valuation.cure != NONE:
        last = state.book.get(research.CURE, state.turn, valuation.cure)
    return [last] if give is None else [give, last]


def _emptying_centre(state: CureState, line: SpendingLine) -> list[Move]:
    """The plan's first moves, as far as they take dice out of the centre that an epidemic would scatter."""
    moves: list[Move] = []
    for move in line.moves_from(state):
        action = move.action
        empties = action is research.SAMPLE or action is treatment.RELEASE or action is treatment.CONTAIN
        if not empties and action.verb != "pick":
            break
        moves.append(move)
    return moves if state.places[CENTRE] else []
