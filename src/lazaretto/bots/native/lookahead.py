# uncompiled: its time goes to the searches that it calls
"""Judging plans by playing on from them, with the same fresh deals for every plan."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.logits import chance_of, final_value, logit_of
from lazaretto.bots.native.search import Plan, Search, follow, team_plan
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_MOST_STEPS: Final = 400


class Effort:
    """How hard a bot thinks. Budgets are counts, never seconds, so that a seeded bot repeats itself."""

    def __init__(
        self,
        width: i64,
        plans: i64 = 1,
        deals: i64 = 0,
        turns: i64 = 1,
        narrow: i64 = 0,
        margin: float = 0.0,
        trust: float = 0.0,
        guesses: i64 = 5,
    ) -> None:
        self.width = width  # positions scored in each layer of the turn's search
        self.plans = plans  # how many are played on from
        self.deals = (
            deals  # for each plan in the first round; later rounds have half the plans, twice the deals
        )
        self.turns = turns  # played on
        self.narrow = narrow  # the width while playing on
        self.margin = margin  # plans that are more logits than this behind the best are left out
        self.trust = trust  # how many deals the value of the plan's own position counts for
        self.guesses = guesses  # deals of the hidden hands on which the leading plans are checked


class Trial:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.total = 0.0
        self.value = 0.0


def play_on(search: Search, state: State, plan: Plan, effort: Effort) -> float:
    """The chance of winning after the plan and `effort.turns` more turns."""
    last = state.turns + effort.turns
    follow(state, plan.moves)
    for _ in range(_MOST_STEPS):
        if state.outcome is not None:
            break
        plan = team_plan(search, state, effort.narrow)
        if state.turns >= last and plan.value != 0.0:
            return chance_of(plan.value)
        follow(state, plan.moves)
    return chance_of(final_value(state))


def look_ahead(
    search: Search,
    state: State,
    seat: i64,
    memory: list[int],
    plans: list[Plan],
    effort: Effort,
    rng: Rng,
    keep: i64,
) -> list[Plan]:
    """The best `keep` plans, best first, with new values. Each round drops the worse half."""
    trials = [Trial(plan) for plan in plans]
    deals = effort.deals
    dealt = 0.0
    while True:
        for _ in range(deals):
            world = search.evaluator.imagine(state, seat, memory, rng)
            search.evaluator.lay_open(world)
            for trial in trials:
                trial.total += play_on(search, world.copy(), trial.plan, effort)
        dealt += float(deals)
        for trial in trials:
            trial.value = (trial.total + effort.trust * chance_of(trial.plan.value)) / (dealt + effort.trust)
        trials.sort(key=lambda trial: -trial.value)
        if len(trials) <= keep + 1:
            return [
                Plan(trial.plan.moves, logit_of(trial.value), trial.plan.cures) for trial in trials[:keep]
            ]
        trials = trials[: (len(trials) + 1) // 2 if len(trials) > 2 * keep else keep]
        deals += effort.deals
