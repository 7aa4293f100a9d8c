import pytest
from server_process import eventually
from starlette.websockets import WebSocketDisconnect
from visitors import Visitor, position, refusal, shared_table

from lazaretto.tables.play.pacing import DELAYS


def watch(place, since=-1):
    path = f"/api/v1{place.path}/socket?since={since}"
    return place.visitor.http.websocket_connect(path, headers=dict(place.visitor.headers))


def receive(socket, kind="table", wanted=lambda _: True):
    while True:
        message = socket.receive_json()
        if message["type"] == kind and wanted(found := message.get("table", message)):
            return found


@pytest.fixture
def lobby(new_visitor):
    host = new_visitor().create(lobby=True, seats=[{"name": "Ada"}, {"open": True}, {"open": True}])
    return host, new_visitor().join(host.get()["links"]["invite"], "Bea")


def test_friends_take_seats_and_roles_and_open_seats_are_dropped(lobby):
    host, friend = lobby
    assert friend.get()["links"] is None
    assert refusal(friend.send("POST", "/seats/0/take")) == (409, "seat-taken")
    friend.post("/seats/2/take")
    friend.patch("/seats/2", role="Medic")
    assert refusal(host.send("PATCH", "/seats/0", {"role": "medic"})) == (409, "role-taken")
    assert refusal(friend.send("POST", "/start")) == (403, "not-owner")
    with watch(friend) as socket:
        assert receive(socket)["views"] == []
        host.post("/start")
        table = receive(socket, wanted=lambda table: table["status"] == "playing")
    assert [seat["name"] for seat in table["seats"]] == ["Ada", "Bea"]
    assert table["views"][0]["players"][1]["role"] == "medic"
    assert [entry["ply"] for entry in table["entries"]] == [0]


@pytest.mark.parametrize(
    ("choices", "hidden"),
    [
        ({"lobby": True, "difficulty": "introductory"}, False),
        ({"lobby": True, "difficulty": "heroic"}, True),
        ({"lobby": True, "options": {"hidden_hands": False}}, False),
        ({}, False),
    ],
)
def test_hands_are_hidden_by_default_online_from_standard_up(new_visitor, choices, hidden):
    assert new_visitor().create(**choices).get()["options"]["hidden_hands"] is hidden


def test_a_private_link_carries_a_seat_until_the_seat_is_freed(lobby, new_visitor):
    host, friend = lobby
    friend.post("/seats/1/take")
    assert refusal(host.send("POST", "/seats/1/link")) == (403, "not-your-seat")
    token = friend.post("/seats/1/link")["token"]
    phone = new_visitor().join(token)
    assert phone.get()["you"]["seats"] == friend.get()["you"]["seats"] == [1]
    host.post("/seats/1/free")
    assert phone.get()["you"]["seats"] == friend.get()["you"]["seats"] == []
    assert refusal(new_visitor().send("POST", "/join", {"token": token})) == (404, "bad-link")


def test_renewing_voids_the_old_links(lobby, new_visitor):
    host, friend = lobby
    old = host.get()["links"]
    friend.post("/seats/1/take")
    onlooker = new_visitor().join(old["watch"])
    host.post("/share", renew=True)
    for token in old.values():
        assert refusal(new_visitor().send("POST", "/join", {"token": token})) == (404, "bad-link")
    assert friend.get()["you"]["seats"] == [1]
    assert refusal(onlooker.send("GET")) == (404, "no-table")


def test_a_guest_who_deletes_only_leaves(lobby):
    host, friend = lobby
    friend.post("/seats/1/take")
    friend.send("DELETE")
    assert host.get()["seats"][1]["kind"] == "open"
    assert friend.visitor.call("GET", "/tables")["tables"] == []


def test_giving_a_card_waits_for_consent(new_visitor):
    ada, bea = shared_table(new_visitor, position(["atlanta"], []))
    body = ada.chosen(moves=["give atlanta 1"])
    asked = ada.post("/moves", **body)
    assert (asked["seq"], asked["awaited"]) == (0, [1])
    assert ada.post("/moves", **body)["ask"] == asked["ask"]
    assert refusal(ada.send("POST", "/answer", {"ask": asked["ask"]["id"], "allow": True})) == (
        403,
        "not-asked",
    )
    assert bea.answer(False)["refused"] == {"kind": "move", "by": 0, "seat": 1}

    ada.play("give atlanta 1")
    assert ada.answer(False)["ask"] is None
    ada.play("give atlanta 1")
    assert bea.answer(True, always=True)["views"][0]["players"][1]["hand"] == ["atlanta"]
    assert ada.play("take atlanta 1")["views"][0]["players"][0]["hand"] == ["atlanta"]


def test_moving_another_pawn_waits_for_consent(new_visitor):
    ada, bea = shared_table(new_visitor, position([], [], roles=["dispatcher", "medic"]))
    assert ada.play("drive chicago 1", "drive montreal 1")["ask"]["waiting"] == [1]
    assert bea.answer(True)["views"][0]["players"][1]["city"] == "montreal"


def test_undoing_another_seats_move_needs_their_word(new_visitor):
    ada, bea = shared_table(new_visitor, position([], ["one-quiet-night"]))
    ada.play("drive chicago")
    bea.play("play one-quiet-night")
    assert ada.undo("turn")["ask"]["kind"] == "undo"
    assert bea.answer(False)["ply"] == 2
    ada.undo("turn")
    assert bea.answer(True)["ply"] == 0


def test_the_server_goes_on_through_windows_that_nobody_asked_for(new_visitor):
    ada, _ = shared_table(new_visitor, position([], ["airlift"]))
    ada.patch(pace="instant")
    ada.play("end")
    eventually(lambda: ada.get()["awaited"] == [1])
    assert ada.moves_made() == ["end", "continue", "continue"]


def test_a_window_waits_for_the_seat_that_asked_to_stop(new_visitor):
    ada, bea = shared_table(new_visitor, position([], ["airlift"]))
    ada.patch(pace="instant")
    bea.patch("/seats/1", stops="always")
    table = ada.play("end")
    assert table["clock"] == {"kind": "window", "ms": None, "waiting": [1], "deciding": []}
    assert refusal(ada.attempt("continue")) == (409, "window-held")
    bea.post("/clock", action="go", seq=table["seq"])
    eventually(lambda: ada.moves_made() == ["end", "continue"])
    assert bea.post("/clock", action="go", seq=table["seq"])["awaited"] == [1]
    ada.post("/seats/1/free")
    eventually(lambda: ada.view()["turn"] == 1)


def test_by_default_a_window_waits_only_where_it_matters(new_visitor):
    ada, _ = shared_table(
        new_visitor, position([], ["resilient-population"], player_deck=["epidemic", "..."])
    )
    table = ada.play("end")
    assert (table["views"][0]["prompt"]["step"], table["awaited"]) == ("window-intensify", [1])


def test_a_countdown_can_be_held(new_visitor):
    ada, bea = shared_table(new_visitor, position([], ["airlift"]))
    ada.patch(pace="slow", paused=True)
    ada.play("end")
    bea.post("/clock", action="hold")
    assert ada.patch(paused=False)["clock"] == {"kind": "window", "ms": None, "waiting": [1], "deciding": []}
    assert bea.post("/clock", action="go")["clock"]["ms"] > 0


def test_there_is_no_countdown_for_a_seat_that_never_stops(new_visitor):
    ada, bea = shared_table(new_visitor, position([], ["airlift"]))
    ada.patch(pace="slow")
    bea.patch("/seats/1", stops="never")
    assert ada.play("end")["clock"]["ms"] <= DELAYS["slow"].window * 500


def test_one_device_keeps_its_own_time(new_visitor):
    table = new_visitor().load(position([], ["airlift"])).play("end")
    assert (table["clock"], table["views"][0]["prompt"]["kind"]) == (None, "window")


def test_a_socket_brings_moves_presence_chat_and_pointing(new_visitor):
    ada, bea = shared_table(new_visitor, position([], []))
    bea.patch("/seats/1", name="Bea")
    with watch(ada) as first:
        assert [seat["connected"] for seat in receive(first)["seats"]] == [True, False]
        with watch(bea, since=0) as second:
            assert receive(first)["seats"][1]["connected"]
            ada.play("drive chicago")
            table = receive(second, wanted=lambda table: table["seq"] == 1)
            assert (table["since"], [entry["move"] for entry in table["entries"]]) == (0, ["drive chicago"])
            bea.post("/chat", text="Lima next?")
            message = receive(first, "chat")["message"]
            assert (message["name"], message["text"], message["yours"]) == ("Bea", "Lima next?", False)
            second.send_json({"type": "point", "target": "lima"})
            assert receive(first, "point") == {"type": "point", "name": "Bea", "seat": 1, "target": "lima"}
        assert not receive(first)["seats"][1]["connected"]
        first.send_json({"type": "ping"})
        assert receive(first, "pong")
        ada.send("DELETE")
        with pytest.raises(WebSocketDisconnect) as closed:
            receive(first)
        assert closed.value.code == 4404


def test_reconnecting_brings_what_was_missed(new_visitor):
    ada, bea = shared_table(new_visitor, position([], []))
    ada.play("drive chicago")
    ada.play("drive montreal")
    ada.undo()
    ada.play("drive los-angeles")
    with watch(bea, since=2) as socket:
        assert [(entry["ply"], entry["move"]) for entry in receive(socket)["entries"]] == [
            (2, "drive los-angeles")
        ]


def test_a_second_server_on_the_same_file_keeps_up(own_app):
    ada = Visitor(own_app()).load(position([], []))
    with watch(Visitor(own_app(), ada.visitor.token).at(ada.id)) as socket:
        assert receive(socket)["seq"] == 0
        ada.play("drive chicago")
        assert receive(socket)["seq"] == 1
