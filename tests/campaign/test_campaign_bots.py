"""The bots between and in a campaign's games."""

import json

import pytest

import lazaretto
from lazaretto.bots import advise, campaigning
from lazaretto.cli import main
from lazaretto.engine.rng import Rng


def simulated(capsys, *flags):
    with pytest.raises(SystemExit) as stopped:
        main(["campaign", "simulate", "--bot", "random", "--campaigns", "1", "--seed", "3", *flags])
    assert not stopped.value.code
    return capsys.readouterr().out


def test_simulate_reports_each_month_and_repeats_itself(capsys):
    data = json.loads(simulated(capsys, "--json"))
    assert (data["campaigns"], data["reached_december"], sum(data["endings"].values())) == (1, 1, 1)
    assert [month["month"] for month in data["months"]] == list(range(1, 13))
    assert sum(month["games"] for month in data["months"]) == data["games"] >= 12
    assert data["win_rate"] == data["wins"] / data["games"]
    assert data["months"][0]["objectives"].keys() == {"cure"} and data["months"][11]["actions"]
    assert f"{data['wins']} of {data['games']}" in simulated(capsys)


@pytest.mark.parametrize(
    ("module", "goal", "pieces", "last"),
    [
        ("rumours", "refute", {"rumour": ["lima", "paris"]}, "refute"),
        ("blooms", "sample", {"bloom": ["lima", "tokyo"]}, "sample"),
        ("relief", "relieve", {"appeal": ["lima", "paris"]}, "relieve"),
    ],
)
def test_quick_goes_out_of_its_way_for_an_objective(module, goal, pieces, last):
    players = [{"role": "scientist", "city": "atlanta"}, {"role": "medic", "city": "cairo"}]
    table = {"modules": [module], "pieces": pieces, "objectives": [{"goal": goal, "count": 2}]}
    game = lazaretto.from_position({"game": "legacy", "players": players, "difficulty": "standard"} | table)
    best = advise(game.view(0), bot="quick")[0]
    assert last in best["moves"] and best["reasons"][0]["id"] == "reason-objective"


def advised(module, goal, pieces, **keys):
    """The game after `quick`'s turn, in which it needs two of the goal."""
    players = [{"role": "scientist", "city": "atlanta"}, {"role": "medic", "city": "lima"}]
    table = {"modules": [module], "pieces": pieces, "objectives": [{"goal": goal, "count": 2}]}
    game = lazaretto.from_position({"game": "legacy", "players": players} | table | keys)
    for move in advise(game.view(0), bot="quick")[0]["moves"]:
        game.play(move)
    return game.position()["pieces"]


@pytest.mark.parametrize(
    ("module", "goal", "pieces", "cubes", "piece", "value"),
    [
        ("carriers", "catch", {"carrier": ["bogota", "tokyo"]}, {}, "caught", 1),
        ("vigils", "vigil", {}, {"karachi": 3, "new-york": 3}, "vigil", ["new-york"]),
        ("fairs", "market", {"fair": ["new-york", "cairo"]}, {"new-york": 1}, "market-days", 1),
        ("passage", "passage", {"course": ["new-york"]}, {"new-york": 1}, "legs", 1),
        ("bearings", "bearings", {"listening-post": ["lima", "london"]}, {}, "bearings", 1),
        (
            "evacuation",
            "rescue",
            {"stranded": ["washington", "cairo"], "haven": ["london"]},
            {},
            "rescued",
            1,
        ),
    ],
)
def test_quick_plays_for_each_kind_of_objective(module, goal, pieces, cubes, piece, value):
    cubes = {city: {"blue": count} for city, count in cubes.items()}
    assert advised(module, goal, pieces, cubes=cubes)[piece] == value


def test_a_bot_does_not_choose_to_lose_a_character():
    options = [{"changes": [{"kind": "lost", "role": "medic"}]}, {"changes": [{"kind": "funding"}]}]
    view = {"stage": "reading", "choices": ["decide a", "decide b", "read"], "unread": [{"options": options}]}
    assert {campaigning.choose("casual", view, Rng(seed)) for seed in range(9)} == {"decide b"}
    assert {campaigning.choose("random", view, Rng(seed)) for seed in range(9)} == {"decide a", "decide b"}
