"""What every screen is held to: axe-core, targets big enough for a finger, and no sideways scrolling."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

# What lies behind a modal dialog is inert, and slow to look through.
SERIOUS = """async () => (await axe.run(
    [...document.querySelectorAll("dialog:modal")].at(-1) ?? document, {resultTypes: ["violations"]}
)).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.html.slice(0, 160)} ${n.failureSummary}`))"""

# A board's own targets grow as it is zoomed, so its table's tests measure those.
TOO_SMALL = """() => [...(document.querySelector("dialog:modal") ?? document)
    .querySelectorAll("button, a.btn, select, summary, input")]
    .filter((control) => control.checkVisibility() && !control.closest("svg, [inert]"))
    .map((control) => control.closest("label") ?? control)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => `${target.offsetWidth}x${target.offsetHeight}: ${target.outerHTML.slice(0, 160)}`)"""


def faults(page):
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm ci` in web/.")
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text(encoding="utf-8"))
    page.mouse.move(0, 0)
    found = page.evaluate(SERIOUS)
    if page.evaluate(f"document.documentElement.scrollWidth > {page.viewport_size['width']}"):
        found.append("The page scrolls sideways.")
    if page.evaluate("matchMedia('(pointer: coarse)').matches"):
        found += page.evaluate(TOO_SMALL)
    return found
