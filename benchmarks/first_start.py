"""From `./play` on a fresh clone to a dealt game, beside an earlier commit. Downloads are cached for both."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).parents[1]


def start(clone: Path) -> float:
    """The seconds until the server has sent its page and dealt a game."""
    variables = os.environ | {"LAZARETTO_DATA": str(clone / "data"), "LAZARETTO_LANG": "en"}
    variables.pop("LAZARETTO_BUILD_CACHE", None)
    command = [sys.executable, clone / "play", "--no-browser", "--port", "0"]
    began = time.perf_counter()
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            links = (re.search(r"(http://\S+)/#/key/(\S+)", line) for line in server.stdout or ())
            url, key = next(filter(None, links)).groups()
            headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
            browser = build_opener(ProxyHandler({}))
            browser.open(url).read()
            browser.open(Request(f"{url}/api/v1/tables", json.dumps({"game": "pandemic"}).encode(), headers))
            return time.perf_counter() - began
        finally:
            server.terminate()


def first_start(commit: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
        return start(Path(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="e20d64e", metavar="COMMIT")
    arguments = parser.parse_args()
    first_start("HEAD")  # Fills pip's and npm's caches.
    before, now = first_start(arguments.beside), first_start("HEAD")
    print(f"{arguments.beside}: {before:.1f} s; now: {now:.1f} s, or {now / before:.0%}")


if __name__ == "__main__":
    main()
