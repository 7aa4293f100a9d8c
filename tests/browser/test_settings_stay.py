"""Settings outlast other tabs and reloads."""

import json

from harness import settle, table_id
from playwright.sync_api import expect


def stored(page):
    return json.loads(page.evaluate('localStorage["lazaretto.settings"]'))


def test_two_tabs_keep_each_others_settings(page):
    page.goto("/")
    other = page.context.new_page()
    other.goto("/")
    for tab in (page, other):
        tab.get_by_role("button", name="Settings").click()
    page.get_by_text("Dark", exact=True).click()
    expect(other.locator("html")).to_have_attribute("data-theme", "dark")
    other.get_by_label("Sound").check()
    expect(page.get_by_label("Sound")).to_be_checked()
    assert (stored(page)["theme"], stored(page)["sound"]) == ("dark", True)
    other.get_by_text("Italiano").click()
    expect(page.locator("html")).to_have_attribute("lang", "it")


def test_a_seats_own_stops_outlast_a_reload(page, open_table, server):
    with page.expect_response("**/seats/1"):
        open_table(seed="1")
    path = f"/tables/{table_id(page)}"
    server.call("PATCH", f"{path}/seats/1", {"stops": "matters"})
    with page.expect_response("**/seats/1"):
        page.reload()
    settle(page)
    assert [seat["stops"] for seat in server.call("GET", path)["seats"]] == ["always", "matters"]
