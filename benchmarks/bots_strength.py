"""A bot's wins at each difficulty and number of players, with random roles. A stopped run resumes."""

import argparse
from pathlib import Path
from typing import Any

import lazaretto
from lazaretto.games import rules_for
from lazaretto.lab.statistics import wilson

SEED = 2718  # published figures only: tune on another


def rate(cells: list[dict[str, Any]]) -> str:
    wins, games = sum(cell["wins"] for cell in cells), sum(cell["games"] for cell in cells)
    low, high = wilson(wins, games)
    return f"{wins / games:.0%} ({low * 100:.0f}–{high * 100:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument("games", type=int, help="for each difficulty")
    parser.add_argument("--game", default="pandemic")
    parser.add_argument("--difficulty", help="only this one")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("build/strength"), help="remove it to start anew")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    rules = rules_for(arguments.game)
    if arguments.difficulty not in (None, *rules.difficulties):
        parser.error(f"--difficulty must be one of {', '.join(rules.difficulties)}")
    print(f"| `{arguments.bot}` | all | {' | '.join(f'{n} players' for n in rules.players)} | CPU a turn |")
    for level, difficulty in enumerate(rules.difficulties):
        if arguments.difficulty not in (None, difficulty):
            continue
        cells = [
            lazaretto.simulate(
                rules.id,
                arguments.bot,
                arguments.games // len(rules.players),
                players=players,
                difficulty=difficulty,
                seed=arguments.seed * 100 + level * 10 + players,
                jobs=arguments.jobs,
                resume=arguments.folder / f"{rules.id}-{arguments.bot}-{difficulty}-{players}.json",
            )
            for players in rules.players
        ]
        cpu = sum(cell["cpu_seconds"] for cell in cells) / sum(cell["turns"] for cell in cells)
        rates = " | ".join(rate([cell]) for cell in cells)
        print(f"| {difficulty} | {rate(cells)} | {rates} | {cpu * 1000:.1f} ms |", flush=True)


if __name__ == "__main__":
    main()
