from audit import faults
from harness import PHONE, settle, table_id
from playwright.sync_api import expect

import lazaretto

LAST_CURE = {
    "game": "pandemic",
    "players": [
        {"role": "medic", "city": "atlanta", "hand": ["tokyo", "seoul", "osaka", "taipei", "manila"]},
        {"role": "scientist", "city": "lima"},
    ],
    "cured": ["black", "blue", "yellow"],
    "player_deck": [],
}


def test_review_a_lost_game_and_play_on_from_the_mistake(open_table):
    game = lazaretto.from_position(LAST_CURE)
    game.play("direct tokyo")
    game.play("end")
    page = open_table(save=game.dumps())
    lost = table_id(page)
    page.get_by_role("dialog").get_by_role("link", name="Review the game").click()
    page.locator("[data-ply]").get_by_role("slider").press("End")  # the ending has a slider too
    expect(page.locator("[data-ply]")).to_have_attribute("data-ply", "2")
    page.locator("[data-mistake]").click()
    expect(page.locator("[data-better]")).to_contain_text("This wins the game.")
    assert faults(page) == []
    page.get_by_role("button", name="Play on from here").click()
    settle(page)
    assert table_id(page) != lost
    page.locator('[data-move="cure red"]').first.click()
    expect(page.locator("[data-outcome=won]")).to_be_visible()


def test_a_friend_plays_a_shared_deal_and_has_statistics_of_their_own(open_table, new_page, server):
    game, bot = lazaretto.new("pandemic", seed=4), lazaretto.bot("random", seed=1)
    start = game.position()
    while game.outcome is None:
        game.play(bot.choose(game.view(game.seat)))
    page = open_table(save=game.dumps())
    page.get_by_role("button", name="Share this deal").click()
    friend = new_page(host=False, color_scheme="dark", **PHONE)
    friend.goto(page.get_by_label("Link to this deal").input_value())
    expect(friend.get_by_role("heading", name="A shared deal")).to_be_visible()
    assert faults(friend) == []
    friend.get_by_role("button", name="Play this deal").click()
    settle(friend)
    dealt = friend.request.get(f"/api/v1/tables/{table_id(friend)}").json()["views"][0]
    assert dealt["cubes"] == start["cubes"]
    friend.goto("/#/statistics")
    expect(friend.get_by_text("Finish a game")).to_be_visible()
    page.goto("/#/statistics")
    expect(page.get_by_role("row", name="Standard").first).to_contain_text("won")
    assert faults(page) == []


def test_the_deal_of_the_day_starts_from_the_home_page(loaded_page, server):
    page = loaded_page
    page.goto("/")
    page.get_by_role("button", name="Deal of the day: Pandemic").click()
    settle(page)
    assert server.call("GET", f"/tables/{table_id(page)}")["deal"] == "daily"
