import pytest

import lazaretto
from lazaretto.bots import registry
from lazaretto.bots.planning_bot import read_view
from lazaretto.engine.rng import Rng

BLUES = ["paris", "essen", "milan", "london"]


@pytest.fixture
def shown():
    """Seat 0 has met the Researcher, seen her hand, and left."""
    players = [
        {"role": "medic", "city": "lima", "hand": BLUES},
        {"role": "researcher", "city": "bogota", "hand": ["madrid", "tokyo", "cairo"]},
    ]
    position = {"game": "pandemic", "difficulty": "standard", "players": players, "seed": 1}
    game = lazaretto.from_position(position | {"options": {"hidden_hands": True}})
    planner = registry.planner("pandemic", "quick")
    for move in ("drive bogota", "drive miami", "end"):
        game.play(move)
        planner.observe(read_view(game.view(0))[0], 0)
    while game.seat == 0:
        game.play(lazaretto.bot("random", 1).choose(game.view(0)))
    return game, planner


def imagined_hands(game, planner):
    state = read_view(game.view(0))[0]
    planner.observe(state, 0)
    for deal in range(12):
        world = planner.search.evaluator.imagine(state, 0, planner.memory, Rng(deal))
        assert world.view(0) == state.view(0)
        yield set(world.view(1)["players"][1]["hand"])


def test_cards_once_shown_are_in_every_guess(shown):
    assert all(hand == {"madrid", "tokyo", "cairo"} for hand in imagined_hands(*shown))


def test_a_card_seen_to_go_is_forgotten(shown):
    game, planner = shown
    game.play("direct tokyo")
    assert all(hand == {"madrid", "cairo"} for hand in imagined_hands(game, planner))


def test_a_bot_that_was_not_there_does_not_know(shown):
    assert not any(
        "tokyo" in hand and "cairo" in hand
        for hand in imagined_hands(shown[0], registry.planner("pandemic", "quick"))
    )


def test_a_new_game_starts_with_no_memory(shown):
    other = lazaretto.new(seed=2, players=2, hidden_hands=True)
    assert not any({"madrid", "tokyo"} <= hand for hand in imagined_hands(other, shown[1]))
