"""The games. Each is a folder with a `rules.py` that holds `RULES`."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from lazaretto.engine import saves, validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.record import Record
from lazaretto.engine.rules import Rules
from lazaretto.engine.state import State

_FOUND = {path.parent.name for path in Path(__file__).parent.glob("*/rules.py")}
_FIRST = ("pandemic", "iberia", "cure")  # menus list these first
GAMES: tuple[str, ...] = (*(game for game in _FIRST if game in _FOUND), *sorted(_FOUND.difference(_FIRST)))


def rules_for(game: object) -> Rules[Any]:
    rules: Rules[Any] = _module(validation.choice(game, "game", "game", GAMES)).RULES
    return rules


@cache
def _module(game: str) -> ModuleType:
    return import_module(f"{__name__}.{game}.rules")


def rules_of(position: object) -> Rules[Any]:
    named: Mapping[str, Any] = {
        validation.fold(str(key)): value for key, value in validation.mapping(position, "position").items()
    }
    return rules_for(validation.required(named, "game"))


def load_position(data: object) -> State:
    state: State = rules_of(data).from_position(data)
    return state


def load_view(view: object) -> State:
    """A state that gives a user's view. Its hidden parts are arbitrary."""
    if not isinstance(view, Mapping) or not {"game", "seat", "prompt"} <= view.keys():
        raise InvalidInput("view", "not-a-view")
    try:
        state: State = rules_for(view["game"]).from_view(view)
    except (LookupError, TypeError, AttributeError, OverflowError) as error:
        raise InvalidInput("view", "not-a-view") from error
    if view["seat"] is not None and (type(view["seat"]) is not int or not 0 <= view["seat"] < state.seats):
        raise InvalidInput("view", "not-a-view")
    return state


def load_record(data: object) -> Record:
    return saves.read(data, rules_for)


def unpack_record(data: dict[str, Any]) -> Record:
    return saves.unpack(data, rules_for(data["game"]))


def load_any(data: object) -> Record:
    """A save, or a position as a game that starts there."""
    return load_record(data) if saves.is_save(data) else Record(load_position(data))
