"""Who is the host, and who stops being it."""

import shutil

import pytest
from server_process import eventually
from visitors import Visitor, refusal
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

KEY = "k" * 24
SESSION = "/api/v1/session"


def listed(browser):
    return [table["id"] for table in browser.get("/api/v1/tables").json()["tables"]]


def is_host(server, key):
    return server.http.post(SESSION, headers={"Lazaretto-Key": key}).json()["host"]


def test_the_host_key_owns_the_local_games_in_any_browser_and_is_in_no_cookie(own_app):
    browser = own_app(host_key=KEY)
    response = browser.post(SESSION)
    assert (response.json()["host"], response.headers.get("Lazaretto-Key")) == (False, None)
    assert "HttpOnly" in response.headers["set-cookie"]
    cookies = dict(browser.cookies)
    early = browser.post("/api/v1/tables", json={"game": "pandemic"}).json()["id"]
    assert refusal(browser.post(SESSION, json={"key": "x" * 24})) == (403, "bad-key")
    assert browser.post(SESSION, json={"key": KEY}).headers["Lazaretto-Key"] == KEY
    assert dict(browser.cookies) == cookies
    assert listed(browser) == []

    browser.cookies.clear()
    browser.headers["Lazaretto-Key"] = KEY
    assert listed(browser) == [early]
    assert browser.get(f"/api/v1/tables/{early}").json()["you"]["seats"] == [0, 1]
    assert KEY not in browser.post(SESSION).headers["set-cookie"]


def test_a_key_that_is_not_the_hosts_leaves_a_browser_its_own_games(own_app):
    browser = own_app(host_key=KEY)
    browser.post(SESSION)
    table = browser.post("/api/v1/tables", json={"game": "pandemic"}).json()["id"]
    browser.headers["Lazaretto-Key"] = "x" * 24
    assert not browser.post(SESSION).json()["host"]
    assert listed(browser) == [table]


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_a_changed_key_is_void_though_the_folder_has_moved(store, serve, request, tmp_path):
    options = () if store == "sqlite" else ("--database", request.getfixturevalue("postgres").new_database())
    old = serve(*options, folder=tmp_path / "old")
    table = Visitor(old.http, old.key).create().id
    old.stop()
    shutil.move(tmp_path / "old", tmp_path / "new")
    (tmp_path / "new" / "host-key").unlink()
    new = serve(*options, folder=tmp_path / "new")
    assert not is_host(new, old.key)
    assert refusal(Visitor(new.http, old.key).at(table).send("GET")) == (404, "no-table")
    assert Visitor(new.http, new.key).at(table).get()["you"]["owner"]


def test_servers_on_one_database_accept_each_others_keys_until_one_is_changed(serve, postgres, tmp_path):
    database = postgres.new_database()
    one, two = (serve("--database", database, folder=tmp_path / name) for name in ("one", "two"))
    eventually(lambda: is_host(one, two.key) and is_host(two, one.key))
    old, place = one.key, Visitor(two.http, one.key).create()
    address = f"{two.url.replace('http', 'ws')}/api/v1{place.path}/socket"
    with connect(address, subprotocols=["lazaretto-key", old], proxy=None, open_timeout=60) as line:
        assert place.id in line.recv(60)
        one.kill()
        assert is_host(two, old)
        (tmp_path / "one" / "host-key").unlink()
        one.start()
        with pytest.raises(ConnectionClosed):
            while True:
                line.recv(60)
    eventually(lambda: is_host(one, two.key) and is_host(two, one.key))
    assert not is_host(one, old)
    assert not is_host(two, old)
