"""A game is added by adding files, as docs/architecture.md shows with fixtures/voyage."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
VOYAGE = ROOT / "tests" / "fixtures" / "voyage"


def test_it_replaces_no_file():
    added = [path.relative_to(VOYAGE) for path in VOYAGE.rglob("*") if path.is_file()]
    assert added
    assert [path for path in added if (ROOT / path).exists()] == []


def test_it_conforms(tmp_path):
    for folder in ("src", "tests/conformance"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("static"))
    shutil.copytree(VOYAGE, tmp_path, dirs_exist_ok=True)
    suite = [f"tests/conformance/test_{name}.py" for name in ("conformance", "chance")]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-k", "voyage and not compiled", *suite],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "src")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) >= 7
