"""A campaign forgets no game, no unread card and no member, and its export holds them all."""

import base64
import json
import shutil
import time
import zlib
from pathlib import Path

import pytest
from test_campaign_routes import STORY, Group, begin, idle_until
from visitors import Visitor, idle_move, refusal

from lazaretto import Campaign
from lazaretto.campaign import Playthrough
from lazaretto.tables.campaigns import campaign_loading
from lazaretto.tables.storage import schema


@pytest.fixture
def new_visitor(http_on_each_store):
    return lambda: Visitor(http_on_each_store)


@pytest.fixture(autouse=True)
def one_deal(monkeypatch):
    """Idle players get a scar in it."""
    start = Playthrough.start
    monkeypatch.setattr(Playthrough, "start", lambda self, players, roles, *_: start(self, players, roles, 8))


def told(visitor):
    return [(one["kind"], one["campaign"]) for one in visitor.call("GET", "/notices")["notices"]]


def until_over(group):
    deadline = time.monotonic() + 180
    while (view := group.view())["stage"] == "playing" and time.monotonic() < deadline:
        time.sleep(0.1)
    return view


def test_a_begun_game_cannot_be_deleted_and_is_conceded_with_its_marks(new_visitor):
    group = begin(new_visitor()).settle()
    place = group.start()
    place.play(idle_move(place.get()))
    assert refusal(place.send("DELETE")) == (409, "campaign-game-begun")
    [listed] = group.visitor.call("GET", "/tables")["tables"]
    assert (listed["episode"], listed["begun"]) == ({"name": "", "month": 1, "attempt": 1}, True)

    idle_until(place, lambda view: view["prompt"]["step"] == "choose-scar")
    assert refusal(place.send("POST", "/concede")) == (409, "concede-in-outbreak")
    view = idle_until(place, lambda view: view["phase"] == "actions")["views"][0]
    assert [shown["moves"] for shown in place.post("/concede")["views"]] == [[], []]
    after = group.view()
    assert (after["panic"], len(after["calendar"]), after["funding"]) == (view["panic"], 1, 6)
    scars = {one["role"]: one["scars"] for one in after["characters"] if one["scars"]}
    assert scars == {one["role"]: one["scars"] for one in view["players"] if one["scars"]} != {}
    assert refusal(place.send("POST", "/concede")) == (409, "table-over")


@pytest.mark.parametrize("phase", ["setup", "actions"])
def test_a_conceded_game_can_be_looked_back_on(new_visitor, phase):
    group = begin(new_visitor()).settle()
    place = group.start([{}, {}])
    idle_until(place, lambda view: view["phase"] == phase)
    assert (
        place.post("/concede")["views"][0]["outcome"]
        == group.view()["calendar"][0]["outcome"]
        == "lost-conceded"
    )
    assert place.get("/replay")["moments"][-1]["view"]["moves"] == []
    assert group.visitor.load(place.get("/export")).get()["status"] == "over"
    assert group.settle().start().get()["status"] == "playing"


def test_only_a_member_who_plays_it_concedes_a_game(new_visitor):
    owner = begin(new_visitor()).settle()
    idler = owner.invite(new_visitor())
    place = owner.start([{}, {"open": True}])
    guest = new_visitor().join(place.post("/share")["links"]["invite"])
    guest.post("/seats/1/take")
    for other in (guest, idler.visitor.at(place.id)):
        assert refusal(other.send("POST", "/concede")) == (403, "may-not-concede")
    assert refusal(new_visitor().create().send("POST", "/concede")) == (404, "no-story")


def test_a_damaged_game_in_play_is_dealt_afresh(new_visitor, http_on_each_store):
    group = begin(new_visitor()).settle()
    place = group.start()
    place.play(idle_move(place.get()))
    with http_on_each_store.app.state.context.database.writing() as connection:
        connection.execute(schema.tables.update().where(schema.tables.c.id == place.id), {"state": b"?"})
    assert place.send("DELETE").status_code == 204
    assert group.visitor.call("GET", "/campaigns")["campaigns"][0]["stage"] == "ready"


def test_what_bots_open_waits_and_their_seats_stay_their_players(new_visitor):
    group = begin(new_visitor(), STORY).settle()
    place = group.start(
        [{"role": "medic", "name": "Ada"}, {"role": "scientist", "name": "Bo"}, {"bot": "random"}]
    )
    place.patch(pace="instant")
    for seat in (1, 0):
        place.post(f"/seats/{seat}/bot", bot="random")
    view = until_over(group)
    assert [item["title"] for item in view["unread"]] == ["Whispers"]
    seats, lost = group.get()["seats"], view["calendar"][0]["lost"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [("Ada", None), ("Bo", None), ("", "random")]
    assert [seat["role"] for seat in seats[:2]] == [
        None if role in lost else role for role in ("medic", "scientist")
    ]
    place.send("DELETE")
    assert [seat["name"] for seat in group.get()["seats"]] == ["Ada", "Bo", ""]


@pytest.mark.parametrize("during", [True, False])
def test_what_was_read_at_the_table_is_not_read_again(new_visitor, during):
    group = begin(new_visitor(), STORY).settle()
    place = group.start()
    place.post("/story/read", count=5)
    idle_until(place, lambda view: view["resumed"] and view["phase"] == "actions")
    if during:
        place.post("/story/read", count=1)
    place.post("/concede")
    assert len(group.view()["unread"]) == (0 if during else 1)
    place.post("/story/read", count=1)
    assert group.view()["stage"] == "naming"


def test_a_friend_who_starts_a_game_plays_on_without_the_owner(new_visitor):
    owner = begin(new_visitor()).settle()
    owner.visitor.call("PUT", "/name", {"name": "Ada"})
    friend, other = owner.invite(new_visitor(), "Bea"), owner.invite(new_visitor(), "Cy")
    keys = {member["name"]: member["key"] for member in friend.get()["members"]}
    place = friend.start([{"member": keys["Ada"]}, {}, {"open": True}])
    assert [seat["name"] for seat in place.patch(paused=True)["seats"]] == ["Ada", "Bea", ""]
    assert refusal(other.visitor.at(place.id).send("POST", "/seats/0/free")) == (403, "not-your-seat")
    for seat in (0, 2):
        place.post(f"/seats/{seat}/bot", bot="random")
    assert told(owner.visitor) == [("seat-to-bot", None)]
    assert friend.get()["seats"][0]["member"] == keys["Ada"]


def test_whoever_loses_a_campaign_is_told(new_visitor):
    owner = Group(me := new_visitor(), me.call("POST", "/campaigns", {"name": "Thursdays"})["id"]).settle()
    player, idler = owner.invite(new_visitor()), owner.invite(new_visitor())
    player.start().post("/concede")
    me.call("POST", f"{owner.path}/share", {"renew": True, "keep": True})
    assert len(idler.get()["members"]) == 3
    me.call("POST", f"{owner.path}/share", {"renew": True})
    me.call("DELETE", owner.path)
    assert told(idler.visitor) == [("campaign-shown-out", "Thursdays")]
    assert (told(player.visitor), told(me)) == ([("campaign-deleted", "Thursdays")], [])
    assert player.visitor.call("GET", "/statistics")["results"]


def test_a_private_link_gives_a_campaign_back_to_its_owner(new_visitor):
    old = begin(new_visitor()).settle()
    friend = old.invite(new_visitor(), "Bea")
    old.visitor.call("PUT", "/name", {"name": "Ada"})
    place, token = old.start(), old.visitor.call("POST", f"{old.path}/link")["token"]
    new = Group(device := new_visitor(), device.call("POST", "/join", {"token": token})["campaign"])
    assert (new.get()["owner"], new.get()["devices"], device.at(place.id).get()["you"]["seats"]) == (
        True,
        2,
        [0, 1],
    )
    assert device.call("GET", "/campaigns")["campaigns"][0]["owner"]
    assert sorted(member["name"] for member in friend.get()["members"]) == ["Ada", "Bea"]

    seat_link = place.post("/seats/0/link")["token"]
    device.call("POST", f"{new.path}/link", {"sign_out": True})
    assert {old.visitor.send("GET", path).status_code for path in (old.path, place.path)} == {404}
    assert {old.visitor.send("POST", "/join", {"token": one}).status_code for one in (token, seat_link)} == {
        404
    }
    assert told(old.visitor) == [("campaign-signed-out", "A Clean Bill")]
    assert device.at(place.id).get()["you"]["owner"]
    assert not new.invite(old.visitor).get()["owner"]
    device.call("DELETE", new.path)
    assert friend.visitor.send("GET", friend.path).status_code == 404


def test_a_device_signed_out_at_a_table_leaves_the_campaign_too(new_visitor):
    group, phone = begin(new_visitor()).settle(), new_visitor()
    phone.call("POST", "/join", {"token": group.visitor.call("POST", f"{group.path}/link")["token"]})
    place = group.start()
    assert place.get()["seats"][0]["devices"] == 2
    place.post("/seats/0/link", sign_out=True)
    assert {phone.send("GET", path).status_code for path in (group.path, place.path)} == {404}


def test_a_friends_private_link_makes_no_owner(new_visitor):
    owner = begin(new_visitor())
    friend = owner.invite(new_visitor())
    token = friend.visitor.call("POST", f"{friend.path}/link")["token"]
    phone = Group(new_visitor(), owner.id)
    for visitor in (owner.visitor, phone.visitor):
        visitor.call("POST", "/join", {"token": token})
    assert [group.get()["owner"] for group in (owner, friend, phone)] == [True, False, False]
    phone.visitor.call("DELETE", phone.path)
    assert len(owner.get()["members"]) == 1


def year_under_way(visitor):
    """One game conceded, and the next just short of its STOP."""
    group = begin(visitor, STORY.replace("[[ending]]", SECOND_STOP + "[[ending]]")).settle()
    first = group.start([{"name": "Ada"}, {"open": True}])
    first.post("/seats/1/take", name="Bo")
    first.post("/chat", text="Zoë, <b>run</b>")
    idle_until(first, lambda view: view["resumed"] and view["phase"] == "actions")
    first.post("/concede")
    second = group.settle().start()
    idle_until(second, lambda view: view["phase"] == "actions")
    return group, first, second


SECOND_STOP = """
[[card]]
stop = "game-end"
title = "Again"
text = "Once more."

[[card]]
stop = "epidemic 1"
title = "A ship"
text = "It is yellow."
rules = { B = "ports" }

"""


def test_an_export_holds_all_that_deleting_would_take(new_visitor):
    group, *places = year_under_way(new_visitor())

    def everything(group, places):
        tails = ("/log", "/story")
        return [group.view() | {"version": 0}] + [
            (
                [place.get(tail) for tail in tails],
                place.view(),
                [(seat["name"], seat["kind"]) for seat in place.get()["seats"]],
                [(line["name"], line["text"]) for line in place.get("/chat")["messages"]],
            )
            for place in places
        ]

    file, before = group.get("/export"), everything(group, places)
    assert places[1].get()["deal"] == "exported"
    assert b"ports" not in zlib.decompress(base64.b64decode(file["games"][1]["save"]))
    assert Campaign.loads(json.dumps(file)).stage == "playing"
    group.visitor.call("DELETE", group.path)

    copy = begin(new_visitor(), json.dumps(file))
    copies = [copy.visitor.at(table) for table in (*copy.get()["tables"], copy.get()["table"])]
    assert everything(copy, copies) == before
    assert refusal(copies[1].send("DELETE")) == (409, "campaign-game-begun")
    assert "ports" in idle_until(copies[1], lambda view: view["resumed"])["views"][0]["modules"]
    copies[1].play_to_the_end()
    assert len(copy.view()["calendar"]) == 2


def test_an_export_with_damaged_games_stores_nothing(http):
    group, *_ = year_under_way(Visitor(http))
    file, visitor = group.get("/export"), Visitor(http)
    old, new = file["games"]
    bomb = base64.b64encode(zlib.compress(b" " * 30_000_000)).decode()
    for games in (
        "all",
        [old, old],
        [old | {"save": old["save"][:-40]}],
        [old | {"save": bomb}],
        [old | {"save": new["save"]}],
        [new | {"save": old["save"]}],
        [new | {"line": 2}],
        [new | {"seats": []}],
    ):
        answer = visitor.send("POST", "/campaigns/import", content=json.dumps(file | {"games": games}))
        assert refusal(answer) == (422, "campaign-damaged")
    assert visitor.call("GET", "/campaigns")["campaigns"] == visitor.call("GET", "/tables")["tables"] == []


def test_a_released_export_opens_even_from_the_middle_of_a_game(http):
    file = (Path(__file__).parents[1] / "fixtures" / "campaigns" / "a-clean-bill-1-summer.json").read_text()
    assert begin(Visitor(http), file).view()["month"] == 6
    campaign = Campaign()
    campaign.choose("read")
    campaign.start()
    assert begin(Visitor(http), campaign.dumps()).view()["stage"] == "ready"


def test_the_list_reads_no_campaign_twice(http, monkeypatch):
    group = begin(Visitor(http)).settle()
    with http.app.state.context.database.writing() as connection:
        connection.execute(
            schema.campaigns.update().where(schema.campaigns.c.id == group.id), {"summary": None}
        )
    listed = group.visitor.call("GET", "/campaigns?lang=it")
    monkeypatch.delattr(campaign_loading, "load")
    assert group.visitor.call("GET", "/campaigns?lang=it") == listed
    assert listed["campaigns"][0]["stage"] == "ready"


def test_a_released_campaign_goes_on_from_the_middle_of_a_game(own_app, tmp_path):
    sample = Path(__file__).parent / "samples" / "under-way" / "campaign-0.1.db"
    was, http = json.loads(sample.with_suffix(".json").read_text()), own_app(shutil.copy(sample, tmp_path))
    me = Visitor(http, was["token"])
    [listed] = me.call("GET", "/campaigns")["campaigns"]
    group = Group(me, listed["id"])
    assert (listed["stage"], listed["owner"], group.get()["members"]) == ("playing", True, was["members"])
    assert not Group(Visitor(http, was["friend"]), group.id).get()["owner"]
    assert len(group.get("/export")["games"]) == 2
    place = me.at(was["tables"][1])
    assert refusal(place.send("DELETE")) == (409, "campaign-game-begun")
    place.post("/concede")
    assert (group.get()["tables"], group.settle().view()["month"]) == (was["tables"], 2)
