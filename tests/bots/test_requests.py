"""A bot does what it is asked, where it would otherwise do something else."""

import pytest

import lazaretto
from lazaretto.bots.talk.messages import Request
from lazaretto.bots.talk.thinking import Thinker

BLUES = ["essen", "london", "madrid", "milan", "paris"]
THREAT = {"tokyo": {"red": 3}, "osaka": {"red": 3}}


def pandemic(hand=(), role="medic", city="atlanta", other="atlanta", others_hand=(), **more):
    players = [{"role": role, "city": city, "hand": list(hand)}]
    players.append({"role": "scientist", "city": other, "hand": list(others_hand)})
    return {"game": "pandemic", "difficulty": "standard", "seed": 1, "players": players} | more


def dice(samples=None, other=1, **more):
    players = [
        {"role": "medic", "region": 1, "samples": samples or {}},
        {"role": "scientist", "region": other},
    ]
    return {"game": "cure", "seed": 1, "track": 0, "events": [], "players": players} | more


def turn(position, *asked, name="quick"):
    """The moves of seat 0's actions, and the table after them."""
    game, bot, made = lazaretto.from_position(position), lazaretto.bot(name), []
    requests = [Request(0, 1, kind, target) for kind, target in asked]
    while True:
        seat = game.view(0)["prompt"]["seat"]
        move = str(bot.choose(game.view(seat) | {"requests": requests}))
        if move == "end":
            return made, game.position()
        made.append(move)
        game.play(move)


def where(after):
    return after["players"][0].get("city") or after["players"][0]["region"]


@pytest.mark.parametrize("name", ["quick", "expert"])
def test_it_walks_away_from_the_goal_to_charter_a_flight_there(name):
    position = pandemic(["los-angeles"], cubes={"washington": {"blue": 3}})
    assert where(turn(position, ("go", "karachi"), name=name)[1]) == "karachi"


def test_it_keeps_a_card_that_it_would_fly_with():
    position = pandemic(["tokyo"], cubes=THREAT, city="lagos")
    assert "direct tokyo" in turn(position)[0]
    for asked in [("keep", "tokyo"), ("collect", "red")]:
        assert turn(position, asked)[1]["players"][0]["hand"] == ["tokyo"]


def test_it_discards_around_a_kept_card():
    position = pandemic([*BLUES[:4], "tokyo", "osaka", "seoul"], player_deck=["lima", "cairo", "..."])
    game, bot = lazaretto.from_position(position), lazaretto.bot("quick")
    game.play("end")

    def discards(*requests):
        trial, made = game.copy(), []
        for _ in range(2):
            made.append(str(bot.choose(trial.view(0) | {"requests": requests})))
            trial.play(made[-1])
        return made

    lost = discards()[0]
    assert lost not in discards(Request(0, 1, "keep", lost.removeprefix("discard ")))


def test_it_brings_a_card_and_waits_if_you_are_not_there():
    assert "give miami 1" in turn(pandemic(["miami"], other="miami", cubes=THREAT), ("give", "miami"))[0]
    after = turn(pandemic(["tokyo"], cubes=THREAT), ("give", "tokyo"))[1]
    assert (where(after), after["players"][0]["hand"]) == ("tokyo", ["tokyo"])


def test_it_leaves_a_cure_to_you_but_not_a_win():
    assert turn(pandemic(BLUES))[1]["cured"] == ["blue"]
    assert turn(pandemic(BLUES), ("leave", "blue"))[1]["cured"] == []
    view = lazaretto.from_position(pandemic(BLUES, cured=["black", "red", "yellow"])).view(0)
    assert (
        str(lazaretto.bot("quick").choose(view | {"requests": [Request(0, 1, "go", "lima")]})) == "cure blue"
    )


def test_it_does_not_take_what_another_bot_is_bringing_to_you():
    view = lazaretto.from_position(pandemic(BLUES[:4], others_hand=["atlanta"], actions=2)).view(0)
    view["players"][1]["role"] = "quarantine-specialist"
    assert str(lazaretto.bot("quick").choose(view)) == "take atlanta 1"
    kept = {"requests": [Request(1, 2, "give", "atlanta")]}
    view["players"].append(view["players"][1] | {"role": "dispatcher", "hand": []})
    assert str(lazaretto.bot("quick").choose(view | kept)) != "take atlanta 1"


def test_it_sails_in_iberia():
    players = [
        {"role": "nurse", "city": "lisboa", "hand": ["girona"]},
        {"role": "politician", "city": "madrid"},
    ]
    position = {"game": "iberia", "difficulty": "standard", "seed": 1, "players": players}
    assert where(turn(position, ("go", "girona"))[1]) == "girona"


def test_it_rolls_for_what_it_was_asked_in_the_cure():
    position = dice(
        {"red": [0]}, other=4, regions={"2": {"blue": 3}, "5": {"yellow": 1}}, centre={"black": 1}
    )
    assert where(turn(position, ("go", "4"))[1]) == 4
    assert not turn(position, ("treat", "5"))[1]["regions"].get("5")
    assert "give red 1" in turn(position, ("give", "red"))[0]
    assert "sample black" in turn(position, ("collect", "black"))[0]
    assert "sample black" not in turn(position, ("leave", "black"))[0]


def test_it_does_not_roll_for_a_cure_that_is_left_to_you():
    position = dice({"black": [0] * 4}, other=4, dice=[])
    assert "cure black" in turn(position)[0]
    assert "cure black" not in turn(position, ("leave", "black"))[0]


def test_a_request_costs_what_it_gives_up():
    threes = {city: {"blue": 3} for city in ("chicago", "washington", "montreal")}
    thinker = Thinker(
        lazaretto.from_position(pandemic([*BLUES, "tokyo"], outbreaks=5, cubes=threes)).view(None)
    )
    assert thinker.cost(Request(0, 1, "keep", "tokyo"), []) == 0
    assert thinker.cost(Request(0, 1, "go", "johannesburg"), []) >= 2
