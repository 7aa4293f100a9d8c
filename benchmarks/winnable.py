"""How many deals at each level `solve` wins, with every card known. A stopped run resumes."""

import argparse
import json
import statistics
import time
from pathlib import Path

import lazaretto
from lazaretto.games import rules_for
from lazaretto.lab.statistics import wilson

FIRST_SEED = 31_415_000  # published figures only: tune on others
PLAYERS = (2, 3, 4)


def solved(game: str, difficulty: str, number: int) -> dict[str, float]:
    """A win counts only once its moves have been played through."""
    table = lazaretto.new(game, PLAYERS[number % len(PLAYERS)], difficulty, FIRST_SEED + number)
    start = time.process_time()
    moves = lazaretto.solve(table)
    seconds = time.process_time() - start
    for move in moves or []:
        table.play(move)
    return {"won": table.outcome == "won", "seconds": seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("deals", type=int, help="for each difficulty")
    parser.add_argument("--folder", type=Path, default=Path("build/winnable"), help="remove it to start anew")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    print("| Level | Deals | Winnable at the least | Median CPU a deal |")
    for difficulty in rules_for(arguments.game).difficulties:
        path = arguments.folder / f"{arguments.game}-{difficulty}.jsonl"
        with path.open("a+", buffering=1, encoding="utf-8") as file:
            file.seek(0)
            results = [json.loads(line) for line in file][: arguments.deals]
            for number in range(len(results), arguments.deals):
                results.append(solved(arguments.game, difficulty, number))
                file.write(json.dumps(results[-1]) + "\n")
        wins, deals = sum(result["won"] for result in results), len(results)
        low, high = wilson(wins, deals)
        seconds = statistics.median(result["seconds"] for result in results)
        rate = f"{wins / deals:.0%} ({low * 100:.0f}–{high * 100:.0f})"
        print(f"| {difficulty} | {deals} | {rate} | {seconds:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
