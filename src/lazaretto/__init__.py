"""Lazaretto: the Pandemic family of cooperative board games, to play and to study.

>>> import lazaretto
>>> game = lazaretto.new("pandemic", seed=7, roles=["medic", "scientist"])
>>> [fact["kind"] for fact in game.play("drive chicago")]
['moved']

The names in `__all__` are public and described in docs/api.md. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lazaretto.api import Game, board, from_position, loads, new, sample
from lazaretto.bots import Bot, bot
from lazaretto.bots.coach import advise
from lazaretto.engine.compiled import COMPILED
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.moves import Move
from lazaretto.solving import solve

if TYPE_CHECKING:
    from lazaretto.bots.evaluation import evaluate
    from lazaretto.campaign import Campaign
    from lazaretto.lab import env, gym_env, vector_env
    from lazaretto.lab.simulation import simulate

__all__ = [
    "COMPILED",
    "Bot",
    "Campaign",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "advise",
    "board",
    "bot",
    "env",
    "evaluate",
    "from_position",
    "gym_env",
    "loads",
    "new",
    "sample",
    "simulate",
    "solve",
    "vector_env",
]

# Names whose modules are slow to import, with those modules.
_LAZY: dict[str, str] = {
    "Campaign": "lazaretto.campaign",
    "env": "lazaretto.lab",
    "evaluate": "lazaretto.bots.evaluation",
    "gym_env": "lazaretto.lab",
    "simulate": "lazaretto.lab.simulation",
    "vector_env": "lazaretto.lab",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'lazaretto' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
