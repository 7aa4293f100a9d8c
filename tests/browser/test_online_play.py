"""Friends in separate browsers, over plain HTTP under a host name that browsers do not trust."""

import re
import socket

import pytest
from audit import faults
from clicks import city
from fleeting import shows
from harness import OTHER_HOST, PHONE, Server, end_turn, moved_on, seq, settle, table_id, type_move
from playwright.sync_api import expect

POSITION = {
    "game": "pandemic",
    "options": {"hidden_hands": True},
    "players": [
        {"role": "researcher", "city": "atlanta", "hand": ["paris", "milan"]},
        {"role": "medic", "city": "atlanta", "hand": ["airlift", "sydney"]},
    ],
    "player_deck": ["tokyo", "osaka", "..."],
    "infection_deck": ["cairo", "seoul", "..."],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    running = Server(tmp_path_factory.mktemp("online"), "--url", f"http://{OTHER_HOST}:{port}", port=port)
    yield running
    running.stop()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def status(page):
    return page.locator("[data-status]")


def sit(page, link, name):
    page.goto(link)
    button(page, "Take this seat").first.click()
    page.get_by_placeholder("Your name").fill(name)
    page.keyboard.press("Enter")


class Line:
    """Stands between a page and its socket, so that the connection can be cut."""

    def __init__(self, page):
        self.up = True
        page.route_web_socket(re.compile("/socket"), self.connect)

    def connect(self, route):
        self.route = route
        if self.up:
            self.far_end = route.connect_to_server()
        else:
            route.close()

    def cut(self):
        self.up = False
        self.route.close()
        self.far_end.close()


def test_three_browsers_play_a_game_through_a_reload_and_a_dropped_connection(new_page, server):
    never = {"stops": "never"}
    ada = new_page(settings=never)
    ben, cleo = new_page(host=False, settings=never), new_page(host=False, settings=never, **PHONE)
    line = Line(ben)
    ada.goto("/")
    ada.get_by_role("button", name=re.compile("^Pandemic")).first.click()
    for choice in ("With friends online", "3", "Heroic"):
        ada.get_by_role("radio", name=choice).check()
    ada.get_by_label("Name of player 1").fill("Ada")
    ada.get_by_text("More options").click()
    expect(ada.get_by_label("Hidden hands")).not_to_be_checked()
    ada.get_by_label("Hidden hands").check()
    ada.get_by_label("Seed").fill("3")
    button(ada, "Open the lobby").click()
    expect(ada.get_by_text("only on this network")).to_be_visible()
    expect(ada.get_by_role("img", name="QR code")).to_be_visible()
    link = ada.get_by_label("Invitation link").input_value()

    sit(ben, link, "Ben")
    assert ben.evaluate("[isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]") == [False] * 3
    with shows(ben, "Link copied."):
        button(ben, "Copy").first.click()
    ben.get_by_label("Role of player 2").select_option("medic")
    sit(cleo, link, "Cleo")
    cleo.get_by_label("Write to the table").fill("<i>Ciao</i>")
    cleo.keyboard.press("Enter")
    expect(ada.get_by_role("log", name="Messages")).to_have_text("Cleo <i>Ciao</i>")
    server.call("PATCH", f"/tables/{table_id(ada)}", {"pace": "instant"})
    button(ada, "Start the game").click()

    pages, turns, dropped = [ada, ben, cleo], 0, False
    for page in pages:
        settle(page)
    expect(ada.get_by_role("region", name="Log")).to_contain_text("Ben draws a card.")
    while (table := server.call("GET", f"/tables/{table_id(ada)}"))["status"] != "over":
        if not table["awaited"]:
            ada.wait_for_timeout(50)
            continue
        page = pages[table["awaited"][0]]
        dropping = turns > 1 and page is not ben and not dropped
        if dropping:
            dropped = True
            line.cut()
            expect(ben.get_by_text("Connection lost")).to_be_visible()
        expect(page.locator("[data-seq]")).to_have_attribute("data-seq", str(table["seq"]))
        expect(page).to_have_title(re.compile("Your move"))
        if turns == 1:
            page.reload()
        settle(page)
        if "discard" in status(page).inner_text().lower():
            type_move(page, "discard")
            moved_on(page, table["seq"])
        else:
            end_turn(page)
            turns += 1
        if dropping:
            with shows(ben, "Connected again"):
                line.up = True

    assert dropped
    for page in pages:
        expect(page.get_by_role("dialog", name="Defeat")).to_contain_text(f"Turns {turns}")
    button(ada, "New deal").click()
    ben.get_by_role("link", name="Join the next game").click()
    expect(ben.locator("[data-outcome]")).to_have_count(0)
    settle(ben)
    assert table_id(ben) == table_id(ada) != table["id"]


@pytest.fixture
def pair(server, new_page):
    """The host's page and that of Ben, who has the second seat."""
    table = server.call("POST", "/tables/import", POSITION)["id"]
    token = server.call("POST", f"/tables/{table}/share")["links"]["invite"]
    server.call("POST", f"/tables/{table}/seats/1/free")
    host, friend = new_page(), new_page(host=False)
    for path, body in (
        ("session", {}),
        ("join", {"token": token}),
        (f"tables/{table}/seats/1/take", {"name": "Ben"}),
    ):
        assert friend.request.post(f"/api/v1/{path}", data=body).ok
    for page in (host, friend):
        page.goto(f"/#/table/{table}")
    for page in (host, friend):
        settle(page)
    return host, friend


def test_cards_and_undo_need_the_other_seats_word_and_chat_and_pointing_reach_it(pair):
    host, friend = pair
    type_move(host, "give paris")
    expect(friend.get_by_role("region", name="Consent")).to_contain_text("Give Paris to Ben")
    expect(friend).to_have_title(re.compile("Your move"))
    assert faults(friend) == []
    with shows(host, "Ben said no."):
        button(friend, "Refuse").click()

    type_move(host, "give paris")
    button(friend, "Always allow").click()
    expect(status(host)).to_have_text("3 actions left")
    type_move(host, "give milan")
    expect(status(host)).to_have_text("2 actions left")

    button(friend, "Undo").click()
    expect(host.get_by_text("Ben would like to take back your move.")).to_be_visible()
    button(host, "Allow").click()
    expect(status(host)).to_have_text("3 actions left")

    button(friend, "Chat").click()
    friend.keyboard.type("Here!\n")
    expect(button(host, "Chat, 1 unread")).to_be_visible()
    friend.keyboard.press("Escape")
    button(friend, "Point at a place").click()
    with shows(host, "Ben", "main svg text"):
        city(friend, "cairo").click()


def test_a_game_is_shared_later_watched_and_carried_to_another_device(open_table, new_page):
    host, friend, watcher = open_table(POSITION, on=new_page()), new_page(host=False), new_page(host=False)
    button(host, "Players").click()
    button(host, "Make an invitation link").click()
    link = host.get_by_label("Invitation link").input_value()
    host.get_by_label("Hand over seat 2").select_option("free")
    expect(host.get_by_text("Open seat", exact=True)).to_be_visible()
    sit(friend, link, "Ben")
    expect(host.get_by_role("dialog")).to_contain_text("Ben Connected")
    host.close()

    watcher.goto(friend.get_by_label("Link for spectators").input_value())
    expect(watcher.get_by_text("Watching", exact=True)).to_be_visible()
    expect(friend.get_by_text("One person is watching.")).to_be_visible()
    expect(watcher.get_by_text("Airlift")).to_have_count(0)
    friend.get_by_label("Show my hand to everyone").check()
    expect(watcher.get_by_text("Airlift")).to_be_visible()

    button(friend, "Continue on another device").click()
    watcher.goto(friend.get_by_label("Your private link").input_value())
    button(watcher, "Players").click()
    expect(watcher.get_by_placeholder("Your name")).to_have_value("Ben")


def test_a_window_waits_for_an_absent_seat_that_asked_who_then_sees_what_was_missed(pair):
    host, friend = pair
    host.evaluate("""() => {
        document.hasFocus = () => false;
        window.Notification = class {
            static permission = "granted";
            constructor(title, {body}) { window.notified = body; }
            close() {}
        };
    }""")
    address = friend.url
    friend.goto("about:blank")
    type_move(host, "chicago")
    expect(status(host)).to_have_text("3 actions left")
    end_turn(host)
    button(host, "Continue").click()  # A hidden hand is waited for, event or not.
    expect(status(host)).to_have_text("Held for Ben.")

    friend.goto(address)
    expect(friend.get_by_role("region", name="Since you last looked")).to_contain_text("drives to Chicago")
    before = seq(friend)
    button(friend, "Continue").click()
    moved_on(friend, before)
    expect(host.get_by_role("region", name="Log")).to_contain_text("Infection: Cairo")

    button(host, "Continue").click()
    expect(status(host)).to_have_text("Held for Ben.")
    host.evaluate("window.notified = null")
    button(friend, "Continue").click()
    expect(friend.locator('[data-move="end"]')).to_be_visible()
    friend.keyboard.type("/play airlift\n")
    friend.get_by_role("option", name="Researcher").click()
    friend.get_by_role("option", name="Karachi").click()
    expect(host.get_by_role("region", name="Consent")).to_be_visible()
    assert host.evaluate("window.notified") == "Pandemic: the table is waiting for you."
