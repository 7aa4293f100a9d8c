import json
import random

import pytest
from visitors import position, refusal, shared_table

import lazaretto
from lazaretto.games import GAMES
from lazaretto.tables.play import deals


def test_a_replay_has_every_standing_move_even_of_an_imported_game(new_visitor):
    place = new_visitor().create(seed="3")
    place.play("drive chicago")
    place.undo()
    place.play("drive miami")
    place.play_to_the_end()
    moments = place.get("/replay")["moments"]
    assert [moment["ply"] for moment in moments] == list(range(place.get()["ply"] + 1))
    assert "miami" in [player["city"] for player in moments[1]["view"]["players"]]
    assert (moments[0]["turn"], moments[-1]["turn"]) == (
        1,
        place.visitor.call("GET", "/tables")["tables"][0]["turns"],
    )
    assert new_visitor().load(place.get("/export")).get("/replay")["moments"] == moments


def test_looking_back_shows_no_hidden_hand_and_cannot_branch(new_visitor):
    first, _ = shared_table(new_visitor, position(["lima"], ["paris"], options={"hidden_hands": True}))
    first.play("drive miami")
    for moment in first.get("/replay")["moments"]:
        assert [player["hand"] for player in moment["view"]["players"]] == [["lima"], 1]
    assert refusal(first.send("POST", "/analysis")) == (403, "analysis-hidden-hands")
    assert refusal(first.send("POST", "/branch", {"ply": 0})) == (403, "branch-unfinished")
    assert refusal(first.send("GET", "/deal")) == (409, "not-over")
    assert refusal(new_visitor().at(first.id).send("GET", "/replay")) == (404, "no-table")


def test_the_analysis_finds_a_win_that_was_passed_up(new_visitor):
    hand = ["tokyo", "seoul", "osaka", "taipei", "manila"]
    place = new_visitor().load(position(hand, [], cured=["black", "blue", "yellow"], player_deck=[]))
    place.play("direct tokyo", "end")
    [turn] = place.post("/analysis")["turns"]
    assert (turn["turn"], turn["win"], turn["better"]["moves"][0]) == (1, 1, "cure red")
    assert turn["cost"] > 0.5


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_analysed_and_branched(new_visitor, name):
    game, rng = lazaretto.new(name, seed=1), random.Random(1)
    while len([entry for entry in game._record.entries if entry.new_turn]) < 2:
        game.play(rng.choice(game.moves()))
    place = new_visitor().load(json.loads(game.dumps()))
    turns = place.post("/analysis")["turns"]
    assert [turn["turn"] for turn in turns] == [1, 2, 3]
    assert all(0 <= turn["win"] <= 1 and turn["cost"] >= 0 for turn in turns)
    branch = place.visitor.at(place.post("/branch", ply=2)["id"])
    assert branch.moves_made() == place.moves_made()[:2]
    assert branch.view()["players"] == place.get("/replay")["moments"][2]["view"]["players"]


def test_branching_leaves_the_game_but_makes_its_deal_known(new_visitor):
    place = new_visitor().create()
    place.play("drive miami")
    assert place.post("/branch", ply=0)["deal"] == "branched"
    assert (place.moves_made(), place.get()["deal"]) == (["drive miami"], "branched")
    assert refusal(place.send("POST", "/branch", {"ply": 9})) == (404, "no-moment")


@pytest.mark.parametrize("name", GAMES)
def test_the_days_deal_is_the_same_for_everyone(new_visitor, monkeypatch, name):
    def views(day):
        monkeypatch.setattr(deals, "today", lambda: day)
        visitor = new_visitor()
        table = visitor.call("POST", "/deals/daily", {"game": name})
        assert table["deal"] == "daily"
        return visitor.at(table["id"]).get("/export")

    assert views("2027-01-01") == views("2027-01-01") != views("2027-01-02")


def test_a_deal_passed_on_starts_alike_and_is_counted_apart(new_visitor):
    visitor = new_visitor()
    place = visitor.create(difficulty="heroic")
    start = place.view()
    place.play_to_the_end()
    again = visitor.at(visitor.call("POST", "/deals", place.get("/deal"))["id"])
    assert again.view() == start
    again.play_to_the_end()
    visitor.create()
    counts = {"game": "pandemic", "games": 1, "wins": 0, "known_games": 1, "known_wins": 0}
    counts |= {"house_games": 0, "house_wins": 0, "real_games": 0, "real_wins": 0}
    assert visitor.call("GET", "/statistics")["results"] == [
        counts | {"difficulty": None, "role": "medic"},
        counts | {"difficulty": None, "role": "scientist"},
        counts | {"difficulty": "heroic", "role": None},
    ]
    assert new_visitor().call("GET", "/statistics")["results"] == []


def test_a_position_has_no_deal(new_visitor):
    place = new_visitor().load(position([], [], player_deck=[]))
    place.play("end")
    assert refusal(place.send("GET", "/deal")) == (409, "no-deal")
