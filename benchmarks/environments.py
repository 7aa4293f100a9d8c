"""Steps a second of each learning environment in random play, on one core and a fresh seed.

Observations, masks and new deals are timed. Choosing is not: the actions are drawn in a first pass.
`--beside FOLDER` times the `env` of the build in that folder in turns with these (see library.py).
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import lazaretto

Choose = Callable[[Any], Any]
VERSIONS = (("pandemic", 1), ("pandemic", 2), ("iberia", 1), ("cure", 1), ("legacy", 1))
EPISODES = 10
VECTOR_STEPS = 100


def play_env(env: Any, seed: int, choose: Choose) -> int:
    steps = 0
    for episode in range(EPISODES):
        env.reset(seed=seed + episode)
        for _ in env.agent_iter():
            seen, _, over, *_ = env.last()
            env.step(None if over else choose(seen["action_mask"]))
            steps += not over
    return steps


def play_gym_env(env: Any, seed: int, choose: Choose) -> int:
    steps = 0
    for episode in range(EPISODES):
        over, info = False, env.reset(seed=seed + episode)[1]
        while not over:
            _, _, over, _, info = env.step(choose(info["action_mask"]))
            steps += 1
    return steps


def play_vector_env(env: Any, seed: int, choose: Choose) -> int:
    """A step that only deals the next game is not counted."""
    steps, restarts, info = 0, 0, env.reset(seed=seed)[1]
    for _ in range(VECTOR_STEPS):
        _, _, ended, _, info = env.step(choose(info["action_mask"]))
        steps, restarts = steps + env.num_envs - restarts, ended.sum()
    return steps


def speed(play: Callable[[Any, int, Choose], int], env: Any, seed: int) -> float:
    rng, actions = random.Random(seed), []

    def draw(mask: Any) -> Any:
        return int(rng.choice(mask.nonzero()[0])) if mask.ndim == 1 else [draw(row) for row in mask]

    def noted(mask: Any) -> Any:
        actions.append(draw(mask))
        return actions[-1]

    play(env, seed, noted)
    again = iter(actions)
    start = time.process_time()
    return play(env, seed, lambda _: next(again)) / (time.process_time() - start)


def rounds(game: str, version: int, arguments: argparse.Namespace, other: Any) -> Iterator[list[float]]:
    for run in range(arguments.runs):
        seed = arguments.seed + 1000 * run
        speeds = [
            speed(play_env, lazaretto.env(game, version), seed),
            speed(play_gym_env, lazaretto.gym_env(game, version), seed),
            speed(play_vector_env, lazaretto.vector_env(game, arguments.count, version), seed),
        ]
        if other:  # The release has only version 1.
            print(game, seed, file=other.stdin, flush=True)
            speeds.append(float(other.stdout.readline()))
        yield speeds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="FOLDER")
    parser.add_argument("--count", type=int, default=64, help="games of vector_env")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    arguments = parser.parse_args()
    other = arguments.beside and subprocess.Popen(
        [sys.executable, __file__, "--answer"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(arguments.beside.resolve())},
    )
    print(f"Steps a second of CPU. Seed: {arguments.seed}. Compiled: {lazaretto.COMPILED}.\n")
    print("| Game | `env` | `gym_env` | `vector_env` |\n|---|--:|--:|--:|")
    for game, version in VERSIONS:
        runs, cells = list(rounds(game, version, arguments, other)), []
        for door in range(3):
            ratio = f" (x{statistics.median(run[door] / run[3] for run in runs):.1f})" if other else ""
            cells.append(f"{statistics.median(run[door] for run in runs):,.0f}{ratio}")
        print(f"| {game} {version} | {' | '.join(cells)} |", flush=True)
    if other:
        other.communicate()


if __name__ == "__main__":
    if sys.argv[1:] == ["--answer"]:
        for name, first in map(str.split, sys.stdin):
            print(speed(play_env, lazaretto.env(name), int(first)), flush=True)
    else:
        main()
