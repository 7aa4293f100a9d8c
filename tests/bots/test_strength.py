"""A guard on the shipped weights: with a narrow search, they must still win their usual share."""

import pytest

import lazaretto
from lazaretto import bots
from lazaretto.bots import registry
from lazaretto.bots.native import self_play
from lazaretto.engine.rng import Rng
from lazaretto.games import rules_for


def wins(game, games, width):
    search, won = registry.planner(game, "quick").search, 0
    for seed in range(games):
        state = rules_for(game).new(2 + seed % 3, "standard", 9000 + seed)
        state.facts = None
        self_play.explore(search, state, width, Rng(0), 0, 0)
        won += state.outcome == "won"
    return won


# Each least is two or three standard deviations under the usual, as another processor plays other games.
@pytest.mark.parametrize(
    ("game", "games", "width", "least"),
    [("pandemic", 80, 30, 58), ("iberia", 40, 30, 19), ("cure", 50, 3, 17), ("legacy", 60, 30, 30)],
)
def test_the_shipped_weights_win(game, games, width, least):
    assert wins(game, games, width) >= least


def test_a_warm_up_which_training_never_sees_is_opened_like_any_other_game():
    for seed in range(12):
        games = [lazaretto.new("legacy", seed=seed, warm_up=warm) for warm in (False, True)]
        usual, warm_up = (bots.advise(game.view(game.seat), 1, "quick") for game in games)
        assert warm_up[0]["moves"] == usual[0]["moves"]
