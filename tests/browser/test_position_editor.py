import json

from audit import faults
from clicks import city
from editor_fields import chosen, set_field, set_role
from fleeting import shows
from harness import PHONE, settle, table_id
from playwright.sync_api import expect

import lazaretto
from lazaretto.games import GAMES


def place(page, group, tool, *cities):
    page.get_by_role("group", name=group, exact=True).get_by_role("button", name=tool).click()
    for name in cities:
        with page.expect_response("**/positions/import"):
            city(page, name).click()


def test_a_real_table_is_copied_written_and_played_on(page, server, expected_errors):
    expected_errors.append("422")
    page.goto("/")
    page.get_by_text("Set up a position").click()
    page.get_by_role("button", name="Set up a position: Pandemic").click()
    place(page, "Cubes", "black", "cairo", "cairo", "cairo", "paris")
    place(page, "Pawns", "Dispatcher", "cairo")
    place(page, "City cards", "Dispatcher", "lima", "tokyo", "lima")
    place(page, "Infection cards", "Back on top", "cairo", "essen")
    place(page, "On the map", "Station", "cairo")
    assert faults(page) == []
    page.get_by_role("button", name="Players and tracks").click()
    set_field(page, "Epidemics so far", "2")
    with shows(page, "There are still black cubes"):
        set_field(page, "black", "eradicated")
    expect(chosen(page, "black")).to_have_attribute("data-value", "active")
    page.reload()
    page.get_by_role("button", name="File").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    view = lazaretto.from_position(json.loads(download.value.path().read_text("utf-8"))).view(0)
    assert view["cubes"] == {"cairo": {"black": 3}, "paris": {"black": 1}}
    assert (view["players"][1]["city"], view["players"][1]["hand"]) == ("cairo", ["tokyo"])
    assert view["known"]["infection_layers"][0] == ["cairo", "essen"]
    assert (view["stations"], view["epidemics"]) == (["atlanta", "cairo"], 2)
    page.get_by_role("button", name="Apply").click()
    page.get_by_role("button", name="Play", exact=True).click()
    settle(page)
    assert server.call("GET", f"/tables/{table_id(page)}")["views"][0] == view


def test_options_scars_and_upgrades_are_chosen_on_a_phone(new_page, server):
    page = new_page(**PHONE)
    page.goto("/#/editor/legacy")
    page.get_by_role("button", name="Players and tracks").click()
    set_role(page, 0, "generalist")
    expect(page.get_by_role("radio", name="Generalist").first).to_be_checked()
    set_field(page, "Scar", "haunted:asia")
    set_field(page, "Upgrade", "pilot")
    page.get_by_label("Event cards").uncheck()
    expect(chosen(page, "Scar")).to_have_text("Haunted (Asia)")
    assert faults(page) == []
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="File").click()
    assert faults(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play", exact=True).click()
    settle(page)
    view = server.call("GET", f"/tables/{table_id(page)}")["views"][0]
    assert (view["players"][0]["scars"], view["players"][0]["upgrades"]) == (["haunted:asia"], ["pilot"])
    assert view["options"]["events"] is False


def test_every_game_starts_blank_and_reads_a_file(loaded_page):
    page = loaded_page
    for game in GAMES:
        position = lazaretto.new(game, players=3, seed=1).position()
        page.goto(f"/#/editor/{game}")
        page.locator(f"[data-game={game}]").get_by_role("button", name="File").click()
        content = json.dumps(position).encode("utf-16")
        page.locator("[type=file]").set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": content}
        )
        expect(page.locator("dialog")).to_have_count(0)
        page.get_by_role("button", name="Players and tracks").click()
        page.get_by_role("radio", name="Player 3").check()
        expect(chosen(page, "Role of player 3")).to_have_attribute(
            "data-value", position["players"][2]["role"]
        )
        with page.expect_response("**/positions/import") as answer:
            set_field(page, "Seats", "2")
        assert len(answer.value.json()["position"]["players"]) == 2
        page.keyboard.press("Escape")
