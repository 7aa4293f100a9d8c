"""The end screen's figures, against the engine's own."""

import json
import random

import pytest
from visitors import position, refusal

import lazaretto
from lazaretto.games import GAMES

BLUE = ["atlanta", "chicago", "essen", "london", "madrid"]


def margins(recap):
    return {margin["kind"]: margin for margin in recap["margins"]}


@pytest.mark.parametrize("name", GAMES)
def test_a_recap_agrees_with_the_engine(new_visitor, name):
    game, rng = lazaretto.new(name, players=2, difficulty="heroic", seed=3), random.Random(3)
    views = [game.view()]
    while not game.outcome:
        game.play(rng.choice(game.moves()))
        views.append(game.view())
    place = new_visitor().load(json.loads(game.dumps()))
    recap, last = place.get("/recap"), views[-1]
    facts = [fact for entry in place.get("/log")["entries"] for fact in entry["facts"]]
    kinds = [fact["kind"] for fact in facts]

    assert recap["tallies"] == {
        "turns": kinds.count("turn-started"),
        "cures": 0,
        "epidemics": kinds.count("epidemic"),
        "outbreaks": last["outbreaks"],
    }
    found = margins(recap)
    assert (found["outbreaks"]["left"], found["outbreaks"]["of"]) == (8 - last["outbreaks"], 8)
    if "supply" in last:
        assert found["turns"]["left"] == last["player_deck"] // 2
        assert found["cubes"]["left"] == min(min(view["supply"].values()) for view in views)
        assert found["cubes"]["of"] == 24
    else:
        assert found["bag"]["left"] == min(sum(view["bag"].values()) for view in views)
        assert found["track"]["left"] == found["track"]["of"] - last["track"]

    frames = recap["frames"]
    assert [frame["turn"] for frame in frames[:-1]] == list(range(1, len(frames)))
    assert frames[-1]["pieces"] == last.get("cubes", last.get("regions"))
    assert sum(len(frame["outbreaks"]) for frame in frames) == last["outbreaks"]
    assert sum(frame["epidemics"] for frame in frames) == kinds.count("epidemic")
    for number, seat in enumerate(recap["seats"]):
        journeys = [fact for fact in facts if fact["kind"] == "moved" and fact["seat"] == number]
        assert seat["deeds"].get("journeys", 0) == len(journeys)


def test_deeds_go_to_their_seats_and_undone_ones_do_not_count(new_visitor):
    cubes = {"atlanta": {"blue": 3}, "miami": {"yellow": 1}}
    place = new_visitor().load(position(BLUE, [], cured=["black", "red", "yellow"], cubes=cubes, outbreaks=7))
    place.play("drive chicago")
    place.undo()
    place.play("treat blue", "cure blue")
    recap = place.get("/recap")
    assert recap["seats"] == [{"cures": ["blue"], "deeds": {"treated": 3}}, {"cures": [], "deeds": {}}]
    assert recap["tallies"] == {"turns": 1, "cures": 4, "epidemics": 0, "outbreaks": 7}
    assert margins(recap)["outbreaks"]["left"] == 1
    assert margins(recap)["cubes"] == {"kind": "cubes", "left": 21, "of": 24, "colour": "blue"}
    assert refusal(new_visitor().at(place.id).send("GET", "/recap")) == (404, "no-table")
