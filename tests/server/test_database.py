"""Opening databases, old ones too, and backing them up."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from visitors import Visitor

from lazaretto.tables.errors import DatabaseError
from lazaretto.tables.storage.database import Database

SAMPLES = Path(__file__).parent / "samples"


def code_of(call, *arguments, **more):
    with pytest.raises(DatabaseError) as raised:
        call(*arguments, **more)
    assert not str(raised.value).startswith("error-")
    return raised.value.code


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.db")), ids=lambda path: path.name)
def test_a_released_database_opens_whole_and_plays_on(sample, own_app, tmp_path):
    expected = json.loads(sample.with_suffix(".json").read_text())
    me = Visitor(own_app(shutil.copy(sample, tmp_path)), expected["token"])
    assert len(me.call("GET", "/tables")["tables"]) == len(expected["tables"])
    for table_id, was in expected["tables"].items():
        place = me.at(table_id)
        table = place.get()
        assert (table["status"], place.moves_made()) == (was["status"], was["moves"])
        assert [line["text"] for line in place.get("/chat")["messages"]] == was["chat"]
        if table["status"] == "lobby":
            assert place.post("/start", fill="random")["status"] == "playing"
            continue
        assert place.view()["cubes"] == was["cubes"]
        if table["undo"]["cancel"]:
            place.undo("pick")
        place.play_to_the_end()
        assert me.load(place.get("/export")).moves_made() == place.moves_made()


def test_a_database_that_will_not_do_is_refused_and_left_alone(tmp_path):
    notes, newer = tmp_path / "notes.txt", tmp_path / "newer.db"
    notes.write_text("Not a database. " * 100)
    Database.open(str(newer)).close()
    with closing(sqlite3.connect(newer)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert code_of(Database.open, str(newer)) == "database-newer"
    assert code_of(Database.open, str(notes)) == "database-foreign"
    assert code_of(Database.open, "mysql://localhost/games") == "database-kind"
    assert code_of(Database.open, "sqlite://") == "database-address"
    assert code_of(Database.open, str(tmp_path / "none.db"), "read") == "database-missing"
    assert notes.read_text() == "Not a database. " * 100
    assert not (tmp_path / "none.db").exists()


def test_a_restart_of_postgresql_between_two_moves_refuses_neither(postgres, own_app):
    place = Visitor(own_app(postgres.new_database())).create()
    place.play("drive chicago")
    postgres.stop()
    postgres.start()
    place.play("drive atlanta")
    assert place.get()["seq"] == 2
