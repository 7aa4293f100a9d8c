"""The games. Each is a folder with a `rules.py` that holds `RULES`."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from lazaretto.engine import saves, validation
from lazaretto.engine.record import Record
from lazaretto.engine.rules import Rules
from lazaretto.engine.state import State

_FOUND = {path.parent.name for path in Path(__file__).parent.glob("*/rules.py")}
_FIRST = ("pandemic", "iberia", "cure")  # menus list these first
GAMES: tuple[str, ...] = (*(game for game in _FIRST if game in _FOUND), *sorted(_FOUND.difference(_FIRST)))


def rules_for(game: object) -> Rules[Any]:
    rules: Rules[Any] = import_module(
        f"{__name__}.{validation.choice(game, 'game', 'game', GAMES)}.rules"
    ).RULES
    return rules


def rules_of(position: object) -> Rules[Any]:
    named: Mapping[str, Any] = {
        validation.fold(str(key)): value for key, value in validation.mapping(position, "position").items()
    }
    return rules_for(validation.required(named, "game"))


def load_position(data: object) -> State:
    state: State = rules_of(data).from_position(data)
    return state


def load_record(data: object) -> Record:
    return saves.read(data, rules_for)


def load_any(data: object) -> Record:
    """A save, or a position as a game that starts there."""
    return load_record(data) if saves.is_save(data) else Record(load_position(data))
