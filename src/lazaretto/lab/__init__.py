"""For researchers and designers: batches of bots' games, and the reinforcement-learning environments."""

from importlib import import_module
from types import ModuleType
from typing import Any

from lazaretto.engine.errors import InvalidInput


def env(game: str, version: int = 1, **options: Any) -> Any:
    """A PettingZoo AEC environment. It takes the keywords of `new`, `reward` and `render_mode`.

    >>> environment = env("pandemic", players=2)
    >>> environment.reset(seed=7)
    >>> environment.agents
    ['player_0', 'player_1']
    """
    return _module("environment", "env").Environment(game, version, options)


def gym_env(game: str, version: int = 1, **options: Any) -> Any:
    """A Gymnasium environment in which one agent plays the whole team. It takes the keywords of `env`.

    >>> environment = gym_env("pandemic")
    >>> observation, info = environment.reset(seed=7)
    >>> bool(environment.action_masks()[environment.action_for("drive miami")])
    True
    """
    return _module("gym_environments", "gym_env").TeamEnvironment(game, version, options)


def vector_env(game: str, count: int, version: int = 1, **options: Any) -> Any:
    """Gymnasium's `VectorEnv` over `count` games like those of `gym_env`, stepped in compiled code.

    >>> observations, info = vector_env("cure", 8).reset(seed=7)
    >>> observations.shape, info["action_mask"].shape
    ((8, 397), (8, 252))
    """
    return _module("gym_environments", "vector_env").VectorEnvironment(game, count, version, options)


def _module(name: str, field: str) -> ModuleType:
    try:
        return import_module(f"{__name__}.{name}")
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in ("gymnasium", "pettingzoo"):
            raise
        raise ImportError(str(InvalidInput(field, "needs-extra", extra="rl"))) from None
