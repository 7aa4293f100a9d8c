"""`env`, `gym_env` and `vector_env`: one game through each, with rewards, positions and copies."""

import copy
import pickle
import random
import warnings

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import lazaretto
from lazaretto.games import GAMES

each_version = pytest.mark.parametrize(("game", "version"), [*((game, 1) for game in GAMES), ("pandemic", 2)])
ONE_CURE_AWAY = {
    "game": "pandemic",
    "players": [
        {"role": "scientist", "city": "atlanta", "hand": ["paris", "london", "essen", "milan"]},
        {"role": "medic", "city": "lima"},
    ],
    "cubes": {"paris": {"blue": 1}},
}
WINNING = ONE_CURE_AWAY | {"cured": ["red", "black", "yellow"]}


def any_legal(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def refusal(call, *arguments, **keywords):
    with pytest.raises((lazaretto.InvalidInput, lazaretto.IllegalMove)) as refused:
        call(*arguments, **keywords)
    return refused.value.code


@each_version
def test_gymnasiums_checker_has_nothing_to_say(game, version, capsys):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(lazaretto.gym_env(game, version))


@each_version
def test_the_three_play_alike_from_one_game_into_the_next(game, version):
    seats, team = lazaretto.env(game, version, players=3), lazaretto.gym_env(game, version, players=3)
    many, rng = lazaretto.vector_env(game, 2, version, players=3), random.Random(1)
    rows, infos = many.reset(seed=np.arange(6, 8) if version == 2 else 6)
    for seed in (7, None):
        seats.reset(seed=seed)
        row, info = team.reset(seed=seed)
        over = False
        while not over:
            seen = seats.last()[0]
            assert seen["observation"].tobytes() == row.tobytes() == rows[1].tobytes()
            masks = seen["action_mask"], info["action_mask"], infos["action_mask"][1], team.action_masks()
            assert len({mask.tobytes() for mask in masks}) == 1
            actions = [any_legal(mask, rng) for mask in infos["action_mask"]]
            seats.step(actions[1])
            row, reward, over, _, info = team.step(actions[1])
            rows, rewards, ended, _, infos = many.step(actions)
            assert seats.last()[1:3] == (reward, over) == (rewards[1], ended[1])
        assert (reward, info["outcome"]) == (-1, infos["outcome"][1])
        rows, rewards, ended, _, infos = many.step([any_legal(mask, rng) for mask in infos["action_mask"]])
        assert (rewards[1], ended[1]) == (0, False)
    assert rows in many.observation_space


def test_gymnasiums_vector_wrappers_take_it_and_an_illegal_action_forfeits():
    env = DictInfoToList(RecordEpisodeStatistics(lazaretto.vector_env("pandemic", 2, events=False)))
    env.reset(seed=1)
    actions = [env.unwrapped.action_for(move) for move in ("drive miami", "drive sydney")]
    _, rewards, ended, _, infos = env.step(actions)
    assert (list(rewards), list(ended)) == ([0, -1], [False, True])
    assert (infos[1]["outcome"], infos[1]["episode"]["l"]) == ("illegal-action", 1)


@pytest.mark.parametrize("actions", [[1], [[1, 1]], [1.0, 1.0], None, ["end", "end"], [1, -1], [1, 10**6]])
def test_what_is_no_batch_of_actions_changes_nothing(actions):
    env = lazaretto.vector_env("cure", 2)
    masks = env.reset(seed=1)[1]["action_mask"]
    assert refusal(env.step, actions) in ("env-actions", "out-of-range")
    assert (env.action_masks() == masks).all()


@pytest.mark.parametrize(
    ("reward", "position", "expected"),
    [
        ("win", ONE_CURE_AWAY, 0),
        ("cures", ONE_CURE_AWAY, 0.25),
        ("win", WINNING, 1),
        ("cures", WINNING, 1.25),
    ],
)
def test_a_cure_is_rewarded_if_asked(reward, position, expected):
    env = lazaretto.env("pandemic", reward=reward)
    env.reset(options={"position": position})
    env.step(env.action_for("cure blue"))
    assert env.rewards == {"player_0": expected, "player_1": expected}


@pytest.mark.parametrize("game", GAMES)
def test_each_agents_changes_in_evaluate_add_up_to_the_result(game):
    env, rng = lazaretto.env(game, reward="evaluate"), random.Random(1)
    env.reset(seed=7)
    earned = {agent: [] for agent in env.agents}
    for agent in env.agent_iter():
        seen, reward, over, *_ = env.last()
        earned[agent].append(reward)
        env.step(None if over else any_legal(seen["action_mask"], rng))
    at_first = lazaretto.evaluate(lazaretto.new(game, seed=7).view(None))
    assert [sum(rewards) for rewards in earned.values()] == pytest.approx([-at_first] * 2, abs=1e-5)
    assert len(set(earned["player_0"])) > 3


@pytest.mark.parametrize("game", GAMES)
def test_it_starts_from_any_decision_of_a_game_and_leaves_that_alone(game):
    table, env, rng = lazaretto.new(game, players=3, seed=3), lazaretto.gym_env(game), random.Random(3)
    while table.outcome is None:
        before = table.key()
        env.reset(options={"position": table})
        assert env.view() == table.view(env.view()["seat"])
        env.step(any_legal(env.action_masks(), rng))
        assert table.key() == before
        table.play(rng.choice(table.moves()))
    assert refusal(env.reset, options={"position": table}) == "env-position-over"


def test_a_vectors_games_return_to_their_positions():
    env = lazaretto.vector_env("pandemic", 2)
    first, _ = env.reset(options={"position": [WINNING, ONE_CURE_AWAY]})
    assert list(env.step([env.action_for("cure blue")] * 2)[1]) == [1, 0]
    assert (env.step([0, env.action_for("end")])[0][0] == first[0]).all()


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"postion": WINNING}, "unknown-near"),
        (WINNING, "unknown-among"),
        ("position", "not-an-object"),
        ({"position": [WINNING, WINNING]}, "env-one-each"),
        ({"position": lambda: lazaretto.new().view(0)}, "env-view-position"),
        ({"position": lambda: lazaretto.new("cure")}, "env-other-game"),
        ({"position": lambda: lazaretto.new(players=3)}, "env-other-players"),
        ({"position": lambda: lazaretto.new(challenges=["mutation"])}, "env-cannot-express"),
    ],
)
def test_a_refused_start_keeps_the_game(options, code):
    if isinstance(options, dict) and callable(options.get("position")):
        options = {"position": options["position"]()}
    env = lazaretto.env("pandemic")
    env.reset(seed=1)
    assert refusal(env.reset, options=options) == code
    assert env.view("player_0") == lazaretto.new(seed=1).view(0)


def test_a_campaigns_rules_are_refused():
    table = lazaretto.new("legacy", world={"modules": [lazaretto.games.legacy.box.MODULES[0].id]})
    assert refusal(lazaretto.gym_env("legacy").reset, options={"position": table}) == "env-campaign-position"


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_keeps_its_game_at_every_decision(game):
    env, rng = lazaretto.env(game, players=4, reward="cures"), random.Random(2)
    env.reset(seed=2)
    twin = env
    for _ in env.agent_iter():
        twin = rng.choice([copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])(twin)
        (seen, *rest), (seen_by_twin, *rest_of_twin) = env.last(), twin.last()
        assert (twin.agent_selection, rest_of_twin) == (env.agent_selection, rest)
        assert all((seen[key] == seen_by_twin[key]).all() for key in seen)
        action = None if rest[1] else any_legal(seen["action_mask"], rng)
        env.step(action)
        twin.step(action)
    env.reset()
    twin.reset()
    assert twin.view("player_0") == env.view("player_0")


def test_a_pickled_vector_plays_on_alike():
    env, rng = lazaretto.vector_env("pandemic", 2, reward="evaluate"), random.Random(1)
    env.reset(seed=1, options={"position": [None, WINNING]})
    env.step([any_legal(env.action_masks()[0], rng), env.action_for("cure blue")])
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(20):
        actions = [any_legal(mask, rng) for mask in env.action_masks()]
        assert all(
            (one == other).all()
            for one, other in zip(env.step(actions)[:4], twin.step(actions)[:4], strict=True)
        )


def test_truncated_agents_leave_with_none():
    env = lazaretto.env("cure", players=3)
    env.reset(seed=1)
    env.truncations = dict.fromkeys(env.agents, True)
    with pytest.raises(ValueError, match="None"):
        env.step(env.action_for("roll"))
    for _ in env.agent_iter(10):
        env.step(None)
    assert env.agents == []


def test_the_text_mode_gives_the_board_that_print_does():
    envs = [make("pandemic", render_mode="text") for make in (lazaretto.env, lazaretto.gym_env)]
    envs.append(lazaretto.vector_env("pandemic", 1, render_mode="text"))
    for env in envs:
        assert refusal(env.render) == "env-not-reset"
        env.reset(seed=7)
    board = str(lazaretto.new(seed=7))
    assert [env.render() for env in envs] == [board, board, (board,)]
