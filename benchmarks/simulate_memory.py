"""Peak memory of the largest process of `lazaretto simulate`, in short and long runs. POSIX only."""

import os
import subprocess
import sys

BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


def peak_megabytes(games: int) -> float:
    command = [sys.executable, "-m", "lazaretto", "simulate", "pandemic", "--bot", "random", "--json"]
    run = subprocess.Popen([*command, "--games", str(games), "--csv", os.devnull], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit("The run failed.")
    return usage.ru_maxrss * BYTES_A_UNIT / 1e6


if __name__ == "__main__":
    for count in (1000, 50_000, 150_000):
        print(f"{count:9,} games: {peak_megabytes(count):.0f} MB", flush=True)
