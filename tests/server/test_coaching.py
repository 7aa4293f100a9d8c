import pytest
from visitors import position, refusal, shared_table

REDS = ["tokyo", "seoul", "osaka", "taipei", "manila"]
LAST_CURE = position(REDS, [], cured=["black", "blue", "yellow"], player_deck=["..."])


def test_the_coach_scores_the_turn_so_far_and_warns_of_a_blunder(new_visitor):
    place = new_visitor().load(LAST_CURE | {"player_deck": []})
    place.play("direct tokyo")
    coaching = place.post("/coach")
    assert (coaching["yours"]["moves"], coaching["yours"]["grade"]) == (["direct tokyo"], "blunder")
    assert (coaching["best"]["moves"], coaching["ply"], coaching["restartable"]) == (["cure red"], 0, True)
    assert coaching["places"][0] == "atlanta"
    assert place.post("/warning")["before"] == ["end"]
    place.undo()
    place.play("cure red")
    assert place.post("/warning")["coaching"] is None
    assert refusal(place.send("POST", "/coach")) == (409, "table-over")


def test_the_coach_speaks_only_to_the_player_and_from_what_they_see(new_visitor):
    answers = []
    for hand in (["chicago"], ["paris"]):
        players = [
            {"role": "medic", "city": "atlanta"},
            {"role": "scientist", "city": "chicago", "hand": hand},
        ]
        data = position([], [], options={"hidden_hands": True}) | {"players": players}
        first, second = shared_table(new_visitor, data)
        first.play("drive chicago")
        answers.append(first.post("/coach"))
    assert answers[0] == answers[1]
    assert refusal(second.send("POST", "/coach")) == (403, "not-your-seat")


def test_at_a_real_table_the_coach_begins_after_the_last_answer(new_visitor):
    data = {"game": "cure", "track": 0, "options": {"chance": "ask"}}
    place = new_visitor().load(
        data | {"players": [{"role": "medic", "region": 1}, {"role": "scientist", "region": 1}]}
    )
    place.play("roll")
    assert place.post("/hint")["plans"] == []
    while place.view()["prompt"]["kind"] == "chance":
        place.play("pick fly")
    place.play("fly 3")
    assert place.post("/coach")["yours"]["moves"][0] == "fly 3"
    assert [turn["turn"] for turn in place.post("/analysis")["turns"]] == [1]


@pytest.mark.parametrize("route", ["/hint", "/coach", "/warning", "/analysis"])
def test_statistics_tell_games_with_help_from_those_without(new_visitor, route):
    visitor = new_visitor()
    helped, alone = visitor.load(LAST_CURE), visitor.load(LAST_CURE | {"player_deck": []})
    helped.post(route)
    helped.play("cure red")
    alone.play("end")
    alone.post("/analysis")

    def record(query):
        row = visitor.call("GET", f"/statistics{query}")["results"][0]
        return row["known_games"], row["known_wins"]

    assert [record(query) for query in ("", "?helped=true", "?helped=false")] == [(2, 1), (1, 1), (1, 0)]


def test_the_summary_adds_up_and_the_graph_marks_every_epidemic(new_visitor):
    place = new_visitor().create(seed="3", difficulty="heroic")
    place.play_to_the_end()
    analysis = place.post("/analysis")
    summary = analysis["summary"]
    assert summary["start"] - summary["cost"] + summary["luck"] == pytest.approx(0, abs=0.005)
    assert summary["turned"]["change"] == pytest.approx(min(t["luck"] - t["cost"] for t in analysis["turns"]))
    assert [mark["kind"] for mark in analysis["marks"]] == ["epidemic"] * place.view()["epidemics"]
    assert place.post("/analysis") == analysis


def test_a_bots_turn_can_be_tried_again(new_visitor):
    place = new_visitor().create()
    place.post("/seats/1/bot", bot="random")
    kinds = [
        [seat["kind"] for seat in place.post("/branch", ply=0, take=take)["seats"]] for take in (None, 1)
    ]
    assert kinds == [["person", "bot"], ["person", "person"]]
