"""Which moves ask first, how the clock waits for a question, and consent to a whole plan."""

import pytest
from server_process import eventually
from visitors import position, refusal, shared_table, with_bot

from lazaretto.tables.play import pacing

CALM = ["lima", "tokyo", "..."]


def asked(place, *moves):
    """The kinds of thing at stake; or None, and the moves are played."""
    seq = place.get()["seq"]
    answer = place.send("POST", "/moves", place.chosen(moves=moves, careful=True))
    assert answer.is_success, answer.text
    assert (place.get()["seq"] == seq) == (answer.status_code == 202)
    return [stake["kind"] for stake in answer.json()["stakes"]] if answer.status_code == 202 else None


def cure(samples=0, **keys):
    players = [
        {"role": "medic", "region": 1, "samples": {"red": [0] * samples}},
        {"role": "scientist", "region": 1},
    ]
    return {"game": "cure", "players": players, "track": 0, "dice": [], **keys}


def iberia(role, hand=()):
    players = [{"role": role, "city": "madrid", "hand": list(hand)}, {"role": "sailor", "city": "madrid"}]
    return {"game": "iberia", "players": players, "player_deck": ["..."]}


DOOMED = {"outbreaks": 7, "cubes": {"paris": {"blue": 3}}, "infection_deck": ["paris", "..."], "actions": 0}
QUIET = {"events": ["one-quiet-night", "near-miss", "second-opinion"]}
CASES = [
    (position([], []), "end", ["actions"]),
    (position([], [], actions=0), "end", None),
    (position([], []), "drive chicago", None),
    (position([], [], actions=0, player_deck=["lima"]), "end", ["defeat"]),
    (position([], [], **DOOMED, known={"infection_layers": [1, 47]}), "end", ["defeat"]),
    (position([], [], **DOOMED), "end", None),  # It loses, but nobody could know.
    (position(["forecast"], []), "play forecast", ["look"]),
    (position(["one-quiet-night"], []), "play one-quiet-night", None),
    (iberia("royal-academy-scientist"), "foresee", ["look"]),
    (cure(3, dice=["fly"]), "cure red", ["dice-forfeited"]),
    (cure(1, dice=["fly"]), "cure red", ["cure-hopeless", "dice-forfeited"]),
    (cure(3), "cure red", None),
    (cure(3), "end", ["cure-untried"]),
    (cure(dice=["sample"], centre={"red": 1}), "end", ["dice"]),
    (cure(dice=["fly"]), "end", None),
    (cure(dice=["fly"]), "reroll fly", None),
    (cure(cdc=dict.fromkeys(("black", "blue", "red", "yellow"), 12)), "end", ["defeat"]),
]


@pytest.mark.parametrize(("start", "move", "stakes"), CASES)
def test_a_move_asks_first_if_it_is_final_and_wasteful_or_fatal(new_visitor, start, move, stakes):
    assert asked(new_visitor().load(start), move) == stakes


@pytest.mark.parametrize("cdc", [{"red": 4}, {"red": 9}, {"red": 2, "blue": 2}, {"red": 4, "blue": 4}])
def test_every_way_of_paying_for_an_event_asks_once_before_it_is_too_late(new_visitor, cdc):
    place = new_visitor().load(cure(cdc=cdc, **QUIET))
    move = "play one-quiet-night"
    while not asked(place, move):
        assert place.get()["undo"]["cancel"]
        move = place.view()["moves"][0]
    question = place.send("POST", "/moves", place.chosen(moves=[move], careful=True)).json()
    assert question["move"] == "play one-quiet-night"
    assert place.play(move)["views"][0]["waiting"] == ["one-quiet-night"]


@pytest.fixture
def at_window(new_visitor):
    places = shared_table(new_visitor, position([], ["airlift"], ["government-grant"], player_deck=CALM))
    places[0].patch(pace="slow")
    assert places[0].play("end")["clock"]["ms"]
    return places


def test_the_clock_waits_for_every_open_question_and_then_starts_again(at_window):
    ada, bea, _ = at_window
    for tab in "ab":
        bea.post("/clock", action="wait", tab=tab)
    assert refusal(ada.attempt("continue")) == (409, "window-held")
    clock = bea.post("/clock", action="resume", tab="a")["clock"]
    assert (clock["ms"], clock["deciding"]) == (None, [1])
    assert bea.post("/clock", action="resume", tab="b")["clock"]["ms"] > 3000


def test_a_tab_that_has_gone_keeps_nobody_waiting(new_visitor, monkeypatch):
    monkeypatch.setattr(pacing, "QUESTION_SECONDS", 0.5)
    ada, bea = shared_table(new_visitor, position([], ["airlift"], player_deck=CALM))
    ada.patch(pace="instant")
    bea.post("/clock", action="wait")
    ada.play("end")
    eventually(lambda: ada.view()["turn"] == 1)


def test_a_hold_outlasts_a_friends_event_and_its_cancelling(at_window):
    ada, bea, cat = at_window
    bea.post("/clock", action="hold")
    cat.play("play government-grant")
    assert [place.get()["undo"]["cancel"] for place in at_window] == [False, False, True]
    assert cat.undo("pick")["clock"]["waiting"] == [1]
    assert cat.play("play government-grant", "pick lima")["clock"]["waiting"] == [1]
    assert bea.post("/clock", action="go")["clock"]["waiting"] == []
    assert ada.get()["clock"]["ms"] is not None


@pytest.mark.parametrize("allow", [True, False])
def test_a_persons_event_asks_with_its_destination_and_its_card_unspent(new_visitor, allow):
    ada, bea = shared_table(new_visitor, position(["airlift"], []))
    plan = ["play airlift", "pick 1", "pick karachi"]
    asks = [ada.play(move)["ask"] for move in plan]
    assert [ask and ask["moves"] for ask in asks] == [None, None, plan]
    assert bea.view()["players"][0]["hand"] == ["airlift"]
    players = bea.answer(allow)["views"][0]["players"]
    assert (players[0]["hand"], players[1]["city"]) == (
        ([], "karachi") if allow else (["airlift"], "atlanta")
    )


def test_a_bot_that_is_refused_keeps_its_event(new_visitor, script):
    script("play airlift", "pick 1", "pick karachi", "end")
    place = with_bot(new_visitor(), position(["airlift"], [], player_deck=CALM), 0)
    assert eventually(lambda: place.get()["ask"])["moves"] == ["play airlift", "pick 1", "pick karachi"]
    assert place.moves_made() == []
    place.answer(False)
    eventually(place.moves_made)
    assert place.moves_made()[0] == "end"


def test_a_bot_asks_before_the_flight_that_leads_to_a_persons_card(new_visitor, script):
    data = position(["paris"], ["essen"], roles=["medic", "researcher"], player_deck=CALM)
    data["players"][1]["city"] = "paris"
    script("direct paris", "take essen 1", "end")
    place = with_bot(new_visitor(), data, 0)
    assert eventually(lambda: place.get()["ask"])["moves"] == ["direct paris", "take essen 1"]
    assert place.moves_made() == []
    place.answer(True)
    assert place.moves_made()[:2] == ["direct paris", "take essen 1"]
