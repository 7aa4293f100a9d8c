"""The CPU time of every public call and command, in each game, early and late, on a fresh seed.

`--beside FOLDER` times the build in that folder too, in turns with this one, and says how many times as fast
this one is. Make such a folder with `pip install --no-deps --target FOLDER CLONE`.
"""

import argparse
import itertools
import json
import os
import pickle
import pkgutil
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from engine import simulated, through_the_api

import lazaretto

Call = Callable[[], object]
Moves = tuple[tuple[int, str], ...]
LEAST_SECONDS = 0.01  # of one timing
# Others start a server, or work for hours. They are timed as far as their help.
COMMANDS = {
    "check": "check {save}",
    "advise": "advise {save}",
    "solve": "solve {save}",
    "simulate": "simulate {game} --bot random --games 100 --jobs 1",
}


@cache
def calls_on_a_table(name: str, seed: int, moves: Moves) -> dict[str, Call]:
    game = lazaretto.new(name, seed=seed)
    for seat, text in moves:
        game.play(next(move for move in game.moves(seat) if str(move) == text))
    view, save, position = game.view(game.seat), game.dumps(), game.position()
    move = next(move for move in game.moves() if str(move) != "end")
    random_bot, serial = lazaretto.bot("random", 0), itertools.count()

    def undo() -> None:
        twin = game.copy()
        twin.play(move)
        try:
            twin.undo()
        except lazaretto.IllegalMove:  # The Cure's first move is a roll.
            return

    return {
        "Game.seat, Game.outcome": lambda: (game.seat, game.outcome),
        "Game.moves": game.moves,
        "Game.odds": lambda: game.odds(),
        "Game.copy": game.copy,
        "Game.play, on a copy": lambda: game.copy().play(move),
        "Game.play, in words": lambda: game.copy().play(str(move).upper()),
        "Game.undo, with a play": undo,
        "Game.view": lambda: game.view(0),
        "Game.position": game.position,
        "Game.key": lambda: game.key(),
        "Game.svg": lambda: game.svg(),
        "print": lambda: str(game),
        "Game.dumps": game.dumps,
        "loads": lambda: lazaretto.loads(save),
        "pickle.dumps": lambda: pickle.dumps(game),
        "pickle, there and back": lambda: pickle.loads(pickle.dumps(game)),
        "from_position": lambda: lazaretto.from_position(position),
        "sample": lambda: lazaretto.sample(view | {"serial": next(serial)}, seed),  # A view that is new to it
        "sample, the same view again": lambda: lazaretto.sample(view, seed),
        "evaluate": lambda: lazaretto.evaluate(view),
        "evaluate, 100 views": lambda: lazaretto.evaluate([view] * 100),
        "Bot.choose, random": lambda: random_bot.choose(view),
        "Bot.choose, a new quick bot": lambda: lazaretto.bot("quick").choose(view),
        "advise": lambda: lazaretto.advise(view),
        "solve": lambda: lazaretto.solve(game),
    }


@cache
def calls_on_a_game(name: str, seed: int) -> dict[str, Call]:
    def episode(make: str) -> None:
        env, rng = environment(make), random.Random(seed)
        env.reset(seed=seed)
        if make == "env":
            for _ in env.agent_iter():
                seen, _, over, cut, _ = env.last()
                env.step(None if over or cut else rng.choice(seen["action_mask"].nonzero()[0]))
        else:
            while not any(env.step(rng.choice(env.action_masks().nonzero()[0]))[2:4]):
                pass

    def vector_steps() -> None:
        _, info = environment("vector_env", 64).reset(seed=seed)
        for _ in range(10):
            *_, info = environment("vector_env", 64).step(info["action_mask"].argmax(axis=1))

    @cache
    def environment(make: str, *arguments: int) -> Any:
        return getattr(lazaretto, make)(name, *arguments)

    calls: dict[str, Call] = {
        "new": lambda: lazaretto.new(name, seed=seed),
        "board": lambda: lazaretto.board(name),
        "bot": lambda: lazaretto.bot("quick"),
        "simulate, 500 random games": lambda: simulated(name, 500, seed),
        "moves() and play(), 100 random games": lambda: through_the_api(name, 100, seed),
        "env, an episode": lambda: episode("env"),
        "gym_env, an episode": lambda: episode("gym_env"),
        "vector_env, 10 steps of 64": vector_steps,
    }
    return calls | (campaign_calls(seed) if name == "legacy" else {})


def campaign_calls(seed: int) -> dict[str, Call]:
    def ready() -> lazaretto.Campaign:
        campaign = lazaretto.Campaign()
        while campaign.stage != "ready":
            campaign.choose(campaign.choices()[0])
        return campaign

    def a_game(ending: str) -> None:
        campaign = lazaretto.Campaign.loads(document)
        game = campaign.start(seed=seed)
        while ending == "finish" and game.outcome is None:
            game.play(game.moves()[-1])
        getattr(campaign, ending)(*[game] * (ending != "abandon"))

    campaign = ready()
    document = campaign.dumps()
    return {
        "Campaign, Campaign.stage, Campaign.choices, Campaign.choose": ready,
        "Campaign.view": campaign.view,
        "Campaign.dumps": campaign.dumps,
        "Campaign.loads": lambda: lazaretto.Campaign.loads(document),
        "Campaign.start, Campaign.finish": lambda: a_game("finish"),
        "Campaign.concede": lambda: a_game("concede"),
        "Campaign.abandon": lambda: a_game("abandon"),
    }


def seconds(call: Call) -> float | None:
    """None where this build lacks it."""
    count = 1
    try:
        while True:
            start = time.process_time()
            for _ in range(count):
                call()
            if (spent := time.process_time() - start) > LEAST_SECONDS:
                return spent / count
            count *= 4
    except AttributeError:
        return None


def command_seconds(arguments: list[str]) -> float | None:
    """On Windows, which does not count a child's CPU time, nothing."""
    before = sum(os.times()[2:4])
    done = subprocess.run([sys.executable, "-m", "lazaretto", *arguments], capture_output=True, check=False)
    return None if done.returncode else sum(os.times()[2:4]) - before or None


def answer_requests() -> None:
    for line in sys.stdin:
        label, name, seed, moves = json.loads(line)
        if isinstance(label, list):
            spent = command_seconds(label)
        elif moves is None:
            spent = seconds(calls_on_a_game(name, seed)[label])
        else:
            spent = seconds(calls_on_a_table(name, seed, tuple(map(tuple, moves)))[label])
        print(json.dumps(spent), flush=True)


def late_moves(name: str, seed: int) -> Moves:
    """`quick`'s game, up to the start of its last turn but two."""
    game, bot = lazaretto.new(name, seed=seed), lazaretto.bot("quick")
    moves: list[tuple[int, str]] = []
    starts = [0, 0, 0]
    while game.outcome is None:
        moves.append((game.seat, str(bot.choose(game.view(game.seat)))))
        facts = game.play(moves[-1][1])
        if facts and facts[-1]["kind"] == "turn-started" and game.position()["phase"] == "actions":
            starts.append(len(moves))
    return tuple(moves[: starts[-3]])


def requests(name: str, seed: int, folder: Path) -> Iterator[tuple[str, list[Any]]]:
    for label in calls_on_a_game(name, seed):
        yield label, [label, name, seed, None]
    for moment, moves in (("early", ()), ("late", late_moves(name, seed))):
        calls = calls_on_a_table(name, seed, moves)
        for label in calls:
            yield f"{label} ({moment})", [label, name, seed, moves]
        save = folder / f"{name}-{moment}.json"
        save.write_text(str(calls["Game.dumps"]()), "utf-8")
        for command, line in COMMANDS.items():
            if "{save}" in line or moment == "early":
                words = [word.format(save=save, game=name) for word in line.split()]
                yield f"lazaretto {command} ({moment})", [words, name, seed, None]


def helps() -> Iterator[tuple[str, list[Any]]]:
    for module in pkgutil.iter_modules([str(Path(lazaretto.__file__).with_name("cli"))]):
        source = Path(lazaretto.__file__).with_name("cli").joinpath(f"{module.name}.py").read_text("utf-8")
        if module.name not in COMMANDS and re.search(r"^(def )?command\b", source, re.MULTILINE):
            yield f"lazaretto {module.name} --help", [[module.name, "--help"], "", 0, None]


class Build:
    """A process that times what it is asked to."""

    def __init__(self, folder: Path) -> None:
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--answer"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(folder.resolve())},
        )

    def time(self, request: list[Any]) -> float | None:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        spent: float | None = json.loads(self.process.stdout.readline())
        return spent


def cell(builds: list[Build], request: list[Any], runs: int) -> str:
    """Medians, after a run that warms up."""
    rounds = [[build.time(request) for build in builds] for _ in range(runs + 1)][1:]
    if not (ours := [times[0] for times in rounds if times[0]]):
        return ""
    micro = statistics.median(ours) * 1e6
    ratios = [times[1] / times[0] for times in rounds if len(times) > 1 and times[0] and times[1]]
    return f"{micro:,.{int(micro < 100)}f}" + (f" (x{statistics.median(ratios):.2f})" if ratios else "")


def main() -> None:
    from lazaretto.games import GAMES

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--beside", type=Path, metavar="FOLDER")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the rows to time")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    arguments = parser.parse_args()
    builds = [Build(folder) for folder in (Path(lazaretto.__file__).parents[1], arguments.beside) if folder]
    rows: dict[str, dict[str, str]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.games:
            asked = [
                *requests(name, arguments.seed, Path(folder)),
                *(helps() if name == arguments.games[0] else ()),
            ]
            for label, request in asked:
                if re.search(arguments.only, label):
                    rows.setdefault(label, {})[name] = cell(builds, request, arguments.runs)
    for build in builds:
        build.process.communicate()
    print(f"Microseconds of CPU. Seed: {arguments.seed}. Compiled: {lazaretto.COMPILED}.\n")
    print(f"| Call | {' | '.join(arguments.games)} |\n|---|{'--:|' * len(arguments.games)}")
    for label, cells in rows.items():
        print(f"| {label} | {' | '.join(cells.get(name, '') for name in arguments.games)} |")


if __name__ == "__main__":
    answer_requests() if sys.argv[1:] == ["--answer"] else main()
