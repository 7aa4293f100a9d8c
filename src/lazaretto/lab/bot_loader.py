"""Turn a bot's name, one of ours or a user's `module:Class`, into a player for the loop."""

import functools
import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable
from typing import Any

from lazaretto import bots
from lazaretto.bots.native.loop import Player, Viewer
from lazaretto.bots.native.uniform import UniformPlayer
from lazaretto.engine import validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.moves import Move
from lazaretto.engine.record import find
from lazaretto.engine.state import State


def checked_name(name: object, field: str) -> str:
    if isinstance(name, type):  # Workers are sent names, so a class is found again by its own.
        name = f"{name.__module__}:{name.__qualname__}"
    if isinstance(name, str) and ":" in name:
        _factory.cache_clear()  # In a notebook, the class may have been defined anew since the last run.
        _factory(name)
        return name
    return validation.choice(name, field, "bot", bots.BOTS)


def player(name: str, seed: int) -> Player:
    """A new player for one seat of one game."""
    if name == "random":  # Its games are so short that making a whole bot would show.
        return UniformPlayer(seed)
    bot = _guarded(name, _factory(name), seed) if ":" in name else bots.bot(name, seed)
    native = getattr(bot, "player", None)
    return native if isinstance(native, Player) else Viewer(functools.partial(_choose, name, bot))


def _choose(name: str, bot: bots.Bot, state: State, seat: int) -> Move | None:
    choice = _guarded(name, bot.choose, state.view(seat))
    if choice is None and seat != state.seat():
        return None
    if not isinstance(choice, str | Move):
        value = "None" if choice is None else validation.brief(choice)
        raise InvalidInput(name, "bot-no-move", value=value, seed=str(state.seed))
    try:
        return find(state, str(choice), seat)
    except IllegalMove as error:
        move = validation.brief(str(choice))
        raise InvalidInput(name, "bot-illegal", move=move, seed=str(state.seed), reason=str(error)) from None


@functools.cache
def _factory(name: str) -> Callable[[int], bots.Bot]:
    """What makes a user's bot from a seed. The seed is passed on only to a class that asks for one."""
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise InvalidInput(validation.brief(name), "bot-form")
    if os.getcwd() not in sys.path:  # An installed command does not look in the current folder by itself.
        sys.path.append(os.getcwd())
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise InvalidInput(name, "bot-no-module", module=module_name) from None
        raise _failure(name, error) from error
    make: Any = getattr(module, class_name, None)
    if not callable(make) or not callable(getattr(make, "choose", None)):
        raise InvalidInput(name, "bot-no-class", module=module_name, name=class_name)
    if "seed" in inspect.signature(make).parameters:
        return lambda seed: make(seed=seed)
    return lambda _: make()


def _guarded(name: str, function: Callable[[Any], Any], argument: object) -> Any:
    try:
        return function(argument)
    except Exception as error:
        raise _failure(name, error) from error


def _failure(name: str, error: Exception) -> InvalidInput:
    """Says where the bot failed, since a traceback does not survive the way back from a worker."""
    frames = traceback.extract_tb(error.__traceback__)
    source = getattr(sys.modules.get(name.partition(":")[0]), "__file__", None)
    last = ([frame for frame in frames if frame.filename == source] or frames)[-1]
    place = error if isinstance(error, SyntaxError) else last
    reason = f"{type(error).__name__}: {error}"
    return InvalidInput(name, "bot-failed", file=str(place.filename), line=str(place.lineno), reason=reason)
