"""The manual's pages, and the blocks of code on them."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
FENCE = re.compile(r"(?:as `([\w.]+)`:\n\n)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    file: str  # where the page says to save it, if it does
    language: str
    text: str


def blocks(page):
    return [Block(*found) for found in FENCE.findall(PAGES[page])]


def prose(page):
    return FENCE.sub("", PAGES[page])
