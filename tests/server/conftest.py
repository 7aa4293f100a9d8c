import random
import secrets
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from postgres_cluster import Cluster, programs
from server_process import ServerProcess
from visitors import Visitor

from lazaretto.server.app import create_app
from lazaretto.server.settings import Limits, Settings

ROOMY = Limits(visitor_requests=(10_000, 10_000), address_requests=(10_000, 10_000))


def client_for(database, **settings):
    app = create_app(Settings(str(database), **{"limits": ROOMY} | settings))
    return TestClient(app, "http://localhost", headers={"Host": "localhost"})


@pytest.fixture(autouse=True)
def same_deals(request, monkeypatch):
    """A test that names no seed still gets the same cards in every run."""
    monkeypatch.setattr(secrets, "randbits", random.Random(request.node.name).getrandbits)
    random.seed(request.node.name)


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        pytest.skip("PostgreSQL is not installed")
    cluster = Cluster()
    yield cluster
    cluster.close()


@pytest.fixture(scope="session")
def http(tmp_path_factory):
    """One application for most tests: visitors cannot see each other, so neither can the tests."""
    with client_for(tmp_path_factory.mktemp("shared") / "games.db") as client:
        yield client


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def http_on_each_store(request):
    if request.param == "sqlite":
        yield request.getfixturevalue("http")
        return
    with client_for(request.getfixturevalue("postgres").new_database()) as client:
        yield client


@pytest.fixture
def new_visitor(http):
    return lambda: Visitor(http)


@pytest.fixture
def own_app(tmp_path):
    """Starts an application with settings of its own."""
    with ExitStack() as stack:
        yield lambda database=tmp_path / "games.db", **settings: stack.enter_context(
            client_for(database, **settings)
        )


@pytest.fixture
def serve(tmp_path):
    """Starts real servers."""
    with ExitStack() as stack:

        def start(*arguments, folder=tmp_path, **more):
            server = ServerProcess(folder, *arguments, **more)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture
def script(http, monkeypatch):
    """Makes every bot play the first of the listed moves that it is offered. Returns the views they saw."""

    def install(*wishes):
        views = []

        async def choose(payer, table_id, name, view):
            views.append(view)
            return next((move for move in wishes if move in view["moves"]), None)

        monkeypatch.setattr(http.app.state.context.bot_processes, "choose", choose)
        return views

    return install
