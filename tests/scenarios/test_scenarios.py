"""Worked examples of the rules. Each is a position, moves and part of the position that must result.

A move that starts with "!" must be refused; "finish" is `continue` for as long as that is legal.
"""

import json
from pathlib import Path

import pytest

import lazaretto
from lazaretto.games import GAMES

ORDERED = {"player_deck", "infection_deck", "event_deck"}
SCENARIOS = [
    pytest.param(scenario, id=f"{game}-{scenario['name']}")
    for game in GAMES
    for scenario in json.loads(Path(__file__).with_name(f"{game}.json").read_text("utf-8"))
]


def canonical(value):
    if isinstance(value, dict):
        return {key: canonical(item) for key, item in value.items()}
    return sorted(value, key=str) if isinstance(value, list) else value


def check(expected, actual):
    for key, wanted in expected.items():
        if key == "players":
            for player, found in zip(wanted, actual[key], strict=False):
                check(player, found)
        elif key in ORDERED:
            assert actual[key] == wanted, key
        else:
            assert canonical(actual.get(key)) == canonical(wanted), key


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    game = lazaretto.from_position(scenario["position"])
    for move in scenario["moves"]:
        if move == "finish":
            while "continue" in map(str, game.moves()):
                game.play("continue")
        elif move.startswith("!"):
            before = game.position()
            with pytest.raises(lazaretto.IllegalMove) as refusal:
                game.play(move[1:])
            assert not str(refusal.value).startswith("error-")
            assert game.position() == before
        else:
            game.play(move)
    check(scenario["expect"], game.position() | {"outcome": game.outcome, "seat": game.seat})
