"""Pictures are fetched only when they are needed, and cards and dice fly unless motion is reduced."""

import pytest
from clicks import card, position
from harness import LANDSCAPE, appears, click, end_turn, settle
from playwright.sync_api import expect
from test_expansion_table import CROWDED, LONGEST

WATCH = """() => {
    window.flown = new Set();
    new MutationObserver(() => {
        for (const one of document.querySelectorAll("[data-flight]")) flown.add(one.dataset.flight);
        if (document.querySelector(".tumbling")) flown.add("tumbling");
    }).observe(document.body, {childList: true, subtree: true});
}"""
MOVING = {"motion": "fast", "stops": "never"}


def test_the_home_page_loads_no_pictures_and_no_script_names_a_sealed_one(page, built_client):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto("/")
    game = page.locator('button[data-game="pandemic"]').first
    game.wait_for()
    scripts = {path.name: path.read_text("utf-8") for path in built_client.rglob("*.js")}
    (library,) = [name for name, text in scripts.items() if '"role/medic"' in text]
    assert library not in asked
    game.click()
    appears(page, '[data-picture^="role/"] path')
    assert library in asked
    assert not any("harbourmaster" in text for text in scripts.values())


def test_seats_and_events_show_their_own_pictures(open_table):
    page = open_table(position("medic", hand=["airlift", "lima"]))
    for seat, role in enumerate(["medic", "researcher"]):
        appears(page, f'[data-seat="{seat}"] [data-picture="role/{role}"] path')
    card(page, "airlift").click()
    appears(page, '.popup [data-picture="event/airlift"] path')
    page.keyboard.press("Escape")
    assert card(page, "lima").locator(".links").get_attribute("d").count("M") == 3


def test_five_full_hands_fit_a_phone_on_its_side(open_table, new_page):
    page = open_table(CROWDED, on=new_page(**LANDSCAPE))
    page.locator(".sheet > button").tap()
    for name in LONGEST[:35]:
        expect(card(page, name)).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_and_dice_fly_unless_motion_is_reduced(open_table, new_page, motion):
    page = open_table(position("medic"), on=new_page(settings=MOVING, reduced_motion=motion))
    page.evaluate(WATCH)
    end_turn(page)
    expect(page.locator('[data-hand="0"] li')).to_have_count(2)
    expect(page.locator('[data-hand="0"] li').last).to_have_css("opacity", "1")

    open_table(game="cure", seed=4, on=page)
    click(page, page.locator('[data-move="roll"]'))
    end_turn(page)
    settle(page)
    wanted = {"card-drawn", "infection-card", "tumbling", "dice-drawn", "die-landed"}
    assert set(page.evaluate("[...flown]")) & wanted == (set() if motion == "reduce" else wanted)
    expect(page.locator("[data-flight], .tumbling")).to_have_count(0)
