"""What a player must be able to see on a phone, held either way, and in a window zoomed to 200%."""

import pytest
from audit import faults
from clicks import card, city, menu, pawn, position
from harness import LANDSCAPE, PHONE, click, settle, type_move
from playwright.sync_api import expect

ZOOMED = {"viewport": {"width": 683, "height": 384}}
HAND = ["essen", "london", "madrid", "milan", "johannesburg", "ho-chi-minh-city", "airlift"]
IBERIA = {
    "game": "iberia",
    "options": {"diseases": ["typhus"]},
    "players": [{"role": "nurse", "city": "madrid", "hand": ["leon"]}, {"role": "sailor", "city": "vigo"}],
    "cubes": {"madrid": {"red": 2}},
}
ROLES = ["dispatcher", "medic", "scientist", "researcher", "generalist"]
CURE = {
    "game": "cure",
    "outbreaks": 7,
    "regions": {"1": {"red": 3}},
    "players": [{"role": role, "region": n, "helicopter": n == 1} for n, role in enumerate(ROLES, 1)],
}
UPPERMOST = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return element.contains(top) || Boolean(top && element.closest("svg")?.contains(top));
}"""


def in_sight(target):
    expect(target).to_be_in_viewport(ratio=0.95)
    assert target.evaluate(UPPERMOST)


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE], ids=["upright", "sideways"])
def test_the_hand_the_tracks_and_the_stakes_are_in_sight(open_table, new_page, screen):
    page = open_table(position("medic", hand=HAND, game="legacy"), on=new_page(**screen))
    for name in HAND:
        in_sight(card(page, name))
    for part in page.locator(".strip button, [data-action], [data-goal]").all():
        in_sight(part)
    in_sight(page.locator("[data-goal]").first)
    in_sight(page.locator(".strip").get_by_text("0/8"))
    assert faults(page) == []

    open_table(CURE, on=page)
    in_sight(page.locator(".bag").get_by_text("defeat"))
    in_sight(page.locator(".bag").get_by_text("7/8"))
    in_sight(page.locator("[data-move=roll]"))
    assert faults(page) == []


def test_iberias_buttons_stand_still_and_typhus_shows_its_price(open_table, new_page):
    page = open_table(IBERIA, on=new_page(**PHONE))
    buttons = page.locator("[data-action]")

    def places():
        return {one.get_attribute("data-action"): one.bounding_box() for one in buttons.all()}

    before = places()
    for button in buttons.all():
        in_sight(button)
    for target in (city(page, "madrid"), page.locator("[data-action=treat]")):
        target.tap()
        expect(menu(page)).to_contain_text("2 actions")
        page.keyboard.press("Escape")

    city(page, "toledo").tap()
    if menu(page).count():
        click(page, menu(page).locator("[data-move]").first)
    expect(page.locator("[data-mark]")).to_have_count(3)
    click(page, page.locator(".tray [data-move]").first)
    assert places() == before


def test_the_map_comes_back_from_what_a_friend_pointed_at(open_table, new_page):
    page, friend = open_table(position("medic"), on=new_page(**PHONE)), new_page()
    friend.goto(page.url)
    settle(friend)
    city(friend, "tokyo").click(button="right")
    expect(pawn(page, 0)).not_to_be_in_viewport()
    expect(pawn(page, 0)).to_be_in_viewport()


def test_the_helicopter_asks_where_from_and_then_where_to(open_table):
    page = open_table(CURE)
    page.locator("[data-action=lift]").dblclick()
    rows = page.locator("[data-menu] .label")
    expect(rows).to_have_count(5)
    rows.filter(has_text="Europe: Medic").click()
    expect(page.locator('[data-menu] [data-move^="lift 2 "]')).to_have_count(5)
    click(page, page.locator('[data-move="lift 2 6"]'))
    expect(page.locator(".log")).to_contain_text("is lifted to South America")


def test_a_confirmations_text_is_plain(open_table):
    page = open_table(position("medic"))
    page.locator("[data-move=end]").click()
    expect(page.locator("dialog p")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


@pytest.mark.parametrize("table", [position("medic", hand=HAND), CURE], ids=["map", "dice"])
def test_tab_never_lands_under_a_sheet_or_a_panel(open_table, new_page, table):
    page = open_table(table, on=new_page(**ZOOMED))

    def tour():
        for _ in range(24):
            page.keyboard.press("Shift+Tab")
            for focused in page.locator(":focus").all():
                assert focused.evaluate(UPPERMOST), focused.evaluate("one => one.outerHTML.slice(0, 200)")

    page.locator(".sheet > button").click()
    tour()
    page.locator(".sheet > button").click()
    page.keyboard.press("h")
    expect(page.get_by_role("button", name="Play this")).to_be_in_viewport()
    tour()


def test_a_panel_borrows_the_focus_and_gives_it_back(open_table):
    page = open_table(position("medic"))
    hint = page.get_by_role("button", name="Hint")
    hint.press("Enter")
    expect(page.get_by_role("region", name="Hint")).to_be_focused()
    page.keyboard.press("Escape")
    expect(hint).to_be_focused()

    page.locator("[data-action=travel]").focus()
    type_move(page, "drive miami")
    expect(page.locator("[data-action=travel]")).to_be_focused()


def test_a_scroll_that_arrives_after_leaving_does_no_harm(open_table):
    page = open_table(seed=1)
    log = page.locator("section.log").element_handle()
    page.goto("/#/nowhere")
    expect(page.locator("section.log")).to_have_count(0)
    thrown = """log => new Promise((resolve) => {
        addEventListener("error", ({ message }) => resolve(message), { once: true });
        log.dispatchEvent(new Event("scroll"));
        resolve(null);
    })"""
    assert log.evaluate(thrown) is None
