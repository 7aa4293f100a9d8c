"""A virtual environment, and the one in which ./check installs a wheel."""

import os
import shutil
import sys
from pathlib import Path

from scripts import client
from scripts.commands import Commands, say
from scripts.stamps import BUILD, ROOT, fingerprint, once

WHEEL_SOURCES = ("src", "web", "scripts", "hatch_build.py", "pyproject.toml")
# Without bytecode kept in the environment, every start would compile all its libraries again.
NOT_INHERITED = {"PYTHONPATH", "PYTHONDONTWRITEBYTECODE"}
# An environment is tied to the Python that made it, and cannot be moved.
PYTHON = f"{sys.version} {sys.base_prefix} {ROOT}"


class Environment:
    def __init__(self, folder: Path, runner: Commands) -> None:
        self.folder = folder
        self.runner = runner
        self.commands = folder / ("Scripts" if os.name == "nt" else "bin")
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

    def create(self) -> None:
        try:
            import ensurepip  # noqa: F401
        except ImportError:
            sys.exit("This Python cannot make environments. On Debian or Ubuntu, install python3-venv.")
        self.runner.run([sys.executable, "-m", "venv", "--clear", self.folder], ROOT, self.variables())

    def run(self, *arguments: str | Path, **variables: str) -> None:
        self.runner.run([self.python, "-m", *arguments], ROOT, self.variables(**variables))

    def install(self, *arguments: str | Path, **variables: str) -> None:
        self.run("pip", "install", "--disable-pip-version-check", "--no-compile", *arguments, **variables)


class CheckEnvironment(Environment):
    """Holds the packages pinned in requirements/check.txt, and a wheel of the source as it is now."""

    def __init__(self) -> None:
        super().__init__(ROOT / ".venv-check", Commands())

    def prepare(self) -> None:
        once(self.folder / "python.stamp", PYTHON, self.create)
        once(self.folder / "packages.stamp", fingerprint("requirements/check.txt"), self._install_packages)
        if not client.has_node():
            say("Fetching Node, to build the browser client")
            self.install(client.NODE_REQUIREMENT)

    def install_lazaretto(self) -> None:
        once(self.folder / "lazaretto.stamp", _wheel_key(), self._install_wheel)

    def build_lazaretto(self) -> None:
        once(BUILD / "wheel" / "wheel.stamp", _wheel_key(), self._build_wheel)

    def _install_packages(self) -> None:
        say("Installing the libraries")
        self.install("--no-deps", "--requirement", "requirements/check.txt")
        # What PyTorch needs depends on its build, and a CPU build needs nothing more.
        self.install("--constraint", "requirements/check.txt", "torch")

    def _install_wheel(self) -> None:
        self.build_lazaretto()
        self.install("--no-deps", "--force-reinstall", next((BUILD / "wheel").glob("*.whl")))

    def _build_wheel(self) -> None:
        say("Building Lazaretto: a few minutes the first time")
        shutil.rmtree(BUILD / "wheel", ignore_errors=True)
        build = ("hatchling", "build", "--target", "wheel", "--directory", BUILD / "wheel")
        self.run(*build, LAZARETTO_MUST_COMPILE="1")


def _wheel_key() -> str:
    return f"{fingerprint(*WHEEL_SOURCES)} {sys.version} {os.environ.get('CC')}"
