"""Plays `quick` through every game and option, checking each move. An illegal move or a hang is an error.

`--mixes N` plays N games of Pandemic over random mixes of expansions and house rules instead.
A stopped run resumes.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from lazaretto import bots
from lazaretto.bots.native.loop import MOST_DECISIONS, Driver
from lazaretto.engine.definition import DIFFICULTIES
from lazaretto.engine.state import State
from lazaretto.games import GAMES, rules_for
from lazaretto.games.pandemic.expansions.mixes import random_mix
from lazaretto.games.pandemic.expansions.registry import OPTIONS as MIXED


def variants(game: str) -> Iterator[dict[str, Any]]:
    """The defaults, and each switch the other way, each item of a list alone, and all those at once."""
    yield {}
    together: dict[str, Any] = {}
    for name, option in rules_for(game).describe()["options"].items():
        if option["type"] == "bool":
            together[name] = not option["default"]
            yield {name: together[name]}
        elif option["type"] == "list" and name not in MIXED:
            together[name] = option["choices"]
            yield from ({name: [choice]} for choice in option["choices"])
    if len(together) > 1:
        yield together


def play_variant(game: str, options: dict[str, Any], number: int) -> str:
    rules = rules_for(game)
    counts = rules.players[:3] if game == "pandemic" else rules.players  # the mixes have the rest
    levels = [level for level in rules.difficulties if level in DIFFICULTIES]
    rest, players = divmod(number, len(counts))
    difficulty = levels[rest % len(levels)]
    asking = {"setup": "ask"} if number % 7 == 0 and "setup" in rules.options else {}
    return play(rules.blank(counts[players], difficulty, None, options | asking), number)


def play_mix(number: int) -> str:
    mix = random_mix(number)
    return play(rules_for("pandemic").blank(mix.pop("players"), mix.pop("difficulty"), None, mix), number)


def play(state: State, number: int) -> str:
    which = (state.rules.id, state.options, number)
    state.begin(number)
    team = [bots.bot("quick", seat).player for seat in range(state.seats)]
    driver = Driver(state)
    while state.outcome is None:
        move = team[driver.seat].decide(state, driver.seat)
        assert move is None or move in state.moves(driver.seat), (*which, move)
        assert driver.decisions < MOST_DECISIONS // 20, which
        driver.take(move)
    return str(state.outcome)


def tally(path: Path, count: int, play_one: Callable[[int], str]) -> str:
    outcomes = Counter(json.loads(path.read_text("utf-8")) if path.is_file() else {})
    for number in range(outcomes.total(), count):
        outcomes[play_one(number)] += 1
        path.with_suffix(".partial").write_text(json.dumps(outcomes), "utf-8")
        path.with_suffix(".partial").replace(path)
    return f"{outcomes.total()} games {dict(outcomes)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--mixes", type=int, metavar="N")
    parser.add_argument("--folder", type=Path, default=Path("build/soak"), help="remove it to start anew")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if arguments.mixes is not None:
        print("pandemic mixes", tally(arguments.folder / "mixes.json", arguments.mixes, play_mix))
        return
    for game in arguments.games:
        for index, options in enumerate(variants(game)):
            path = arguments.folder / f"{game}-{index}.json"
            print(
                game, options, tally(path, arguments.count, partial(play_variant, game, options)), flush=True
            )


if __name__ == "__main__":
    main()
