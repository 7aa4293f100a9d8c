"""Saves as each format version wrote them, and the deals that seeds gave. Never rewrite a fixture."""

import json
from pathlib import Path

import pytest

import lazaretto
from lazaretto.games import GAMES

SAVES = sorted((Path(__file__).parents[1] / "fixtures" / "saves").glob("*.json"))


def holds(now, then):
    """Later versions may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_game_has_a_sample():
    assert {path.name.split("-")[0] for path in SAVES} == set(GAMES)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_it_opens_whole_and_plays_on(path):
    game = lazaretto.loads(path.read_bytes())
    assert holds(json.loads(game.dumps()), json.loads(path.read_bytes()))
    bot = lazaretto.bot("random", seed=1)
    while game.outcome is None:
        game.play(bot.choose(game.view(game.seat)))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_its_seed_deals_as_it_did(path):
    save = json.loads(path.read_bytes())
    start = save["start"]
    game = lazaretto.new(
        save["game"], len(start["players"]), start["difficulty"], start["seed"], **save["options"]
    )
    assert holds(json.loads(game.dumps())["start"], start)
