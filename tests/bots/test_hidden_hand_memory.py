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


@pytest.fixture
def handed_over():
    """Seat 0 has flown on a red card, and given Lima to seat 1."""
    players = [
        {"role": "medic", "city": "osaka", "hand": ["osaka", "lima", "cairo"]},
        {"role": "dispatcher", "city": "lima", "hand": ["madrid", "delhi", "essen"]},
        {"role": "scientist", "city": "paris", "hand": ["milan"]},
    ]
    position = {"game": "pandemic", "difficulty": "standard", "players": players, "seed": 1}
    game = lazaretto.from_position(position | {"options": {"hidden_hands": True}})
    for move in ("charter lima", "give lima 1"):
        game.play(move)
    return game


def test_every_view_and_the_position_keep_what_passed_in_the_open(handed_over):
    again = lazaretto.from_position(handed_over.position())
    for view in (handed_over.view(2), handed_over.view(None), again.view(2)):
        seen = [(player["received"], player["spent"]) for player in view["players"]]
        assert seen == [([], ["lima", "osaka"]), (["lima"], []), ([], [])]


def test_a_bystander_guesses_the_card_given_and_leans_towards_its_colour(handed_over):
    state, planner = read_view(handed_over.view(2))[0], registry.planner("pandemic", "quick")
    lima = state.board.ids.index("lima")
    hands = [
        [pawn.hand for pawn in planner.search.evaluator.imagine(state, 2, planner.memory, Rng(deal)).pawns]
        for deal in range(400)
    ]
    assert all(second >> lima & 1 for _, second, _ in hands)
    yellows = state.board.coloured_like(lima) & ~(1 << lima)
    givers, takers = (sum((hand[seat] & yellows).bit_count() for hand in hands) for seat in (0, 1))
    assert takers / 3 > 1.3 * givers  # a guessed card, of which they hold three and one
