# uncompiled: its time goes to the searches that it calls
"""Judging plans by playing on from them, with the same fresh deals for every plan.

Most of what happens after a plan is luck, which would take hundreds of games to average out. So the network
values each plan on many deals, which is cheap, and on a few of them the next turns are searched. Of those
turns only the gain counts: how much better the search does than the network expected just before it.
"""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.evaluator import PATIENCE, closes, listed
from lazaretto.bots.native.logits import chance_of, final_value, logit_of
from lazaretto.bots.native.search import Plan, Search, follow, team_plan
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_MOST_STEPS: Final = 400
# Each deal cuts the decks at another place. With Fibonacci numbers, the first few are far apart too.
_DEALS: Final = 21
_STRIDE: Final = 13
_FADE: Final = 0.8  # what a figure counts for, beside the one before it
_SURE: Final = 0.998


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
        patience: i64 = PATIENCE,
    ) -> None:
        self.width = width  # positions scored in each layer of the turn's search
        self.plans = plans  # how many are played on from
        self.deals = deals  # on which each plan that is left is played on, in each round
        self.turns = turns  # played on
        self.narrow = narrow  # the width while playing on
        self.margin = margin  # plans that are more logits than this behind the best are left out
        self.trust = trust  # how many deals the network's word counts for, that there is nothing to gain
        self.guesses = guesses  # deals of the hidden hands on which the leading plans are checked
        self.patience = patience  # positions tried for a certain win


def casual(width: i64) -> Effort:
    return Effort(width, patience=PATIENCE // 20)


class Trial:
    def __init__(self, plan: Plan, mean: float) -> None:
        self.plan = plan
        searched = chance_of(plan.value)
        self.start = self.chance = searched + _FADE * (mean - searched)
        self.gains = 0.0

    def logit(self) -> float:
        return logit_of(min(max(self.chance, 1.0 - _SURE), _SURE))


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
    worlds = _worlds(search, state, seat, memory, rng)
    trials = [
        Trial(plan, _mean(search, [_after_turn(search, world, plan.moves, 0) for world in worlds]))
        for plan in plans
    ]
    dealt = 0
    while True:
        some = worlds[dealt : dealt + effort.deals]
        dealt += len(some)
        for trial in trials:
            trial.gains += sum(_gain(search, world, trial.plan.moves, effort) for world in some)
            trial.chance = trial.start + trial.gains / (dealt + effort.trust)
        trials.sort(key=lambda trial: -trial.chance)
        # The more deals were tried, the less the next ones can change.
        least = trials[0].logit() - effort.margin * effort.trust / (dealt + effort.trust)
        left = min((len(trials) + 1) // 2, sum(trial.logit() >= least for trial in trials))
        if left <= keep:
            return [Plan(trial.plan.moves, trial.logit(), trial.plan.cures) for trial in trials[:keep]]
        del trials[left:]


def first_valued(search: Search, world: State, width: i64) -> Plan:
    """Plays on to the first decision that the search can value."""
    for _ in range(_MOST_STEPS):
        if world.outcome is not None:
            break
        plan = team_plan(search, world, width)
        if plan.value != 0.0:
            return plan
        follow(world, plan.moves)
    return Plan([], final_value(world))


def _worlds(search: Search, state: State, seat: i64, memory: list[int], rng: Rng) -> list[State]:
    evaluator = search.evaluator
    worlds: list[State] = []
    for number in range(_DEALS):
        if number == 0 or evaluator.has_secrets(state):
            world = evaluator.imagine(state, seat, memory, rng)
            evaluator.lay_open(world)
        else:
            world = evaluator.another_deal(worlds[0], number * _STRIDE % _DEALS, _DEALS)
        worlds.append(world)
    return worlds


def _mean(search: Search, worlds: list[State]) -> float:
    """The chance of winning, by the network."""
    meter = search.luck_meter()
    for world in worlds:
        meter.add(world, 0, 1.0 / len(worlds))
    return meter.settle(1)[0]


def _gain(search: Search, world: State, moves: list[Move], effort: Effort) -> float:
    # The first turn is set against its hasty end, so that the gain includes that of events and discards.
    expected, gain = _mean(search, [_after_turn(search, world, moves, 0)]), 0.0
    for turn in range(effort.turns):
        world = _after_turn(search, world, moves, effort.narrow)
        if turn > 0:
            expected = _mean(search, [world])
        world.settle()
        plan = first_valued(search, world, effort.narrow)
        gain += _FADE**turn * (chance_of(plan.value) - expected)
        if world.outcome is not None:
            break
        moves = plan.moves
    return gain


def _after_turn(search: Search, start: State, moves: list[Move], width: i64) -> State:
    """After the moves and the rest of the turn, just before the next. With no width, nobody searches."""
    world = start.copy()
    evaluator = search.evaluator
    for _ in range(_MOST_STEPS):
        reveals = world.reveals
        for move in moves:
            if world.reveals != reveals or not listed(move, world.moves(move.seat)):
                break
            move.action.apply(world, move)
            while True:
                if world.outcome is not None or evaluator.between_turns(world):
                    return world
                if world.top().advance(world):
                    break
        if width:
            moves = team_plan(search, world, width).moves
        else:
            moves = world.moves(world.seat())
            moves = [move for move in moves if closes(move)] or [evaluator.usual_answer(world, moves)]
    return world
