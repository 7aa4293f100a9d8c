"""What every game must do at every decision. LAZARETTO_SEEDS=N plays N games of each set-up."""

import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest
from playouts import choose, digest, joined

import lazaretto
from lazaretto.engine.rng import Rng
from lazaretto.games import GAMES

SEEDS = int(os.environ.get("LAZARETTO_SEEDS", "2"))
SYNONYMS = {"pick 0": "pick cross"}  # of an infection die; a player's die has a face of that name
CASES = [
    pytest.param(game, setup, seed * 100 + index, id=f"{game}-{index}-{seed}")
    for game in GAMES
    for index, setup in enumerate(joined(game).SETUPS)
    for seed in range(SEEDS)
]


def state_of(game):
    return game._record.state


def listed(game):
    return [(str(move), move.seat) for move in game.moves()]


def check_moves(game, heard, rng):
    """Someone can move, every listed move plays, and others are refused with nothing changed."""
    before = state_of(game).snapshot()
    moves = game.moves()
    assert game.moves(game.seat)
    assert len(set(listed(game))) == len(moves)
    for move in moves:
        game.copy().play(move)
    texts = {str(move) for move in moves}
    heard |= texts
    flights = {text.replace("direct", "fly") for text in texts}  # for anyone but the Pilot
    seats = {f"pick {role}" for role in state_of(game).role_ids()}  # a role also names its seat
    others = sorted(heard - texts - flights - seats - {SYNONYMS.get(text) for text in texts})
    for text in [*rng.sample(others, min(6, len(others))), "", "dance", "pick nothing"]:
        with pytest.raises(lazaretto.IllegalMove) as refusal:
            game.play(text)
        assert not str(refusal.value).startswith("error-"), text
    assert state_of(game).snapshot() == before


def check_copies(game):
    """A copy is independent, on the engine's own states too."""
    state = state_of(game)
    before = state.snapshot()
    twin = state.copy()
    for _ in range(12):
        if twin.outcome is None:
            twin.apply(twin.all_moves()[-1])
    twin = state.copy_over(twin)
    assert twin.snapshot() == before
    if twin.outcome is None:
        twin.apply(twin.all_moves()[0])
    assert state.snapshot() == before


def check_views(game, rules, rng):
    """Whatever is hidden from a seat can change without changing what it is sent, or what a bot sees."""
    state = state_of(game)
    seat = rng.choice([None, *range(state.seats), game.seat, game.seat])
    view = game.view(seat)
    assert json.loads(json.dumps(view)) == view
    assert "seed" not in view
    assert view["moves"] == ([] if seat is None else [str(move) for move in game.moves(seat)])
    if state.rules.all_see_alike(state):
        assert state.view(0, 1) | state.rules.write_seat(state, seat) == view
    snapshot = state.snapshot()
    rules.disguise(snapshot, seat, rng)
    other = state.rules.restore(snapshot)
    assert other.view(seat) == view
    assert other.move_annotations(seat) == state.move_annotations(seat)
    rebuilt = state.rules.from_view(view)
    assert rebuilt.view(seat) == view
    viewer = -1 if seat is None else seat
    imagined = state.determinize(viewer, Rng(5))
    assert imagined.view(seat) == view
    assert rebuilt.determinize(viewer, Rng(5)).snapshot() == imagined.snapshot()
    sampled = lazaretto.sample(json.loads(json.dumps(view)), 5)
    assert sampled.view(seat) == view
    assert state_of(sampled).snapshot() == state.rules.sample(other, seat, Rng(5)).snapshot()
    assert sampled.moves(sampled.seat)


def check_undo(game, before, moves_before):
    twin = game.copy()
    try:
        twin.undo()
    except lazaretto.IllegalMove:
        assert twin.position() == game.position()
        return
    assert game.outcome is None
    assert state_of(twin).snapshot() == before
    assert listed(twin) == moves_before


def check_position(game):
    position = game.position()
    again = lazaretto.from_position(json.loads(json.dumps(position)))
    assert again.position() == position
    assert listed(again) == listed(game)
    assert again.view(game.seat) == game.view(game.seat)


@pytest.mark.parametrize(("name", "setup", "seed"), CASES)
def test_a_random_game(name, setup, seed):
    rules, rng, heard = joined(name), random.Random(seed), set()
    game = lazaretto.new(name, seed=seed, **setup)
    start = state_of(game).snapshot()
    while game.outcome is None:
        state = state_of(game)
        before, moves_before = state.snapshot(), listed(game)
        if start["phase"] == "setup":
            start = before
        rules.check_pieces(before, start)
        check_moves(game, heard, rng)
        check_copies(game)
        check_views(game, rules, rng)
        # A whole save is slow to read, so most decisions resume from their snapshot alone.
        resumed = state.rules.restore(json.loads(json.dumps(before)))
        loaded = lazaretto.loads(game.dumps()) if rng.random() < 0.1 else None
        move = choose(game, rng)
        facts = game.play(move)
        after = state_of(game).snapshot()
        assert json.loads(json.dumps(facts)) == facts
        resumed.apply(next(one for one in resumed.all_moves() if one == move))
        assert resumed.snapshot() == after
        if loaded:
            assert loaded.play(move) == facts
            assert loaded.dumps() == game.dumps()
        check_undo(game, before, moves_before)
        if game._record.entries[-1].new_turn and game.position()["phase"] == "actions":
            check_position(game)
    rules.check_pieces(state_of(game).snapshot(), start)
    assert game.moves() == []
    assert game.view(None)["prompt"] is None
    assert lazaretto.sample(game.view(0), 0).view(0) == game.view(0)
    assert {"kind": "game-ended", "outcome": game.outcome} in facts
    assert pickle.loads(pickle.dumps(game)).dumps() == game.dumps()


@pytest.mark.parametrize("name", GAMES)
def test_compiled_and_plain_source_play_alike(name):
    source = Path(__file__).parents[2] / "src"
    plain = subprocess.run(
        [sys.executable, Path(__file__).with_name("playouts.py"), name],
        env=os.environ | {"PYTHONPATH": str(source)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert plain.stdout.split() == ["False", digest(name)]
