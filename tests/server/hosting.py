"""A host's databases, commands and mishaps."""

import os
import sqlite3
from contextlib import closing
from unittest import mock

import pytest
from fastapi.testclient import TestClient
from visitors import Visitor

from lazaretto.cli import main
from lazaretto.server.app import create_app
from lazaretto.server.settings import Settings

TOKEN = "t" * 24
PAGE = 4096


def serving(database):
    return TestClient(create_app(Settings(str(database))), "http://localhost")


def play(database, games=1):
    """Adds games, with a server that then stops, and returns their ids."""
    with serving(database) as http:
        return {Visitor(http, TOKEN).create().id for _ in range(games)}


def games_served(database):
    with serving(database) as http:
        return {table["id"] for table in Visitor(http, TOKEN).call("GET", "/tables")["tables"]}


def games_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return {found for (found,) in connection.execute("SELECT id FROM tables")}


def command(folder, *arguments):
    """0, or the refusal."""
    settings = {"LAZARETTO_DATA": str(folder), "LAZARETTO_LANG": "en", "LAZARETTO_DEBUG": "1"}
    with mock.patch.dict(os.environ, settings), pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return stopped.value.code


def overwrite_page(file, table=None):
    """The root page of a table, or the file's first."""
    page = 1
    if table:
        with closing(sqlite3.connect(file)) as connection:
            (page,) = connection.execute(
                "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
            ).fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * PAGE)
        stream.write(b"\xa5" * PAGE)
