"""A seat's player: it searches, keeps its plan while nothing unforeseen happens, and plays it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.judge import closes
from lazaretto.bots.native.lookahead import Effort, look_ahead
from lazaretto.bots.native.loop import Player
from lazaretto.bots.native.search import CERTAIN, Plan, Search, chance_of, logit_of, moves_of
from lazaretto.bots.native.sheet import stir
from lazaretto.engine.bits import bit
from lazaretto.engine.chance import Chance
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

_ALIKE: Final = 3
_GUESSES: Final = 6  # deals of the hidden hands on which the leading plans are checked
_GUESSED_PLANS: Final = 24


class Finding:
    """A search of an open table. Every seat would find the same, so the bots of one game share it."""

    def __init__(self, planner: Planner, state: State, team: Plan | None, own: list[Plan]) -> None:
        self.score = planner.search.score
        self.effort = planner.effort
        self.state = state
        self.frame = state.stack
        self.key = planner.search.judge.key(state)
        self.team = team
        self.own = own

    def serves(self, planner: Planner, state: State) -> bool:
        if state is not self.state or state.stack is not self.frame or planner.effort is not self.effort:
            return False
        return planner.search.score is self.score and planner.search.judge.key(state) == self.key


_LATEST: Final[list[Finding | None]] = [None]


class Planner(Player):
    def __init__(self, search: Search, effort: Effort, seed: int) -> None:
        self.search = search
        self.effort = effort
        self.seed = seed
        self._plan: list[Move] = []
        self._expected: i64 = -1

    def decide(self, state: State, seat: i64) -> Move | None:
        return self.choose(state, seat, state.moves(seat))

    def choose(self, state: State, seat: i64, allowed: list[Move]) -> Move | None:
        """One of `allowed`, or None where the seat is not awaited and has no reason to step in."""
        if not allowed:
            return None
        judge = self.search.judge
        awaited = seat == state.seat()
        if awaited:
            move = allowed[0] if len(allowed) == 1 else judge.offhand(state, allowed)
            if move is not None:
                self._plan = []
                return move
        if not (self._plan and self._plan[0] in allowed and self._sign(state, seat) == self._expected):
            self._plan = self._make_plan(state, seat, allowed)
        if not self._plan or self._plan[0] not in allowed:
            self._plan = []
            return allowed[0] if awaited else None
        move = self._plan[0]
        if not closes(move):  # a closing move may be held back and asked for again
            self._plan = self._plan[1:]
            after = state.imagine(seat, Chance(0))
            after.apply(move)
            self._expected = self._sign(after, seat)
        else:
            self._plan = []
        return move

    def plans(self, state: State, seat: i64, allowed: list[Move], count: i64, alike: i64) -> list[Plan]:
        """The awaited seat's best plans by the turn's search alone."""
        world = self._world(state, seat)
        self.search.run(world, allowed, self.effort.width)
        if not self.search.judge.has_secrets(state):
            return self.search.leading(count, alike)
        plans = self.search.leading(count if count > _GUESSED_PLANS else _GUESSED_PLANS, alike)
        return self._on_other_guesses(state, seat, plans)[:count]

    def refine(self, state: State, seat: i64, plans: list[Plan], keep: i64) -> list[Plan]:
        """Looks ahead from those plans that are in the running."""
        lead = plans[0].value
        close = [
            plan for rank, plan in enumerate(plans) if rank < keep or plan.value > lead - self.effort.margin
        ]
        if self.effort.deals == 0 or len(close) < 2 or abs(lead) > CERTAIN / 2.0:
            return plans[:keep]
        chance = Chance(self.seed, self._sign(state, seat) & 0xFFFFFFFF)
        return look_ahead(self.search, state, seat, close, self.effort, chance, keep)

    def _make_plan(self, state: State, seat: i64, allowed: list[Move]) -> list[Move]:
        unusual = self.search.judge.has_secrets(state) or len(allowed) != len(state.moves(seat))
        if seat != state.seat():
            team = self._helping(state, seat, allowed) if unusual else self._finding(state, seat).team
            return self.search.judge.stand_in(state, team.moves, seat) if team and team.moves else []
        if unusual:
            plans = self.plans(state, seat, allowed, self.effort.plans, _ALIKE)
        else:
            plans = self._finding(state, seat).own
        return self.refine(state, seat, plans, 1)[0].moves if plans else []

    def _finding(self, state: State, seat: i64) -> Finding:
        found = _LATEST[0]
        if found is None or not found.serves(self, state):
            world = self._world(state, seat)
            self.search.run(world, world.all_moves(), self.effort.width)
            if self.effort.plans > 1:
                own = self.search.leading(self.effort.plans, _ALIKE)
            else:
                best = self.search.best(False)
                own = [] if best is None else [best]
            found = _LATEST[0] = Finding(self, state, self.search.best(True), own)
        return found

    def _helping(self, state: State, seat: i64, allowed: list[Move]) -> Plan | None:
        world = self._world(state, seat)
        if not self.search.judge.options(world, allowed, None):
            return None
        self.search.run(world, allowed + moves_of(world, bit(world.seat())), self.effort.width)
        return self.search.best(True)

    def _world(self, state: State, seat: i64) -> State:
        """The state with all that the seat cannot know dealt anew. No search ever sees the true one."""
        secrets = self.search.judge.has_secrets(state)
        world = state.imagine(seat, Chance(self.seed if secrets else 0))
        self.search.judge.lay_open(world)
        return world

    def _sign(self, state: State, seat: i64) -> i64:
        """A hash of what the seat sees."""
        if state.outcome is not None:
            return -1
        key = self.search.judge.key(state.imagine(seat, Chance(0)))
        return stir(stir(key, state.turn), len(state.frames()))

    def _on_other_guesses(self, state: State, seat: i64, plans: list[Plan]) -> list[Plan]:
        """Values the plans on several deals of the hidden hands, so that none counts on one lucky guess."""
        if len(plans) < 2:
            return plans
        search = self.search
        totals = [0.0] * len(plans)
        for guess in range(_GUESSES):
            world = state.imagine(seat, Chance(self.seed, guess + 1))
            search.judge.lay_open(world)
            values = search.value_all(world, plans)
            for index in range(len(plans)):
                totals[index] += chance_of(values[index])
        valued = [
            Plan(plan.moves, logit_of(totals[index] / float(_GUESSES))) for index, plan in enumerate(plans)
        ]
        valued.sort(key=lambda plan: -plan.value)
        return valued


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
