"""A save with moves cut out is refused; a whole one never is, with or without its count."""

import json
import random
from pathlib import Path

import pytest

import lazaretto
from lazaretto.games import GAMES

RELEASED = sorted((Path(__file__).parents[1] / "fixtures" / "saves").glob("*-1-finished.json"))


def refusal(save, moves):
    with pytest.raises(lazaretto.InvalidInput) as error:
        lazaretto.loads(json.dumps(save | {"moves": moves}))
    return error.value.code


def played(game, seed):
    table, chance = lazaretto.new(game, seed=seed), random.Random(seed)
    while table.outcome is None:
        table.play(chance.choice(table.moves()))
    return json.loads(table.dumps())


@pytest.mark.parametrize("game", GAMES)
def test_any_missing_move_is_noticed(game):
    save = played(game, 1)
    moves = save["moves"]
    for at in (0, len(moves) // 2, len(moves) - 1):
        assert refusal(save, moves[:at] + moves[at + 1 :]) == "moves-counted"


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_save_opens_without_its_count(game):
    for seed in range(4):
        save = played(game, seed)
        again = lazaretto.loads(json.dumps(save | {"move_count": None}))
        assert json.loads(again.dumps()) == save


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_save_that_lacks_a_turn_or_a_journey_is_noticed(path):
    save = json.loads(path.read_bytes())
    moves = save["moves"]
    first, second = [at for at, row in enumerate(moves) if row.get("new_turn")][:2]
    assert refusal(save, moves[: first + 1] + moves[second + 1 :]) == "moves-missing"
    at = next(
        at for at in range(first + 1, len(moves)) if any(f["kind"] == "moved" for f in moves[at]["facts"])
    )
    assert refusal(save, moves[:at] + moves[at + 1 :]) == "moves-missing"
