"""A fair search bot, on public names alone. It plans a turn on one imagined deal, and judges it on several.

python search_bot.py --games 20
lazaretto simulate pandemic --bot search_bot:SearchBot --difficulty introductory
"""

import argparse
import random
from collections.abc import Mapping
from statistics import fmean
from typing import Any

import lazaretto

CLOSING = ("end", "continue")  # After these, chance has its say.
WIDTH, DEPTH = 4, 8  # of the beam
FINALISTS, DEALS = 3, 4

Plan = list[str]


class SearchBot:
    def __init__(self, seed: int = 0) -> None:
        self.random = random.Random(seed)
        self.plan: Plan = []

    def choose(self, view: Mapping[str, Any]) -> str | None:
        if view["prompt"]["seat"] != view["seat"]:
            return None
        if not self.plan or self.plan[0] not in view["moves"]:
            # The bot never sees the real game, only others that it cannot tell from it.
            deals = [lazaretto.sample(view, self.random.getrandbits(60)) for _ in range(DEALS)]
            plans = best_plans(deals[0], view["seat"])
            self.plan = max(plans, key=lambda plan: worth(plan, deals, view["seat"]))
        return self.plan.pop(0)


def best_plans(start: lazaretto.Game, seat: int) -> list[Plan]:
    """A beam search of the seat's own moves, which scores each position once."""
    beam: list[tuple[float, Plan, lazaretto.Game]] = [(lazaretto.evaluate(start.view(seat)), [], start)]
    seen = set()
    found: list[tuple[float, Plan]] = []
    for _ in range(DEPTH):
        children = []
        for value, plan, game in beam:
            for move in map(str, game.moves(seat)):
                if move in CLOSING:
                    found.append((value, [*plan, move]))
                    continue
                child = game.copy()
                child.play(move)
                if (key := child.key()) not in seen:
                    seen.add(key)
                    children.append(([*plan, move], child))
        values = lazaretto.evaluate([child.view(seat) for _, child in children])
        beam = []
        for value, (plan, child) in sorted(zip(values, children, strict=True), key=lambda one: -one[0]):
            if child.outcome or child.seat != seat:
                found.append((value, plan))
            elif len(beam) < WIDTH:
                beam.append((value, plan, child))
    found = found or [(value, plan) for value, plan, _ in beam]
    return [plan for _, plan in sorted(found, key=lambda one: -one[0])[:FINALISTS]]


def worth(plan: Plan, deals: list[lazaretto.Game], seat: int) -> float:
    """The mean chance of winning after the plan, and the cards that each deal then turns."""
    games = [deal.copy() for deal in deals]
    for game in games:
        for move in plan:
            if move not in map(str, game.moves(seat)):  # It leant on a card that lies elsewhere here.
                break
            game.play(move)
        while "continue" in map(str, game.moves()):
            game.play("continue")
    return fmean(lazaretto.evaluate([game.view(seat) for game in games]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Let the search bot play Pandemic at the introductory level."
    )
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    result = lazaretto.simulate(
        "pandemic", SearchBot, arguments.games, difficulty="introductory", seed=arguments.seed
    )
    low, high = result["interval"]
    print(f"Won {result['wins']} of {result['games']} games (95% interval: {low:.0%} to {high:.0%}).")


if __name__ == "__main__":
    main()
