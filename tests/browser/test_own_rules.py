import json
from itertools import combinations
from pathlib import Path

import pytest
from harness import settle, table_id
from playwright.sync_api import expect

BOARDS = Path(__file__).parent.parent / "fixtures" / "boards"


def open_dialog(page, *sections, game="pandemic"):
    page.goto("/")
    page.locator(f'button[data-game="{game}"]').first.click()
    for section in sections:
        page.locator("summary", has_text=section).click()


def start(page):
    page.get_by_role("button", name="Start the game").click()
    settle(page)


def places(page):
    boxes = (
        "all => all.map(one => one.querySelector('circle').getBoundingClientRect()).map(({ x, y }) => [x, y])"
    )
    return page.locator("[data-city]").evaluate_all(boxes)


def test_house_rules_are_chosen_and_shown(page, server, expected_errors):
    expected_errors.append("422")
    open_dialog(page, "House rules")
    page.get_by_label("Hand limit").fill("4")
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_text("do not fit in a hand of 4").first).to_be_visible()
    page.get_by_label("Hand limit").fill("8")
    page.get_by_label("Starting city").select_option(label="Paris")
    page.get_by_label("Choose the events").check()
    page.get_by_role("button", name="Untick all").click()
    page.get_by_label("Airlift").check()
    start(page)
    lines = ["Hand limit: 8", "Starting city: Paris", "Events in the deck: Airlift"]
    expect(page.locator("[data-house] li")).to_have_text(lines)
    assert server.call("GET", f"/tables/{table_id(page)}")["views"][0]["stations"] == ["paris"]


def test_the_example_board_is_offered(page):
    open_dialog(page, "More options", "House rules")
    page.get_by_label("The Mediterranean").check()
    expect(page.get_by_label("Cards for a cure")).to_have_attribute("placeholder", "4")
    start(page)
    expect(page.locator("[data-disease]")).to_have_count(3)
    expect(page.locator("[data-house]")).to_contain_text("Board: The Mediterranean")


@pytest.mark.parametrize("file", ["small-board.csv", "small-board.json"])
def test_a_board_with_coordinates_is_drawn_on_real_coasts(page, file):
    open_dialog(page, "More options")
    page.get_by_role("group", name="a board file").locator("input").set_input_files(BOARDS / file)
    expect(page.locator("dialog")).to_contain_text("24 cities in 4 colours")
    start(page)
    expect(page.locator("[data-city=l-aquila]")).to_be_visible()
    assert page.locator("path[id$=-land]").get_attribute("d").count("L") > 300


def test_a_board_without_coordinates_is_laid_out(open_table):
    board = json.loads((BOARDS / "small-board.json").read_text("utf-8"))
    board["cities"] = [{"name": city["name"], "colour": city["colour"]} for city in board["cities"]]
    points = places(open_table(options={"board": board}))
    assert len(points) == 24
    assert min(abs(complex(*one) - complex(*other)) for one, other in combinations(points, 2)) > 35
