"""A state's fields are copied, saved, read and hashed by hand, for speed. This finds any left out."""

import copy
import functools
import gzip
import itertools
import json
import random
from collections import defaultdict
from pathlib import Path

import pytest
from playouts import choose, joined

import lazaretto
from lazaretto.bots.evaluators import new_evaluator
from lazaretto.engine.steps import Step
from lazaretto.games import GAMES

pytestmark = pytest.mark.uncompiled
each_game = pytest.mark.parametrize("game", GAMES)
# A field that the map games share is proven by whichever of them uses it.
each_family = pytest.mark.parametrize(
    "games", [["cure"], sorted(set(GAMES) - {"cure"})], ids=["dice", "maps"]
)

RECORDED = Path(__file__).parents[1] / "fixtures" / "environment-1.json.gz"
NOT_COPIED = {"rules", "facts"}
NOT_SAVED = {
    *("reveals", "turns"),  # Only a change in them matters.
    "facts",
}
#: What these games never come to.
RARE = {
    "pandemic": {"cubes": {}, "cured": ["red"], "eradicated": ["red"]},
    "legacy": {
        "resumed": 1,
        "sealed": [
            {
                "trigger": "outbreak",
                "count": 8,
                "modules": ["storms"],
                "objectives": [{"goal": "cure", "count": 4}],
            }
        ],
    },
}
DERIVED = {"networks"}
#: What never differs within a game, or no test's game varies.
FIXED = {"rules", "book", "box", "options", "difficulty", "seed", "seats", "asks", "told", "facts"}
FIXED |= {"board", "land", "hidden_hands", "influx", "face_up", "fixed_draws", "fixed_rolls", "pawns.seat"}
#: The search compares positions within one turn, before any card is drawn or die rolled.
NOT_HASHED = {
    *("stack", "actions", "outcome"),  # The search adds these itself.
    *("turn", "turns", "reveals", "phase", "epidemics", "chain", "queue", "shuffles", "boxed", "shown"),
    "resolved",
    *("pawns.received", "pawns.spent"),  # Only hidden hands keep these, and a search lays them open.
    *("event_deck", "events_known", "ignored_biohazard", "cure_colour", "uses", "roles", "pawns.powers"),
    *("table_rules", "setting", "bench", "lost", "scars_gone", "starting", "isolated", "objectives"),
    *("sealed", "resumed", "modules"),
    *("player_discard", "eradicated", "treated"),  # These follow from the hands, the cures and the cubes.
}


def contents(value, depth=0):
    """A value as plain data, with the parts of a box by name."""
    if isinstance(value, Step):
        return [value.form.name, value.numbers(), contents(value.below)]
    if isinstance(value, list | tuple):
        return [contents(item, depth + 1) for item in value]
    if hasattr(value, "layers"):
        return value.layers()  # A card that was seen is a layer by itself.
    if not hasattr(value, "__dict__"):
        return value
    if hasattr(value, "id") or depth > 4:
        return getattr(value, "id", type(value).__name__)
    return {name: contents(item, depth + 1) for name, item in vars(value).items() if name not in DERIVED}


def holders(state):
    """Each field's name, with the object that has it: the state, or the current player's pawn."""
    found = dict.fromkeys(vars(state), state)
    if hasattr(state, "current"):
        found |= {f"pawns.{name}": state.current() for name in vars(state.current())}
    return found


def field(state, name):
    return getattr(holders(state)[name], name.removeprefix("pawns."))


def put(state, name, value):
    setattr(holders(state)[name], name.removeprefix("pawns."), value)


@functools.cache
def playouts(game):
    """The states of some games: the recorded ones, which bots win, and random ones with every option."""
    played = []
    for case in json.loads(gzip.decompress(RECORDED.read_bytes()))[game][2::3]:
        env = lazaretto.env(game, **case["setup"])
        env.reset(seed=case["seed"])
        played.append([])
        for _, action in case["decisions"]:
            env.step(env.action_for(action))
            played[-1].append(env._episodes.games[0].driver.state.copy())
    for seed, setup in enumerate(joined(game).SETUPS * 6):
        one, rng = lazaretto.new(game, seed=seed, **setup), random.Random(seed)
        played.append([])
        while one.outcome is None:
            played[-1].append(one._record.state)
            one.play(choose(one, rng))
    last = played[0][-2]
    played[0].append(last.rules.restore(last.snapshot() | RARE.get(game, {})))
    return played


@each_game
def test_every_field_is_copied(game):
    state = playouts(game)[0][0]
    for name in holders(state).keys() - NOT_COPIED - {"pawns", "pawns.seat"}:
        marked = state.copy()
        mark = copy.copy(field(marked, name)) if hasattr(field(marked, name), "__dict__") else [object()]
        if name == "turn":
            mark = 1 - state.turn
        put(marked, name, mark)
        for twin in (marked.copy(), marked.copy_over(state.copy())):
            assert field(twin, name) == mark, name


@each_family
def test_every_field_is_saved_and_read(games):
    seen = defaultdict(set)
    for game in games:
        for state in (state for states in playouts(game) for state in states):
            again = state.rules.restore(state.snapshot())
            for name in holders(state).keys() - NOT_SAVED - {"rules", "book", "box", "board", "land"}:
                value = contents(field(state, name))
                assert contents(field(again, name)) == value, name
                seen[game, name].add(repr(value))
    varied = {name for (_, name), values in seen.items() if len(values) > 1}
    unproven = {name for _, name in seen} - varied - FIXED
    assert not unproven, "No game here changes these, so nothing shows that they are saved."


@each_family
def test_every_field_is_hashed(games):
    unhashed = {name for game in games for name in holders(playouts(game)[0][0])} - FIXED - NOT_HASHED
    for game in games:
        evaluator = new_evaluator(game)
        for states in playouts(game):
            state = states[len(states) // 2]
            for name, other in itertools.product(unhashed & holders(state).keys(), states):
                changed = state.copy()
                put(changed, name, field(other, name))
                if evaluator.key(changed) != evaluator.key(state):
                    unhashed.discard(name)
    assert not unhashed, sorted(unhashed)
