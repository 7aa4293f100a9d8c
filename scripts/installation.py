"""What ./play runs from: folders in build/play/, each named after all that it is made of.

A finished folder never changes, and none is deleted while any ./play runs. So a live server, which imports
its games lazily, is safe from a `git pull` and from a second ./play.
"""

import functools
import hashlib
import os
import shutil
import tempfile
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts import client, locks
from scripts.commands import Commands, Stopped, say
from scripts.environment import PYTHON, Environment
from scripts.stamps import BUILD, NOT_SOURCES, ROOT, fingerprint, once

PINS = "requirements/check.txt"


class Installation:
    def __init__(self, runner: Commands, home: Path = BUILD / "play") -> None:
        home.mkdir(parents=True, exist_ok=True)
        self.home = home
        self.runner = runner
        self.environment = Environment(self._folder("python", PYTHON), runner)
        self.client = self._folder("client", fingerprint(*client.SOURCES))
        self.package = self._folder("package", PYTHON, self.client.name, fingerprint("src", "scripts", PINS))
        self._pins = fingerprint("requirements")

    def prepare(self, extras: list[str]) -> list[Path]:
        """Makes what is missing, side by side. Returns the folders to import from, the package's first."""
        with ThreadPoolExecutor() as pool:
            try:
                package = pool.submit(self._make, self.package, self._copy_package)
                libraries = [self.libraries(name) for name in ("play", *extras)]
                package.result()
            except BaseException:
                self.runner.stop()
                raise
        return [self.package / "plain", *libraries]

    def libraries(self, name: str) -> Path:
        """The folder of those that playing needs (`play`), of the compiler (`build`), Node, or an extra."""

        def install(folder: Path) -> None:
            self._make(self.environment.folder, lambda _: self.environment.create())
            with self.scratch() as scratch:
                self.environment.install("--target", folder, *_requirements(name), TMPDIR=scratch)

        news = {"play": "Installing the libraries", "build": ""}.get(name, f"Installing {name}")
        return self._make(self._folder(name, PYTHON, self._pins), install, news)

    def scratch(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(dir=self.home, ignore_cleanup_errors=True)

    def tidy(self) -> None:
        """Deletes what older source or a killed build left. No other ./play may be running."""
        current = {self.environment.folder, self.client, self.package}
        current |= {self._folder(name, PYTHON, self._pins) for name in ("play", "build", "node", *_extras())}
        for path in self.home.iterdir():
            if path.is_dir() and path not in current:
                (path / "finished").unlink(missing_ok=True)
                shutil.rmtree(path, ignore_errors=True)

    def lock(self, name: str) -> Path:
        return self.home / f"{name}.lock"

    def _folder(self, name: str, *inputs: str) -> Path:
        return self.home / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:10]}"

    def _make(self, folder: Path, step: Callable[[Path], None], news: str = "") -> Path:
        @functools.cache
        def tell() -> None:
            if news:
                say(news)

        def wait() -> None:
            tell()
            if self.runner.stopped:
                raise Stopped

        def afresh() -> None:
            tell()
            shutil.rmtree(folder, ignore_errors=True)
            step(folder)

        if not (folder / "finished").exists():
            with locks.exclusive(self.lock(folder.name.partition("-")[0]), wait):
                once(folder / "finished", "", afresh)
        return folder

    def _copy_package(self, folder: Path) -> None:
        package = folder / "plain" / "lazaretto"
        shutil.copytree(ROOT / "src" / "lazaretto", package, ignore=shutil.ignore_patterns(*NOT_SOURCES))
        self._make(self.client, self._build_client, "Building the browser client")
        shutil.copytree(self.client / "static", package / "server" / "static")

    def _build_client(self, folder: Path) -> None:
        variables = self.environment.variables()
        if not client.has_node():
            node = self.libraries("node")
            variables |= {"PATH": f"{node / 'bin'}{os.pathsep}{variables['PATH']}", "PYTHONPATH": str(node)}
        client.build(folder / "static", variables, self.runner, self.home)


def _project() -> dict[str, dict[str, dict[str, list[str]]]]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def _extras() -> dict[str, list[str]]:
    return _project()["project"]["optional-dependencies"]


def _requirements(name: str) -> list[str]:
    if name == "play":
        return ["--no-deps", "--requirement", "requirements/play.txt"]
    tools = {"build": list(_project()["build-system"]["requires"]), "node": [client.NODE_REQUIREMENT]}
    return ["--constraint", PINS, *(tools | _extras())[name]]
