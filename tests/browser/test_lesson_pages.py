"""The guided games, followed by clicking wherever their ring is, and the rules reference."""

import re

import pytest
from audit import faults
from clicks import card, click_move, position
from harness import DESKTOP, PHONE, end_turn, moved_on, seq, settle, table_id
from playwright.sync_api import expect


def step(page):
    return page.locator("[data-lesson]").get_attribute("data-lesson")


def at_step(page, name):
    expect(page.locator(f'[data-lesson="{name}"]')).to_be_visible()
    settle(page)


#: The ring's middle, once it has come to rest on something.
RESTING = """async () => {
    const place = () => {
        const box = document.querySelector("[data-pointer]:popover-open")?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    for (let tries = 0, last; tries < 150; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        if (document.querySelector("[data-outcome], [data-advance=next]")) return null;
        const now = document.querySelector("[data-idle=true]") && place();
        if (now && `${now}` === `${last}`) return now;
        last = now;
    }
    throw new Error(`Nothing to click at ${document.querySelector("[data-lesson]").dataset.lesson}`);
}"""


def follow(page, until="won"):
    """Clicks the screen at the ring, so that anything which covers the target fails the lesson."""
    for _ in range(70):
        place = page.evaluate(RESTING)
        assert step(page) != "strayed"
        if step(page) == until:
            return
        if place:
            page.mouse.click(*place)
        else:
            page.locator("[data-advance=next]").click()
    pytest.fail(f"The lesson is stuck at {step(page)}.")


@pytest.mark.parametrize(("game", "screen"), [("pandemic", PHONE), ("cure", DESKTOP)])
def test_a_lesson_is_won_by_clicking_its_ring(new_page, game, screen):
    page = new_page(settings={"introduced": []}, **screen)
    page.goto("/")
    page.locator(f'a[href="#/learn/{game}"]').click()
    at_step(page, "aim")
    follow(page)
    expect(page.locator("[data-outcome=won]")).to_be_visible()


def test_a_lesson_survives_undo_a_reload_and_detours(page):
    page.goto("/#/learn/pandemic")
    at_step(page, "aim")
    assert faults(page) == []
    follow(page, until="station")
    page.locator("[data-key=undo]").click()
    at_step(page, "treat")
    page.reload()
    at_step(page, "treat")

    first = table_id(page)
    click_move(page, "drive miami")
    page.locator("[data-advance=return]").click()
    at_step(page, "treat")
    assert table_id(page) == first

    # Cards have been seen, so the way back is a new table.
    end_turn(page)
    page.locator("[data-advance=return]").click()
    at_step(page, "treat")
    assert table_id(page) != first

    before = seq(page)
    page.locator("[data-advance=show]").click()
    moved_on(page, before)
    at_step(page, "station")
    page.get_by_role("button", name="Leave the lesson").click()
    page.reload()
    settle(page)
    expect(page.locator("[data-lesson]")).to_have_count(0)


def test_the_rules_open_at_the_thing_that_was_clicked(open_table):
    page = open_table(position("medic", hand=["airlift"]))
    rules = page.get_by_role("dialog", name="Rules of Pandemic")
    card(page, "airlift").click()
    page.get_by_role("link", name="Rules").click()
    expect(rules.locator(".sought")).to_contain_text("Airlift.")
    expect(rules.locator(".sought")).to_be_in_viewport()
    assert faults(page) == []
    page.keyboard.press("Escape")
    page.locator("[data-rules=outbreaks]").click()
    expect(rules.locator(".sought")).to_have_text("Outbreaks")

    for game in ("pandemic", "iberia", "cure", "legacy"):
        page.goto(f"/#/rules/{game}")
        reference = page.locator(f"[data-game={game}] .reference")
        expect(reference).to_contain_text(
            re.compile("Easily overlooked.*Printed.*Where we depart", re.DOTALL)
        )
        for unworded in ("rules-", "-effect", "-power", "{", "|"):
            expect(reference).not_to_contain_text(unworded)
    assert faults(page) == []
