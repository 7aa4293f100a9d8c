"""Taking a step of a build only when what it depends on has changed."""

import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
NOT_SOURCES = {"node_modules", "__pycache__", "static", "schema.ts", ".DS_Store"}  # All are generated.


def fingerprint(*names: str) -> str:
    """A digest that changes when any of these files, or any in these folders, does."""
    digest = hashlib.sha256()
    for path in (path for name in names for path in _files(ROOT / name)):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def _files(path: Path) -> Iterator[Path]:
    if path.name in NOT_SOURCES:
        return
    if path.is_dir():
        for child in sorted(path.iterdir()):
            yield from _files(child)
    elif path.is_file():
        yield path


def once(stamp: Path, key: str, step: Callable[[], object]) -> None:
    """Take the step, unless it was finished before with the same key."""
    if stamp.exists() and stamp.read_text("utf-8") == key:
        return
    stamp.unlink(missing_ok=True)
    step()
    stamp.write_text(key, "utf-8")
