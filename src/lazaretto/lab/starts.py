"""Where a run's games begin, if not with a new deal each: at a position, or with one and the same deal."""

from collections.abc import Mapping
from typing import Any

from lazaretto.api import Game
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import kind_of, misplaced
from lazaretto.engine.rules import Rules
from lazaretto.engine.state import State
from lazaretto.games import load_any
from lazaretto.games.positions import with_level


def is_table(deal: object) -> bool:
    """Whether a deal is given as a game, a save or a position, and not by its seed."""
    return isinstance(deal, Game | Mapping)


def read_table(rules: Rules[Any], field: str, given: object, difficulty: object) -> State:
    """A `position` is where its game stands, and a `deal` is where it began."""
    level = difficulty and validation.choice(difficulty, "difficulty", "difficulty", rules.difficulties)
    if isinstance(given, Game):
        record = given._record
    elif (kind := kind_of(validation.mapping(given, field))) not in (None, "position", "save"):
        raise misplaced(str(kind), field)
    else:
        record = load_any(with_level(given, str(level) if level else None))
    state: State = record.start if field == "deal" else record.state
    if state.rules is not rules:
        raise InvalidInput(field, "start-other-game", game=state.rules.id)
    if state.outcome:
        raise InvalidInput(field, "start-over")
    if level and level != rules.level(state):
        raise InvalidInput("difficulty", "start-settles")
    return state
