import pytest
from visitors import refusal

from lazaretto.puzzles import collection
from lazaretto.tables.play import deals

PUZZLE = min(
    (one for one in collection.shipped().values() if one.aim == "cure"), key=lambda one: one.moves_tried
)
PATH = f"/puzzles/{PUZZLE.id}"


def test_a_puzzle_is_played_and_judged_with_no_table(new_visitor):
    me = new_visitor()
    listed = me.call("GET", "/puzzles")
    assert {listed["today"], PUZZLE.id} <= {one["id"] for one in listed["puzzles"]}
    moves = me.call("GET", PATH)["solution"]["moves"]
    start = me.call("POST", f"{PATH}/moves", {"moves": []})
    assert start["standing"] == "open" and not isinstance(start["views"][0]["player_deck"], list)
    assert me.call("POST", f"{PATH}/moves", {"moves": moves})["standing"] == "solved"
    assert me.call("POST", f"{PATH}/moves", {"moves": ["end"]})["standing"] == "failed"
    assert me.call("POST", f"{PATH}/failure", {"moves": ["end"]})["slip"] is None
    assert me.call("GET", "/tables")["tables"] == []


@pytest.mark.parametrize(
    ("path", "moves", "refused"),
    [
        ("/puzzles/none/moves", [], (404, "no-puzzle")),
        (f"{PATH}/moves", ["end", "end"], (422, "puzzle-over")),
        (f"{PATH}/failure", PUZZLE.solution, (422, "puzzle-not-failed")),
    ],
)
def test_bad_tries_are_refused(new_visitor, path, moves, refused):
    assert refusal(new_visitor().send("POST", path, {"moves": moves})) == refused


def test_a_lost_game_is_searched_from_its_last_turns_back_to_its_start(new_visitor):
    place = new_visitor().create(seed="3", difficulty="introductory")
    assert refusal(place.send("POST", "/solve", {"stage": 0})) == (409, "not-lost")
    place.play_to_the_end()
    late = place.post("/solve", stage=0)["win"]
    assert late is None or late["moments"][0]["turn"] == place.get("/replay")["moments"][-1]["turn"]
    win = next(filter(None, (place.post("/solve", stage=stage)["win"] for stage in range(5, 10))))
    assert (win["moments"][0]["ply"], win["moments"][-1]["view"]["outcome"]) == (0, "won")
    assert len(win["entries"]) == len(win["moments"]) - 1
    assert refusal(new_visitor().send("POST", f"{place.path}/solve", {"stage": 0}))[0] == 404


def test_expert_plays_the_days_deal_and_no_later_one(new_visitor):
    me = new_visitor()
    result = me.call("POST", "/deals/daily/expert", {"game": "cure", "day": deals.today()})
    assert result["outcome"].split("-")[0] in ("won", "lost") and result["turns"] > 3
    later = me.send("POST", "/deals/daily/expert", {"game": "cure", "day": "2999-01-01"})
    assert refusal(later) == (404, "daily-to-come")
