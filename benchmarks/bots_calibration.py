"""Hints' chances against what happened. `quick` plays, and follows one hint in each game.

Each game waits for its chance to enter a band, so that the rare bands get hints too. The luck after the hint
is left out of the result, which keeps its mean and narrows its interval: see `native/luck.py`.
"""

import argparse
import json
import random
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Any

from bots_arena import LUCK_DEALS, mean_with_interval

from lazaretto import bots
from lazaretto.bots import campaigning, registry
from lazaretto.bots.native.loop import Driver
from lazaretto.engine.moves import Move
from lazaretto.engine.record import find
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.lab import workers

BANDS = list(pairwise((0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001)))


def dealt(game: str, options: dict[str, Any], number: int, chance: random.Random) -> State:
    rules, seed = rules_for(game), chance.getrandbits(48)
    if game == "legacy":
        return campaigning.practice_game(number, seed)
    state: State = rules.blank(chance.choice(rules.players), chance.choice(rules.difficulties), None, options)
    state.begin(seed)
    return state


def trial(game: str, options: dict[str, Any], seed: int, number: int) -> tuple[float, float] | None:
    """The hint's chance, and the result less luck. None if the game ended before the hint was due."""
    chance = random.Random(f"{seed}:{number}")
    state, due, (low, high) = (
        dealt(game, options, number, chance),
        chance.randint(1, 14),
        chance.choice(BANDS),
    )
    team = [registry.planner(game, "quick") for _ in range(state.seats)]
    driver, turn = Driver(state), -1
    while state.outcome is None:
        seat, planner = driver.seat, team[driver.seat]
        planner.value = 0.0
        move = planner.decide(state, seat)
        if planner.value and seat == state.turn == state.seat() and turn != state.turns >= due:
            turn = state.turns
            if (
                low
                <= registry.win_chance(game, planner.value, planner.search.evaluator.handicap(state, seat))
                < high
            ):
                break
        driver.take(move)
    else:
        return None
    start, made, hint = state.copy(), list[Move](), bots.advise(state.view(state.seat()), 1)[0]
    for text, mover in zip(hint["moves"], hint["seats"], strict=True):
        if text != "end":  # the others may still want to play an event
            made.append(find(state, text, mover))
            state.apply(made[-1])
    if state.outcome is None:
        driver = Driver(state)
        driver.made = made
    while state.outcome is None:
        driver.take(team[driver.seat].decide(state, driver.seat))
    meter = team[0].search.luck_meter()
    meter.deals = LUCK_DEALS
    return hint["win"], (state.outcome == "won") - sum(meter.of_moves(start, made))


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
    play = partial(trial, given.game, given.options, given.seed)
    trials = [one for one in workers.in_order(play, range(given.games), given.jobs) if one]
    print("| Band | Hints | Said | Won, less luck | Won less said |\n|---|--:|--:|--:|--:|")
    for low, high in [*BANDS, (0.0, 1.001)]:
        if band := [(said, won) for said, won in trials if low <= said < high]:
            said, won = (f"{fmean(column):.1%}" for column in zip(*band, strict=True))
            error = mean_with_interval([won - said for said, won in band], "+.1f")
            print(f"| {low * 100:.0f}–{high:.0%} | {len(band)} | {said} | {won} | {error} |")


if __name__ == "__main__":
    main()
