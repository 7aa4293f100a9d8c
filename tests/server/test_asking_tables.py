"""A table that follows a real one: its people tell it each card and die."""

import json
import random
import time

import pytest
from visitors import position, refusal

from lazaretto.games import GAMES

ASKING = {"chance": "ask", "ask_always": True}
DRAW = ("end", "pick seoul", "pick sydney")


def real_table(visitor, *hands, **more):
    more = {"difficulty": "standard", "options": ASKING} | more
    return visitor.load(position(*(hands or ([], [])), **more))


def once_bots_are_done(place):
    deadline = time.monotonic() + 60
    while (table := place.get())["real"]["thinking"] and time.monotonic() < deadline:
        time.sleep(0.01)
    return table


def step(place, rng):
    """Does what the group would: answers, goes on, agrees, or ends its turn."""
    table = once_bots_are_done(place)
    real, moves = table["real"], table["views"][table["active"]]["moves"]
    if table["ask"]:
        place.answer(True)
    elif real["question"]:
        place.play(*real["before"], f"pick {rng.choice(list(real['question']['answers']))}")
    elif table["status"] == "playing":
        place.play(*(real["before"] or ["end" if "end" in moves else rng.choice(moves)]))
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_group_tells_the_cards_and_dice_of_a_bots_turn_too(new_visitor, game):
    place = new_visitor().create(game=game, seats=[{}, {"bot": "random"}], options=ASKING)
    rng, asked_of_bot = random.Random(1), 0
    for _ in range(200):
        table = step(place, rng)
        view = table["views"][0]
        asked_of_bot += bool(view["turn"] == 1 and view["phase"] != "setup" and table["real"]["question"])
        if asked_of_bot > 3:
            break
    assert asked_of_bot > 3
    assert table["deal"] == "real"


def test_a_bots_turn_ends_when_the_group_has_made_its_moves(new_visitor):
    place = real_table(new_visitor(), turn=1)
    place.post("/seats/1/bot", bot="random")
    table = once_bots_are_done(place)
    assert (table["real"]["before"], table["views"][0]["phase"]) == (["end"], "actions")
    assert place.play("end")["real"]["question"]["question"] == "player-card"


def test_the_question_is_seen_through_windows_with_the_events_of_each(new_visitor):
    place = real_table(new_visitor(), ["resilient-population"], ["forecast"], infection_discard=["lima"])
    real = place.play("end", "pick epidemic", "pick seoul", "pick lagos")["real"]
    assert real["before"] == ["continue", "continue"]
    assert [fact["kind"] for fact in real["facts"]] == ["intensified"]
    assert real["question"]["answers"] == {"lagos": 0.5, "lima": 0.5}
    assert real["offers"] == [
        {"seat": 0, "moves": ["play resilient-population"]},
        {"seat": 1, "moves": ["continue", "play forecast"]},
    ]
    table = place.post("/corrections", **place.chosen(before=real["before"], card="paris"))
    assert table["views"][0]["cubes"]["paris"] == {"blue": 1}
    assert place.undo()["real"]["question"] == real["question"]


def test_undo_crosses_a_card_that_lost_the_game_and_takes_back_its_result(new_visitor):
    visitor = new_visitor()
    place = real_table(visitor, outbreaks=7, cubes={"lima": {"yellow": 3}})
    place.play(*DRAW)
    table = place.play("pick lima")
    assert (table["status"], table["secrets"]) == ("over", None)
    counts = visitor.call("GET", "/statistics")["results"][0]
    assert (counts["real_games"], counts["games"], counts["known_games"]) == (1, 0, 0)
    assert refusal(place.send("POST", "/solve", {"stage": 0})) == (409, "real-deal-unknown")
    assert place.undo()["status"] == "playing"
    assert visitor.call("GET", "/statistics")["results"] == []
    assert place.play("pick lagos")["views"][0]["outbreaks"] == 7


def test_an_invited_phone_speaks_for_every_seat(new_visitor):
    place = real_table(new_visitor())
    other = new_visitor().join(place.post("/share")["links"]["invite"])
    watcher = new_visitor().join(place.get()["links"]["watch"])
    place.play("end")
    assert other.play("pick seoul")["you"]["seats"] == [0, 1]
    assert place.undo()["real"]["question"]["told"] == []
    assert refusal(watcher.attempt("pick seoul")) == (403, "not-seated")
    assert refusal(watcher.send("POST", "/corrections", watcher.chosen(outcome="won"))) == (403, "not-seated")


def test_a_correction_is_in_the_log_the_save_and_the_replay(new_visitor):
    visitor = new_visitor()
    place = real_table(visitor)
    draft = place.post("/draft")["position"] | {"cubes": {"lima": {"yellow": 2}}}
    assert place.post("/draft", position=draft)["view"]["cubes"] == draft["cubes"]
    assert place.view()["cubes"] == {}
    place.post("/corrections", **place.chosen(position=draft))
    place.play(*DRAW, "pick lima")
    copy = visitor.at(visitor.call("POST", "/tables/import", content=json.dumps(place.get("/export")))["id"])
    fact = {"kind": "corrected", "part": "cubes", "city": "lima", "colour": "yellow", "count": 2}
    assert copy.get("/log")["entries"][1]["facts"] == [fact]
    assert copy.get("/replay")["moments"][1]["view"]["cubes"] == draft["cubes"]
    assert copy.get()["real"]["question"] == place.get()["real"]["question"]


def test_only_a_real_table_is_corrected(new_visitor):
    place = new_visitor().create()
    assert refusal(place.send("POST", "/corrections", place.chosen(outcome="won"))) == (
        409,
        "not-a-real-table",
    )
    assert place.get()["real"] is None


def test_decks_only_has_the_odds_of_the_whole_game(new_visitor):
    whole, light = (new_visitor().create(options=ASKING | more) for more in ({}, {"decks_only": True}))
    first = ["lima", "paris", "cairo", "tokyo", "essen", "milan", "miami", "osaka", "delhi"]
    for place in (whole, light):
        place.play(*(f"pick {city}" for city in first))
    whole.play(*(f"pick {city}" for city in first[:8]))
    turns = [(["seoul", "sydney"], ["lagos", "london"]), (["epidemic", "lagos"], ["seoul", "lima", "lagos"])]
    for drawn, infected in turns:
        assert light.get()["aids"][0]["odds"] == whole.get()["aids"][0]["odds"]
        whole.play("end", *(f"pick {card}" for card in drawn + infected))
        for answer in [drawn.count("epidemic"), *infected]:
            light.play(*light.get()["real"]["before"], f"pick {answer}")
    assert light.get()["aids"][0]["odds"] == whole.get()["aids"][0]["odds"]
    assert light.view()["known"]["infection_layers"] == whole.view()["known"]["infection_layers"]


def test_decks_only_has_no_bots_hints_or_review(new_visitor):
    visitor, options = new_visitor(), ASKING | {"decks_only": True}
    place = visitor.create(options=options)
    answers = [
        place.send("POST", "/hint"),
        place.send("POST", "/analysis"),
        place.send("POST", "/seats/1/bot", {"bot": "random"}),
        visitor.send(
            "POST", "/tables", {"game": "iberia", "seats": [{}, {"bot": "random"}], "options": options}
        ),
    ]
    assert {refusal(answer) for answer in answers} == {(409, "decks-only")}


@pytest.mark.parametrize("game", ["pandemic", "cure"])
def test_a_corrected_game_is_reviewed_and_played_on_from_any_moment(new_visitor, game):
    visitor, rng = new_visitor(), random.Random(2)
    place = visitor.create(game=game, seats=[{}, {}], options=ASKING)
    corrected = False
    while visitor.call("GET", "/tables")["tables"][0]["turns"] < 3:
        view = place.view()
        if view["prompt"]["kind"] == "actions" and not corrected:
            draft = place.post("/draft")["position"] | {"outbreaks": 1}
            corrected = place.post("/corrections", **place.chosen(position=draft))
        step(place, rng)
    place.post("/corrections", **place.chosen(outcome="won"))
    assert [turn["turn"] for turn in place.post("/analysis")["turns"]][:2] == [1, 2]
    asking = next(one for one in place.get("/replay")["moments"] if one["view"]["prompt"]["kind"] == "chance")
    branch = place.post("/branch", ply=asking["ply"])
    assert (branch["real"], branch["deal"]) == (None, "branched")
    assert branch["views"][0]["outbreaks"] >= 1  # The open question is dealt, and may bring more.
