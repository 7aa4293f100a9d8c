"""Frames a second, and the longest run, of each great moment and flight, drawn with no graphics card."""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parent.parent
sys.path += [str(ROOT), str(ROOT / "tests" / "browser")]

from harness import DESKTOP, PHONE, SETTINGS, Server, moved_on, seq, settle  # noqa: E402
from scene_cases import CALAMITY, DICE, RELIEF  # noqa: E402

from scripts.programs import find_chromium  # noqa: E402

LEAST_FRAMES, LONGEST = 50, 2.0
UNSTAGED = ("cards", "roll")
RUNS = [
    ("desktop", CALAMITY, ["end"]),
    ("desktop", RELIEF, ["cure blue"]),
    ("desktop", DICE, ["roll", "end"]),
    ("phone", CALAMITY, ["end"]),
    ("phone", DICE, ["roll", "end"]),
]

#: Fills `shown` with each stretch of frames in which one thing was on: its name, frames and milliseconds.
STOPWATCH = """() => {
    window.shown = [];
    const on = () => document.querySelector("[data-staging]")?.dataset.staging
        ?? (document.querySelector("[data-flight*=card]") && "cards")
        ?? (document.querySelector(".tumbling") && "roll");
    let [last, then] = [];
    const frame = (now) => {
        if (last) Object.assign(last, {frames: last.frames + 1, time: last.time + now - then});
        const name = on();
        if (name !== last?.name) last = name && shown[shown.push({name, frames: 0, time: 0}) - 1];
        then = now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


def watch(page: Page, server: Server, start: dict[str, Any], moves: list[str]) -> Any:
    table = server.call("POST", "/tables/import", start)["id"]
    page.goto(f"{server.url}/#/table/{table}")
    settle(page)
    page.wait_for_load_state("networkidle")
    page.evaluate(STOPWATCH)
    for move in moves:
        before = seq(page)
        server.call(
            "POST",
            f"/tables/{table}/moves",
            {"seq": before, "request": f"benchmark-{before}", "moves": [move]},
        )
        moved_on(page, before)
    return page.evaluate("shown")


def main() -> None:
    found: dict[tuple[str, str, str], list[Any]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
            for screen, start, moves in RUNS:
                page = browser.new_page(**{"desktop": DESKTOP, "phone": PHONE}[screen])
                stored = {
                    "settings": SETTINGS | {"motion": "normal"},
                    "host-key": server.key,
                    "name-declined": True,
                }
                for key, value in stored.items():
                    page.add_init_script(f"localStorage['lazaretto.{key}'] = {json.dumps(json.dumps(value))}")
                for stretch in watch(page, server, start, moves):
                    found[screen, start["game"], stretch["name"]].append(stretch)
                page.close()
        finally:
            server.stop()

    failed = False
    for (screen, game, name), stretches in found.items():
        seconds = [stretch["time"] / 1000 for stretch in stretches]
        rate = sum(stretch["frames"] for stretch in stretches) / sum(seconds)
        missed = rate < LEAST_FRAMES or (name not in UNSTAGED and max(seconds) > LONGEST)
        failed |= missed
        print(f"{screen:8}{game:9}{name:11}{rate:3.0f} frames/s {max(seconds):5.2f} s{'  MISSED' * missed}")
    sys.exit(failed)


if __name__ == "__main__":
    main()
