"""The compiled observers write what the views say."""

import random

import numpy as np
import pytest

import lazaretto
from lazaretto.games import GAMES, rules_for
from lazaretto.games.pandemic.expansions.mixes import random_mix

SEEDS = 24 if lazaretto.COMPILED else 6
SETUPS = {
    "pandemic": [{"players": 4, "hidden_hands": True}, {"players": 3, "setup": "ask"}],
    "iberia": [{"players": 5, "setup": "ask"}, {"patients": True, "diseases": ["malaria", "cholera"]}],
    "cure": [{"players": 5}, {"events": ["second-opinion", "one-quiet-night", "community-support"]}],
    "legacy": [{"players": 4, "setup": "ask"}, {"world": {"panic": {"paris": 3, "lima": 5}, "funding": 8}}],
}


def flatten(path, value):
    """The manual's names for the parts of a view."""
    if isinstance(value, str):
        yield f"{path}={value}", 1
    elif isinstance(value, int | float):
        yield path, value
        yield f"{path}={value}", 1
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from flatten(f"{path}.{key}", item)
    elif isinstance(value, list):
        if all(isinstance(item, str | int) for item in value):
            for place, item in enumerate(value):
                yield f"{path}={item}", 1
                yield f"{path}#{place}={item}", 1
            yield path, len(value)
        else:
            for place, item in enumerate(value):
                yield from flatten(f"{path}.{place}", item)


def play_and_compare(env, seed):
    """Every kind of move is as likely as any other, so that the rare ones come up."""
    choose, names = random.Random(seed).choice, env.observation_names
    known = set(names)
    env.reset(seed=seed)
    while True:
        agent = choose([env.agent_selection, choose(env.agents)])
        held = env._episodes.games[0].driver.held
        expected = {}
        for key, part in (env.view(agent) | {"held": held and held.action.verb}).items():
            for name, value in flatten(key, part) if key != "moves" else ():
                if name in known and value > 0:
                    expected[name] = expected.get(name, 0) + value
        row = env.observe(agent)["observation"]
        assert {names[entry]: row[entry] for entry in np.flatnonzero(row)} == expected
        if env.terminations[agent]:
            return
        legal = [env.action_names[one] for one in np.flatnonzero(env.last()[0]["action_mask"])]
        assert set(legal) - {"pass"} == set(env.view(env.agent_selection)["moves"])
        verb = choose(sorted({name.split()[0] for name in legal}))
        env.step(env.action_for(choose([name for name in legal if name.split()[0] == verb])))


@pytest.mark.parametrize("game", GAMES)
def test_version_1(game):
    for seed in range(SEEDS):
        play_and_compare(lazaretto.env(game, **[{}, *SETUPS[game]][seed % 3]), seed)


def test_version_2():
    everything = {"players": 5, **rules_for("pandemic").fullest_options}
    for seed in range(2 * SEEDS):
        play_and_compare(lazaretto.env("pandemic", 2, **(random_mix(seed) if seed % 3 else everything)), seed)
