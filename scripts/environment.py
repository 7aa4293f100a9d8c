"""The local environments of ./play and ./check. Each step is redone only when what it depends on changes."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from scripts import client

ROOT = client.ROOT
BUILD = ROOT / "build"
WHEEL_SOURCES = ("src", "web", "scripts", "hatch_build.py", "pyproject.toml")
NOT_SOURCES = {"node_modules", "__pycache__", client.STATIC.name, "schema.ts"}  # All are generated.
# Without bytecode kept in the environment, every start would compile all its libraries again.
NOT_INHERITED = {"PYTHONPATH", "PYTHONDONTWRITEBYTECODE"}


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


class Environment:
    """A virtual environment in the checkout, with the packages pinned in requirements/NAME.txt."""

    def __init__(self, name: str) -> None:
        self.folder = ROOT / f".venv-{name}"
        self.requirements = f"requirements/{name}.txt"
        self.commands = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = str(self.commands / ("python.exe" if os.name == "nt" else "python"))

    def variables(self, **more: str) -> dict[str, str]:
        """The process environment for a command that must see this environment's packages and no others."""
        inherited = {key: value for key, value in os.environ.items() if key not in NOT_INHERITED}
        return {
            "LAZARETTO_BUILD_CACHE": str(BUILD / "cache"),
            **inherited,
            "PATH": f"{self.commands}{os.pathsep}{os.environ.get('PATH', '')}",
            **more,
        }

    def run(self, *arguments: str) -> None:
        # Standard output is kept for the game, so that `./play simulate --json` can be piped.
        subprocess.run(
            [self.python, "-m", *arguments], cwd=ROOT, env=self.variables(), stdout=sys.stderr, check=True
        )

    def install(self, *arguments: str) -> None:
        self.run("pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", *arguments)

    def prepare(self) -> None:
        once(self.folder / "python.stamp", f"{sys.version} {sys.base_prefix} {ROOT}", self._create)
        once(self.folder / "packages.stamp", fingerprint(self.requirements), self._install_packages)

    def install_lazaretto(self) -> None:
        """Install a wheel of the source as it is now."""
        once(self.folder / "lazaretto.stamp", _wheel_key(), self._install_wheel)

    def build_lazaretto(self) -> None:
        once(BUILD / "wheel" / "wheel.stamp", _wheel_key(), self._build_wheel)

    def ensure_node(self) -> None:
        if not client.has_node():
            say("Fetching Node, to build the browser client")
            self.install(client.NODE_REQUIREMENT)

    def _create(self) -> None:
        say(f"Making a Python environment in {self.folder.name}")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", self.folder], stdout=sys.stderr):
            sys.exit("This Python cannot make environments. On Debian or Ubuntu, install python3-venv.")

    def _install_packages(self) -> None:
        say("Installing the libraries")
        self.install("--no-deps", "--requirement", self.requirements)

    def _install_wheel(self) -> None:
        self.build_lazaretto()
        self.install("--no-deps", "--force-reinstall", str(next((BUILD / "wheel").glob("*.whl"))))

    def _build_wheel(self) -> None:
        self.ensure_node()
        say("Building Lazaretto: a few minutes the first time")
        shutil.rmtree(BUILD / "wheel", ignore_errors=True)
        self.run("hatchling", "build", "--target", "wheel", "--directory", str(BUILD / "wheel"))


def _wheel_key() -> str:
    # A compiler that was installed since the last build is a reason to build again.
    return f"{fingerprint(*WHEEL_SOURCES)} {sys.version} {shutil.which('cc')}"


def say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)
