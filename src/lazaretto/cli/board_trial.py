"""Lets bots play a board briefly, to tell whether it makes a game."""

from collections import Counter
from typing import Any

from lazaretto.cli.console import progress, say, tell_once_if_uncompiled
from lazaretto.lab.plan import RunPlan

GAMES = 60
# The same bots lose about one game in eight on the world map.
_HOPELESS_WINS = 6
_TRIVIAL_LOSSES = 1


def verdict(board: dict[str, Any]) -> str:
    plan = RunPlan.read("pandemic", "quick", None, 2, "standard", None, {"board": board}, 1)
    tell_once_if_uncompiled()
    results = []
    with progress(say("simulate-playing"), GAMES, 0) as show:
        for number in range(GAMES):
            results += plan.play(number)
            show(number + 1)
    losses = Counter(result.outcome for result in results if not result.won)
    wins = GAMES - losses.total()
    size = {"cities": len(board["cities"]), "links": len(board["links"])}
    turns = round(sum(result.turns for result in results) / GAMES)
    trial = say("check-board-trial", wins=wins, games=GAMES, turns=turns)
    if wins <= _HOPELESS_WINS:
        [(outcome, _)] = losses.most_common(1)
        return " ".join(
            (say("check-board-hopeless", **size), trial, say("check-board-easier", outcome=outcome))
        )
    if losses.total() <= _TRIVIAL_LOSSES:
        return " ".join((say("check-board-trivial", **size), trial, say("check-board-harder")))
    return " ".join((say("check-board", **size), trial))
