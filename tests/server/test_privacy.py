"""Nobody where they don't belong, and nothing before its time."""

import re

import pytest
import sqlalchemy as sa
from starlette.websockets import WebSocketDisconnect
from visitors import Visitor, position, refusal, shared_table

from lazaretto.tables.storage import schema

BODIES = {
    "moves": {"seq": 0, "request": "a", "moves": ["end"]},
    "undo": {"seq": 0, "request": "a"},
    "answer": {"ask": "a", "allow": True},
    "clock": {"action": "hold"},
    "bot": {"bot": "random"},
    "chat": {"text": "hello"},
    "seen": {"seq": 0},
}
HIDDEN = {"options": {"hidden_hands": True}}


def table_routes(http):
    paths = http.get("/api/v1/openapi.json").json()["paths"]
    for path, methods in paths.items():
        if "{table_id}" in path:
            tail = re.sub(r"\{\w+\}", "0", path.partition("{table_id}")[2])
            for method in methods:
                yield method.upper(), tail, None if method == "get" else BODIES.get(tail.split("/")[-1], {})


def test_no_route_admits_a_stranger(http, new_visitor):
    place = new_visitor().load(position([], []))
    before, stranger = place.get(), new_visitor()
    routes = list(table_routes(http))
    assert len(routes) > 20
    for method, tail, body in routes:
        answer = stranger.at(place.id).send(method, tail, body)
        # A route that this test has no body for is refused before it looks for the table.
        assert refusal(answer) in ((404, "no-table"), (422, "bad-request")), tail
        assert http.request(method, f"/api/v1{place.path}{tail}", json=body).status_code == 401
    assert stranger.call("GET", "/tables")["tables"] == []
    assert place.get() == before
    with (
        http.websocket_connect(f"/api/v1{place.path}/socket", headers=stranger.headers) as socket,
        pytest.raises(WebSocketDisconnect) as closed,
    ):
        socket.receive_json()
    assert closed.value.code == 4404


def test_a_spectator_changes_nothing(http, new_visitor):
    ada, _ = shared_table(new_visitor, position([], []))
    ada.post("/seats/1/free")
    watcher = new_visitor().join(ada.get()["links"]["watch"])
    before = ada.get()
    assert refusal(watcher.send("POST", "/seats/1/take")) == (403, "only-watching")
    for method, tail, body in table_routes(http):
        if method != "DELETE":
            watcher.send(method, tail, body)
    assert ada.get() == before


def test_a_player_moves_only_their_own_seats(new_visitor):
    ada, bea = shared_table(new_visitor, position([], ["airlift"]))
    assert bea.attempt("drive chicago").status_code == ada.attempt("play airlift").status_code == 422
    assert refusal(bea.send("POST", "/moves", bea.chosen(moves=["end"], seat=0))) == (403, "not-your-seat")
    for method, tail, body in [
        ("POST", "/seats/0/free", {}),
        ("POST", "/hint", {}),
        ("GET", "/routes", None),
    ]:
        assert refusal(bea.send(method, tail, body)) == (403, "not-your-seat")
    assert refusal(ada.send("PATCH", "/seats/1", {"face_up": True})) == (403, "not-your-seat")


def test_games_that_differ_only_in_what_is_hidden_answer_alike(new_visitor):
    def answers(hand, **hidden):
        ada, _ = shared_table(new_visitor, position(["paris"], hand, **HIDDEN, **hidden))
        watcher = new_visitor().join(ada.get()["links"]["watch"])
        tried = [
            "play airlift",
            "play forecast",
            "take lima 1",
            "discard lima",
            "direct lima",
            "give paris 1",
        ]
        found = [ada.attempt(move).json() for move in tried]
        for table in (ada.play("drive chicago"), ada.get("?since=-1"), watcher.get("?since=-1")):
            found.append(table | {"id": None, "links": None})
        return [*found, ada.get("/routes"), ada.get("/board"), ada.post("/hint"), watcher.get("/log")]

    one = answers(["airlift", "lima"], seed=1, player_deck=["forecast", "..."])
    assert one == answers(["tokyo", "forecast"], seed=2, player_deck=["...", "airlift"])


def test_a_drawn_card_is_seen_by_others_only_in_a_hand_that_is_face_up(new_visitor):
    ada, bea = shared_table(new_visitor, position([], [], player_deck=["lima", "tokyo", "..."], **HIDDEN))
    ada.play("end")

    def seen(place):
        facts = [fact for entry in place.get("/log")["entries"] for fact in entry["facts"]]
        return [fact["card"] for fact in facts if fact["kind"] == "card-drawn"], place.view()["players"][0][
            "hand"
        ]

    assert seen(bea) == ([None, None], 2)
    ada.patch("/seats/0", face_up=True)
    assert seen(bea) == seen(ada)
    assert seen(ada)[0] == ["lima", "tokyo"]


def test_a_shared_game_keeps_its_seed_and_its_save_until_it_ends(new_visitor):
    place = new_visitor().create()
    seed = str(place.get("/export")["start"]["seed"])
    place.post("/share")
    place.patch(paused=True)
    assert refusal(place.send("GET", "/export")) == (403, "export-unfinished")
    said = [
        place.get("?since=-1"),
        place.get("/log"),
        place.get("/board"),
        place.visitor.call("GET", "/tables"),
    ]
    assert seed not in str(said)
    assert place.play_to_the_end()["secrets"]["seed"] == seed
    assert place.send("GET", "/export").status_code == 200


def test_tokens_are_stored_hashed(http):
    place = Visitor(http).create()
    link = place.post("/seats/0/link")["token"]
    with http.app.state.context.database.reading() as connection:
        stored = str(list(connection.execute(sa.select(schema.members))))
        stored += connection.scalar(sa.select(schema.tables.c.sheet).where(schema.tables.c.id == place.id))
    assert place.visitor.token not in stored
    assert link.partition(".")[2] not in stored
