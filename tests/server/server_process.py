"""`lazaretto serve` as a real process, for the tests and the benchmarks."""

import atexit
import os
import re
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil


class ServerProcess:
    def __init__(self, folder, *arguments, port=0):
        self.folder, self.arguments, self.port = folder, arguments, port
        self.start()

    def start(self):
        """Starts again on the port that it had before."""
        port = [] if self.port is None else ["--port", str(self.port)]
        command = [sys.executable, "-m", "lazaretto", "serve", "--no-browser", *port, *self.arguments]
        self.process = subprocess.Popen(command, env=self.environment(), stdout=subprocess.PIPE, text=True)
        atexit.register(self.process.kill)  # Even if it never becomes ready.
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, f"The server did not start: {self.greeting}"
            self.greeting += line
        self.url, port, self.key = re.search(r"(http://\S+:(\d+))/#/key/(\S+)", self.greeting).groups()
        self.port = int(port)
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        assert self.http.get("/health").status_code == 200

    def environment(self):
        return os.environ | {"LAZARETTO_DATA": str(self.folder), "LAZARETTO_LANG": "en"}

    def command(self, *arguments):
        command = [sys.executable, "-m", "lazaretto", *map(str, arguments)]
        return subprocess.run(command, env=self.environment(), capture_output=True, text=True)

    def family(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        if self.process.poll() is None:
            family = self.family()
            self.process.terminate()
            try:
                self._reap()
            finally:
                for process in family:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
        self.http.close()

    def _reap(self):
        self.process.wait(60)
        self.process.stdout.close()


def eventually(check, seconds=60):
    """What `check` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.03)
    return found
