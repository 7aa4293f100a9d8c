"""Whole games as commit e20d64e played them, at random and by `quick`. Never rewrite these fixtures."""

import gzip
import hashlib
import json
import random
from pathlib import Path

import pytest

import lazaretto

FIXTURES = Path(__file__).parents[1] / "fixtures"


def recorded(name):
    return json.loads(gzip.decompress((FIXTURES / name).read_bytes()))


def choose(moves, rng):
    """Each verb is as likely as any other, or flights would crowd out the rare moves."""
    by_verb = {}
    for move in sorted(moves, key=lambda move: (str(move), getattr(move, "seat", 0))):
        by_verb.setdefault(str(move).split()[0], []).append(move)
    return rng.choice(rng.choice(list(by_verb.values())))


def digest(env):
    """Of whose decision it is, and of every agent's observation and mask."""
    seen = map(env.observe, env.agents)
    arrays = [one[key].tobytes() for one in seen for key in ("observation", "action_mask")]
    return hashlib.sha256(b"".join([env.agent_selection.encode(), *arrays])).hexdigest()[:6]


def play_out(game):
    rng, moves = random.Random(1), []
    while game.outcome is None:
        moves.append(choose(game.moves(), rng))
        game.play(moves[-1])
    return {"moves": [str(move) for move in moves], "position": game.position()}


each_game = pytest.mark.parametrize("game", ["pandemic", "iberia", "cure", "legacy"])


@each_game
def test_environment_1_observes_whole_games_as_it_did(game):
    for case in recorded("environment-1.json.gz")[game]:
        env = lazaretto.env(game, version=1, **case["setup"])
        env.reset(seed=case["seed"])
        for number, (seen, action) in enumerate(case["decisions"]):
            assert digest(env) == seen, (case["setup"], case["seed"], number)
            env.step(env.action_names.index(action))
        assert (digest(env), env.infos["player_0"]["outcome"]) == (case["last"], case["outcome"])


@each_game
def test_a_save_from_within_any_step_plays_on_as_it_did(game):
    cases = [case for case in recorded("steps-1.json.gz") if case["save"]["game"] == game]
    assert len(cases) > 10
    for case in cases:
        now = play_out(lazaretto.loads(json.dumps(case["save"])))
        assert now["moves"] == case["moves"], case["save"]["start"]["steps"]
        position, then = now["position"], case["position"]
        seats = zip(position["players"], then["players"], strict=True)
        position["players"] = [{key: player[key] for key in old} for player, old in seats]
        assert {key: position[key] for key in then} == then
