import json
import re
import struct

from fleeting import shows
from harness import settle, table_id
from playwright.sync_api import expect


def choose(page, game="Pandemic"):
    page.goto("/")
    page.get_by_role("button", name=re.compile(f"^{game}")).first.click()


def test_two_clicks_start_two_seats_at_introductory_with_the_rules_shown_once(new_page, server):
    page = new_page(host=False, settings={"introduced": []})
    page.goto(f"/#/key/{server.key}")
    page.get_by_role("button", name=re.compile("^Pandemic")).first.click()
    assert server.key not in page.url
    page.get_by_role("button", name="Start the game").click()

    rules = page.get_by_role("dialog", name="How to play Pandemic")
    expect(rules).to_contain_text("Three ways to lose")
    table = server.call("GET", f"/tables/{table_id(page)}")
    assert (table["difficulty"], table["you"]["seats"]) == ("introductory", [0, 1])
    page.reload()
    settle(page)
    expect(rules).to_have_count(0)


def test_the_options_reach_the_game_and_names_stay_text(page, server):
    choose(page)
    page.get_by_role("radio", name="3").check()
    page.get_by_role("radio", name="Heroic").check()
    page.get_by_label("Name of player 1").fill("<b>Zoë</b>")
    page.get_by_label("Role of player 2").select_option("medic")
    expect(page.get_by_label("Role of player 1").locator("[value=medic]")).to_be_disabled()
    page.get_by_text("More options").click()
    page.get_by_label("Event cards").uncheck()
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Start the game").click()
    settle(page)

    table = server.call("GET", f"/tables/{table_id(page)}")
    assert (table["difficulty"], table["deal"], table["options"]["events"]) == ("heroic", "typed", False)
    assert len(table["seats"]) == 3
    assert table["seats"][1]["role"] == "medic"
    expect(page.get_by_role("region", name="Log")).to_contain_text("<b>Zoë</b> draws")


def test_a_game_is_exported_deleted_and_imported_again(new_page, expected_errors, tmp_path):
    page = new_page(host=False)
    choose(page)
    page.get_by_role("button", name="Start the game").click()
    settle(page)
    log = page.get_by_role("region", name="Log").inner_text()
    page.go_back()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    download.value.save_as(save := tmp_path / "save.json")
    page.get_by_role("button", name="Delete").click()
    page.locator("[data-confirm]").click()
    expect(page.get_by_text("None yet")).to_be_visible()

    expected_errors.append("422")
    position = {"game": "pandemic", "players": [{"role": "medic", "city": "pariss"}, {"role": "scientist"}]}
    (bad := tmp_path / "bad.json").write_text(json.dumps(position))
    picker = page.get_by_role("region", name="Your games").locator("input[type=file]")
    with shows(page, "players[0].city: Unknown city “pariss”: did you mean “paris”?"):
        picker.set_input_files(bad)

    picker.set_input_files(save)
    settle(page)
    assert page.get_by_role("region", name="Log").inner_text() == log


def test_wrong_addresses_say_so_and_lead_home(loaded_page, expected_errors):
    page = loaded_page
    expected_errors += ["403", "404"]
    for address in ("nowhere", "table/missing", "join/missing", "key/wrong"):
        page.goto(f"/#/{address}")
        expect(page.get_by_role("alert")).to_contain_text(" ")
        page.get_by_role("link", name="Home").click()
        expect(page.get_by_role("heading", name="Your games")).to_be_visible()


def test_the_browsers_language_is_the_default_and_english_fills_its_gaps(new_page, server):
    page = new_page(locale="it-CH")
    page.route(
        "**/games",
        lambda route: route.fulfill(json={**server.call("GET", "/games"), "languages": ["en", "it"]}),
    )
    page.route("**/it.ftl", lambda route: route.fulfill(body="saved-title = Le tue partite"))
    page.goto("/")
    expect(page.get_by_role("heading", name="Le tue partite")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="English").check()
    expect(page.locator("#saved-title")).to_have_text("Your games")


def test_settings_last_and_the_app_can_be_installed(page):
    page.goto("/")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Dark").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
    icons = page.request.get("/manifest.webmanifest").json()["icons"]
    sizes = [struct.unpack(">II", page.request.get(icon["src"]).body()[16:24]) for icon in icons]
    assert [icon["sizes"] for icon in icons] == [f"{w}x{h}" for w, h in sizes] == ["192x192", "512x512"]


def test_a_silent_server_is_reported_in_the_browsers_language_and_tried_again(new_page, expected_errors):
    expected_errors.append("ERR_FAILED")
    page = new_page(locale="fr-FR")
    page.route("**/session", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("status")).to_contain_text("ne répond pas")
    page.route("**/fr.ftl", lambda route: route.fulfill(body="saved-title = « Vos parties » : ici"))
    page.unroute("**/session")
    # No line may break at the spaces that French sets beside its punctuation.
    title = page.locator("#saved-title").text_content()
    assert title.replace("\N{NO-BREAK SPACE}", "_") == "«_Vos parties_»_: ici"
