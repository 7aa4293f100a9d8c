"""Bots, weights or budgets on the same deals, each compared with the first. A stopped run resumes.

An entrant is a bot's name with any changes, as in `quick,width=300,weights=training`; the budgets are those
of `Effort`. Or it is the file that another version of Lazaretto wrote here, for the same deals.
The lead is taken with each game's luck left out, which narrows its interval: see `native/luck.py`.
Fix the number of games beforehand: stopping when a lead appears makes the interval a lie.
"""

import argparse
import hashlib
import json
import os
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any
from unittest.mock import patch

from lazaretto.bots import campaigning, registry
from lazaretto.bots.native.lookahead import Effort
from lazaretto.bots.native.loop import Driver
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.weights_files import VARIABLE
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.lab import workers
from lazaretto.lab.fingerprints import fingerprint
from lazaretto.lab.statistics import wilson

BUDGETS = ("width", "plans", "deals", "turns", "narrow", "margin", "trust", "guesses", "patience")
LUCK_DEALS = 24
Result = list[Any]  # the outcome, the turns, the CPU seconds and the luck


@dataclass(frozen=True)
class Deals:
    game: str
    players: list[int]
    difficulties: list[str]
    options: dict[str, Any]
    story: bool
    seed: int

    def deal(self, number: int) -> State:
        seed = int.from_bytes(hashlib.blake2b(b"%d:%d" % (self.seed, number), digest_size=6).digest())
        if self.story:
            return campaigning.practice_game(number, seed)
        rest, players = divmod(number, len(self.players))
        difficulty = self.difficulties[rest % len(self.difficulties)]
        state: State = rules_for(self.game).blank(self.players[players], difficulty, None, self.options)
        state.begin(seed)
        return state


class Entrant:
    def __init__(self, text: str, deals: Deals) -> None:
        self.deals = deals
        self.bot, *changes = text.split(",")
        given = dict(change.split("=", 1) for change in changes)
        self.environment = {VARIABLE: given.pop("weights", "")}
        usual = registry.effort(deals.game, self.bot)
        self.budgets = {key: getattr(usual, key) for key in BUDGETS} | {
            k: json.loads(v) for k, v in given.items()
        }

    def file(self, folder: Path) -> Path:
        """Named after all that the results depend on."""
        with patch.dict(os.environ, self.environment):
            recipe = repr((self.deals, self.budgets, fingerprint(self.bot, self.deals.game)))
        return (
            folder / f"{self.deals.game}-{self.bot}-{hashlib.sha256(recipe.encode()).hexdigest()[:10]}.jsonl"
        )

    def play(self, number: int) -> Result:
        state, effort = self.deals.deal(number), Effort(**self.budgets)
        with patch.dict(os.environ, self.environment):
            team = [
                Planner(registry.planner(self.deals.game, self.bot).search, effort)
                for _ in range(state.seats)
            ]
        dealt, start = state.copy(), time.process_time()
        made = play_out(team, state)
        seconds = time.process_time() - start
        return [state.outcome, state.turns, round(seconds, 4), round(luck(team[0], dealt, made), 4)]


def play_out(team: list[Planner], state: State) -> list[Move]:
    driver, made = Driver(state), list[Move]()
    driver.made = made
    while state.outcome is None:
        driver.take(team[driver.seat].decide(state, driver.seat))
    return made


def luck(judge: Planner, start: State, made: list[Move]) -> float:
    meter = judge.search.luck_meter()
    meter.deals = LUCK_DEALS
    return sum(meter.of_moves(start, made))


def stored(path: Path) -> list[Result]:
    lines = path.read_text("utf-8").splitlines(keepends=True) if path.is_file() else []
    return [json.loads(line) for line in lines if line.endswith("\n")]


def results_of(text: str, deals: Deals, games: int, folder: Path, jobs: int) -> tuple[list[Result], Path]:
    if text.endswith(".jsonl"):
        return stored(Path(text))[:games], Path(text)
    entrant = Entrant(text, deals)
    path = entrant.file(folder)
    results = stored(path)
    with path.open("a", encoding="utf-8", newline="") as file:
        file.truncate(sum(len(json.dumps(one)) + 1 for one in results))  # a line may have been cut off
        for result in workers.in_order(entrant.play, range(len(results), games), jobs):
            results.append(result)
            print(json.dumps(result), file=file, flush=True)
    return results[:games], path


def mean_with_interval(shares: list[float], form: str) -> str:
    mean, margin = 100 * fmean(shares), 196 * pstdev(shares) / len(shares) ** 0.5
    return f"{mean:{form}} ({mean - margin:{form}} to {mean + margin:{form}})"


def row(results: list[Result], first: list[Result]) -> str:
    wins = [one[0] == "won" for one in results]
    low, high = wilson(sum(wins), len(wins))
    earned, firsts = ([(one[0] == "won") - sum(one[3:]) for one in side] for side in (results, first))
    lead = mean_with_interval([ours - theirs for ours, theirs in zip(earned, firsts, strict=True)], "+.1f")
    cpu = sum(one[2] for one in results) / sum(one[1] for one in results)
    rate = f"{sum(wins) / len(wins):.1%} ({low * 100:.0f}–{high * 100:.0f})"
    cells = [
        rate,
        mean_with_interval(earned, ".1f"),
        "" if results is first else lead,
        f"{cpu * 1000:.1f} ms",
    ]
    return " | ".join(cells)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", type=int)
    parser.add_argument("entrants", nargs="+")
    parser.add_argument("--game", default="pandemic")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--difficulty", nargs="+", default=["standard"])
    parser.add_argument("--options", type=json.loads, default={}, help='as JSON, such as {"events": false}')
    parser.add_argument("--story", action="store_true", help="games from every month of Legacy's story")
    parser.add_argument("--seed", type=int, default=1, help="2718 is kept for published figures")
    parser.add_argument("--jobs", type=int, default=workers.cores())
    parser.add_argument("--folder", type=Path, default=Path("build/arena"))
    given = parser.parse_args()
    game = "legacy" if given.story else given.game
    deals = Deals(game, given.players, given.difficulty, given.options, given.story, given.seed)
    given.folder.mkdir(parents=True, exist_ok=True)
    print(f"| {given.games} games | Wins | Less luck | Against the first | CPU a turn | File |")
    print("|---|--:|--:|--:|--:|---|")
    first: list[Result] = []
    for text in given.entrants:
        results, path = results_of(text, deals, given.games, given.folder, given.jobs)
        if len(results) < given.games:
            parser.error(f"{path} has only {len(results)} games")
        first = first or results
        print(f"| {text} | {row(results, first)} | {path.name} |", flush=True)


if __name__ == "__main__":
    main()
