"""This machine's speed on a fixed piece of Python, so that engines measured on others can be compared.

The figures of other engines were taken against this very loop, on Python 3.11: do not improve it.
"""

import time

ROUNDS = 50_000


def yardstick() -> float:
    """Rounds a second, in the best of five tries."""
    seconds = []
    for _ in range(5):
        start = time.process_time()
        for step in range(ROUNDS):
            counts = [0] * 8
            for item in range(16):
                counts[(item * step) % 8] += 1
        seconds.append(time.process_time() - start)
    return ROUNDS / min(seconds)


if __name__ == "__main__":
    print(round(yardstick()))
