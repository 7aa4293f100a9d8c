import pytest
from starlette.websockets import WebSocketDisconnect
from visitors import Visitor, position, refusal

from lazaretto.server.hosting.network import ServerAddresses
from lazaretto.server.settings import Limits, Settings


@pytest.mark.parametrize(
    ("listening", "header", "allowed"),
    [
        ("127.0.0.1", "localhost:8377", True),
        ("127.0.0.1", "[::1]:8377", True),
        ("127.0.0.1", "games.example.org", True),
        ("127.0.0.1", "other.example.org", False),
        ("127.0.0.1", "laptop.local", False),
        ("0.0.0.0", "laptop.local:8377", True),
        ("0.0.0.0", "LAPTOP", True),
        ("0.0.0.0", "laptop.fritz.box:8377", True),
        ("0.0.0.0", "laptop.localdomain", True),
        ("127.0.0.1", "localhost.localdomain", True),
        ("127.0.0.1", "laptop.fritz.box", False),
        ("0.0.0.0", "laptop.notfritz.box", False),
        ("0.0.0.0", "laptop.fritz.box.example.org", False),
        ("0.0.0.0", "laptop.office.example.net", True),
        ("0.0.0.0", "laptop.example.net", False),
        ("0.0.0.0", "192.168.1.4:8377", True),
        ("0.0.0.0", "localhost.example.org", False),
        ("0.0.0.0", "[", False),
        ("0.0.0.0", "", False),
    ],
)
def test_host_names(listening, header, allowed, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Laptop.office.example.net")
    network = ServerAddresses(Settings("", listening, urls=("https://games.example.org",)))
    assert network.allows_host(header) is allowed


def test_the_session_says_how_far_links_reach():
    assert ServerAddresses(Settings("")).reach() == "machine"
    home = ServerAddresses(Settings("", "192.168.1.4", 8377))
    assert (home.addresses(), home.reach()) == (["http://192.168.1.4:8377"], "network")
    assert ServerAddresses(Settings("", urls=("https://games.example.org",))).reach() == "internet"


def test_other_hosts_and_origins_are_refused(http, new_visitor):
    assert refusal(http.get("/health", headers={"Host": "example.org"})) == (403, "unknown-host")
    assert http.get("/health", headers={"Origin": "http://localhost"}).status_code == 200
    place = new_visitor().create()
    for origin in ("http://example.org", "http://localhost:81", "null"):
        place.visitor.headers["Origin"] = origin
        assert refusal(place.send("DELETE")) == (403, "foreign-origin")
        with (
            pytest.raises(WebSocketDisconnect),
            http.websocket_connect(f"/api/v1{place.path}/socket", headers=dict(place.visitor.headers)),
        ):
            pass


def test_the_client_is_served_compressed_under_a_strict_policy(own_app, tmp_path):
    static = tmp_path / "static"
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text("<p>Lazaretto</p>" * 50)
    (static / "assets" / "a.js").write_text("export {}")
    http = own_app(static=static)
    page = http.get("/")
    assert page.headers["content-encoding"] == "gzip"
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    assert "immutable" in http.get("/assets/a.js").headers["cache-control"]
    for path in ("/assets/..%2f..%2fgames.db", "/%00", "/api/v1/locales/...ftl"):
        assert refusal(http.get(path)) == (404, "no-page")
    assert http.head("/assets/a.js").headers["content-type"].startswith("text/javascript")
    assert (page.headers["cache-control"], http.get("/api/v1/session").status_code) == ("no-cache", 405)
    assert "content-encoding" not in http.get("/api/v1/games").headers


def test_the_browsers_texts_are_compressed_and_sent_once(http):
    messages = http.get("/api/v1/locales/en.ftl")
    assert messages.headers["content-encoding"] == "gzip"
    assert "error-no-table" in messages.text
    assert "cli-serve-help" not in messages.text
    assert http.get(messages.url, headers={"If-None-Match": messages.headers["etag"]}).status_code == 304


def test_a_client_that_was_not_built_is_explained(own_app, tmp_path):
    assert refusal(own_app(static=tmp_path / "nothing").get("/")) == (503, "client-missing")


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b" " * 64_001, 413),
        (iter([b" " * 40_000] * 2), 413),
        (b"[" * 60_000, 400),
        (b'{"game": "\\ud800"}', 422),
    ],
    ids=["long", "chunked", "deep", "surrogate"],
)
def test_unreasonable_bodies_are_refused(new_visitor, content, status):
    me = new_visitor()
    me.headers["Content-Type"] = "application/json"
    assert me.send("POST", "/tables", content=content).status_code == status


def test_a_body_without_its_type_is_told_so(new_visitor):
    assert refusal(new_visitor().send("POST", "/tables", content='{"game": "pandemic"}')) == (
        422,
        "json-type-needed",
    )


def test_a_visitor_who_asks_too_fast_slows_nobody_else(own_app):
    http = own_app(limits=Limits(visitor_requests=(0.001, 2), address_requests=(0.001, 4)))
    hasty = Visitor(http)
    answers = [hasty.send("GET", "/tables") for _ in range(9)]
    assert [answer.status_code for answer in answers] == [200] * 2 + [429] * 7
    assert int(answers[-1].headers["retry-after"]) > 0
    assert [Visitor(http).send("GET", "/tables").status_code for _ in range(3)] == [200, 200, 429]


def test_tables_chat_and_bot_work_are_limited(own_app):
    http = own_app(limits=Limits(tables=1, chat_messages=(0.001, 1), bot_seconds=(0.001, 1)))
    place = Visitor(http).load(position([], []))
    assert refusal(place.visitor.send("POST", "/tables", {"game": "pandemic"})) == (429, "too-many-tables")
    place.post("/chat", text="one")
    assert refusal(place.send("POST", "/chat", {"text": "two"})) == (429, "too-fast")
    place.post("/hint")
    assert refusal(place.send("POST", "/hint")) == (429, "bots-busy")


@pytest.mark.parametrize(("messages", "code"), [(['{"type": "ping"}'] * 150, 4429), (["{"], 4400)])
def test_a_socket_that_floods_or_babbles_is_closed(http, new_visitor, messages, code):
    place = new_visitor().create()
    with http.websocket_connect(f"/api/v1{place.path}/socket", headers=dict(place.visitor.headers)) as socket:
        for message in messages:
            socket.send_text(message)
        while (received := socket.receive())["type"] != "websocket.close":
            pass
    assert received["code"] == code
