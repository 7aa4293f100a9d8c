"""One name, one place, and a word when it is taken: as friends in separate browsers meet them."""

import re

from audit import faults
from harness import settle, table_id
from playwright.sync_api import expect
from test_campaign_pages import deal, forced, open_campaign, play_until, read_and_name

STRANGER = {"host": False, "ask_name": True}
LAST_TURN = {
    "game": "pandemic",
    "players": [{"role": role, "city": "atlanta"} for role in ("medic", "scientist")],
    "player_deck": [],
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answer_name(page, name):
    page.get_by_role("dialog", name="What should the others call you?").get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="What should the others call you?")).to_have_count(0)


def shared(server, position=LAST_TURN):
    table = server.call("POST", "/tables/import", position)["id"]
    return f"/tables/{table}", server.call("POST", f"/tables/{table}/share")["links"]


def test_a_name_is_asked_once_and_used_in_a_campaign_and_as_a_spectator(new_page, server):
    campaign = f"/campaigns/{server.call('POST', '/campaigns/import', forced(1))['id']}"
    friend = new_page(**STRANGER)
    friend.goto(f"/#/join/{server.call('POST', f'{campaign}/share')['invitation']}")
    expect(button(friend, "That’s me")).to_be_disabled()
    assert faults(friend) == []
    answer_name(friend, "Bea <b>")
    assert "Bea <b>" in [member["name"] for member in server.call("GET", campaign)["members"]]

    _, links = shared(server)
    friend.goto(f"/#/join/{links['watch']}")
    settle(friend)
    button(friend, "Chat").click()
    friend.get_by_label("Write to the table").fill("Hello")
    friend.keyboard.press("Enter")
    expect(friend.get_by_role("log", name="Messages")).to_have_text("Bea <b> Hello")

    server.call("DELETE", campaign)
    friend.goto("/#/")
    expect(friend.get_by_role("dialog")).to_contain_text("“A Clean Bill” has been deleted by its owner")
    with friend.expect_response(re.compile("/notices/")):
        button(friend, "Understood").click()
    assert friend.request.get("/api/v1/notices").json() == {"notices": []}


def test_a_late_friend_takes_a_bots_seat_and_is_told_of_losing_it(new_page, server, expected_errors):
    expected_errors.append("403")  # The page may be writing to the seat as it goes.
    seats = [{"name": "Ada"}, {"open": True}]
    lobby = server.call("POST", "/tables", {"game": "pandemic", "lobby": True, "seats": seats})
    path = f"/tables/{lobby['id']}"
    server.call("PATCH", path, {"paused": True})
    server.call("POST", f"{path}/start", {"fill": "random"})
    friend = new_page(**STRANGER)
    friend.goto(f"/#/join/{lobby['links']['invite']}")
    answer_name(friend, "Ben")
    button(friend, "Take this seat").click()
    expect(friend.get_by_placeholder("Your name")).to_have_value("Ben")
    server.call("POST", f"{path}/seats/1/bot", {"bot": "random"})
    expect(friend.locator("[data-notice]")).to_contain_text(
        "Ada has handed your seat in a game of Pandemic to a bot"
    )


def test_a_rematch_leaves_every_choice_and_no_dead_link(page, server, expected_errors):
    expected_errors.append("404")
    path, _ = shared(server)
    server.call("POST", f"{path}/moves", {"seq": 0, "request": "last", "moves": ["end"]})
    rematch = server.call("POST", f"{path}/again")["id"]
    page.goto(f"/#/table/{path.rpartition('/')[2]}")
    join = page.get_by_role("link", name="Join the next game")
    expect(join).to_be_visible()
    server.call("DELETE", f"/tables/{rematch}")
    join.click()
    expect(join).to_have_count(0)
    button(page, "Same deal again").click()
    expect(page).not_to_have_url(re.compile(path.rpartition("/")[2]))


def test_a_campaigns_game_is_named_at_home_and_conceded_there(page, server):
    open_campaign(page, server, forced(2) | {"name": "Tuesdays"})
    deal(page)
    play_until(server, table_id(page), lambda view: view["phase"] != "setup")
    page.goto("/#/")
    row = page.get_by_role("listitem").filter(has_text="Tuesdays: February")
    expect(button(row, "Delete")).to_have_count(0)
    button(row, "Concede the game").click()
    page.locator("[data-confirm]").click()
    expect(page.locator("[data-stage]")).to_be_visible()
    read_and_name(page)
    expect(page.locator('[data-month="2"] [aria-label="Lost"]')).to_have_count(1)


def test_a_private_link_carries_a_campaign_and_signs_the_old_device_out(new_page, expected_errors):
    expected_errors.append("404")
    old, new = new_page(host=False), new_page(host=False)
    old.request.post("/api/v1/session")
    old.goto(f"/#/campaign/{old.request.post('/api/v1/campaigns/import', data=forced(2)).json()['id']}")
    button(old, "Private link").click()
    button(old, "Make a private link").click()
    new.goto(old.get_by_label("Your private link").input_value())
    expect(button(new, "Delete the campaign")).to_be_visible()
    button(new, "Private link").click()
    button(new, "Sign the other devices out").click()
    new.locator("[data-confirm]").click()
    expect(new.get_by_label("Your private link")).to_be_visible()
    old.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(old.locator("[data-notice]")).to_contain_text("has signed this one out of the campaign")
