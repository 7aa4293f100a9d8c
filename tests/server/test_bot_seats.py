from server_process import eventually
from visitors import position, refusal, shared_table, with_bot


def test_a_table_of_bots_plays_to_its_end(new_visitor):
    place = new_visitor().create(seats=[{"bot": "random"}] * 2, pace="instant", difficulty="heroic")
    eventually(lambda: place.get()["status"] == "over", seconds=120)
    assert place.get()["views"][0]["seat"] is None
    assert "end" in place.moves_made()


def test_a_seat_goes_to_a_bot_and_back_in_the_middle_of_a_game(new_visitor, script):
    views = script("end")
    ada, bea, cat = shared_table(
        new_visitor, position(["lima"], ["paris"], [], options={"hidden_hands": True})
    )
    ada.patch(pace="instant")
    assert ada.view()["players"][1]["hand"] == 1
    ada.post("/seats/1/bot", bot="random")
    assert ada.view()["players"][1]["hand"] == ["paris"]
    ada.patch("/seats/0", stops="never")
    ada.play("end")
    eventually(lambda: ada.view()["turn"] == 2)
    assert {view["players"][0]["hand"] for view in views} == {3}
    assert refusal(cat.send("POST", "/seats/1/take")) == (409, "seat-taken")
    assert bea.post("/seats/1/take")["seats"][1]["kind"] == "person"


def test_bots_keep_a_pace_and_can_be_paused(new_visitor):
    place = new_visitor().load(position([], []))
    place.patch(pace="slow")
    clock = place.post("/seats/0/bot", bot="random")["clock"]
    assert clock["kind"] == "bot"
    assert 0 < clock["ms"] <= 2500
    assert place.patch(paused=True)["clock"]["ms"] is None


def test_a_bot_asks_before_it_takes_a_card_and_accepts_a_no(new_visitor, script):
    script("take atlanta 1", "end")
    place = with_bot(new_visitor(), position([], ["atlanta"], player_deck=["lima", "tokyo", "..."]), 0)
    assert eventually(lambda: place.get()["ask"])["moves"] == ["take atlanta 1"]
    place.answer(False)
    eventually(lambda: place.get()["awaited"] == [1])
    assert place.moves_made() == ["end"]


def test_a_bot_that_is_trusted_does_not_ask(new_visitor, script):
    script("take atlanta 1", "end")
    place = new_visitor().load(position([], ["atlanta"], player_deck=["lima", "tokyo", "..."]))
    place.patch(pace="instant")
    place.patch("/seats/1", allow_bots=True)
    place.post("/seats/0/bot", bot="random")
    eventually(lambda: place.moves_made() == ["take atlanta 1", "end"])


def test_a_bot_is_asked_for_its_event_before_a_person_ends(new_visitor, script):
    views = script()
    place = with_bot(new_visitor(), position([], ["one-quiet-night"], player_deck=["lima", "tokyo"]), 1)
    eventually(lambda: views)
    place.play("drive chicago")
    script("play one-quiet-night")
    body = place.chosen(moves=["end"])
    place.post("/moves", **body)
    eventually(lambda: place.moves_made()[:3] == ["drive chicago", "play one-quiet-night", "end"])
    assert place.send("POST", "/moves", body).status_code == 200


def test_a_bot_leaves_time_for_a_persons_event_before_it_ends(new_visitor, script):
    script("end")
    place = new_visitor().load(position([], ["one-quiet-night"]))
    place.patch(pace="slow")
    version = place.post("/seats/0/bot", bot="random")["version"]
    place.post("/clock", action="go")
    table = eventually(lambda: (table := place.get())["version"] > version + 1 and table)
    assert table["seq"] == 0
    assert place.play("play one-quiet-night")["ply"] == 1


def test_a_hint_can_be_played(new_visitor):
    place = new_visitor().create(seed=3)
    plans = place.post("/hint")["plans"]
    assert 1 <= len(plans) <= 3
    assert place.play(*plans[0]["moves"])["seq"] > 0
