"""Some turns of each game in Firefox, in the oldest Firefox that is supported, and in WebKit."""

import json
import sys

import engines
import pytest
from harness import IDLE, PATIENCE, SETTINGS
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from lazaretto.games import GAMES
from scripts import programs

ENGINES = {"firefox": lambda folder: engines.firefox(programs.find_firefox(), folder)}
if sys.platform == "linux":
    ENGINES["firefox-115"] = lambda folder: engines.firefox(programs.find_oldest_firefox(), folder)
    ENGINES["webkit"] = engines.webkit

TURNS = 3
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
#: What a player presses, in order of preference: answers, the dice, a step, and only then End turn.
PRESSES = [
    "[data-confirm]",
    ":is(.popup.menu, [data-menu]) [data-move]",
    ".tray [data-move], [data-seat] .choice, button[data-move^=pick]",
    "[data-list]",
    "[data-move=roll], [data-move=continue]",
    ".mark[data-move]:not([data-move*=',']), .region.open > button",
    "[data-move=end]",
]
# The click is made in the page, on whatever is uppermost there: WebKit's driver will not click shapes in SVG.
PRESS = """const [idle, presses] = arguments;
const table = document.querySelector(idle);
const choice = presses.findIndex((selector) => document.querySelector(selector));
if (!table || choice < 0) return null;
const target = document.querySelector(presses[choice]);
target.scrollIntoView({ block: "nearest" });
const { x, y, width, height } = (target.querySelector(".reach") ?? target).getBoundingClientRect();
const found = [table.dataset.seq, choice];
document.elementFromPoint(x + width / 2, y + height / 2)
    .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
return found;"""


class Player:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException]).until(lambda _: condition())

    def find(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait(self, selector):
        return self.until(lambda: self.find(selector))[0]

    def enter(self):
        self.driver.set_window_size(1366, 850)
        self.driver.get(f"{self.server.url}/icon.svg")
        self.driver.execute_script("localStorage['lazaretto.settings'] = arguments[0]", json.dumps(SETTINGS))
        self.driver.get(f"{self.server.url}/#/key/{self.server.key}")
        self.until(lambda: "key" not in self.driver.current_url)
        self.driver.execute_script(WATCH)

    def sit(self, game):
        table = self.server.call("POST", "/tables", {"game": game, "seed": 1, "seats": [{}, {}]})
        self.driver.execute_script("location.hash = arguments[0]", f"/table/{table['id']}")
        self.wait(f"{IDLE}[data-game={game}] .table > *")

    def press(self):
        """Clicks the first of PRESSES that is there, and waits for a move, a question or a list."""
        before, choice = self.until(lambda: self.driver.execute_script(PRESS, IDLE, PRESSES))
        self.wait(", ".join([f'{IDLE}:not([data-seq="{before}"])', *PRESSES[:choice]]))

    def background(self, theme):
        script = "document.documentElement.dataset.theme = arguments[0]"
        self.driver.execute_script(script, theme)
        return self.driver.execute_script("return getComputedStyle(document.body).backgroundColor")


# One test for each browser, since starting it costs as much as the play.
@pytest.mark.usefixtures("built_client")
@pytest.mark.parametrize("engine", ENGINES)
def test_each_game_is_played(engine, server, tmp_path):
    with ENGINES[engine](tmp_path) as driver:
        player = Player(driver, server)
        player.enter()
        assert player.background("dark") == "rgb(21, 29, 35)"
        assert player.background("light") == "rgb(243, 236, 220)"

        for game in GAMES:
            player.sit(game)
            while len(player.find(".log .turn")) <= TURNS:
                player.press()

        menu = player.wait("#table-menu")
        assert not menu.is_displayed()
        player.wait("[popovertarget=table-menu]").click()
        assert menu.is_displayed()
        ActionChains(driver).send_keys(Keys.ESCAPE).perform()
        player.until(lambda: not menu.is_displayed())
        assert driver.execute_script("return faults") == []
