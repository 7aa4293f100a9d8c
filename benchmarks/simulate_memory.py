"""Peak memory of the largest process of `lazaretto simulate`, in short and long runs. POSIX only."""

import os
import subprocess
import sys
import tempfile

BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


def peak_megabytes(games: int, *flags: str) -> float:
    command = [sys.executable, "-m", "lazaretto", "simulate", "pandemic", "--bot", "random", "--json"]
    run = subprocess.Popen([*command, "--games", str(games), *flags], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit("The run failed.")
    return usage.ru_maxrss * BYTES_A_UNIT / 1e6


if __name__ == "__main__":
    for count in (1000, 50_000, 150_000):
        print(f"{count:9,} games: {peak_megabytes(count, '--csv', os.devnull):.0f} MB", flush=True)
    for count in (300, 3000):
        with tempfile.TemporaryDirectory() as folder:
            peak = peak_megabytes(count, "--record", folder, "--record-as", "arrays")
        print(f"{count:9,} games, recorded: {peak:.0f} MB", flush=True)
