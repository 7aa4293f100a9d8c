"""Hearing the bots, and asking things of them by pressing the thing itself."""

import audit
from harness import PHONE, settle, table_id
from playwright.sync_api import expect

BLACKS = ["algiers", "baghdad", "chennai", "delhi"]
MAP = {
    "game": "pandemic",
    "difficulty": "standard",
    "seed": 1,
    "players": [
        {"role": "quarantine-specialist", "city": "istanbul", "hand": ["cairo"]},
        {"role": "medic", "city": "cairo", "hand": [*BLACKS, "one-quiet-night"]},
    ],
    "stations": ["cairo"],
    "cubes": {"riyadh": {"black": 3}, "khartoum": {"yellow": 3}, "lagos": {"yellow": 2}},
    "outbreaks": 4,
}
DICE = {
    "game": "cure",
    "seed": 1,
    "players": [{"role": "researcher", "region": 1}, {"role": "medic", "region": 1, "samples": {"red": [1]}}],
    "dice": ["sail", "treat"],
    "regions": {"2": {"blue": 3}},
}


def with_a_bot(open_table, server, position, **more):
    page = open_table(position, **more)
    server.call("POST", f"/tables/{table_id(page)}/seats/1/bot", {"bot": "quick"})
    talk = page.locator("[data-talk]")
    expect(talk.locator("[data-line]").first).to_be_visible()
    settle(page)
    return page, talk


def test_by_mouse_a_request_is_priced_made_kept_and_withdrawn(open_table, server, page):
    page, talk = with_a_bot(open_table, server, MAP)
    expect(talk).to_contain_text("Bring me the card for Cairo and I can cure next turn.")
    page.locator('[data-city="santiago"] .mark').click()
    page.get_by_role("button", name="Go there").click()
    expect(page.get_by_role("dialog", name="has doubts")).to_contain_text("percentage points")
    page.get_by_role("button", name="Do it anyway").click()
    expect(talk).to_contain_text("I am on my way to Santiago. It costs about")
    page.reload()
    talk.get_by_role("button", name="Withdraw this request").click()
    expect(talk).not_to_contain_text("Santiago")

    page.locator('[data-seat="1"] [data-card="one-quiet-night"]').click()
    expect(page.get_by_role("dialog", name="One Quiet Night")).not_to_contain_text("Not possible")
    page.get_by_role("button", name="Play it now").click()
    insist_if_asked(page, talk, "play")
    expect(talk).to_contain_text("I have played One Quiet Night.")
    talk.get_by_role("button", name="Silence the bots").click()
    expect(talk.locator("p")).to_have_count(0)


def insist_if_asked(page, talk, words):
    insist = page.get_by_role("button", name="Do it anyway")
    expect(insist.or_(talk.locator(".request", has_text=words))).to_be_visible()
    if insist.is_visible():
        insist.click()


def test_by_keyboard_a_city_within_reach_is_asked_about_and_not_moved_to(open_table, server):
    page, talk = with_a_bot(open_table, server, MAP)
    page.keyboard.press("a")
    page.locator('[data-city="cairo"] .mark').press("Enter")
    page.get_by_role("button", name="Meet me there").press("Enter")
    insist_if_asked(page, talk, "Cairo")
    expect(talk).to_contain_text("I am waiting for you in Cairo.")
    page.locator('[data-disease="black"]').press("Enter")
    page.get_by_role("button", name="Collect that colour").press("Enter")
    expect(talk).to_contain_text("I am collecting black.")
    server.call("PATCH", f"/tables/{table_id(page)}", {"pace": "instant"})
    page.locator('[data-city="cairo"] .mark').press("Enter")
    expect(talk).to_contain_text("We have met in Cairo.")


def test_by_touch_in_the_cure(open_table, server, new_page):
    page, talk = with_a_bot(open_table, server, DICE, on=new_page(**PHONE))
    for target, request, words in [
        ("2", "Treat there", "I am going to treat Europe."),
        ("bag:blue", "Leave it to me", "I am leaving blue to you."),
    ]:
        talk.get_by_role("button", name="Ask a bot").tap()
        page.locator(f'[data-target="{target}"]').first.tap()
        page.get_by_role("button", name=request).tap()
        insist_if_asked(page, talk, words)
        expect(talk).to_contain_text(words)
    assert audit.faults(page) == []
