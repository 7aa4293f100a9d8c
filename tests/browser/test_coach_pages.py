from audit import faults
from harness import PHONE, appears, settle, type_move
from playwright.sync_api import expect
from test_review_pages import LAST_CURE

import lazaretto


def test_the_coach_warns_of_a_blunder_and_its_plan_can_be_played_instead(open_table, new_page):
    page = open_table(LAST_CURE, on=new_page(settings={"warn": True}, **PHONE))
    with page.expect_response(lambda answer: answer.url.endswith("/warning") and answer.json()["seq"] == 1):
        type_move(page, "direct tokyo")
    settle(page)
    page.locator('[data-move="end"]').click()
    page.get_by_role("button", name="Think again").click()
    expect(page.locator("[data-grade]")).to_have_text("A blunder.")
    assert faults(page) == []
    page.get_by_role("button", name="Best").click()
    page.get_by_role("button", name="Undo, and play this").click()
    expect(page.locator("[data-outcome=won]")).to_be_visible()


def test_ending_a_turn_does_not_wait_for_the_warning(open_table, new_page):
    page = new_page(settings={"warn": True})
    page.route("**/warning", lambda route: None)
    open_table(LAST_CURE, on=page)
    page.locator('[data-move="end"]').click()
    page.locator("[data-confirm]").click()
    appears(page, "[data-outcome]")


def test_on_a_phone_the_better_plan_is_stepped_through_and_the_turn_tried_again(open_table, new_page):
    players = [LAST_CURE["players"][0] | {"city": "chicago"}, LAST_CURE["players"][1]]
    game = lazaretto.from_position(LAST_CURE | {"players": players})
    game.play("end")
    page = open_table(save=game.dumps(), on=new_page(**PHONE))
    page.get_by_role("dialog").get_by_role("link", name="Review the game").click()
    expect(page.locator("[data-summary]")).to_contain_text("on a choice (−100)")
    assert faults(page) == []
    page.get_by_role("button", name="Show on the board").click()
    expect(page.locator("[data-step]")).to_have_text(["1", "2"])
    page.get_by_role("button", name="Next step of the plan").click()
    expect(page.locator("[data-step]")).to_have_text(["1"])
    expect(page.locator("[data-stepper]")).to_contain_text("Atlanta")
    page.get_by_role("button", name="Analysis").click()
    page.get_by_role("button", name="Try that turn again").click()
    settle(page)
    expect(page.locator('[data-move="end"]')).to_be_visible()
