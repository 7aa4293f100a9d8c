"""Find, or else install, the programs that some tests need."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.commands import say
from scripts.environment import Environment

# The headless shell is the same engine without a browser window to draw, at half the cost.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str | None:
    return os.environ.get("LAZARETTO_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def provide_chromium() -> None:
    if not find_chromium() and not _apt_install("chromium-headless-shell"):
        _apt_install("chromium")


def fetch_chromium(environment: Environment) -> None:
    """Where the system has none, the browser tests use Playwright's own, or skip."""
    if not find_chromium():
        say("Fetching Playwright's Chromium")
        subprocess.call([environment.python, "-m", "playwright", "install", "chromium"])


def provide_postgresql() -> None:
    """Put PostgreSQL's server programs on the PATH, where the tests look for them."""
    if shutil.which("initdb"):
        return
    if not _debian_postgresql():
        _apt_install("postgresql")
    if folder := _debian_postgresql():
        os.environ["PATH"] += f"{os.pathsep}{folder}"


def _debian_postgresql() -> Path | None:
    return max((path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)


def _apt_install(package: str) -> bool:
    """Only as root: a check should not ask for anyone's password."""
    if sys.platform != "linux" or not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    say(f"Installing {package}")
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "-qq", "update"], env=quiet)
    install = ["apt-get", "-qq", "install", "--no-install-recommends", package]
    return subprocess.call(install, env=quiet, stdout=subprocess.DEVNULL) == 0
