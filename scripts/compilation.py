"""Compiling the engine for ./play, into a folder apart from the one that is being served."""

import contextlib
import re
import subprocess
import sys

from scripts import failure, locks
from scripts.commands import Stopped, say
from scripts.installation import Installation
from scripts.stamps import ROOT

COMPILED_FILES = re.compile(r"Compiled (\d+) of (\d+)")
TRANSLATION_SHARE = 0.3  # Of the whole time, roughly.


class Compilation:
    """`folder` gets `lazaretto` in one rename. Until then it holds `progress`, which the server shows."""

    def __init__(self, installation: Installation) -> None:
        self.installation = installation
        self.folder = installation.package / "compiled"
        self.folder.mkdir(exist_ok=True)
        self.progress = self.folder / "progress"
        self.log = self.folder / "failure.log"

    @property
    def finished(self) -> bool:
        return (self.folder / "lazaretto").exists()

    def announce(self) -> None:
        """Before the server starts, so that its first visitor is told."""
        self.progress.touch()
        say("Compiling the engine meanwhile. You can play; bots think more slowly until it is done.")

    def run_in_background(self) -> None:
        with contextlib.suppress(Stopped):
            self._run(background=True)

    def wait(self) -> None:
        """A failure is not tried again here, or every command would wait for it. Serving tries again."""
        if self.log.exists():
            self._tell_failure()
        else:
            say("Compiling the engine: a minute or two, once")
            self._run(background=False)

    def _run(self, background: bool) -> None:
        self._drawn = not background and sys.stderr.isatty()
        with locks.exclusive(self.installation.lock("compiler"), self._follow_another):
            try:
                if not self.finished:
                    self._compile(background)
            except subprocess.CalledProcessError as error:
                self.log.write_text(failure(error), "utf-8")
            finally:
                with contextlib.suppress(OSError):  # On Windows, while the server reads it.
                    self.progress.unlink()
        if self.finished:
            say("The engine is compiled: bots now think at full speed.")
        else:
            self._tell_failure()

    def _compile(self, background: bool) -> None:
        self._advance(0)
        installation = self.installation
        tools = installation.libraries("build")
        self._advance(0.1)
        source = installation.package / "plain" / "lazaretto"
        environment = installation.environment
        command = [environment.python, "-m", "scripts.native", str(self.folder), "--source", str(source)]
        with installation.scratch() as scratch:
            variables = environment.variables(PYTHONPATH=str(tools), TMPDIR=scratch)
            installation.runner.run([*command, *["--nice"] * background], ROOT, variables, self._read)

    def _read(self, line: str) -> None:
        if counts := COMPILED_FILES.match(line):
            self._advance(TRANSLATION_SHARE + (0.95 - TRANSLATION_SHARE) * int(counts[1]) / int(counts[2]))

    def _advance(self, share: float) -> None:
        self.progress.write_text(f"{share:.2f}", "utf-8")
        self._draw(share)

    def _follow_another(self) -> None:
        if self.installation.runner.stopped:
            raise Stopped
        with contextlib.suppress(OSError, ValueError):
            self._draw(float(self.progress.read_text("utf-8")))

    def _draw(self, share: float) -> None:
        if self._drawn:
            print(f"{share:7.0%}", end="\r", file=sys.stderr, flush=True)

    def _tell_failure(self) -> None:
        say("The engine could not be compiled. Everything works, but bots and simulations are much slower.")
        say(f"The reason is in {self.log}. docs/play/install.md says how to get a compiler.")
