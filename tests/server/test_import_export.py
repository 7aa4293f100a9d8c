"""What a file brings to a table, and takes from it."""

import pytest
from visitors import position


@pytest.fixture
def me(new_visitor):
    return new_visitor()


BARE = position([], []) | {"player_deck": None}


@pytest.mark.parametrize("path", ["/tables/import", "/positions/import"])
@pytest.mark.parametrize(
    "data",
    [BARE, {"game": "cure", "players": [{"role": role, "region": 1} for role in ("medic", "scientist")]}],
)
def test_a_position_without_a_level_is_asked_for_one(me, path, data):
    response = me.send("POST", path, data)
    assert (response.status_code, response.json()["error"]["code"]) == (422, "level-needed")
    answer = me.call("POST", f"{path}?difficulty=heroic", data)
    view = answer["views"][0] if "views" in answer else answer["view"]
    assert view["difficulty"] == "heroic"
    assert view.get("track") == 8 or len(view["known"]["player_piles"]) == 6


def test_legacy_has_but_one_level(me):
    table = me.call("POST", "/tables/import", BARE | {"game": "legacy"})
    assert [pile["epidemics"] for pile in table["views"][0]["known"]["player_piles"]] == [1] * 5


def test_a_deck_of_no_level_is_not_called_standard(me):
    place = me.load(position([], [], player_deck=[]))
    assert place.get()["difficulty"] == "custom"
    place.play("end")
    assert place.post("/again", same_deal=False)["difficulty"] == "standard"


def test_names_and_bots_survive_export_and_import(me):
    place = me.create(seats=[{"name": "Zoë"}, {"name": "Bo"}, {"bot": "quick"}], seed="3")
    save = place.get("/export")
    assert save["seats"] == [{"name": "Zoë"}, {"name": "Bo"}, {"bot": "quick"}]
    seats = me.load(save).get()["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [("Zoë", None), ("Bo", None), ("", "quick")]


def test_a_save_names_only_our_own_bots(me):
    save = me.create().get("/export") | {"seats": [{}, {"bot": "mine:Bot"}]}
    assert me.send("POST", "/tables/import", save).json()["error"]["code"] == "no-such-bot"


@pytest.mark.parametrize("unfinished", [True, False])
def test_a_deal_exported_before_the_end_is_known(me, unfinished):
    place = me.create()
    if unfinished:
        place.get("/export")
    place.play_to_the_end()
    place.get("/export")
    row = next(row for row in me.call("GET", "/statistics")["results"] if row["difficulty"])
    assert (row["games"], row["known_games"]) == ((0, 1) if unfinished else (1, 0))
