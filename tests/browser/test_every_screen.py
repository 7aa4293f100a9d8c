import re

import pytest
from audit import faults
from harness import DESKTOP, PHONE, type_move
from playwright.sync_api import expect

from lazaretto.games import GAMES

NEARLY_WON = {
    "game": "pandemic",
    "cured": ["black", "red", "yellow"],
    "player_deck": ["..."],
    "players": [
        {"role": "scientist", "city": "atlanta", "hand": ["essen", "london", "madrid", "milan", "airlift"]},
        {"role": "medic", "city": "lima", "hand": ["tokyo"]},
    ],
    "cubes": {"paris": {"blue": 3}, "lima": {"yellow": 1}},
}


@pytest.fixture(
    params=[{**DESKTOP, "color_scheme": "light"}, {**PHONE, "color_scheme": "dark"}],
    ids=["desktop-light", "phone-dark"],
)
def page(new_page, request):
    return new_page(**request.param)


def test_home_new_game_and_lobby(page, server):
    server.call("POST", "/tables/import", NEARLY_WON)
    page.goto("/")
    expect(page.get_by_role("link", name="Export").first).to_be_visible()
    assert faults(page) == []
    page.get_by_role("button", name=re.compile("^Pandemic")).first.click()
    page.get_by_text("More options").click()
    page.get_by_role("radio", name="With friends online").check()
    assert faults(page) == []
    page.get_by_role("button", name="Open the lobby").click()
    page.get_by_text("This seat’s preferences").click()
    assert faults(page) == []


def test_a_tables_dialogs_and_panels(page, open_table):
    open_table(NEARLY_WON)
    for item in ("How to play", "Players", "Settings", "Keyboard", "Type a move"):
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("navigation").get_by_role("button", name=item).click()
        assert faults(page) == [], item
        page.keyboard.press("Escape")
    type_move(page, "cure")
    expect(page.get_by_role("dialog", name="Victory")).to_be_visible()
    assert faults(page) == []


def test_each_games_table(page, open_table):
    for game in GAMES:
        open_table(game=game, seed=1, seats=[{}] * 4)
        assert faults(page) == [], game
