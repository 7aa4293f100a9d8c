"""A person has one name, keeps their place, and is told when it is taken."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from visitors import Visitor, position, refusal, shared_table

from lazaretto.tables.storage.addresses import parse_url

SAMPLES = Path(__file__).parent / "samples"
LAST_TURN = position([], [], player_deck=[])


@pytest.fixture
def new_visitor(http_on_each_store):
    return lambda: Visitor(http_on_each_store)


def told(visitor):
    return [notice["kind"] for notice in visitor.call("GET", "/notices")["notices"]]


def games(visitor):
    rows = visitor.call("GET", "/statistics")["results"]
    return sum(row["games"] + row["known_games"] for row in rows if row["difficulty"])


def finished(new_visitor):
    host, friend = shared_table(new_visitor, LAST_TURN)
    assert host.play("end")["status"] == "over"
    return host, friend


def test_a_name_given_once_is_used_everywhere(new_visitor):
    host, friend = shared_table(new_visitor, position([], []))
    watcher = new_visitor().join(host.get()["links"]["watch"])
    for place, name in ((friend, "Bea"), (watcher, "Cy")):
        place.visitor.call("PUT", "/name", {"name": name})
    assert host.get()["seats"][1]["name"] == "Bea"
    assert watcher.post("/chat", text="Hello")["name"] == "Cy"

    later = watcher.visitor.join(
        host.visitor.create(lobby=True, seats=[{}, {"open": True}]).get()["links"]["invite"]
    )
    assert later.post("/seats/1/take")["seats"][1]["name"] == "Cy"
    watcher.visitor.call("PUT", "/name", {"name": " Cyd\n"})
    assert later.get()["seats"][1]["name"] == watcher.get()["you"]["name"] == "Cyd"
    assert watcher.visitor.call("POST", "/session")["name"] == "Cyd"
    new_visitor().http.cookies.clear()
    assert watcher.visitor.send("PUT", "/name", {"name": "x" * 41}).status_code == 422


def test_a_seat_comes_back_from_a_bot_with_its_name(new_visitor):
    place = new_visitor().create(seats=[{"name": "Ada"}, {"name": "Grandma"}])
    place.post("/seats/1/bot", bot="random")
    assert place.post("/seats/1/take")["seats"][1]["name"] == "Grandma"


def test_the_host_stays_the_host_of_a_rematch_and_blocks_nobody(new_visitor):
    host, friend = finished(new_visitor)
    made = friend.post("/again", same_deal=True)
    there, here = host.visitor.at(made["id"]), friend.visitor.at(made["id"])
    assert (made["you"]["owner"], there.get()["you"]["owner"]) == (False, True)
    assert refusal(here.send("POST", "/share", {"renew": True})) == (403, "not-owner")
    with host.visitor.http.websocket_connect(
        f"/api/v1{there.path}/socket", headers=host.visitor.headers
    ) as socket:
        socket.receive_json()
        assert not here.get()["seats"][0]["may_free"]
        assert refusal(here.send("POST", "/seats/0/free")) == (403, "not-your-seat")
        here.patch(paused=True)
        assert here.post("/seats/0/bot", bot="random")["seats"][0]["kind"] == "bot"
        assert refusal(here.send("POST", "/seats/0/free")) == (403, "not-your-seat")
    assert told(host.visitor) == ["seat-to-bot"]
    assert there.post("/seats/0/take")["you"]["seats"] == [0]


def test_a_deleted_rematch_is_no_longer_offered(new_visitor):
    host, friend = finished(new_visitor)
    first = host.post("/again")["id"]
    assert friend.get()["next"] == first
    host.visitor.call("DELETE", f"/tables/{first}")
    assert (friend.get()["next"], told(friend.visitor)) == (None, ["table-deleted"])
    assert friend.post("/again")["id"] == host.get()["next"]


def test_a_late_friend_gets_the_seats_that_are_offered_and_no_other(new_visitor):
    host = new_visitor().create(lobby=True, seats=[{}, {"open": True}, {"open": True}])
    links = host.patch(paused=True)["links"]
    early = new_visitor().join(links["invite"])
    early.post("/seats/1/take")
    host.post("/start", fill="random")
    early.post("/seats/1/bot", bot="random")
    late, watcher = new_visitor().join(links["invite"]), new_visitor().join(links["watch"])
    offered = [[seat["may_take"] for seat in place.get()["seats"]] for place in (late, watcher)]
    assert offered == [[False, False, True], [False] * 3]
    assert refusal(late.send("POST", "/seats/1/take")) == (409, "seat-taken")
    assert late.post("/seats/2/take")["you"]["seats"] == [2]
    assert early.post("/seats/1/take")["you"]["seats"] == [1]


def test_new_links_keep_the_spectators_or_tell_them(new_visitor):
    host, friend = shared_table(new_visitor, position([], []))
    old = host.get()["links"]["watch"]
    watcher = new_visitor().join(old)
    host.post("/share", renew=True, keep=True)
    assert refusal(new_visitor().send("POST", "/join", {"token": old})) == (404, "bad-link")
    assert (watcher.get()["spectators"], told(watcher.visitor)) == (0, [])
    host.post("/share", renew=True)
    assert (watcher.send("GET").status_code, told(watcher.visitor)) == (404, ["table-shown-out"])
    assert (friend.get()["you"]["seats"], told(friend.visitor)) == ([1], [])


def test_whoever_loses_a_seat_is_told_until_they_have_seen_it(new_visitor):
    host, friend = shared_table(new_visitor, position([], []))
    host.visitor.call("PUT", "/name", {"name": "Ada"})
    host.post("/seats/1/free")
    [notice] = friend.visitor.call("GET", "/notices")["notices"]
    assert (notice["kind"], notice["by"], notice["table"]) == ("seat-lost", "Ada", host.id)
    host.visitor.call("DELETE", f"/notices/{notice['id']}")
    assert (told(host.visitor), told(friend.visitor)) == ([], ["seat-lost"])
    friend.visitor.call("DELETE", f"/notices/{notice['id']}")
    friend.post("/seats/1/take")
    friend.post("/seats/1/free")
    assert told(friend.visitor) == []


def test_a_result_outlives_the_hosts_deleting_it(new_visitor):
    host, friend = finished(new_visitor)
    before = friend.visitor.call("GET", "/statistics")
    host.send("DELETE")
    assert (games(host.visitor), games(friend.visitor)) == (0, 1)
    assert friend.visitor.call("GET", "/statistics") == before


def test_a_lesson_is_named_and_counts_for_nothing(new_visitor):
    me = new_visitor()
    lesson = me.at(me.call("POST", "/lessons", LAST_TURN)["id"])
    lesson.play("end")
    me.at(lesson.post("/again")["id"]).play("end")
    assert games(me) == 0
    daily = me.at(me.call("POST", "/deals/daily", {"game": "pandemic"})["id"])
    daily.post("/branch", ply=0)
    listed = [(table["deal"], table["branch_turn"]) for table in me.call("GET", "/tables")["tables"]]
    assert listed == [("branched", 1), ("daily", None), ("lesson", None), ("lesson", None)]


def test_a_new_private_link_can_sign_the_other_devices_out(new_visitor):
    _, friend = shared_table(new_visitor, position([], []))
    old = friend.post("/seats/1/link")["token"]
    phone = new_visitor().join(old)
    friend.post("/seats/1/link")
    assert (phone.get()["you"]["seats"], friend.get()["seats"][1]["devices"]) == ([1], 2)
    stolen = phone.post("/seats/1/link")["token"]
    new = friend.post("/seats/1/link", sign_out=True)["token"]
    assert (phone.send("GET").status_code, told(phone.visitor)) == (404, ["seat-signed-out"])
    assert {phone.visitor.send("POST", "/join", {"token": token}).status_code for token in (old, stolen)} == {
        404
    }
    assert new_visitor().join(new).get()["you"]["seats"] == friend.get()["you"]["seats"] == [1]


def released_postgresql(address, sample):
    """The sample's rows, in a database as the release made it."""
    source, target = sa.create_engine(f"sqlite:///{sample}"), sa.create_engine(parse_url(address))
    with source.connect() as old, target.begin() as new:
        config, released = Config(attributes={"connection": new}), sa.MetaData()
        config.set_main_option("script_location", "lazaretto.tables:migrations")
        command.upgrade(config, "0001")
        released.reflect(old, only=lambda name, _: name != "alembic_version")
        for table in released.sorted_tables:
            for row in old.execute(table.select()).mappings():
                new.execute(table.insert(), dict(row))
    source.dispose()
    target.dispose()
    return address


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_released_results_are_still_counted(own_app, tmp_path, store, request):
    expected = json.loads((SAMPLES / "games-0.1.json").read_text())
    database = shutil.copy(SAMPLES / "games-0.1.db", tmp_path)
    if store == "postgresql":
        database = released_postgresql(request.getfixturevalue("postgres").new_database(), database)
    me = Visitor(own_app(database), expected["token"])
    assert len(me.call("GET", "/tables")["tables"]) == len(expected["tables"])
    assert games(me) == sum(table["status"] == "over" for table in expected["tables"].values()) > 0
