"""Requests to bots, and their lines, at a table."""

import pytest
from server_process import eventually
from visitors import Visitor, position, refusal, shared_table

BLACKS = ["algiers", "baghdad", "chennai", "delhi"]


def table(visitor, mine=(), bots=(), cities=("atlanta", "atlanta"), **more):
    data = position(
        list(mine), list(bots), roles=("medic", "quarantine-specialist"), difficulty="standard", **more
    )
    for player, city in zip(data["players"], cities, strict=True):
        player["city"] = city
    return with_quick(visitor.load(data))


def with_quick(place, seat=1):
    place.patch(pace="instant")
    place.post(f"/seats/{seat}/bot", bot="quick")
    return place


def ask(place, kind, target, seat=1):
    return place.post("/requests", seat=seat, kind=kind, target=target, insist=True)


def states(place):
    return [(one["kind"], one["state"]) for one in place.get()["talk"]["requests"]]


def let_the_bot_play(place):
    place.patch("/seats/0", stops="never", allow_bots=True)
    place.play("end")
    eventually(lambda: "end" in place.moves_made()[1:] and place.view()["turn"] == 0)


def test_a_bot_waits_where_you_asked_until_you_come_and_again_if_you_undo(new_visitor):
    place = table(new_visitor(), cubes={"lima": {"yellow": 2}})
    assert ask(place, "meet", "New York")["talk"]["requests"][0]["target"] == "new-york"
    assert states(place) == [("meet", "open")]
    let_the_bot_play(place)
    assert place.view()["players"][1]["city"] == "new-york"
    assert states(place) == [("meet", "waiting")]
    place.play("drive washington", "drive new-york")
    assert states(place) == [("meet", "done")]
    place.undo()
    assert states(place) == [("meet", "waiting")]


def test_a_new_journey_replaces_the_old_and_any_request_can_be_withdrawn(new_visitor):
    place = table(new_visitor(), bots=["lima"])
    for kind, target in [("go", "miami"), ("keep", "lima"), ("meet", "chicago")]:
        requests = ask(place, kind, target)["talk"]["requests"]
    assert [one["kind"] for one in requests] == ["keep", "meet"]
    assert place.send("DELETE", f"/requests/{requests[0]['id']}").is_success
    assert states(place) == [("meet", "open")]
    assert refusal(place.send("DELETE", f"/requests/{requests[0]['id']}")) == (404, "no-request")
    place.post("/seats/1/take")
    place.post("/seats/1/bot", bot="quick")
    assert states(place) == []


def test_a_bot_plays_its_event_in_the_middle_of_your_turn_and_not_again_after_undo(new_visitor):
    place = table(new_visitor(), bots=["one-quiet-night"])
    place.play("drive chicago")
    ask(place, "play", "one-quiet-night")
    assert eventually(lambda: place.moves_made()[1:]) == ["play one-quiet-night"]
    assert states(place) == [("play", "done")]
    assert place.undo()["talk"]["requests"] == []
    assert place.view()["players"][1]["hand"] == ["one-quiet-night"]


def test_a_dear_request_is_only_priced_until_you_insist(new_visitor):
    """The bot would cure at once."""
    threes = {city: {"blue": 3} for city in ("chicago", "washington", "montreal")}
    place = table(new_visitor(), bots=[*BLACKS, "cairo"], cubes=threes, outbreaks=7)
    answer = place.send("POST", "/requests", {"seat": 1, "kind": "go", "target": "karachi"})
    assert (answer.status_code, states(place)) == (202, [])
    assert 5 <= answer.json()["cost"] == ask(place, "go", "karachi")["talk"]["requests"][0]["cost"]
    assert (
        place.send("POST", "/requests", {"seat": 1, "kind": "collect", "target": "black"}).status_code == 200
    )


@pytest.mark.parametrize(
    ("asked", "refused"),
    [
        ({"seat": 0}, (409, "request-no-bot")),
        ({"seat": 5}, (404, "no-seat")),
        ({"by": 1}, (403, "not-your-seat")),
        ({"kind": "treat"}, (409, "request-healthy")),
        ({"kind": "give", "target": "paris"}, (409, "request-not-held")),
        ({"kind": "play", "target": "lima"}, (409, "request-not-held")),
        ({"kind": "collect", "target": "red"}, (409, "request-no-cure")),
    ],
)
def test_what_cannot_be_asked(new_visitor, asked, refused):
    place = table(new_visitor(), ["paris"], ["lima"], cured=["red"])
    assert (
        refusal(place.send("POST", "/requests", {"seat": 1, "kind": "go", "target": "lima"} | asked))
        == refused
    )
    unknown = place.send("POST", "/requests", {"seat": 1, "kind": "go", "target": "Atlantis"})
    assert (unknown.status_code, unknown.json()["error"]["field"]) == (422, "target")


def test_a_bot_says_once_what_it_needs_and_why_it_takes_it(new_visitor):
    place = table(new_visitor(), ["cairo"], BLACKS, ("istanbul", "cairo"), stations=["cairo"])
    assert place.get()["talk"]["due"]
    talk = place.post("/talk")["talk"]
    assert not talk["due"]
    said = {"card": "cairo", "colour": "black", "count": 4, "needed": 5}
    assert talk["lines"][0] == {"seat": 1, "to": 0, "id": "say-bring-cure", "vars": said}
    assert place.post("/talk")["talk"] == talk
    assert "say-bring-cure" not in str(place.play("drive cairo", "give cairo 1")["talk"]["lines"])
    assert place.undo()["talk"] == talk
    place.patch("/seats/0", stops="never")
    place.play("drive cairo", "end")
    [why] = eventually(lambda: place.get()["ask"])["why"]
    assert (why["id"], why["vars"]) == ("why-cure", {"card": "cairo", "colour": "black"})


@pytest.mark.parametrize("seed", range(6))
def test_a_bot_says_that_you_asked_for_the_card_that_it_brings_and_does_not_take_it_back(new_visitor, seed):
    place = table(new_visitor(), bots=["miami"], cities=("miami", "atlanta"), seed=seed)
    ask(place, "give", "miami")
    place.patch("/seats/0", stops="never")
    place.play("end")
    assert [line["id"] for line in eventually(lambda: place.get()["ask"])["why"]] == ["why-asked"]
    place.answer(True)
    assert "miami" in place.view()["players"][0]["hand"]
    assert states(place) == [("give", "done")]


def test_talk_is_the_same_whatever_the_hidden_hands_hold(new_visitor):
    """In the first, the bot stands where it is shown the very card that it lacks."""

    def heard(first, second):
        data = position(first, second, BLACKS, options={"hidden_hands": True}, difficulty="standard", seed=1)
        data |= {"player_deck": ["..."], "stations": ["cairo"], "cubes": {"riyadh": {"black": 3}}}
        for player in data["players"]:
            player["city"] = "cairo"
        one, other, last = shared_table(new_visitor, data)
        last.post("/seats/2/bot", bot="quick")
        one.post("/talk")
        cost = other.send("POST", "/requests", {"seat": 2, "kind": "go", "target": "essen"})
        ask(other, "give", "delhi", seat=2)
        return one.get()["talk"], cost.status_code, cost.json().get("cost")

    talk = heard(["cairo", "tehran"], ["lima", "airlift"])
    assert talk[0]["lines"]
    assert talk == heard(["paris", "osaka"], ["cairo", "moscow"])


def test_a_spectator_hears_but_cannot_ask(new_visitor):
    place = table(new_visitor())
    [request] = ask(place, "go", "miami")["talk"]["requests"]
    watcher = new_visitor().join(place.post("/share")["links"]["watch"])
    assert watcher.get()["talk"]["requests"] == [request]
    for method, path in [("POST", "/talk"), ("DELETE", f"/requests/{request['id']}")]:
        assert refusal(watcher.send(method, path)) == (403, "not-seated")


def test_a_request_outlasts_the_server_and_holds_in_the_cure(own_app):
    visitor = Visitor(own_app())
    players = [{"role": "medic", "region": 1}, {"role": "researcher", "region": 1}]
    place = with_quick(visitor.load({"game": "cure", "players": players, "seed": 3, "events": []}))
    ask(place, "go", "India")
    place = Visitor(own_app(), visitor.token).at(place.id)
    assert states(place) == [("go", "open")]
    place.play("roll")
    let_the_bot_play(place)
    assert (place.view()["players"][1]["region"], states(place)) == (4, [("go", "done")])
