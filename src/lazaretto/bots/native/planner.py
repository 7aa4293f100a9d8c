"""A seat's player: it searches, keeps its plan while nothing unforeseen happens, and plays it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.evaluator import closes, listed
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.bots.native.logits import CERTAIN, logit_of
from lazaretto.bots.native.lookahead import Effort, look_ahead
from lazaretto.bots.native.loop import Player
from lazaretto.bots.native.search import Plan, Search, moves_of
from lazaretto.engine.bits import has, only
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_ALIKE: Final = 3
_DECIDED: Final = 5.0  # logits: so near an end, looking ahead has nothing to gain


class Finding:
    """A search of an open table. Every seat would find the same, so the bots of one game share it."""

    def __init__(self, planner: Planner, state: State) -> None:
        self.score = planner.search.score
        self.effort = planner.effort
        self.partners = planner.partners
        self.state = state
        self.stack = state.stack
        self.key = planner.search.evaluator.key(state)
        self.win: list[Move] = []
        self.team: Plan | None = None
        self.own: list[Plan] = []

    def serves(self, planner: Planner, state: State) -> bool:
        if state is not self.state or state.stack is not self.stack or planner.effort is not self.effort:
            return False
        same = planner.search.score is self.score and planner.partners == self.partners
        return same and planner.search.evaluator.key(state) == self.key


_LATEST: Final[list[Finding | None]] = [None]


class Planner(Player):
    """Its choices follow from what the seat sees, and from the cards of hidden hands that it has seen."""

    def __init__(self, search: Search, effort: Effort) -> None:
        self.search = search
        self.effort = effort
        search.evaluator.patience = effort.patience
        self.partners: i64 = -1  # the seats that can be counted on to play an event for the win
        self.intended: list[Move] = []  # what is left of the plan
        self.value = 0.0  # of the latest plan made as the awaited seat
        self.memory: list[int] = [0] * (MAX_SEATS + 1)  # see `Evaluator.remember`
        self.guessed_plans: i64 = 12  # from each search of a guess at the hidden hands
        self._expected: i64 = -1

    def decide(self, state: State, seat: i64) -> Move | None:
        return self.choose(state, seat, state.moves(seat))

    def choose(self, state: State, seat: i64, allowed: list[Move]) -> Move | None:
        """One of `allowed`, or None where the seat is not awaited and has no reason to step in."""
        if not allowed:
            return None
        evaluator = self.search.evaluator
        self.observe(state, seat)
        awaited = seat == state.seat()
        plan = self.intended
        self.intended = []
        if awaited:
            move = allowed[0] if len(allowed) == 1 else evaluator.offhand(state, allowed)
            if move is not None:
                return move
        if not (plan and plan[0] in allowed and self._sign(state, seat) == self._expected):
            plan = self._make_plan(state, seat, allowed)
        if not plan or plan[0] not in allowed:
            return _stand_by(allowed, len(plan) > 0) if awaited else None
        move = plan[0]
        if not closes(move):  # a closing move may be held back and asked for again
            self.intended = plan[1:]
            self._expected = self._sign(evaluator.foreseen(state, move), seat)
        return move

    def observe(self, state: State, seat: i64) -> None:
        if self.search.evaluator.has_secrets(state):
            self.search.evaluator.remember(state, seat, self.memory)

    def twin(self) -> Planner:
        """One that remembers the same."""
        twin = Planner(self.search, self.effort)
        twin.memory = self.memory.copy()
        return twin

    def winning_line(self, state: State, seat: i64, allowed: list[Move]) -> list[Move]:
        """Moves, of this seat and its partners, that are sure to win now; none if there are none."""
        if self._usual(state, seat, allowed):
            return self._finding(state, seat).win
        evaluator = self.search.evaluator
        refused = [move for move in state.moves(seat) if not listed(move, allowed)]
        world = state.determinize(seat, Rng(0))
        own, common = evaluator.guesses(world, seat), evaluator.guesses(world, NONE)
        partners = self.partners & evaluator.in_plain_sight(world)
        evaluator.lay_open(world)
        line = evaluator.winning_line(world, only(seat), own + refused) if seat == state.seat() else []
        # The others will play their part only in a win that they can see too.
        if not line and has(partners, state.turn) and has(partners, seat) and partners != only(seat):
            line = evaluator.winning_line(world, partners, common + refused)
            if refused and line and line[0].seat != seat:
                return []
        return line

    def best(self, state: State, seat: i64, allowed: list[Move]) -> Plan | None:
        """The awaited seat's choice, where it cannot be sure to win now."""
        if self._usual(state, seat, allowed):
            plans = self._finding(state, seat).own
        else:
            plans = self.plans(state, seat, allowed, self.effort.plans, _ALIKE)
        if not plans:
            return None
        lead = plans[0].value
        evaluator = self.search.evaluator
        steering = evaluator.steering
        close = [
            plan
            for plan in plans
            if (plan.cures and steering is None) or plan.value >= lead - self.effort.margin
        ]
        evaluator.steering = None  # these plans heed a request alike, and it does not bind the next player
        best = self.refine(state, seat, close, 1)[0]
        evaluator.steering = steering
        return best

    def plans(self, state: State, seat: i64, allowed: list[Move], count: i64, alike: i64) -> list[Plan]:
        """The awaited seat's best plans by the turn's search alone, and after them the best that cure."""
        search, evaluator = self.search, self.search.evaluator
        if not evaluator.has_secrets(state):
            search.run(self._world(state, seat), allowed, self.effort.width)
            search.add_cures(allowed, self.effort.width, [])
            return _with_cures(search.leading(count, alike), search.curing())
        # A hopeful guess finds the plans that count on a card, and an ordinary one those that do not.
        guesses: list[Move] = []
        found: list[Plan] = []
        for hopeful in (False, True):
            world = evaluator.imagine(state, seat, self.memory, Rng(int(hopeful)), hopeful)
            unsure = evaluator.guesses(world, seat)
            evaluator.lay_open(world)
            search.run(world, allowed, self.effort.width // (6 if hopeful else 3) + 1)
            search.add_cures(allowed, self.effort.width, unsure)
            leading = _with_cures(search.leading(max(count, self.guessed_plans), alike), search.curing())
            found += [plan for plan in leading if all(plan.moves != other.moves for other in found)]
            guesses += unsure
        plans = _until_a_guess(self._on_other_guesses(state, seat, found, count), guesses)
        return _with_cures(plans[:count], plans)

    def refine(self, state: State, seat: i64, plans: list[Plan], keep: i64) -> list[Plan]:
        """The best of these plans after looking ahead from them, if this bot does."""
        if self.effort.deals == 0 or len(plans) < 2 or abs(plans[0].value) > _DECIDED:
            return plans[:keep]
        rng = Rng(0, self._sign(state, seat) & 0xFFFFFFFF)
        return look_ahead(self.search, state, seat, self.memory, plans, self.effort, rng, keep)

    def _usual(self, state: State, seat: i64, allowed: list[Move]) -> bool:
        evaluator = self.search.evaluator
        if evaluator.steering is not None or evaluator.has_secrets(state):
            return False
        return len(allowed) == len(state.moves(seat))

    def _make_plan(self, state: State, seat: i64, allowed: list[Move]) -> list[Move]:
        line = self.winning_line(state, seat, allowed)
        if line:
            self.value = CERTAIN
            return line
        if seat == state.seat():
            plan = self.best(state, seat, allowed)
            self.value = 0.0 if plan is None else plan.value
            return [] if plan is None else plan.moves
        usual = self._usual(state, seat, allowed)
        team = self._finding(state, seat).team if usual else self._helping(state, seat, allowed)
        return self.search.evaluator.stand_in(state, team.moves, seat) if team and team.moves else []

    def _finding(self, state: State, seat: i64) -> Finding:
        found = _LATEST[0]
        if found is not None and found.serves(self, state):
            return found
        found = Finding(self, state)
        search, world = self.search, self._world(state, seat)
        found.win = search.evaluator.winning_line(world, self.partners, [])
        if not found.win:
            search.run(world, world.all_moves(), self.effort.width)
            search.add_cures(world.moves(world.seat()), self.effort.width, [])
            if self.effort.plans > 1:
                found.own = _with_cures(search.leading(self.effort.plans, _ALIKE), search.curing())
            else:
                best = search.best(False)
                found.own = [] if best is None else [best]
            found.team = search.best(True)
        _LATEST[0] = found
        return found

    def _helping(self, state: State, seat: i64, allowed: list[Move]) -> Plan | None:
        world = self._world(state, seat)
        if not self.search.evaluator.options(world, allowed, None):
            return None
        self.search.run(world, allowed + moves_of(world, only(world.seat())), self.effort.width)
        return self.search.best(True)

    def _world(self, state: State, seat: i64) -> State:
        """The state with all that the seat cannot know dealt anew. No search ever sees the true one."""
        world = self.search.evaluator.imagine(state, seat, self.memory, Rng(0))
        self.search.evaluator.lay_open(world)
        return world

    def _sign(self, state: State, seat: i64) -> i64:
        """A hash of what the seat sees."""
        if state.outcome is not None:
            return -1
        key = self.search.evaluator.key(state.determinize(seat, Rng(0)))
        return hash_combine(hash_combine(key, state.turn), len(state.steps()))

    def _on_other_guesses(self, state: State, seat: i64, plans: list[Plan], count: i64) -> list[Plan]:
        """Values the plans on several deals of the hidden hands, so that none counts on one lucky guess."""
        evaluator, guesses = self.search.evaluator, self.effort.guesses
        worlds = [evaluator.imagine(state, seat, self.memory, Rng(0, guess + 1)) for guess in range(guesses)]
        for world in worlds:
            evaluator.lay_open(world)
        totals = dict.fromkeys(plans, 0.0)
        for some in [worlds[: (guesses + 1) // 2], worlds[(guesses + 1) // 2 :]]:
            for index, total in enumerate(self.search.total_chances(some, plans)):
                totals[plans[index]] += total
            plans = sorted(plans, key=lambda plan: -totals[plan])
            plans = _with_cures(plans[: 2 * count + 3], plans)  # those that are still in the running
        return [Plan(plan.moves, logit_of(totals[plan] / float(guesses)), plan.cures) for plan in plans]


def _with_cures(plans: list[Plan], others: list[Plan]) -> list[Plan]:
    """The plans, and the first of the others for each set of cures that is not among them."""
    plans = plans.copy()
    for other in others:
        if other.cures and all(plan.cures != other.cures for plan in plans):
            plans.append(other)
    return plans


def _until_a_guess(plans: list[Plan], guesses: list[Move]) -> list[Plan]:
    """A plan stops where it would count on a card that may not be there: the player then sees if it is."""
    sure: list[Plan] = []
    for plan in plans:
        length = 0
        while length < len(plan.moves) and not listed(plan.moves[length], guesses):
            length += 1
        moves = plan.moves[:length]
        if all(moves != other.moves for other in sure):
            sure.append(plan if length == len(plan.moves) else Plan(moves, plan.value))
    return sure


def _stand_by(allowed: list[Move], for_another: bool) -> Move:
    """The others are asked before a closing move or a discard, which is dropped if one of them steps in."""
    closing = [move for move in allowed if for_another and closes(move)]
    return (closing or allowed)[0]


class AnyGame(Player):
    """Makes a planner for each game and seat that it is asked about."""

    def __init__(self, make: Callable[[str], Planner]) -> None:
        self._make = make
        self._planners: dict[tuple[str, int], Planner] = {}

    def planner(self, state: State, seat: int) -> Planner:
        key = (state.rules.id, seat)
        if key not in self._planners:
            self._planners[key] = self._make(state.rules.id)
        return self._planners[key]

    def decide(self, state: State, seat: i64) -> Move | None:
        return self.planner(state, seat).decide(state, seat)
