"""A real server to point browsers at, and the few gestures that every browser test needs."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request

from lazaretto.games import GAMES

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LANDSCAPE = {**PHONE, "viewport": {"width": 844, "height": 390}}
#: Nothing moves or counts down by itself unless a test asks for it.
SETTINGS = {"motion": "off", "stops": "always", "introduced": list(GAMES), "soundOffered": True}
#: Chromium resolves this to loopback, but treats it as it would a host on a home network: not secure.
OTHER_HOST = "lazaretto.test"
PATIENCE = 60
IDLE = "[data-seq][data-idle=true]"


class Server:
    """`lazaretto serve` in a process of its own, on a scratch data folder."""

    def __init__(self, folder, *arguments, port=0):
        self.folder, self.arguments, self.port = folder, arguments, port
        self.start()

    def start(self):
        output = self.folder / "server.log"
        command = ["serve", "--port", str(self.port), "--no-browser", *self.arguments]
        with output.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "lazaretto", *command],
                env={**os.environ, "LAZARETTO_DATA": str(self.folder), "PYTHONUNBUFFERED": "1"},
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + PATIENCE
        while not (link := re.search(r"(http://\S+:(\d+))/#/key/(\S+)\s", output.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"The server did not start:\n{output.read_text()}")
            time.sleep(0.1)
        self.url, self.port, self.key = link[1], int(link[2]), link[3]
        self.call("GET", "/games")

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def restart(self):
        """Comes back on the same port, with the same games."""
        self.stop()
        self.start()

    def call(self, method, path, body=None):
        """Asks the API as the host. The body is data, or JSON text."""
        text = body if body is None or isinstance(body, str) else json.dumps(body)
        request = urllib.request.Request(
            f"{self.url}/api/v1{path}",
            data=text and text.encode(),
            method=method,
            headers={"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"},
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            request, timeout=PATIENCE
        ) as answer:
            return json.loads(answer.read() or "null")


def appears(page, selector):
    """Waits for plain CSS to match, looking every frame: `expect` soon looks only once a second."""
    page.wait_for_function("selector => !!document.querySelector(selector)", arg=selector)


def settle(page):
    """Waits until the table is drawn, with no request under way and nothing being played out."""
    appears(page, f"{IDLE} .table > *")


def seq(page):
    """The number of the last move or undo that the page shows."""
    return int(page.locator("[data-seq]").get_attribute("data-seq"))


def later_than(before):
    return f'{IDLE}:not([data-seq="{before}"])'


def moved_on(page, before):
    """Waits until the page shows a later table than `seq` gave."""
    appears(page, later_than(before))


def click(page, target):
    """Clicks something that makes a move, agrees if the page asks, and waits for the result."""
    before = seq(page)
    target.click()
    agree_if_asked(page, before)


def agree_if_asked(page, before):
    """Waits for the result of a move that may ask first."""
    waiting = (
        """later => document.querySelector("[data-confirm]") ? "asks" : !!document.querySelector(later)"""
    )
    if page.wait_for_function(waiting, arg=later_than(before)).json_value() == "asks":
        page.locator("[data-confirm]").click()
        moved_on(page, before)


def table_id(page):
    return page.url.partition("#/table/")[2]


def type_move(page, text):
    """Plays a move through the typed-move box, and leaves the box closed."""
    settle(page)
    page.keyboard.press("/")
    box = page.get_by_role("combobox", name="Type a move")
    box.fill(text)
    box.press("Enter")
    # A real press could reach a dialog that the move opened.
    box.dispatch_event("keydown", {"key": "Escape"})


def end_turn(page):
    """Presses End turn, and agrees if it asks."""
    click(page, page.locator('[data-move="end"]'))
