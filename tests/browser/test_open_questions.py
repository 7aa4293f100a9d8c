"""A question belongs to the moment in which it was asked; and hidden hands on one device."""

import json

import pytest
from audit import faults
from clicks import card, click_move, menu, position
from fleeting import shows
from harness import PHONE, appears, end_turn, moved_on, seq, settle, table_id
from playwright.sync_api import expect

OUTDATED = "The table has moved on, so the choice that you had open was closed."
CURE = {
    "game": "cure",
    "players": [{"role": "medic", "region": 1}, {"role": "scientist", "region": 1}],
    "dice": [],
    "track": 0,
    "cdc": {"red": 4},
    "events": ["community-support", "one-quiet-night", "urgent-supplies"],
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stored(server, page):
    return server.call("GET", f"/tables/{table_id(page)}")


def play(server, page, *moves):
    """As from another tab."""
    now = stored(server, page)["seq"]
    server.call("POST", f"/tables/{table_id(page)}/moves", {"seq": now, "request": str(now), "moves": moves})


@pytest.fixture
def friends(open_table, new_page, server):
    """The host at the first seat of a position, and a friend at the second."""

    def seat(start, **settings):
        host = open_table(position=start, on=new_page(settings=settings))
        path = f"/tables/{table_id(host)}"
        invitation = server.call("POST", f"{path}/share", {})["links"]["invite"]
        server.call("POST", f"{path}/seats/1/free", {})
        friend = new_page(host=False, settings=settings)
        friend.context.request.post("/api/v1/session", data={})
        assert friend.context.request.post("/api/v1/join", data={"token": invitation, "name": "Bea"}).ok
        assert friend.context.request.post(f"/api/v1{path}/seats/1/take", data={"name": "Bea"}).ok
        friend.goto(f"/#/table/{table_id(host)}")
        settle(friend)
        return host, friend

    return seat


def test_the_countdown_waits_under_a_menu_and_a_confirmation(open_table, new_page, server):
    page = new_page(settings={"stops": "matters"})
    page.clock.install()
    open_table(position=CURE, on=page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.locator('[data-move="end"]').click()
    page.locator('[data-move="continue"]').wait_for()
    page.locator('[data-target="event:community-support"]').click()
    page.clock.run_for(10_000)
    page.locator('[data-menu] [data-move="play community-support"]').click()
    expect(page.get_by_role("dialog", name="Play Community Support?")).to_be_visible()
    page.clock.run_for(10_000)
    assert seq(page) == 1
    page.clock.resume()
    page.locator("[data-confirm]").click()
    moved_on(page, 1)
    assert stored(server, page)["views"][0]["supported"] == [0]


def test_the_servers_clock_waits_for_a_friends_menu(friends, server):
    host, friend = friends(position("medic", other={"hand": ["airlift"]}, actions=0), stops="matters")
    server.call("PATCH", f"/tables/{table_id(host)}", {"pace": "instant"})
    with friend.expect_response("**/clock"):
        friend.keyboard.press("?")
    end_turn(host)
    expect(host.locator("[data-status]")).to_have_text("Held for Bea.")
    assert stored(server, host)["clock"] == {"kind": "window", "ms": None, "waiting": [], "deciding": [1]}
    friend.keyboard.press("Escape")
    expect(friend.locator('[data-move="end"]')).to_be_visible()


def test_a_menu_closes_when_a_friend_moves(friends):
    host, friend = friends(position("medic", other={"hand": ["airlift"]}))
    card(friend, "airlift").click()
    with shows(friend, OUTDATED):
        click_move(host, "drive chicago")
    expect(menu(friend)).to_have_count(0)


def test_end_the_turn_closes_with_back_and_when_another_tab_ends_it(open_table, page, server):
    open_table(position=position("medic"))
    page.locator('[data-move="end"]').click()
    question = page.get_by_role("dialog", name="End the turn?")
    expect(question).to_contain_text("You still have 4 actions to spend.")
    page.go_back()
    expect(question).to_have_count(0)

    page.locator('[data-move="end"]').click()
    expect(question).to_be_visible()
    with shows(page, OUTDATED):
        play(server, page, "end")
    expect(question).to_have_count(0)
    assert stored(server, page)["seq"] == 1


def test_back_closes_one_dialog_at_a_time_and_then_leaves(page, server):
    table = server.call("POST", "/tables/import", position("medic"))["id"]
    page.goto("/#/statistics")
    page.goto(f"/#/table/{table}")
    settle(page)
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        page.keyboard.press("?")
        expect(page.locator("dialog")).to_be_visible()
        close()
        expect(page.locator("dialog")).to_have_count(0)
        assert table_id(page) == table
    page.go_back()
    page.wait_for_url("**/#/statistics")


def test_back_closes_a_phones_panels_and_its_sheet(open_table, new_page, server):
    page = open_table(position=position("medic"), on=new_page(**PHONE))
    table = table_id(page)
    server.call("POST", f"/tables/{table}/share", {})
    for name in ("Chat", "Hint", "Hands, decks and log"):
        button(page, name).tap()
        expect(button(page, name)).to_have_attribute("aria-expanded", "true")
        page.go_back()
        expect(button(page, name)).to_have_attribute("aria-expanded", "false")
        assert table_id(page) == table


def test_an_open_chat_keeps_nobody_waiting(friends, server):
    host, friend = friends(position("medic", other={"hand": ["airlift"]}, actions=0), stops="matters")
    server.call("PATCH", f"/tables/{table_id(host)}", {"pace": "instant"})
    button(friend, "Chat").click()
    end_turn(host)
    expect(friend.locator('[data-move="end"]')).to_be_visible()
    expect(friend.get_by_label("Write to the table")).to_be_visible()


def test_a_double_click_places_one_card_and_a_bystanders_escape_does_nothing(friends, server):
    host, friend = friends(position("medic", hand=["forecast"]))
    click_move(host, "play forecast")
    before, first = seq(host), host.locator('.tray [data-move^="pick"]').first
    first.hover()
    for count in (1, 2):
        host.mouse.down(click_count=count)
        host.mouse.up(click_count=count)
        moved_on(host, before)
    moved_on(friend, before)
    friend.keyboard.press("Escape")
    settle(friend)
    table = stored(server, host)
    assert (table["seq"], table["ask"]) == (before + 1, None)


@pytest.mark.parametrize(
    ("address", "name"), [("editor/pandemic", "Play"), ("review/{}", "Play on from here")]
)
def test_pressing_twice_makes_one_game(page, server, address, name):
    table = server.call("POST", "/tables/import", position("medic"))["id"]
    page.goto("/#/" + address.format(table))
    before = len(server.call("GET", "/tables?limit=100")["tables"])
    button(page, name).evaluate("button => { button.click(); button.click(); }")
    appears(page, "[data-seq]")
    assert len(server.call("GET", "/tables?limit=100")["tables"]) == before + 1


def test_consent_names_the_pawn_and_its_destination(friends):
    host, friend = friends(position("medic", hand=["airlift"]))
    for move in ("play airlift", "pick 1", "pick karachi"):
        click_move(host, move)
    expect(friend.get_by_role("region", name="Consent")).to_contain_text("Play Airlift (Bea, Karachi)")
    expect(friend.locator("[data-status]")).to_have_text("Your consent is needed.")
    expect(host.locator("[data-status]")).to_have_text("Waiting for Bea to agree…")
    button(friend, "Refuse").click()
    expect(card(host, "airlift")).to_be_visible()


def test_the_researchers_cards_come_only_once_she_agrees(friends):
    start = position("medic", other={"hand": ["lima"]}, options={"hidden_hands": True})
    host, friend = friends(start)
    expect(card(host, "lima")).to_have_count(0)
    host.locator('[data-action="look"]').click()
    menu(host).get_by_role("button", name="Ask Bea for a card").click()
    button(friend, "Allow").click()
    expect(card(host, "lima")).to_be_visible()


def test_a_look_that_shows_no_card_says_so(friends):
    host, friend = friends(position("medic", other={"hand": ["airlift"]}, options={"hidden_hands": True}))
    host.locator('[data-action="look"]').click()
    menu(host).locator('[data-move="look 1"]').click()
    with shows(host, "Bea has no card that you could take here."):
        button(friend, "Allow").click()


def test_one_device_shows_one_hand_at_a_time(open_table, page):
    start = position("medic", hand=["paris"], other={"hand": ["one-quiet-night", "essen"], "city": "lima"})
    open_table(position=start | {"options": {"hidden_hands": True}})

    def take(seat):
        expect(page.locator("[data-seat]:visible")).to_have_count(0)
        page.locator(f'[data-take-device="{seat}"]').click()
        expect(page.locator(f'[data-seat="{seat}"] [data-card]').first).to_be_visible()
        expect(page.locator(f'[data-seat="{1 - seat}"] [data-card]')).to_have_count(0)

    expect(page.get_by_role("heading", name="Pass the device to Medic")).to_be_visible()
    assert faults(page) == []
    take(0)
    button(page, "Pass the device").click()
    take(1)
    click_move(page, "play one-quiet-night")
    take(0)
    end_turn(page)
    take(1)
    assert "paris" not in json.dumps(page.locator("[data-seat], [role=log]").all_inner_texts()).lower()
