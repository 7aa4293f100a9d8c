import json

import pytest
from visitors import position, refusal

import lazaretto


@pytest.fixture
def me(new_visitor):
    return new_visitor()


def test_a_typed_seed_deals_what_the_library_deals(me):
    table = me.create(seed="7", difficulty="heroic").get()
    game = lazaretto.new("pandemic", players=2, difficulty="heroic", seed=7, roles=["medic", "scientist"])
    assert table["deal"] == "typed"
    for seat in (0, 1):
        for key in ("players", "cubes", "moves", "turn"):
            assert table["views"][seat][key] == game.view(seat)[key]
    assert table["awaited"] == [game.seat]


@pytest.mark.parametrize("game", lazaretto.games.GAMES)
def test_every_game_is_played_to_its_end_and_dealt_again(me, game):
    place = me.create(game=game, seats=[{}, {}], difficulty="standard")
    first = place.get()
    assert place.get("/board")
    assert first["secrets"] is None
    assert refusal(place.send("POST", "/again")) == (409, "not-over")
    last = place.play_to_the_end()
    assert int(last["secrets"]["seed"]) > 2**32
    assert lazaretto.loads(place.send("GET", "/export").text).outcome == last["views"][0]["outcome"]
    again = place.post("/again", same_deal=True)
    assert (again["views"], again["deal"]) == (first["views"], "repeated")
    assert place.get()["next"] == again["id"]
    assert place.post("/again", same_deal=False)["deal"] == "secret"


def test_a_route_is_made_and_undone_as_one(me):
    place = me.load(position([], []))
    ways = next(route["ways"] for route in place.get("/routes")["routes"] if route["city"] == "london")
    table = place.play(*ways[0]["moves"])
    assert table["views"][0]["players"][0]["city"] == "london"
    assert [entry["ply"] for entry in table["entries"]] == [1, 2, 3]
    table = place.undo()
    assert (table["seq"], table["ply"], table["views"][0]["actions"]) == (4, 0, 4)
    assert table["undo"] == {"undo": False, "restart": False, "cancel": False}


def test_one_bad_move_refuses_the_whole_request(me):
    place = me.load(position([], []))
    before = place.get()
    response = place.attempt("drive chicago", "drive tokio")
    assert response.status_code == 422
    assert "tokyo" in response.json()["error"]["message"].lower()
    assert place.get() == before


def test_a_reveal_stands_even_if_the_next_move_is_refused(me):
    place = me.load(position([], []))
    place.play("end", "direct lima lima")
    assert place.moves_made() == ["end"]
    assert refusal(place.send("POST", "/undo", place.chosen())) == (409, "undo-out-of-reach")


def test_cancel_leaves_the_pick_and_restart_the_turn(me):
    place = me.load(position([], ["airlift"]))
    start = place.view()
    place.play("drive chicago")
    before_event = place.view()
    place.play("play airlift")
    assert place.play("pick 0")["undo"]["cancel"]
    place.undo("pick")
    assert place.view() == before_event
    place.play("drive montreal")
    assert place.moves_made() == ["drive chicago", "drive montreal"]
    place.undo("turn")
    assert place.view() == start


def test_an_export_comes_back_with_its_log_pick_and_undo(me):
    place = me.load(position(["airlift"], []))
    place.play("drive chicago")
    place.play("play airlift")
    twin = me.load(place.get("/export"))
    assert twin.view() == place.view()
    assert twin.moves_made() == place.moves_made()
    twin.undo("turn")
    assert twin.view()["actions"] == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_imported(me, encoding):
    text = json.dumps(position(["São Paulo"], [], difficulty="heroic"), indent=1, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    table = me.call("POST", "/tables/import", content=text.encode(encoding))
    assert table["views"][0]["players"][0]["hand"] == ["sao-paulo"]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 422, "empty"),
        (json.dumps(position([], []))[:60], 422, "not a lazaretto file, or it is damaged"),
        (json.dumps(position(["lima"], ["lima"])), 422, "lima"),
        (json.dumps({"lazaretto": "save", "format": 99}), 422, "newer"),
        ("[" * 100_000, 422, "32"),
        (" " * 20_000_001, 413, "20,000 kB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_refused_with_its_cause(me, content, status, cause):
    response = me.send("POST", "/tables/import", content=content)
    assert response.status_code == status
    assert cause.lower() in response.json()["error"]["message"].lower()
    assert me.call("GET", "/tables")["tables"] == []


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"game": "pandemik"}, "pandemic"),
        ({"seats": [{}]}, "players"),
        ({"seats": [{"role": "medic"}] * 2, "lobby": True}, "medic"),
        ({"seats": [{"bot": "os:system"}, {}]}, "random"),
        ({"options": {"hiden_hands": True}}, "hidden"),
        ({"seed": "soon"}, "seed"),
        ({"difficulty": 3}, "difficulty"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(me, choices, cause):
    response = me.send("POST", "/tables", {"game": "pandemic"} | choices)
    assert response.status_code == 422
    assert cause in response.json()["error"]["message"].lower()


def test_since_you_last_looked(me):
    place = me.load(position([], []))
    place.play("drive chicago", "drive montreal")
    place.post("/seen", seq=1)
    seen = place.get()["you"]["seen"]
    assert [entry["move"] for entry in place.get(f"?since={seen}")["entries"]] == ["drive montreal"]
