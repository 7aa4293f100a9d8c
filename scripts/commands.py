"""Running the tools of a build: silent unless they fail, and stopped together."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path


class Stopped(Exception):
    """The command was cut short by `Commands.stop`."""


class Commands:
    """Any thread may run a command."""

    def __init__(self) -> None:
        self._running: set[subprocess.Popen[str]] = set()
        self._guard = threading.Lock()
        self.stopped = False

    def run(
        self,
        command: Sequence[str | Path],
        folder: Path,
        variables: Mapping[str, str],
        on_line: Callable[[str], None] = lambda line: None,
    ) -> None:
        """On failure, raises CalledProcessError with all that the command printed."""
        with self._guard:
            if self.stopped:
                raise Stopped
            process = subprocess.Popen(
                command,
                cwd=folder,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                process_group=0,  # So that what it starts in turn can be stopped with it.
            )
            self._running.add(process)
        printed = []
        with process:
            try:
                for line in process.stdout or ():
                    printed.append(line)
                    on_line(line)
                process.wait()
            except BaseException:
                _kill(process)
                raise
            finally:
                with self._guard:
                    self._running.remove(process)
        if self.stopped:
            raise Stopped
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command, "".join(printed))

    def stop(self) -> None:
        with self._guard:
            self.stopped = True
            for process in self._running:
                _kill(process)


def _kill(process: "subprocess.Popen[str]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True, check=False)
    else:
        with contextlib.suppress(OSError):  # It has just ended by itself.
            os.killpg(process.pid, signal.SIGKILL)


def say(message: str) -> None:
    # Standard output is kept for the game, so that `./play simulate --json` can be piped.
    print(f"==> {message}", file=sys.stderr, flush=True)
