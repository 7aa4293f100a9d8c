"""Plays `quick` through every game and option, checking each move. An illegal move or a hang is an error."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from lazaretto import bots
from lazaretto.bots.native.loop import MOST_DECISIONS, Driver
from lazaretto.games import GAMES, rules_for


def variants(game: str) -> Iterator[dict[str, Any]]:
    """The defaults, each switch the other way, and each challenge alone."""
    yield {}
    for name, option in rules_for(game).describe()["options"].items():
        if option["type"] == "bool":
            yield {name: not option["default"]}
        elif name == "diseases":
            yield from ({name: [choice]} for choice in option["choices"])


def play(game: str, options: dict[str, Any], number: int) -> str:
    rules = rules_for(game)
    rest, players = divmod(number, len(rules.players))
    difficulty = rules.difficulties[rest % len(rules.difficulties)]
    asking = {"setup": "ask"} if number % 7 == 0 and "setup" in rules.options else {}
    state = rules.blank(rules.players[players], difficulty, None, options | asking)
    state.begin(number)
    team = [bots.bot("quick", seat).player for seat in range(state.seats)]
    driver = Driver(state)
    while state.outcome is None:
        move = team[driver.seat].decide(state, driver.seat)
        assert move is None or move in state.moves(driver.seat), (game, options, number, move)
        assert driver.decisions < MOST_DECISIONS // 20, (game, options, number)
        driver.take(move)
    return str(state.outcome)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--count", type=int, default=1000)
    arguments = parser.parse_args()
    for game in arguments.games:
        for options in variants(game):
            start = time.process_time()
            outcomes = Counter(play(game, options, number) for number in range(arguments.count))
            print(game, options, dict(outcomes), f"{time.process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
