"""Hint's chances against what happened. `quick` plays, and follows one hint at a random turn of each game."""

import argparse
import json
import random
from itertools import pairwise

from lazaretto import bots
from lazaretto.bots.native.loop import Driver
from lazaretto.engine.record import find
from lazaretto.games import rules_for
from lazaretto.lab.statistics import wilson

BANDS = (0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001)


def trial(game: str, number: int, seed: int, options: dict[str, bool]) -> tuple[float, bool] | None:
    """The best plan's chance and whether the game was won; None if it ended before the hint was due."""
    rules, chance = rules_for(game), random.Random(f"{seed}:{number}")
    state = rules.blank(chance.choice(rules.players), chance.choice(rules.difficulties), None, options)
    state.begin(chance.getrandbits(48))
    players = [bots.bot("quick", seat).player for seat in range(state.seats)]
    due, said = chance.randint(1, 20), None
    driver = Driver(state)
    while state.outcome is None:
        if said is None and state.turns == due:
            seat = state.seat()
            best = bots.advise(state.view(seat))[0]
            said = best["win"]
            for move, mover in zip(best["moves"], best["seats"], strict=True):
                if move != "end":  # the others may still want to play an event
                    state.apply(find(state, move, mover))
            driver = Driver(state)
        else:
            driver.take(players[driver.seat].decide(state, driver.seat))
    return None if said is None else (said, state.outcome == "won")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--game", default="pandemic")
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--hidden-hands", action="store_true")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    arguments = parser.parse_args()
    game, options = (
        arguments.game,
        arguments.options | ({"hidden_hands": True} if arguments.hidden_hands else {}),
    )
    trials = [
        one for number in range(arguments.games) if (one := trial(game, number, arguments.seed, options))
    ]
    print("| Hint said | Hints | Predicted | Won |\n|---|---|---|---|")
    for low, high in [*pairwise(BANDS), (BANDS[0], BANDS[-1])]:
        band = [(said, won) for said, won in trials if low <= said < high]
        if band:
            wins, predicted = sum(won for _, won in band), sum(said for said, _ in band) / len(band)
            least, most = wilson(wins, len(band))
            actual = f"{wins / len(band):.0%} ({least * 100:.0f}–{most * 100:.0f})"
            print(f"| {low * 100:.0f}–{high:.0%} | {len(band)} | {predicted:.0%} | {actual} |")


if __name__ == "__main__":
    main()
