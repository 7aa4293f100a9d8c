"""The games that training plays. They go through every number of players, difficulty and set of options."""

import random
from typing import Any

from lazaretto.bots.evaluators import game_module
from lazaretto.engine.state import State
from lazaretto.games import rules_for

FIRST_SEED = 1 << 56  # `simulate` deals seeds of 48 bits, so it never measures a game that was learned from
Setup = dict[str, Any]  # `players`, `difficulty`, `options`, and maybe `roles`


def setup_of(game: str, number: int) -> Setup:
    """From the game's `practice(number, seed)`, with any key that it leaves out drawn evenly."""
    rules, chance = rules_for(game), random.Random(number)
    usual = {"players": chance.choice(rules.players), "difficulty": chance.choice(rules.difficulties)}
    practice = getattr(game_module(game), "practice", None)
    return usual | {"options": {}} | (practice(number, FIRST_SEED + number) if practice else {})


def deal(game: str, number: int, setup: Setup) -> State:
    state: State = rules_for(game).blank(
        setup["players"], setup["difficulty"], setup.get("roles"), setup["options"]
    )
    state.begin(FIRST_SEED + number)
    return state
