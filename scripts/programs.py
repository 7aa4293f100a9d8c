"""Find, or else install, the programs that some tests need."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

from scripts.commands import say
from scripts.environment import Environment
from scripts.stamps import BUILD

# The headless shell is the same engine without a browser window to draw, at half the cost.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
#: conda-forge has the driver that Debian lacks, and the oldest Firefox that the client supports.
CONDA = BUILD / "firefox"
CONDA_PACKAGES = ("geckodriver", "firefox=115")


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


def find_firefox() -> str | None:
    return next(filter(None, map(shutil.which, FIREFOXES)), None)


def find_oldest_firefox() -> str | None:
    return shutil.which("firefox", path=CONDA / "bin" / "FirefoxApp")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver", path=CONDA / "bin") or shutil.which("geckodriver")


def provide_other_browsers() -> None:
    """Firefox and WebKit, with their drivers. WebKit needs a screen to draw on."""
    if sys.platform != "linux":
        return
    wanted = {
        "firefox-esr": find_firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "libdbus-glib-1-2": find_library("dbus-glib-1"),  # For the oldest Firefox.
    }
    if missing := [package for package, found in wanted.items() if not found]:
        _apt_install(*missing)
    if shutil.which("micromamba") and find_library("dbus-glib-1") and not find_oldest_firefox():
        say("Fetching geckodriver and the oldest supported Firefox")
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(CONDA), "--override-channels"]
        subprocess.call([*create, "--channel", "conda-forge", *CONDA_PACKAGES], stdout=subprocess.DEVNULL)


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


def _apt_install(*packages: str) -> bool:
    """Only as root: a check should not ask for anyone's password."""
    if sys.platform != "linux" or not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    say(f"Installing {', '.join(packages)}")
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "-qq", "update"], env=quiet)
    install = ["apt-get", "-qq", "install", "--no-install-recommends", *packages]
    return subprocess.call(install, env=quiet, stdout=subprocess.DEVNULL) == 0
