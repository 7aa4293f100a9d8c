"""Every Import button takes every kind of file, or says where it goes."""

import json
import re
from importlib.resources import files
from pathlib import Path

from fleeting import shows
from harness import settle, table_id
from playwright.sync_api import expect

import lazaretto

TESTS = Path(__file__).parents[1]
BOARD = json.loads(files("lazaretto.games.pandemic").joinpath("world.json").read_text("utf-8"))
SAVE = lazaretto.new(seed=1).dumps().encode()
CAMPAIGN = (TESTS / "fixtures/campaigns/a-clean-bill-1-summer.json").read_bytes()
LARGE_BACKUP = (TESTS / "server/samples/games-0.1.db").read_bytes() + bytes(20_000_000)


def give(picker, content):
    picker.set_input_files({"name": "a.json", "mimeType": "", "buffer": content})


def test_either_button_of_the_home_page_opens_a_game_or_a_campaign(new_page, expected_errors):
    expected_errors.append("422")
    page = new_page(host=False)
    page.goto("/")
    games = page.get_by_role("region", name="Your games").locator("[type=file]")
    for content, said in [
        (json.dumps(BOARD).encode(), "This is a board for Pandemic."),
        (LARGE_BACKUP, "lazaretto restore"),
        (bytes(20_000_001), "larger than the limit of 20 MB"),
        (b"Dear Ada", "This is not a Lazaretto file, or it is damaged"),
    ]:
        with shows(page, said):
            give(games, content)
    give(games, CAMPAIGN)
    expect(page).to_have_url(re.compile("#/campaign/"))
    page.goto("/")
    give(page.locator("[data-campaign-file]"), SAVE)
    settle(page)


def test_a_board_as_notepad_saves_it_starts_a_game(page, server, expected_errors):
    expected_errors.append("422")
    page.goto("/")
    page.locator('button[data-game="pandemic"]').first.click()
    page.get_by_text("More options").click()
    picker = page.get_by_role("group", name="a board file").locator("input")
    give(picker, SAVE)
    expect(page.locator("dialog")).to_contain_text("This is a saved game.")
    cities = [{"id": city["id"], "colour": city["colour"]} for city in BOARD["cities"]]
    typed = json.dumps(BOARD | {"name": "Città", "cities": cities}, ensure_ascii=False)
    with page.expect_response("**/board/import"):
        give(picker, f"// Ours\r\n{typed[:-1]},}}".encode("cp1252"))
    expect(page.get_by_role("button", name="Remove the file")).to_be_visible()
    page.get_by_role("button", name="Start the game").click()
    settle(page)
    assert server.call("GET", f"/tables/{table_id(page)}/export")["options"]["board"]["name"] == "Città"
