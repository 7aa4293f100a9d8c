"""Finding a game's evaluator by file: `native/GAME.py`. It needs no NumPy."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.engine.errors import InvalidInput


def game_module(game: str) -> ModuleType:
    name = f"lazaretto.bots.native.{game}"
    if find_spec(name) is None:
        raise InvalidInput("game", "no-bots", game=game)
    return import_module(name)


def new_evaluator(game: str) -> Evaluator[Any]:
    evaluator: Evaluator[Any] = game_module(game).evaluator()
    return evaluator
