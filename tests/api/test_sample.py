"""`sample`, where a view says least. The conformance suite tries it at every decision of random games."""

import random

import pytest

import lazaretto
from lazaretto.games import GAMES

BLUES = ["chicago", "essen", "london", "madrid", "milan", "paris"]
EXPANDED = {"expansions": ["in-the-lab"]}


def curing(role, hand, move, options=None, **table):
    players = [
        {"role": role, "city": "atlanta", "hand": hand},
        {"role": "medic", "city": "lima", "hand": ["cairo", "lagos"]},
    ]
    options = {"hidden_hands": True} | (options or {})
    position = {"game": "pandemic", "difficulty": "standard", "options": options, "players": players}
    game = lazaretto.from_position(position | table)
    game.play(move)
    assert game.view(1)["prompt"]["kind"] == "pick"
    return game


@pytest.mark.parametrize(
    ("colour", "game"),
    [
        ("blue", lambda: curing("dispatcher", BLUES, "cure blue")),
        (
            "blue",
            lambda: curing("virologist", [*BLUES[:4], "tokyo", "osaka", "seoul"], "cure blue", EXPANDED),
        ),
        (
            "purple",
            lambda: curing(
                "dispatcher",
                BLUES,
                "cure purple",
                {"challenges": ["mutation"]},
                cubes={"paris": {"purple": 1}},
            ),
        ),
    ],
)
def test_a_hidden_hand_can_finish_the_cure_that_it_has_begun(colour, game):
    view, hands = game().view(1), set()
    for seed in range(20):
        sampled = lazaretto.sample(view, seed)
        assert sampled.view(1) == view
        hands.add(tuple(sampled.view(0)["players"][0]["hand"]))
        while sampled.view(1)["prompt"]["kind"] == "pick":
            sampled.play(sampled.moves()[0])
        assert sampled.view(1)["cured"] == [colour]
    assert len(hands) > 10


@pytest.mark.parametrize("name", GAMES)
def test_the_seed_alone_deals_what_is_hidden(name):
    view = lazaretto.new(name, seed=1).view(0)
    positions = [lazaretto.sample(view, seed).position() for seed in (1, 1, 2, None)]
    assert positions[0] == positions[1] != positions[2] != positions[3]


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_plays_to_its_end_and_saves(name):
    game, rng = lazaretto.sample(lazaretto.new(name, seed=1).view(None), 3), random.Random(0)
    while game.outcome is None:
        game.play(rng.choice(game.moves()))
    assert lazaretto.loads(game.dumps()).position() == game.position()
    assert lazaretto.sample(game.view(1), 0).view(1) == game.view(1)


def test_a_sample_of_an_asking_game_asks_too():
    game = lazaretto.new(roles=["medic", "scientist"], chance="ask")
    while game.odds():
        game.play(game.moves()[0])
    sampled = lazaretto.sample(game.view(game.seat), 0)
    for one in (game, sampled):
        one.play("end")
    assert sampled.odds() == game.odds() != {}


def test_a_campaigns_game_is_sampled_without_what_is_sealed():
    campaign = lazaretto.Campaign()
    while campaign.stage != "ready":
        campaign.choose(campaign.choices()[0])
    game = campaign.start(seed=1)
    sampled = lazaretto.sample(game.view(0), 0)
    assert sampled.view(0) == game.view(0)
    assert game.position()["sealed"] and not sampled.position()["sealed"]


@pytest.mark.parametrize("name", GAMES)
def test_what_is_no_view_is_refused(name):
    game = lazaretto.new(name, seed=1)
    view = game.view(0)
    for bad in (None, game, game.position(), view | {"seat": 7}, view | {"seat": "x"}, view | {"known": {}}):
        with pytest.raises(lazaretto.InvalidInput, match=r"^view: This is not a whole view"):
            lazaretto.sample(bad, 0)
    with pytest.raises(lazaretto.InvalidInput, match=r"^seed"):
        lazaretto.sample(view, -1)
