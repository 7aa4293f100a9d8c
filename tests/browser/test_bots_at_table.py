import re

from harness import moved_on, seq
from playwright.sync_api import expect

POSITION = {
    "game": "pandemic",
    "difficulty": "standard",
    "players": [
        {"role": "medic", "city": "atlanta", "hand": []},
        {"role": "scientist", "city": "lima", "hand": []},
    ],
    "cubes": {"chicago": {"blue": 3}, "miami": {"yellow": 3}},
    "infection_discard": ["chicago", "miami"],
}


def test_a_hint_offers_three_plans_and_plays_one_that_can_be_undone(open_table):
    page = open_table(POSITION)
    page.get_by_role("button", name="Hint").click()
    hint = page.get_by_role("region", name="Hint")
    expect(hint.get_by_role("button", name=re.compile(r"Plan \d \d+% to win"))).to_have_count(3)
    expect(hint.locator(".reason").first).to_have_text(re.compile(r"^[A-Z][^{}]+$"))
    hint.get_by_role("button", name="Plan 2").click()
    steps = hint.locator(".chosen li").count()
    before = seq(page)
    hint.get_by_role("button", name="Play this plan").click()
    moved_on(page, before)
    assert seq(page) == before + steps
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("[data-status]")).to_have_text("4 actions left")


def test_a_seat_is_handed_to_a_bot_and_taken_back(open_table):
    page = open_table({**POSITION, "options": {"events": False}})
    page.get_by_role("button", name="Players").click()
    page.get_by_label("Hand over seat 1").select_option("quick")
    page.get_by_role("radio", name="Instant").check()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Log")).to_contain_text("Scientist’s turn")
    page.get_by_role("button", name="Players").click()
    page.get_by_role("button", name="Take this seat").click()
    expect(page.get_by_placeholder("Your name")).to_have_count(2)


def test_a_table_of_bots_is_watched_and_paused(open_table):
    page = open_table(seats=[{"bot": "quick"}] * 2, seed=1, pace="fast")
    moved_on(page, seq(page))
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("[data-status]")).to_have_text("Paused.")
    before = seq(page)
    page.get_by_role("button", name="Resume").click()
    moved_on(page, before)
