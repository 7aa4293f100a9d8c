"""The user's data folder: the default database and the host key."""

import os
from pathlib import Path

import platformdirs

from lazaretto.tables.access import tokens


def data_folder() -> Path:
    chosen = os.environ.get("LAZARETTO_DATA")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("lazaretto", False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def default_database() -> str:
    return str(data_folder() / "lazaretto.db")


def host_key(folder: Path) -> str:
    """The key in `folder`, made anew if it is missing or unreadable."""
    path = folder / "host-key"
    if path.exists():
        key = path.read_text("utf-8-sig", errors="replace").strip()
        if tokens.is_secret(key):
            return key
    key = tokens.new_secret()
    path.touch(mode=0o600)
    path.write_text(key + "\n", "utf-8")
    return key
