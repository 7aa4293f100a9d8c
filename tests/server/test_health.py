"""A server whose SQLite file is damaged, or whose disk is full, says so and does what it still can."""

import sqlite3

import pytest
import sqlalchemy as sa
from hosting import TOKEN, overwrite_page, play
from server_process import eventually
from visitors import Visitor, refusal

from lazaretto.tables.errors import DatabaseError
from lazaretto.tables.storage import health, sqlite


def test_an_overwritten_page_is_called_damage_even_before_a_request_meets_it(own_app, tmp_path):
    (table,) = play(tmp_path / "games.db")
    overwrite_page(tmp_path / "games.db", "steps")
    http = own_app()
    eventually(lambda: http.get("/health").status_code == 503)
    place = Visitor(http, TOKEN).at(table)
    for answer in (http.get("/health"), place.send("GET", "/export"), place.send("DELETE")):
        assert refusal(answer) == (503, "store-damaged")
        assert "Nothing is lost" not in answer.text


def test_damage_under_a_running_server_is_noticed(own_app, tmp_path, monkeypatch):
    monkeypatch.setattr(health, "_REST", 0)
    play(tmp_path / "games.db")
    http = own_app()
    assert http.get("/health").status_code == 200
    overwrite_page(tmp_path / "games.db", "messages")
    eventually(lambda: http.get("/health").status_code == 503)


@pytest.fixture
def fill_disk(tmp_path):
    """Imitates a disk whose only room is in the reserve: nothing is committed while that is there."""

    def refuse(connection):
        if filled and (tmp_path / "games.db-reserve").exists() and filled[0](connection):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorname = "SQLITE_FULL"
            raise error

    filled = []
    sa.event.listen(sa.Engine, "commit", refuse)
    yield filled
    sa.event.remove(sa.Engine, "commit", refuse)


def test_a_full_disk_shows_in_health_and_still_deletes(own_app, fill_disk, tmp_path):
    http = own_app()
    me = Visitor(http)
    place, campaign = me.create(), me.call("POST", "/campaigns", {})["id"]
    fill_disk.append(lambda connection: connection.engine is http.app.state.context.database._writer)
    assert refusal(place.attempt("drive chicago")) == (503, "store-full")
    assert refusal(http.get("/health")) == (503, "store-full")
    assert place.send("DELETE").status_code == 204
    assert me.send("DELETE", f"/campaigns/{campaign}").status_code == 204
    assert (tmp_path / "games.db-reserve").stat().st_size == sqlite.RESERVE_BYTES
    fill_disk.clear()
    assert http.get("/health").status_code == 200
    assert me.call("GET", "/tables")["tables"] == []


def test_a_server_starts_on_a_full_disk(own_app, fill_disk, tmp_path):
    (table,) = play(tmp_path / "games.db")
    fill_disk.append(lambda _: not fill_disk.clear())
    assert Visitor(own_app(), TOKEN).at(table).get()["status"] == "playing"


def test_a_disk_that_is_nearly_full_shows_in_health_before_a_move_fails(own_app, monkeypatch):
    http = own_app()
    monkeypatch.setattr(sqlite, "LITTLE_ROOM", 10**18)
    assert refusal(http.get("/health")) == (503, "store-full")


def test_no_server_starts_during_a_restore(own_app, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_PATIENCE_SECONDS", 0.1)
    with (
        sqlite.locked(tmp_path / "games.db", alone=True),
        pytest.raises(DatabaseError, match="being restored"),
    ):
        own_app()
