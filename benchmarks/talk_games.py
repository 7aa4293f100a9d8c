"""What the two measures of talk share: the deals, a game under requests, and results that can be resumed."""

import argparse
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from lazaretto.bots import registry
from lazaretto.bots.campaigning import practice_game
from lazaretto.bots.native.loop import Driver
from lazaretto.bots.talk.messages import Request
from lazaretto.bots.talk.teammate import Teammate
from lazaretto.bots.talk.topics import require_topics
from lazaretto.engine.moves import Move
from lazaretto.engine.record import Entry
from lazaretto.engine.state import State
from lazaretto.games import GAMES, rules_for

SEED = 2718  # published figures only: tune on another
PERSON = 0


class TalkingGame:
    """`quick` in every seat but the person's, at standard difficulty, or in a month of the campaign."""

    def __init__(self, game: str, number: int, seed: int, players: int) -> None:
        deal = seed * 100_000 + number
        if game == "legacy":
            self.state = practice_game(number % 12 + 12 * (players - 2), deal)
        else:
            self.state = rules_for(game).new(players, "standard", deal, None, {})
        self.topics = require_topics(self.state)
        self.requests: list[Request] = []
        self.seats = [Teammate(partial(registry.planner, game, "quick")) for _ in range(self.state.seats)]
        self.driver = Driver(self.state)

    def choose(self) -> Move | None:
        seat = self.driver.seat
        return self.seats[seat].choose(self.state, seat, self.state.moves(seat), self.requests)

    def take(self, move: Move | None) -> tuple[State, Entry] | None:
        """The table before the move that this choice leads to, and that move; None if none is made yet."""
        before, made, decisions = self.state.copy(), move or self.driver.held, self.driver.decisions
        self.state.facts = facts = []
        self.driver.take(move)
        self.state.facts = None
        if made is None or self.driver.decisions == decisions:
            return None
        return before, Entry(made.text, made.seat, facts, self.state, False, before.turns != self.state.turns)


def parse(description: str | None, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games, help="of each game")
    parser.add_argument("--game", choices=GAMES, action="append", help="only these")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--folder", type=Path, default=Path("build/talk"), help="remove it to start anew")
    return parser.parse_args()


def results(
    name: str, arguments: argparse.Namespace, play: Callable[[str, int, int], Any]
) -> Iterator[tuple[str, list[Any]]]:
    """Each game's results. They are stored as they come, so a stopped run resumes."""
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for game in arguments.game or GAMES:
        path = arguments.folder / f"{name}-{game}-{arguments.seed}.jsonl"
        with path.open("a+", encoding="utf-8") as file:
            file.seek(0)
            found = [json.loads(line) for line in file]
            for number in range(len(found), arguments.games):
                found.append(play(game, number, arguments.seed))
                print(json.dumps(found[-1]), file=file, flush=True)
        yield game, found[: arguments.games]
