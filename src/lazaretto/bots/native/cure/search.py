"""The search of a decision in The Cure: the dice by their exact odds, and each event by its best picks."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.appraisal import Appraiser, Worth
from lazaretto.bots.native.cure.features import CureJudge
from lazaretto.bots.native.cure.gamble import Gamble, biohazard_costs
from lazaretto.bots.native.cure.spending import Line, usual_pick
from lazaretto.bots.native.judge import Judge, closes
from lazaretto.bots.native.search import Plan, Search, chance_of, logit_of
from lazaretto.bots.native.sheet import stir
from lazaretto.engine.bits import members
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.state import State
from lazaretto.engine.words import NONE
from lazaretto.games.cure import events, infection, odds, research, treatment, windows
from lazaretto.games.cure.dice import REROLL, ROLL, Payment
from lazaretto.games.cure.market import PAY, PLAY
from lazaretto.games.cure.state import UNROLLED, CureState
from lazaretto.games.cure.tally import amount, kinds, one, total
from lazaretto.games.cure.terms import BAG, CDC, CENTRE, CURE_TARGET
from lazaretto.games.cure.travel import LIFT
from lazaretto.games.cure.turn import ACTIONS, END

_MARGIN: Final = 0.01  # logits by which an event must beat doing without it
_DIE: Final = 0.1  # logits for an unspent die


class Choice:
    """Some moves, and where they lead."""

    def __init__(self, moves: list[Move], state: CureState, worth: Worth) -> None:
        self.moves = moves
        self.state = state
        self.worth = worth


class DiceSearch(Search):
    def __init__(self, judge: Judge[Any], score: Callable[[Judge[Any]], list[float]]) -> None:
        super().__init__(judge, score)
        assert isinstance(judge, CureJudge)
        self.appraiser = Appraiser(judge, score)
        self._plans: list[Plan] = []
        self._state: CureState | None = None
        self._allowed: list[Move] = []
        self._scattering = False
        self._gamble_now: Gamble | None = None
        self._kept: Gamble | None = None  # a re-roll leaves the table as it was, so its solution is kept
        self._kept_for: i64 = NONE

    def best(self, helped: bool) -> Plan | None:
        for plan in self._plans:
            if helped or self._own(plan):
                return plan
        return None

    def leading(self, count: i64, alike: i64) -> list[Plan]:
        plans = [plan for plan in self._plans if self._own(plan)]
        state, gamble = self._state, self._gamble_now
        if state is not None and gamble is not None:
            for line in gamble.leading(state.dice, count)[1:]:
                plans.append(self._spend(state, line))
            plans = [plan for plan in plans if plan.moves and plan.moves[0] in self._allowed]
            plans.sort(key=lambda plan: -plan.value)
        return plans[:count]

    def value_all(self, state: State, plans: list[Plan]) -> list[float]:
        return [plan.value for plan in plans]

    def _own(self, plan: Plan) -> bool:
        return self._state is not None and plan.moves[0].seat == self._state.seat()

    def _run(self, state: State, moves: list[Move], width: i64) -> None:
        assert isinstance(state, CureState)
        self._state, self._allowed, self._plans, self._gamble_now = state, moves, [], None
        appraiser = self.appraiser
        appraiser.forget()
        appraiser.banned = [move for move in state.moves(state.seat()) if move not in moves]
        self._scattering = False
        for frame in state.frames():
            self._scattering = self._scattering or frame.step is infection.SCATTER
        if state.picking():
            self._answer(state)
        elif state.top().step is not ACTIONS:
            self._at_window(state)
        elif state.stage == UNROLLED:
            self._before_roll(state)
        else:
            self._act(state, width)
        plans = [plan for plan in self._plans if plan.moves and plan.moves[0] in moves]
        if not any(self._own(plan) for plan in plans):
            own = [move for move in moves if move.seat == state.seat()]
            plans += [Plan([move], self._value(state)) for move in ([m for m in own if closes(m)] or own)[:1]]
        plans.sort(key=lambda plan: -plan.value)
        self._plans = plans
        self.scored = appraiser.scored

    def _ask(self, state: CureState) -> Worth:
        return self.appraiser.ask_before_scatter(state) if self._scattering else self.appraiser.ask(state)

    def _value(self, state: CureState) -> float:
        worth = self._ask(state)
        self.appraiser.settle()
        return worth.value

    # The actions

    def _before_roll(self, state: CureState) -> None:
        now = self._value(state)
        if state.must_roll():
            self._plans.append(Plan([state.book.get(ROLL, state.turn)], now))
        else:
            self._plans.append(Plan(_closing(state, self._ask(state)), now))
        for move in self._allowed:
            if move.action is research.UNLOCK:
                self._plans.append(Plan([move], self._value(self._after_move(state, move)) + _DIE))
        self._lifts(state, 0.0)

    def _act(self, state: CureState, width: i64) -> None:
        gamble = self._gamble_now = self._solved(state, max(1, width // 100))
        line = gamble.best_line(state.dice)
        spend = self._spend(state, line)
        self._plans.append(spend)
        best = spend
        for face in members(kinds(state.dice)):
            plan = Plan([state.book.get(REROLL, state.turn, face)], gamble.rerolling(state.dice, face))
            if gamble.on_the_brink:
                plan.moves = _emptying_centre(state, gamble.best_line(state.dice - one(face))) or plan.moves
            self._plans.append(plan)
            best = plan if plan.value > best.value else best
        for move in self._events(state):
            event = state.box.events[move.a]
            if isinstance(event, events.ChangeOfPlans):
                self._change_plans(state, move, gamble)
            elif best is spend and (line.length == 0 or isinstance(event, events.MobileHospital)):
                self._buy(state, move, best.value - self._value(state))
        if best is spend and line.length == 0:
            self._lifts(state, best.value - self._value(state))

    def _solved(self, state: CureState, keep: i64) -> Gamble:
        appraiser = self.appraiser
        key = stir(
            appraiser.judge.table_key(state), total(state.dice) | state.spare_treats << 4 | state.stage << 8
        )
        key = stir(key, keep << 1 | (1 if state.ignored_biohazard else 0))
        kept = self._kept
        if kept is not None and key == self._kept_for and kept.serves(state) and not appraiser.banned:
            return kept
        kept = Gamble(appraiser, state, keep)
        self._kept, self._kept_for = (None if appraiser.banned else kept), key
        return kept

    def _spend(self, state: CureState, line: Line) -> Plan:
        moves = line.moves_from(state)
        # Events are weighed when the dice are spent, so the plan stops short while one could be bought.
        playable: list[Move] = []
        for seat in range(state.seats):
            line.state.offer_anytime(seat, playable)
        if not moves or not playable:
            moves += _closing(state, line.worth)
        return Plan(moves, line.value())

    def _change_plans(self, state: CureState, move: Move, gamble: Gamble) -> None:
        wanted = gamble.best_within(state.dice, 3)
        if wanted == state.dice:
            return
        after, moves = self._after_move(state, move), [move]
        while after.picking():
            answers = after.moves(after.seat())
            step = open_pick(after)
            if step is PAY:
                answers = [usual_pick(after)]
            else:
                sign: i64 = 1 if step is events.CHANGE_DIE else -1
                answers = [
                    answer
                    for answer in answers
                    if answer.action is DONE
                    or sign * (amount(after.dice, answer.a) - amount(wanted, answer.a)) > 0
                ] or answers
            moves.append(answers[0])
            self.step(after, answers[0])
        price = self._value(state) - self._value(after)
        self._plans.append(Plan(moves, gamble.best_line(after.dice).value() - price - _MARGIN))

    # Windows and picks

    def _at_window(self, state: CureState) -> None:
        now = self._value(state)
        step = state.top().step
        costs = [0.0]
        if step is windows.BEFORE_BIOHAZARDS:
            costs = biohazard_costs(self.appraiser, state, state.biohazards)
        self._plans.append(Plan([state.book.get(windows.CONTINUE, state.turn)], now - costs[-1]))
        for move in self._events(state):
            event = state.box.events[move.a]
            if isinstance(event, events.NearMiss):
                missed = 1.0 - odds.biohazard_chance(state, 1, 1)
                paid = self._value(_paid(state, move))
                hit = (1.0 - missed) * chance_of(paid - costs[-1])
                self._plans.append(Plan([move], logit_of(missed * chance_of(paid - costs[-2] + _DIE) + hit)))
            elif isinstance(event, events.SecondOpinion):
                self._plans.append(Plan([move], self._second_opinion(_paid(state, move))))
            elif self._scattering:
                self._buy(state, move, 0.0)

    def _second_opinion(self, state: CureState) -> float:
        """The value of rolling the lowest die again."""
        short = CURE_TARGET - research.cure_total(state)
        chance = odds.reach_chance(state, state.cure_colour, members(kinds(state.cure_roll))[0] + short)
        cured = self.appraiser.ask_cured(state, state.cure_colour)
        failed = self._value(state)
        return logit_of(chance * chance_of(cured.value) + (1.0 - chance) * chance_of(failed)) - _MARGIN

    def _answer(self, state: CureState) -> None:
        """A pick that no plan foresaw, as after a seat was handed to a bot."""
        step = open_pick(state)
        if step is events.ROLL_AGAIN:
            self._plans.append(Plan(state.moves(state.seat())[:1], self._second_opinion(state)))
        elif step is PAY:
            self._plans.append(Plan([usual_pick(state)], self._value(state)))
        elif (
            not isinstance(step, Payment) and step is not events.CHANGE_DIE and step is not events.CHANGE_FACE
        ):
            choice = self._best_picks(state, [])
            self._plans.append(Plan(choice.moves, choice.worth.value))

    def _events(self, state: CureState) -> list[Move]:
        """The CDC is common property, so only the seat whose turn it is spends it."""
        return [move for move in self._allowed if move.action is PLAY and move.seat == state.turn]

    def _buy(self, state: CureState, move: Move, lead: float) -> None:
        choice = self._best_picks(self._after_move(state, move), [move])
        self._plans.append(Plan(choice.moves, choice.worth.value + lead - _MARGIN))

    def _lifts(self, state: CureState, lead: float) -> None:
        lifts = [move for move in self._allowed if move.action is LIFT]
        worths = [self._ask(self._after_move(state, move)) for move in lifts]
        self.appraiser.settle()
        for index, move in enumerate(lifts):
            self._plans.append(Plan([move], worths[index].value + lead - _MARGIN))

    def _best_picks(self, state: CureState, moves: list[Move]) -> Choice:
        """Takes the best answer, one change of the table at a time."""
        best = Choice(moves, state, self._ask(state))
        while best.state.picking():
            choices: list[Choice] = []
            self._next_changes(best.state, best.moves, choices)
            self.appraiser.settle()
            if not choices:
                break
            best = choices[0]
            for choice in choices:
                best = choice if choice.worth.value > best.worth.value else best
        self.appraiser.settle()
        return best

    def _next_changes(self, state: CureState, moves: list[Move], out: list[Choice]) -> None:
        key = self.appraiser.judge.table_key(state)
        for move in [usual_pick(state)] if open_pick(state) is PAY else state.moves(state.seat()):
            if move in self.appraiser.banned:
                continue
            after = self._after_move(state, move)
            if after.picking() and self.appraiser.judge.table_key(after) == key:
                self._next_changes(after, [*moves, move], out)
            else:
                out.append(Choice([*moves, move], after, self._ask(after)))

    def _after_move(self, state: CureState, move: Move) -> CureState:
        after = state.copy()
        self.step(after, move)
        return after


def _closing(state: CureState, worth: Worth) -> list[Move]:
    give = worth.give
    last = state.book.get(END, state.turn)
    if worth.cure != NONE:
        last = state.book.get(research.CURE, state.turn, worth.cure)
    return [last] if give is None else [give, last]


def _emptying_centre(state: CureState, line: Line) -> list[Move]:
    """The plan's first moves, as far as they take dice out of the centre that an epidemic would scatter."""
    moves: list[Move] = []
    for move in line.moves_from(state):
        action = move.action
        empties = action is research.SAMPLE or action is treatment.RELEASE or action is treatment.CONTAIN
        if not empties and action.verb != "pick":
            break
        moves.append(move)
    return moves if state.places[CENTRE] else []


def _paid(state: CureState, move: Move) -> CureState:
    """The table with an event paid for, and nothing else of it done."""
    after = state.copy()
    for _ in range(state.box.costs[move.a]):
        after.carry(members(kinds(after.places[CDC]))[0], CDC, BAG, 1)
    return after
