"""What must hold on SQLite and on PostgreSQL alike."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from visitors import Visitor, position, refusal, shared_table

from lazaretto.tables.access import tokens
from lazaretto.tables.campaigns import campaign_store
from lazaretto.tables.errors import Unavailable
from lazaretto.tables.metadata import Seat
from lazaretto.tables.play import dealing
from lazaretto.tables.storage import schema


@pytest.fixture
def new_visitor(http_on_each_store):
    return lambda: Visitor(http_on_each_store)


@pytest.fixture
def context(http_on_each_store):
    return http_on_each_store.app.state.context


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def test_the_migrations_arrive_at_the_schema(context):
    with context.database.reading() as connection:
        migrations = MigrationContext.configure(connection)
        assert migrations.get_current_revision() == schema.REVISION
        assert compare_metadata(migrations, schema.metadata) == []


def test_a_resent_request_gets_its_answer_and_costs_one_move(new_visitor):
    place = new_visitor().load(position([], []))
    body = place.chosen(moves=["drive chicago"])
    answers = at_once(*[lambda: place.post("/moves", **body)] * 6)
    assert all(answer == answers[0] for answer in answers)
    place.undo()
    assert place.post("/moves", **body | {"seq": 2})["ply"] == 0


def test_a_double_click_costs_one_move(new_visitor):
    place = new_visitor().load(position([], [], cubes={"atlanta": {"blue": 3}}, roles=["scientist", "medic"]))
    bodies = [place.chosen(moves=["treat blue"]) for _ in range(6)]
    answers = at_once(*(lambda body=body: place.send("POST", "/moves", body) for body in bodies))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    stale = next(answer.json() for answer in answers if answer.status_code == 409)
    assert stale["table"]["views"][0]["cubes"] == {"atlanta": {"blue": 2}}
    assert [entry["move"] for entry in stale["table"]["entries"]] == ["treat blue"]


def test_two_seats_racing_cost_one_move(new_visitor):
    ada, bea = shared_table(new_visitor, position([], ["one-quiet-night"]))
    drive, event = ada.chosen(moves=["drive chicago"]), bea.chosen(moves=["play one-quiet-night"])
    answers = at_once(lambda: ada.send("POST", "/moves", drive), lambda: bea.send("POST", "/moves", event))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(ada.moves_made()) == 1


def test_undo_adds_to_the_history(new_visitor, context):
    place = new_visitor().load(position([], []))
    place.play("drive chicago")
    place.undo()
    place.play("drive miami")
    steps = schema.steps.c
    with context.database.reading() as connection:
        rows = connection.execute(
            sa.select(steps.ply, steps.move).where(steps.table_id == place.id).order_by(steps.seq)
        )
        assert list(rows) == [(0, None), (1, "drive chicago"), (0, None), (1, "drive miami")]


def test_tables_are_listed_by_their_last_move_in_pages(new_visitor):
    me = new_visitor()
    places = [me.load(position([], [])) for _ in range(4)]
    places[0].play("drive chicago")
    assert places[1].send("DELETE").status_code == 204
    first = me.call("GET", "/tables?limit=2")
    second = me.call("GET", f"/tables?limit=2&before={first['next']}")
    assert [table["id"] for table in first["tables"] + second["tables"]] == [places[n].id for n in (0, 3, 2)]
    assert second["next"] is None


@pytest.mark.parametrize("damage", [{"sheet": "{"}, {"state": b"rubbish"}])
def test_a_damaged_table_harms_no_other(new_visitor, context, damage):
    me = new_visitor()
    broken, sound = me.load(position([], [])), me.load(position([], []))
    with context.database.writing() as connection:
        connection.execute(schema.tables.update().where(schema.tables.c.id == broken.id), damage)
    assert refusal(broken.send("GET")) == (409, "table-damaged")
    assert refusal(new_visitor().at(broken.id).send("GET")) == (404, "no-table")
    assert len(me.call("GET", "/tables")["tables"]) == 2
    assert sound.play("drive chicago")["seq"] == 1
    assert broken.send("DELETE").status_code == 204


def test_names_and_chat_are_stored_as_text(new_visitor):
    text = "<b>Zoë</b>'); DROP TABLE tables;--"
    place = new_visitor().create(seats=[{"name": f" {text}\0"}, {}])
    place.post("/chat", text=f"{text}\0🦠")
    assert [(line["name"], line["text"]) for line in place.get("/chat")["messages"]] == [(text, f"{text} 🦠")]


def test_a_campaign_gets_its_result_once_with_the_last_move(
    new_visitor, context, http_on_each_store, monkeypatch
):
    owner, friend = new_visitor(), new_visitor()
    visitor = tokens.digest(owner.token)
    failures = [Unavailable("store-full")]

    def found(transaction):
        stored = campaign_store.insert(transaction.connection, visitor, {"results": []})
        stored.invitation = tokens.new_link(stored.id)
        campaign_store.update(transaction.connection, stored)
        seats = [Seat(holders=[visitor]), Seat(holders=[visitor])]
        table = dealing.blank(visitor, "pandemic", "standard", seats, campaign=stored.id)
        state = dealing.rules_for("pandemic").from_position(position([], [], player_deck=[]))
        return stored, transaction.add(dealing.begin(table, state))

    def record(transaction, table):
        stored = campaign_store.load(transaction.connection, table.metadata.campaign, None, lock=True)
        stored.document["results"].append(table.metadata.outcome)
        campaign_store.update(transaction.connection, stored)
        if failures:
            raise failures.pop()

    monkeypatch.setattr(context.tables, "on_finish", [record])
    stored, table = http_on_each_store.portal.call(context.tables.transact, found)
    assert friend.call("POST", "/join", {"token": stored.invitation})["campaign"] == stored.id
    assert friend.at(table.metadata.id).get()["you"]["may_sit"]

    place = owner.at(table.metadata.id)
    body = place.chosen(moves=["end"])
    assert place.send("POST", "/moves", body).status_code == 503
    assert place.get()["status"] == "playing"
    assert place.post("/moves", **body) == place.post("/moves", **body)
    place.patch(pace="fast")
    with context.database.reading() as connection:
        assert campaign_store.load(connection, stored.id, visitor).document == {"results": ["lost-cards"]}
