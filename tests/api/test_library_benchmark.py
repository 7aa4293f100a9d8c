"""benchmarks/library.py leaves out no public call."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
NOT_CALLS = {"COMPILED", "Bot", "Game", "IllegalMove", "InvalidInput", "Move"}


def test_every_public_call_has_a_row():
    source = (ROOT / "benchmarks" / "library.py").read_text("utf-8")
    timed = {name for label in re.findall(r'"([^"\n]+)": ', source) for name in label.split(", ")}
    public = json.loads(Path(__file__).with_name("surface.json").read_text("utf-8"))
    assert public.keys() - timed - NOT_CALLS == set()
