"""Every program in examples/ runs, briefly, on the library's public names."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import lazaretto

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
# Each program needs a line: the arguments that keep it brief, and a pattern for what it prints.
BRIEFLY = {
    "imitation_agent": ("--games 2 --epochs 2 --trials 2 --jobs 1", r"Won [012] of 2 fresh games"),
    "search_bot": ("--games 1 --seed 1", r"Won [01] of 1 games"),
    "house_rule_sweep": ("--games 2 --bot random", r"With 9: \+0 points"),
}
each_example = pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)


@each_example
def test_it_runs(path, tmp_path, monkeypatch):
    arguments, printed = BRIEFLY[path.stem]
    monkeypatch.setenv("PYTHONPATH", str(Path(lazaretto.__file__).parents[1]))
    command = [sys.executable, path, *arguments.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert re.search(printed, done.stdout), done.stdout


@each_example
def test_it_uses_public_names_alone(path):
    source = path.read_text("utf-8")
    assert set(re.findall(r"\blazaretto\.(\w+)", source)) <= set(lazaretto.__all__)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module == "lazaretto":
            assert {one.name for one in node.names} <= set(lazaretto.__all__)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            assert not re.match(r"_[a-z]", node.attr), node.attr
