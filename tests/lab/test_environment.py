import hashlib
import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import lazaretto
from lazaretto.games import GAMES, rules_for
from lazaretto.games.pandemic.expansions.mixes import random_mix
from lazaretto.lab.spaces import spaces_for

# PettingZoo advises against what its own board games do too: a dict that holds the action mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation", "ignore:The observation")
each_game = pytest.mark.parametrize("game", GAMES)


def every_option_on(game):
    """With set-up picks, and each option turned from its default to what gives more moves."""
    options = rules_for(game).options
    turned = {name: True for name, option in options.items() if option.type == "bool"}
    turned |= {"events": True}
    turned |= {
        name: option.choices
        for name, option in options.items()
        if option.type == "list" and option.listed and name not in ("expansions", "challenges")
    }
    return turned | ({"setup": "ask"} if "setup" in options else {})


@each_game
def test_pettingzoos_own_tests(game):
    api_test(lazaretto.env(game, players=3), num_cycles=40)
    seed_test(lambda: lazaretto.env(game), num_cycles=40)


@each_game
def test_every_legal_move_is_an_action_and_every_prompt_is_observed(game):
    rules, actions = rules_for(game), set(spaces_for(game, 1).actions)
    features = set(spaces_for(game, 1).features)
    choose = random.Random(1).choice
    for seed in range(150 if lazaretto.COMPILED else 40):
        players = max(count for count in rules.players if f"seat={count - 1}" in features)
        state = rules.new(players, seed=seed, options=every_option_on(game) if seed % 2 else {})
        while moves := state.all_moves():
            assert {str(move) for move in moves} <= actions
            assert f"prompt.step={state.top().form.name}" in features
            state.apply(choose(moves))


def test_version_2_has_every_move_and_prompt_of_any_mix():
    spaces = spaces_for("pandemic", 2)
    actions, features = set(spaces.actions), set(spaces.features)
    for seed in range(300 if lazaretto.COMPILED else 60):
        game, choose = lazaretto.new("pandemic", seed=seed, **random_mix(seed)), random.Random(seed).choice
        state = game._record.state.copy()
        while moves := state.all_moves():
            assert {str(move) for move in moves} <= actions
            assert f"prompt.step={state.top().form.name}" in features
            verb = choose(sorted({move.action.verb for move in moves}))
            state.apply(choose([move for move in moves if move.action.verb == verb]))


def test_version_2_names_all_the_content():
    rules, spaces = rules_for("pandemic"), spaces_for("pandemic", 2)
    state = rules.blank(options=rules.fullest_options)
    wanted = {f"players.4.role={role.id}" for role in state.box.roles}
    wanted |= {f"players.4.hand={event.id}" for event in state.box.events}
    wanted |= {f"in_force={rule.id}" for rule in state.box.lasting_rules}
    assert wanted <= set(spaces.features)
    assert {action.verb for action in state.vocabulary()} <= {name.split()[0] for name in spaces.actions}


def test_version_2_plays_everything_at_once():
    everything = rules_for("pandemic").fullest_options
    house = {"actions": 5, "start": "paris"}
    env = lazaretto.env("pandemic", version=2, players=5, difficulty="legendary", house=house, **everything)
    api_test(env, num_cycles=40)
    env.reset(seed=1)
    seen = dict(zip(env.observation_names, env.observe("player_4")["observation"], strict=True))
    assert (seen["supply.purple"], seen["known.boxed"], seen["options.house.actions"]) == (18, 9, 5)
    assert seen["infection_discard=mutation"] == 2


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 5},
        {"difficulty": "legendary"},
        {"expansions": ["on-the-brink"]},
        {"challenges": ["mutation"]},
        {"house": {"actions": 5}},
    ],
)
def test_version_1_refuses_by_name_what_came_after_it(settings):
    with pytest.raises(lazaretto.InvalidInput) as refused:
        lazaretto.env("pandemic", **settings)
    assert ([refused.value.field], refused.value.code) == (list(settings), "env-cannot-express")


@pytest.mark.parametrize(("game", "version"), [*((game, 1) for game in GAMES), ("pandemic", 2)])
def test_a_released_version_never_changes(game, version):
    spaces = spaces_for(game, version)
    digest = hashlib.sha256("\n".join((*spaces.actions, *spaces.features)).encode()).hexdigest()[:16]
    released = json.loads(Path(__file__).with_name("env-versions.json").read_text())
    assert released[f"{game}-{version}"] == [len(spaces.actions), len(spaces.features), digest]


@each_game
def test_bots_play_through_it_to_a_shared_reward(game):
    env, bot = lazaretto.env(game, players=3), lazaretto.bot("random", 1)
    env.reset(seed=7)
    assert env.view("player_1") == lazaretto.new(game, players=3, seed=7).view(1)
    rewards = {}
    for agent in env.agent_iter():
        observation, reward, terminated, _, info = env.last()
        if terminated:
            rewards[agent] = reward
            env.step(None)
            continue
        view = env.view(agent)
        may_pass = [] if view["prompt"]["seat"] == view["seat"] else ["pass"]
        legal = [env.action_names[action] for action in np.flatnonzero(observation["action_mask"])]
        assert (sorted(legal), reward) == (sorted(view["moves"] + may_pass), 0)
        env.step(env.action_for(bot.choose(view)))
    assert rewards == dict.fromkeys(env.possible_agents, 1 if info["outcome"] == "won" else -1)


def test_the_observation_names_what_the_seat_sees_and_no_more():
    env = lazaretto.env("pandemic", roles=["medic", "scientist"], hidden_hands=True)
    env.reset(seed=7)
    position = lazaretto.new("pandemic", roles=["medic", "scientist"], seed=7).position()
    seen = dict(zip(env.observation_names, env.observe("player_0")["observation"], strict=True))
    cubes = {
        f"cubes.{city}.{colour}": n
        for city, there in position["cubes"].items()
        for colour, n in there.items()
    }
    assert {name: value for name, value in seen.items() if name.startswith("cubes.") and value} == cubes
    own, other = (player["hand"] for player in position["players"])
    assert [seen[f"players.0.hand={card}"] for card in own] == [1, 1, 1, 1]
    assert [seen[f"players.1.hand={card}"] for card in other] == [0, 0, 0, 0]
    assert (seen["players.1.hand"], seen["players.1.role=scientist"], seen["seat=0"]) == (4, 1, 1)


def test_an_illegal_action_changes_nothing():
    env = lazaretto.env("pandemic", events=False)
    env.reset(seed=1)
    before = env.view(env.agent_selection)
    for action in (0, env.action_for("drive sydney"), len(env.action_names), None):
        with pytest.raises((lazaretto.IllegalMove, lazaretto.InvalidInput)):
            env.step(action)
    assert env.view(env.agent_selection) == before


def test_deals_follow_from_the_first_seed_and_it_pickles():
    def deals(env):
        env.reset(seed=3)
        first = env.view("player_0")
        env.reset()
        return first, env.view("player_0")

    env = lazaretto.env("pandemic", players=4)
    first, second = deals(env)
    assert first != second
    assert deals(pickle.loads(pickle.dumps(env))) == (first, second)


@pytest.mark.parametrize(("settings", "field"), [({"version": 3}, "version"), ({"players": 9}, "players")])
def test_bad_settings_are_named(settings, field):
    with pytest.raises(lazaretto.InvalidInput) as refused:
        lazaretto.env("pandemic", **settings)
    assert refused.value.field == field
