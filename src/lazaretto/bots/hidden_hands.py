"""Fitting the hints' chances to games with hidden hands, which the network values as if they were open."""

from collections.abc import Callable

import numpy as np

from lazaretto.bots import registry
from lazaretto.bots.learning import logistic_fit
from lazaretto.bots.native.loop import Driver
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.network import HIDDEN_CALIBRATION, MOST_LOGIT, Floats, ValueNetwork
from lazaretto.games import rules_for

OPTION = "hidden_hands"


def fit(game: str, network: ValueNetwork, seeds: range, played: Callable[[int], None]) -> Floats:
    """From the value of each turn's first plan, in games that `quick` plays on those seeds."""
    rules, effort = rules_for(game), registry.effort(game, "quick")
    search = registry.new_search(game, network.scorer())
    inputs: list[list[float]] = []
    results: list[bool] = []
    for count, seed in enumerate(seeds, 1):
        rest, players = divmod(seed, len(rules.players))
        difficulty = rules.difficulties[rest % len(rules.difficulties)]
        state = rules.new(rules.players[players], difficulty, seed, None, {OPTION: True})
        planners, driver, turn = [Planner(search, effort) for _ in range(state.seats)], Driver(state), -1
        while state.outcome is None:
            seat = driver.seat
            move = planners[seat].decide(state, seat)
            if seat == state.turn and turn != state.turns:
                turn, value = state.turns, planners[seat].value
                if 0 < abs(value) < MOST_LOGIT:  # not what is certain, nor a plan that had no rival
                    inputs.append([value, 1, *search.evaluator.handicap(state, seat)[1:]])
            driver.take(move)
        results += [state.outcome == "won"] * (len(inputs) - len(results))
        played(count)
    start = np.array(HIDDEN_CALIBRATION, np.float32)
    return logistic_fit(
        np.array(inputs, np.float32).reshape(-1, len(start)), np.array(results, np.float32), start
    )
