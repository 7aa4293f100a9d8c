"""No device is sent a card of another person's hand until its holder agrees."""

import json

import pytest
from visitors import position, refusal, shared_table

HIDDEN = {"options": {"hidden_hands": True}}


def apart(hand, role="researcher"):
    """Ada is a drive away from Bea, who stands in Chicago with `hand`."""
    deck = ["..."] if "airlift" in hand else ["...", "airlift"]
    data = position(["madrid"], hand, roles=["medic", role], player_deck=deck, **HIDDEN)
    data["players"][1]["city"] = "chicago"
    return data


def everything(place):
    """All that the visitor can be sent, without what differs between any two tables."""
    with place.visitor.http.websocket_connect(
        f"/api/v1{place.path}/socket", headers=place.visitor.headers
    ) as socket:
        tables = [socket.receive_json()["table"], place.get("?since=-1")]
    for table in tables:
        table |= {"id": None, "links": None, "ask": table["ask"] and table["ask"] | {"id": None}}
        table["seats"] = [seat | {"connected": None} for seat in table["seats"]]
        table["clock"] = table["clock"] and table["clock"] | {"ms": table["clock"]["ms"] is None}
    return json.dumps([tables, *(place.send("GET", tail).text for tail in ("/log", "/routes", "/replay"))])


@pytest.mark.parametrize("role", ["researcher", "scientist"])
def test_walking_up_to_a_hidden_hand_tells_nothing_of_it(new_visitor, role):
    def sent(hand):
        ada, _ = shared_table(new_visitor, apart(hand, role))
        watcher = new_visitor().join(ada.get()["links"]["watch"])
        assert ada.play("drive chicago")["undo"]["undo"]
        tried = ["take chicago 1", "take lima 1", "take tokyo", "take", "Take chi", "play airlift"]
        said = [ada.attempt(move).text for move in tried]
        said += [everything(ada), everything(watcher), ada.post("/hint")]
        assert ada.play("look 1")["ask"]["kind"] == "look"
        return [*said, everything(ada), everything(watcher)]

    assert sent(["chicago", "lima"]) == sent(["tokyo", "airlift"])


def test_the_researcher_shows_her_cities_once_she_agrees_and_for_that_turn(new_visitor):
    ada, bea = shared_table(new_visitor, apart(["lima", "tokyo", "airlift"]))
    ada.play("drive chicago")
    assert refusal(ada.attempt("take lima 1")) == (422, "hand-not-shown")
    ada.play("look 1")
    bea.answer(False)
    assert ada.view()["players"][1]["shown"] == []
    ada.play("look 1")
    bea.answer(True)
    assert sorted(ada.view()["players"][1]["shown"]) == ["lima", "tokyo"]
    assert refusal(ada.attempt("look 1")) == (422, "nothing-to-show")
    assert ada.play("take lima 1")["ask"]["waiting"] == [1]
    bea.answer(True)
    assert "lima" in ada.view()["players"][0]["hand"]
    ada.play("end")
    while ada.view()["turn"] == 0:
        bea.post("/clock", action="go")
        ada.attempt("continue")
    assert ada.view()["players"][1]["shown"] == []


def test_agreeing_to_show_the_one_card_that_can_be_taken_lets_it_be_taken(new_visitor):
    ada, bea = shared_table(new_visitor, apart(["chicago", "lima"], "scientist"))
    ada.play("drive chicago")
    ada.play("look 1")
    bea.answer(True)
    assert ada.view()["players"][1]["shown"] == ["chicago"]
    assert "chicago" in ada.play("take chicago 1")["views"][0]["players"][0]["hand"]


def test_a_third_player_who_must_agree_is_not_told_the_card_to_be_taken(new_visitor):
    roles = ["dispatcher", "researcher", "medic"]
    ada, bea, cat = shared_table(new_visitor, position([], ["lima", "tokyo"], [], roles=roles, **HIDDEN))
    ada.play("look 1")
    bea.answer(True)
    ada.play("drive miami 2", "take lima 1")
    assert cat.get()["ask"]["moves"] == ["drive miami 2"]


def test_a_wait_at_a_window_does_not_show_who_holds_an_event(new_visitor):
    def sent(beas, cats):
        data = position([], [beas], [cats], player_deck=["epidemic", "tokyo", "..."], **HIDDEN)
        ada, bea, cat = shared_table(new_visitor, data)
        assert ada.play("end")["clock"]["waiting"] == [0, 1, 2]
        before = everything(ada)
        ada.patch(paused=True)
        for place in (ada, bea, cat):
            place.post("/clock", action="go")
        holder = bea if beas == "resilient-population" else cat
        holder.post("/clock", action="hold")
        holder.post("/clock", action="wait")
        return before, everything(ada)

    assert sent("resilient-population", "lima") == sent("lima", "resilient-population")


def test_a_new_deal_names_no_card_of_another_hand(new_visitor):
    ada = new_visitor().create(seats=[{}, {"open": True}], lobby=True, seed=5, **HIDDEN)
    bea = new_visitor().join(ada.post("/share")["links"]["invite"])
    bea.post("/seats/1/take")
    ada.post("/start")
    facts = [fact for entry in ada.get("/log")["entries"] for fact in entry["facts"]]
    of_players = json.dumps(
        [fact for fact in facts if "colour" not in fact and "infection" not in fact["kind"]]
    )
    assert [card for card in bea.view()["players"][1]["hand"] if f'"{card}"' in of_players] == []


def test_on_one_device_each_view_has_only_its_own_hand(new_visitor):
    place = new_visitor().load(position(["paris"], ["lima"], player_deck=["tokyo", "essen", "..."], **HIDDEN))
    table = place.play("end")
    assert table["pass_device"]
    hands = [[player["hand"] for player in view["players"]] for view in table["views"]]
    assert hands == [[["essen", "paris", "tokyo"], 1], [3, ["lima"]]]
    assert "tokyo" not in json.dumps(table["entries"])
    assert not place.post("/seats/1/bot", bot="random")["pass_device"]
