"""Real Chromium against a real server. A test fails on any console error that it did not expect."""

import json
from pathlib import Path

import pytest
from harness import DESKTOP, OTHER_HOST, PATIENCE, SETTINGS, Server, appears, settle
from playwright.sync_api import expect, sync_playwright

import lazaretto
from lazaretto.games.positions import lacks_level
from scripts.programs import find_chromium

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {OTHER_HOST} 127.0.0.1",
]
STORED_SETTINGS = 'localStorage["lazaretto.settings"]'

expect.set_options(timeout=PATIENCE * 500)


@pytest.fixture(scope="session")
def built_client():
    folder = Path(lazaretto.__file__).parent / "server" / "static"
    if not (folder / "index.html").exists():
        pytest.skip("The client is not built: run `npm run build` in web/.")
    return folder


@pytest.fixture(scope="session")
def browser(built_client):
    with sync_playwright() as playwright:
        candidates = [find_chromium(), playwright.chromium.executable_path]
        found = next((path for path in candidates if path and Path(path).exists()), None)
        if not found:
            pytest.skip("Chromium was not found: install it, or set LAZARETTO_CHROMIUM.")
        chromium = playwright.chromium.launch(executable_path=found, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def expected_errors():
    """Add a piece of a console error's text, such as "422", to let it pass."""
    return []


def start_page(browser, server, errors, host=True, settings=None, ask_name=False, **options):
    context = browser.new_context(**{**DESKTOP, "base_url": server.url, "locale": "en-GB", **options})
    context.set_default_timeout(PATIENCE * 500)
    stored = json.dumps(json.dumps({**SETTINGS, **(settings or {})}))
    context.add_init_script(f'if (location.host) localStorage["lazaretto.settings"] ??= {stored};')
    if not ask_name:
        context.add_init_script('if (location.host) localStorage["lazaretto.name-declined"] = true;')
    if host:
        context.add_init_script(
            f"""if (location.host) localStorage["lazaretto.host-key"] = '"{server.key}"';"""
        )
    page = context.new_page()
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    return page


def forget_name(server):
    """The host is the same visitor in every test."""
    if server.call("POST", "/session")["name"]:
        server.call("PUT", "/name", {"name": ""})


def unexpected(errors, expected):
    return [error for error in errors if not any(piece in error for piece in expected)]


@pytest.fixture
def new_page(browser, server, expected_errors):
    """Makes a browser of its own (cookies and all), the host's unless `host` is false, with nothing loaded.

    `settings` overrides the player's settings; other keywords go to Playwright's `new_context`.
    """
    pages, errors = [], []

    def make(host=True, settings=None, **options):
        pages.append(start_page(browser, server, errors, host, settings, **options))
        return pages[-1]

    yield make
    for page in pages:
        page.context.close()
    forget_name(server)
    assert unexpected(errors, expected_errors) == []


@pytest.fixture(scope="session")
def kept():
    return {"page": None, "errors": []}


@pytest.fixture
def loaded_page(browser, server, kept, expected_errors):
    """The host's desktop page with the client already running, which saves most of a short test's time.

    It serves the next test too, unless this one leaves a dialog or a notice open or changes a setting.
    """
    page, errors = kept["page"], kept["errors"]
    kept["page"] = None
    if not page:
        page = start_page(browser, server, errors)
        leave(page)
    settings = page.evaluate(STORED_SETTINGS)
    yield page
    leave(page)
    if page.locator("dialog, :popover-open").count() or page.evaluate(STORED_SETTINGS) != settings:
        page.context.close()
        forget_name(server)
    else:
        page.mouse.move(0, 0)
        kept["page"] = page
    found = unexpected(errors, expected_errors)
    errors.clear()
    assert found == []


def leave(page):
    page.goto("/#/nowhere")
    appears(page, "body:has(h1, p):not(:has([data-seq]))")


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def open_table(server, request):
    """Opens a table of the host's, and returns its page: `on`, the test's `page`, or `loaded_page`.

    A test that changes the browser itself (its routes, clock, size or network) needs one of the first two.
    Give a `position` (data), a `save` (text), or the fields of a new table: `game`, `seed`, `seats`...
    """

    def open_(position=None, save=None, on=None, **new):
        if position and lacks_level(position):  # It is played without epidemics.
            position = position | ({"track": 0} if position["game"] == "cure" else {"player_deck": ["..."]})
        if position or save:
            table = server.call("POST", "/tables/import", position or save)
        else:
            table = server.call("POST", "/tables", {"game": "pandemic", "seats": [{}, {}], **new})
        page = on or request.getfixturevalue("page" if "page" in request.fixturenames else "loaded_page")
        if "#/table/" in page.url:
            leave(page)
        page.goto(f"/#/table/{table['id']}")
        if table["status"] != "lobby":
            settle(page)
        return page

    return open_
