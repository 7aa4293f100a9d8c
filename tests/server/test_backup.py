"""Backups that cannot hurt, and restores that work when they are needed."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from hosting import TOKEN, command, games_in, games_served, overwrite_page, play
from visitors import Visitor

RELEASED = Path(__file__).parent / "samples" / "games-0.1.db"


@pytest.fixture
def database(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "lazaretto.db"


@pytest.fixture
def run(database):
    return partial(command, database.parent)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def saved(database, run, file):
    games = play(database, 2)
    assert run("backup", file) == 0
    return games


@pytest.fixture(params=["sqlite", "postgresql"])
def elsewhere(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "data" / "other.db"
    return request.getfixturevalue("postgres").new_database()


def test_backup_typed_for_restore_on_a_new_install_loses_nothing(saved, file, tmp_path):
    new = tmp_path / "new"
    assert "lazaretto restore" in command(new, "backup", file)
    play(new / "lazaretto.db", 0)
    assert "lazaretto restore" in command(new, "backup", file)
    assert games_in(file) == saved

    play(new / "lazaretto.db")
    for _ in range(3):
        assert command(new, "backup", file) == 0
    assert [games_in(kept) for kept in tmp_path.glob("games.replaced-*.db")] == [saved]


def test_a_nightly_backup_keeps_the_one_before(saved, database, run, file):
    for _ in range(2):
        before, saved = saved, saved | play(database)
        assert run("backup", file) == 0
        assert (games_in(file), games_in(file.with_name("games.previous.db"))) == (saved, before)
    assert sorted(path.name for path in file.parent.iterdir()) == ["data", "games.db", "games.previous.db"]


def test_a_damaged_backup_neither_stops_the_next_nor_replaces_the_previous(saved, run, file):
    assert run("backup", file) == 0
    overwrite_page(file, "steps")
    assert run("backup", file) == 0
    assert run("restore", file.with_name("games.previous.db"), "--replace") == 0
    assert games_in(file) == saved


def test_no_other_file_is_overwritten_unless_told(saved, database, run, file, tmp_path):
    save, notes, other = tmp_path / "save.json", tmp_path / "notes.db", tmp_path / "other.db"
    save.write_text('{"lazaretto": "save"}')
    with closing(sqlite3.connect(notes)) as connection:
        connection.execute("CREATE TABLE notes (text)")
    play(other)
    before = {path: path.read_bytes() for path in (save, notes, other)}
    for path in before:
        assert "--overwrite" in run("backup", path)
    for path in (save, notes):
        assert "left alone" in run("restore", file, "--replace", "--database", path)
        assert "left alone" in run("serve", "--database", path)
    assert {path: path.read_bytes() for path in before} == before
    for suffix in ("", "-wal", "-lock"):
        assert "the database itself" in run("backup", f"{database}{suffix}", "--overwrite")
    assert "the database itself" in run("restore", database, "--replace")

    shutil.copy(save, tmp_path / "games.previous.db")
    assert "games.previous.db exists" in run("backup", file)
    assert run("backup", save, "--overwrite") == 0
    assert games_in(save) == saved


def test_a_backup_does_not_upgrade_the_database_that_an_older_release_serves(database, run, file, elsewhere):
    shutil.copy(RELEASED, database)
    assert run("backup", file) == 0
    assert database.read_bytes() == RELEASED.read_bytes()
    assert run("restore", file, "--database", elsewhere) == 0
    assert run("backup", file, "--database", elsewhere) == 0
    assert games_in(file) == games_in(database) != set()


def test_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(saved, serve, run, file, elsewhere):
    server = serve("--database", str(elsewhere))
    place = Visitor(server.http, TOKEN).create()
    restore = partial(run, "restore", file, "--database", elsewhere)
    assert "A server is using" in restore("--replace")
    assert place.get()["status"] == "playing"
    server.kill()
    assert "--replace" in restore()
    assert restore("--replace") == 0
    assert games_served(elsewhere) == saved
    assert [games_in(kept) for kept in file.parent.glob("data/*.replaced-*.db")] == [{place.id}]


def test_an_empty_or_damaged_backup_replaces_nothing(saved, database, run, file, tmp_path):
    play(tmp_path / "new.db", 0)
    assert run("backup", tmp_path / "empty.db", "--database", tmp_path / "new.db") == 0
    assert "holds no games" in run("restore", tmp_path / "empty.db", "--replace")
    file.write_bytes(file.read_bytes()[:30_000])
    assert run("restore", file, "--replace").startswith("This is not a Lazaretto file, or it is damaged")
    assert games_in(database) == saved


@pytest.mark.parametrize(
    "damage",
    [
        overwrite_page,
        partial(overwrite_page, table="tables"),
        partial(overwrite_page, table="ix_members_latest"),
        lambda file: file.write_bytes(file.read_bytes()[:30_000]),
    ],
    ids=["header", "table", "index", "cut"],
)
def test_a_damaged_database_spoils_no_backup_and_is_set_aside(saved, database, run, file, damage):
    good = file.read_bytes()
    damage(database)
    damaged = database.read_bytes()
    assert "is damaged" in run("backup", file)
    assert file.read_bytes() == good
    assert "is damaged. Add --replace" in run("restore", file)
    assert run("restore", file, "--replace") == 0
    assert games_served(database) == saved
    assert [kept.read_bytes() for kept in database.parent.glob("lazaretto.damaged-*.db")] == [damaged]


def test_a_database_cut_to_nothing_is_not_taken_for_a_new_one(saved, database, run, file):
    database.write_bytes(b"")
    Path(f"{database}-wal").write_bytes(b"its log")
    assert "0 bytes" in run("serve")
    assert "0 bytes" in run("backup", file)
    assert run("restore", file) == 0
    assert games_served(database) == saved
    assert [kept.read_bytes() for kept in database.parent.glob("*.damaged-*-wal")] == [b"its log"]


def test_the_database_of_a_killed_server_restores_with_its_log(serve, run, database, tmp_path):
    play(tmp_path / "lazaretto.db", 0)
    shutil.copy(tmp_path / "lazaretto.db", tmp_path / "without-log.db")
    server = serve()
    games = {Visitor(server.http, TOKEN).create().id for _ in range(3)}
    server.kill()
    assert "without-log.db-wal" in run("restore", tmp_path / "without-log.db")
    assert run("restore", tmp_path / "lazaretto.db") == 0
    assert games_served(database) == games


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
@pytest.mark.parametrize("workers", [1, 2])
def test_closing_the_terminal_stops_the_server_cleanly(serve, workers, request, tmp_path):
    shared = ("--database", request.getfixturevalue("postgres").new_database()) if workers > 1 else ()
    server = serve("--workers", str(workers), *shared)
    games = {Visitor(server.http, TOKEN).create().id for _ in range(3)}
    for process in server.family():
        process.send_signal(signal.SIGHUP)
    server.process.wait(60)
    if not shared:
        assert not (tmp_path / "lazaretto.db-wal").exists()
        assert games_in(tmp_path / "lazaretto.db") == games
