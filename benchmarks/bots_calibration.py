"""Hints' chances against what happened when the hint was followed and `quick` played on.

From a random turn on, a game takes a hint each time that its chance enters a new band, so that the rare
bands get hints too. The luck after a hint is left out of the result: see `native/luck.py`.
"""

import argparse
import json
import random
from bisect import bisect
from functools import partial
from itertools import pairwise
from statistics import fmean

from bots_arena import Deals, luck, mean_with_interval, play_out

from lazaretto import bots
from lazaretto.bots import registry
from lazaretto.bots.chances import Calibration
from lazaretto.bots.native.loop import Driver
from lazaretto.bots.native.planner import Planner
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.record import find
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.lab import workers

EDGES = [0.1, 0.3, 0.5, 0.7, 0.9]
Trial = tuple[float, float]  # the hint's chance, and the result less luck


def hints_in(deals: Deals, number: int) -> list[Trial]:
    state, due = deals.deal(number), random.Random(number).randint(1, 14)
    team = [registry.planner(deals.game, "quick") for _ in range(state.seats)]
    driver, turn = Driver(state), -1
    trials: dict[int, Trial] = {}
    while state.outcome is None:
        seat, planner = driver.seat, team[driver.seat]
        planner.value = 0.0
        move = planner.decide(state, seat)
        if planner.value and seat == state.turn == state.seat() and turn != state.turns >= due:
            turn, calibration = state.turns, Calibration(planner.search.evaluator, state, seat)
            band = bisect(EDGES, calibration.chance(planner.value + planner.search.left_out(state)))
            if band not in trials:
                trials[band] = follow_hint(state, [one.twin() for one in team])
        driver.take(move)
    return list(trials.values())


def follow_hint(start: State, team: list[Planner]) -> Trial:
    state, made, hint = start.copy(), list[Move](), bots.advise(start.view(start.seat()), 1)[0]
    for text, mover in zip(hint["moves"], hint["seats"], strict=True):
        if text == "end":  # the others may still want to play an event
            continue
        try:
            made.append(find(state, text, mover))
        except IllegalMove:
            assert state.reveals > start.reveals  # as when a cure opens the story; a table stops there too
            break
        state.apply(made[-1])
    if state.outcome is None:
        made += play_out(team, state)
    return hint["win"], (state.outcome == "won") - luck(team[0], start.copy(), made)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", type=int)
    parser.add_argument("--game", default="pandemic")
    parser.add_argument(
        "--options", type=json.loads, default={}, help='as JSON, such as {"hidden_hands": true}'
    )
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--jobs", type=int, default=workers.cores())
    given = parser.parse_args()
    rules, story = rules_for(given.game), given.game == "legacy"
    deals = Deals(given.game, list(rules.players), list(rules.difficulties), given.options, story, given.seed)
    games = workers.in_order(partial(hints_in, deals), range(given.games), given.jobs)
    trials = [trial for game in games for trial in game]
    print("| Band | Hints | Said | Won, less luck | Won less said |\n|---|--:|--:|--:|--:|")
    for low, high in pairwise([0.0, *EDGES, 1.001]):
        if band := [(said, won) for said, won in trials if low <= said < high]:
            said, won = (f"{fmean(column):.1%}" for column in zip(*band, strict=True))
            error = mean_with_interval([won - said for said, won in band], "+.1f")
            print(f"| {low * 100:.0f}–{high:.0%} | {len(band)} | {said} | {won} | {error} |")


if __name__ == "__main__":
    main()
