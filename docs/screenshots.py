"""Takes the pictures of docs/play/table.md: `python docs/screenshots.py`, with the client built."""

import base64
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import lazaretto

DOCS = Path(__file__).parent
sys.path[:0] = [str(DOCS.parent), str(DOCS.parent / "tests" / "browser")]

from harness import DESKTOP, PHONE, Server, click, settle  # noqa: E402

from scripts.programs import find_chromium  # noqa: E402

ROLES = ["medic", "scientist", "dispatcher", "researcher"]
SETTINGS = {"motion": "off", "introduced": ["pandemic", "iberia", "cure"], "soundOffered": True}


def midgame(title: str, turns: int, **setup: Any) -> str:
    game = lazaretto.new(title, difficulty="standard", **setup)
    bot = lazaretto.bot("quick", seed=1)
    while turns:
        facts = game.play(bot.choose(game.view(game.seat)))
        turns -= sum(fact["kind"] == "turn-started" for fact in facts)
    return game.dumps()


def visit(browser: Browser, server: Server, table: str, **options: Any) -> Page:
    context = browser.new_context(locale="en-GB", **options)
    context.add_init_script(f'localStorage["lazaretto.settings"] = {json.dumps(json.dumps(SETTINGS))};')
    context.add_init_script(f'localStorage["lazaretto.host-key"] = {json.dumps(json.dumps(server.key))};')
    page = context.new_page()
    page.goto(f"{server.url}/#/table/{table}")
    settle(page)
    return page


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(1000)
    shot = page.context.new_cdp_session(page).send(
        "Page.captureScreenshot", {"format": "webp", "quality": 82}
    )
    (DOCS / "images" / f"{name}.webp").write_bytes(base64.b64decode(shot["data"]))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            table = server.call(
                "POST", "/tables/import", midgame("pandemic", 8, players=4, seed=12, roles=ROLES)
            )["id"]
            save(visit(browser, server, table, **DESKTOP), "table")

            page = visit(browser, server, table, **DESKTOP, color_scheme="dark")
            page.locator(".mark:not([data-move]):has(.steps)").first.click()
            save(page, "routes")

            save(visit(browser, server, table, **PHONE), "phone")

            table = server.call("POST", "/tables/import", midgame("iberia", 7, players=3, seed=2))["id"]
            save(visit(browser, server, table, **DESKTOP), "iberia")

            table = server.call("POST", "/tables/import", midgame("cure", 6, players=3, seed=3))["id"]
            page = visit(browser, server, table, **DESKTOP)
            click(page, page.locator('[data-move="roll"]'))
            page.mouse.move(0, 0)
            save(page, "cure")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
