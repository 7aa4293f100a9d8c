"""Locks that stay held, lines that go silent, passwords, encodings and damage, on PostgreSQL."""

import asyncio
import selectors
import signal
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psycopg
import pytest
import sqlalchemy as sa
from hosting import command, games_served, play
from server_process import eventually
from visitors import Visitor, refusal

from lazaretto.tables.errors import DatabaseError, Unavailable
from lazaretto.tables.storage import database, pubsub
from lazaretto.tables.storage import postgres as dialect
from lazaretto.tables.storage.database import Database


class Proxy:
    """Stands before the test's PostgreSQL, and can stop passing on its lines without closing them."""

    def __init__(self, address):
        self.url = sa.make_url(address)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = str(self.url.set(port=self.listener.getsockname()[1]))
        self.peers, self.dropped, self.done = {}, set(), False
        self.drop_at = None
        self.thread = threading.Thread(target=self.run, daemon=True)
        self.thread.start()

    def drop(self):
        self.dropped |= set(self.peers)

    def run(self):
        with selectors.DefaultSelector() as selector:
            selector.register(self.listener, selectors.EVENT_READ)
            while not self.done:
                for key, _ in selector.select(0.1):
                    end = key.fileobj
                    if end is self.listener:
                        near, far = end.accept()[0], socket.create_connection(("127.0.0.1", self.url.port))
                        self.peers |= {near: far, far: near}
                        for one in (near, far):
                            selector.register(one, selectors.EVENT_READ)
                    elif end in self.dropped or not self.forward(end):
                        selector.unregister(end)

    def forward(self, end):
        with suppress(OSError):
            if data := end.recv(65536):
                if self.drop_at and self.drop_at in data:
                    self.drop()
                    return False
                self.peers[end].sendall(data)
                return True
        return False

    def close(self):
        self.done = True
        self.thread.join()
        for end in (self.listener, *self.peers):
            end.close()


@pytest.fixture
def address(postgres):
    return postgres.new_database()


@pytest.fixture
def proxy(address):
    with closing(Proxy(address)) as made:
        yield made


def ask(address, statement):
    with psycopg.connect(address, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def listeners(address):
    here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    return ask(address, f"SELECT count(*) FROM pg_locks WHERE objid = {dialect.SERVING_LOCK} AND {here}")


def hold(connection, place):
    connection.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [place.id])


def test_a_stuck_lock_holds_up_its_own_table_alone(own_app, address, monkeypatch):
    me = Visitor(own_app(address))
    stuck, free = me.create(), me.create()
    body = stuck.chosen(moves=["drive chicago"])
    with ThreadPoolExecutor(12) as pool, psycopg.connect(address) as connection:
        hold(connection, stuck)
        monkeypatch.setattr(database, "LOCK_SECONDS", 0.2)
        assert refusal(stuck.send("POST", "/moves", body)) == (503, "store-unavailable")

        monkeypatch.setattr(database, "LOCK_SECONDS", 600)
        waiting = [pool.submit(stuck.post, "/moves", **body) for _ in range(12)]
        for city in ("chicago", "atlanta", "miami"):
            free.play(f"drive {city}")
        assert not any(request.done() for request in waiting)
    assert [request.result()["seq"] for request in waiting] == [1] * 12


def test_a_worker_that_freezes_cannot_keep_its_locks(own_app, address):
    http = own_app(address)
    names = ("statement_timeout", "idle_in_transaction_session_timeout")
    found = http.portal.call(
        http.app.state.context.database.write,
        lambda connection: [connection.scalar(sa.text(f"SHOW {name}")) for name in names],
    )
    assert found == ["15s", "30s"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_stops_a_server_whose_database_is_locked_and_silent(serve, proxy, address):
    server = serve("--database", proxy.address)
    place = Visitor(server.http).create()
    body = place.chosen(moves=["drive chicago"])
    with psycopg.connect(address) as connection, ThreadPoolExecutor(4) as pool:
        hold(connection, place)
        for _ in range(4):
            pool.submit(place.send, "POST", "/moves", body)
        eventually(lambda: ask(address, "SELECT count(*) FROM pg_locks WHERE NOT granted"))
        proxy.drop()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(25) in (0, 130)


def test_a_line_that_goes_silent_while_it_is_set_up_does_not_hold_up_closing(proxy, monkeypatch):
    monkeypatch.setattr(database, "_CLOSING_SECONDS", 0)
    store = Database.open(proxy.address)
    proxy.drop_at = b"SET SESSION"
    with ThreadPoolExecutor(2) as pool, closing(proxy):
        reading = pool.submit(asyncio.run, store.read(lambda connection: None))
        eventually(lambda: proxy.dropped)
        pool.submit(store.close).result(20)
    assert isinstance(reading.exception(), Unavailable)


def test_work_that_starts_after_closing_began_is_cut_off_too():
    near, far = socket.socketpair()
    with near, far, closing(dialect.Watchdog()) as watchdog:
        watchdog.limit(0)
        near.settimeout(20)
        with watchdog.watching(near, 600):
            assert near.recv(1) == b""


def test_a_line_that_is_dropped_silently_is_replaced(own_app, proxy, address, monkeypatch):
    monkeypatch.setattr(pubsub, "PING_SECONDS", 1)
    watching, place = own_app(proxy.address), Visitor(own_app(address)).create()
    eventually(lambda: listeners(address) == 2)
    with watching.websocket_connect(f"/api/v1{place.path}/socket", headers=place.visitor.headers) as line:
        assert line.receive_json()["table"]["seq"] == 0
        proxy.drop()
        place.play("drive chicago")
        eventually(lambda: listeners(address) > 2)
        while line.receive_json()["table"]["seq"] < 1:
            pass


def test_a_password_and_options_with_spaces_connect_and_are_never_shown(own_app, postgres, address, caplog):
    ask(address, "CREATE ROLE spaced SUPERUSER LOGIN PASSWORD 'open sesame+%'")
    rules = postgres.folder / "data" / "pg_hba.conf"
    rules.write_text("host all spaced 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
    ask(address, "SELECT pg_reload_conf()")
    place = address.partition("@")[2]
    for count, url in enumerate(
        [
            f"postgresql://spaced:open sesame+%25@{place}?options=-c work_mem%3D8MB",
            f"postgresql://spaced@{place}?password=open%20sesame%2B%25",
        ],
        1,
    ):
        assert "sesame" not in str(own_app(url).app.state.context.database)
        eventually(lambda count=count: listeners(address) == count)
    assert caplog.text == ""

    ask(address, "ALTER ROLE spaced PASSWORD 'changed'")
    ask(address, "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE usename = 'spaced'")
    eventually(lambda: caplog.text.count("Lost the line") == 2)
    assert "sesame" not in caplog.text
    for wrong in (
        url,
        "host=here password=sesame",
        "postgresql:/me:sesame@here/games",
        "postgres://me:o@sesame@here/games",
    ):
        with pytest.raises(DatabaseError) as raised:
            Database.open(wrong)
        assert "sesame" not in str(raised.value)


def encoded(address, encoding):
    name = f"{address.rpartition('/')[2]}_{encoding.lower()}"
    ask(address, f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    return f"{address.rpartition('/')[0]}/{name}"


def test_sql_ascii_holds_any_text(own_app, address):
    place = Visitor(own_app(encoded(address, "SQL_ASCII"))).create(seats=[{"name": "Łucja"}, {}])
    place.post("/chat", text="Zoë 🦠")
    assert [(line["name"], line["text"]) for line in place.get("/chat")["messages"]] == [("Łucja", "Zoë 🦠")]


def test_latin1_is_refused_when_new_and_opens_when_it_has_games(own_app, address, monkeypatch, tmp_path):
    latin = encoded(address, "LATIN1")
    assert "--encoding=UTF8" in command(tmp_path, "serve", "--database", latin)
    with monkeypatch.context() as release:
        release.setattr(dialect, "narrow_encoding", lambda _: None)
        Database.open(latin).close()
    place = Visitor(own_app(latin)).create()
    place.post("/chat", text="Zoë")
    assert refusal(place.send("POST", "/chat", {"text": "🦠"})) == (409, "store-encoding")
    assert command(tmp_path, "backup", tmp_path / "moving.db", "--database", latin) == 0
    assert command(tmp_path, "restore", tmp_path / "moving.db") == 0
    moved = Visitor(own_app(tmp_path / "lazaretto.db"), place.visitor.token).at(place.id)
    assert [line["text"] for line in moved.get("/chat")["messages"]] == ["Zoë"]


def test_a_damaged_database_is_said_to_be_and_restores(postgres, address, tmp_path):
    games, file = play(address), tmp_path / "games.db"
    assert command(tmp_path, "backup", file, "--database", address) == 0
    heap = postgres.folder / "data" / ask(address, "SELECT pg_relation_filepath('steps')")
    with heap.open("ab") as stream:  # A new page, as the others are in the cache.
        stream.write(b"\xa5" * 8192)
    assert "is damaged" in command(tmp_path, "backup", file, "--database", address)
    assert command(tmp_path, "restore", file, "--database", address, "--replace") == 0
    assert games_served(address) == games
