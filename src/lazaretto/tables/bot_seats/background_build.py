"""The engine that ./play compiles while the server runs.

Its folder is first on the module path, so a process that starts once it is filled has the compiled engine.
"""

import os
from pathlib import Path


def folder() -> Path | None:
    """None unless ./play started this program."""
    name = os.environ.get("LAZARETTO_COMPILED_FOLDER")
    return Path(name) if name else None


def finished() -> bool:
    return (target := folder()) is not None and (target / "lazaretto").exists()


def progress() -> float | None:
    """The share that is done, or None if nothing is being compiled."""
    if (target := folder()) is None or finished():
        return None
    try:
        return float((target / "progress").read_text("utf-8") or 0)
    except OSError:
        return None
