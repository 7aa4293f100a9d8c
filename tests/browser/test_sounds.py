"""Every cue, rendered in every game's voice: none clips, none drags on, and they are evenly loud."""

import base64
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from lazaretto.games import GAMES

WEB = Path(__file__).parents[2] / "web"
ROLLDOWN = WEB / "node_modules" / "rolldown" / "bin" / "cli.mjs"


def bundled(path, name):
    command = ["node", ROLLDOWN, path, "--format", "iife", "--name", name]
    return subprocess.run(command, cwd=WEB, capture_output=True, text=True, check=True).stdout


def cues(page):
    """Each game's cues, with their samples."""
    if not (shutil.which("node") and ROLLDOWN.exists()):
        pytest.skip("The client's tools are not installed: run `npm ci` in web/.")
    page.add_script_tag(content=bundled("scripts/render-cues.ts", "cues"))
    for game in GAMES:
        page.add_script_tag(content=bundled(f"src/games/{game}/voice.ts", "game"))
        for cue in page.evaluate("cues.render(game.voice)"):
            yield cue | {"game": game, "samples": np.frombuffer(base64.b64decode(cue["samples"]), np.float32)}


def loudness(cue):
    """The level of its loudest fifth of a second, in decibels below full scale."""
    energy, window = np.cumsum(cue["samples"].astype(float) ** 2), cue["rate"] // 5
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def seconds(cue):
    return np.flatnonzero(abs(cue["samples"]) > 0.001)[-1] / cue["rate"]


def test_cues_are_short_even_and_never_clip(page):
    rendered = list(cues(page))
    for cue in rendered:
        name = cue["game"], cue["name"]
        # Three at once still fit.
        assert abs(cue["samples"]).max() < 1 / 3, name
        assert seconds(cue) < (3 if cue["name"] in ("victory", "defeat") else 2 if cue["great"] else 1.2), (
            name
        )
        assert loudness(cue) == pytest.approx(-23 if cue["great"] else -35, abs=3), name
    assert len({cue["samples"].tobytes() for cue in rendered if cue["name"] == "cured"}) == len(GAMES)
