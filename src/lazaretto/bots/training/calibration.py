"""Fitting the hints' chances to games that `quick` plays in earnest: practice is narrower and bolder."""

from typing import NamedTuple

import numpy as np

from lazaretto.bots import registry
from lazaretto.bots.chances import setup_measures
from lazaretto.bots.native.loop import Driver
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.search import Search
from lazaretto.bots.network import MOST_LOGIT, UNCALIBRATED, Floats, Weights
from lazaretto.bots.training.deals import deal, setup_of
from lazaretto.bots.training.replay_buffer import sigmoid
from lazaretto.engine.moves import Move
from lazaretto.games import rules_for

_HIDDEN = "hidden_hands"
_CAUTION = 100


class CalibrationGame(NamedTuple):
    """For each turn: the value of its first plan, 1, and the measures of the set-up or the handicap."""

    inputs: list[list[float]]
    hidden: bool
    results: list[float]  # 1 for a win, less the luck from that turn on


def trial(game: str, search: Search, number: int) -> CalibrationGame:
    """Where hands can be hidden, they are in every other game."""
    setup = setup_of(game, number)
    hidden = _HIDDEN in rules_for(game).options and number % 2 == 1
    options = {key: value for key, value in setup["options"].items() if key != _HIDDEN}
    state = deal(game, number, setup | {"options": options | ({_HIDDEN: True} if hidden else {})})
    effort = registry.effort(game, "quick")
    planners, driver, turn = [Planner(search, effort) for _ in range(state.seats)], Driver(state), -1
    inputs: list[list[float]] = []
    start, plies, made = state.copy(), [], list[Move]()
    driver.made = made
    while state.outcome is None:
        seat = driver.seat
        planners[seat].value = 0.0
        move = planners[seat].decide(state, seat)
        value = planners[seat].value
        if seat == state.turn and turn != state.turns and 0 < abs(value) < MOST_LOGIT:
            turn = state.turns
            plies.append(len(made))
            measures = search.evaluator.handicap(state, seat)[1:] if hidden else setup_measures(state)
            inputs.append([value + search.left_out(state), 1, *measures])
        driver.take(move)
    luck = search.luck_meter().of_moves(start, made)
    return CalibrationGame(inputs, hidden, [(state.outcome == "won") - sum(luck[ply:]) for ply in plies])


def calibrations(trials: list[CalibrationGame]) -> Weights:
    start = UNCALIBRATED["calibration"] + UNCALIBRATED["setup_calibration"]
    line, setup = np.split(_fit([one for one in trials if not one.hidden], start), [2])
    hidden = _fit([one for one in trials if one.hidden], UNCALIBRATED["hidden_calibration"])
    return {"calibration": line, "setup_calibration": setup, "hidden_calibration": hidden}


def _fit(trials: list[CalibrationGame], start: tuple[float, ...]) -> Floats:
    inputs = np.array([row for one in trials for row in one.inputs], np.float32).reshape(-1, len(start))
    results = np.array([result for one in trials for result in one.results], np.float32)
    return logistic_fit(inputs, results, np.array(start, np.float32))


def logistic_fit(inputs: Floats, results: Floats, unchanged: Floats) -> Floats:
    """The inputs' weights, by Newton's method. Few rows move them little from `unchanged`."""
    caution = _CAUTION * np.eye(len(unchanged))
    found = unchanged.copy()
    for _ in range(20):
        chances = sigmoid(inputs @ found)
        slope = inputs.T @ (chances - results) + _CAUTION * (found - unchanged)
        found -= np.linalg.solve((inputs.T * chances * (1 - chances)) @ inputs + caution, slope)
    return found
