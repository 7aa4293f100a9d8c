"""What docs/api.md lists is public for ever. surface.json may gain lines, and never lose or change one."""

import doctest
import importlib
import inspect
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import lazaretto

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def parameters(function):
    bare = [one.replace(annotation=one.empty) for one in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare))


def surface():
    found = {}
    for name in lazaretto.__all__:
        value = getattr(lazaretto, name)
        found[name] = parameters(value) if inspect.isfunction(value) else type(value).__name__.strip("_")
        if inspect.isclass(value) and value is not lazaretto.Move and not issubclass(value, Exception):
            for member, item in inspect.getmembers(value):
                if not member.startswith("_"):
                    found[f"{name}.{member}"] = parameters(item) if callable(item) else "property"
    return found


def test_the_surface_is_the_pinned_one():
    assert surface() == json.loads(Path(__file__).with_name("surface.json").read_text("utf-8"))


def test_the_manual_names_all_of_it():
    manual = MANUAL.read_text("utf-8")
    assert [name for name in surface() if not re.search(rf"[`.]{name.split('.')[-1]}\b", manual)] == []


def test_errors_and_moves():
    assert issubclass(lazaretto.IllegalMove, ValueError) and issubclass(lazaretto.InvalidInput, ValueError)
    game = lazaretto.new(seed=1)
    move = game.moves()[0]
    assert isinstance(move, lazaretto.Move) and move.seat == game.seat
    twin = pickle.loads(pickle.dumps(move))
    assert twin == move and hash(twin) == hash(move)
    assert game.copy().play(twin) == game.play(str(move))


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game = lazaretto.new(seed=1)
    facts = game.play("drive miami")
    save = game.dumps()
    facts[0].clear()
    for data in (game.position(), game.view(0)):
        for value in data.values():
            if isinstance(value, dict | list):
                value.clear()
    game.moves().clear()
    assert game.dumps() == save


def test_importing_loads_none_of_the_heavy_libraries():
    program = "import lazaretto, sys; lazaretto.new(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not {"fastapi", "sqlalchemy", "uvicorn", "pydantic", "typer", "numpy"} & set(loaded.stdout.split())


def modules_with_examples():
    source = Path(__file__).parents[2] / "src"
    paths = [path for path in sorted(source.rglob("*.py")) if ">>> " in path.read_text("utf-8")]
    return [
        ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__") for path in paths
    ]


@pytest.mark.uncompiled
@pytest.mark.parametrize("module", modules_with_examples())
def test_the_docstrings_examples(module):
    failed, tried = doctest.testmod(importlib.import_module(module))
    assert tried and not failed
