"""For researchers and designers: batches of bots' games, and the reinforcement-learning environment."""

from typing import Any

from lazaretto.engine.errors import InvalidInput


def env(game: str, version: int = 1, **options: Any) -> Any:
    """A PettingZoo AEC environment with action masks. It takes the keywords of `new`, and `render_mode`.

    >>> environment = env("pandemic", players=2)
    >>> environment.reset(seed=7)
    >>> environment.agents
    ['player_0', 'player_1']
    """
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper
    except ImportError:
        raise ImportError(str(InvalidInput("env", "needs-extra", extra="rl"))) from None
    from lazaretto.lab.environment import Environment

    return OrderEnforcingWrapper(Environment(game, version, options))
