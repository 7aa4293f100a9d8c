"""Gymnasium's environments, in which one agent plays the team. Importing this needs the `rl` extra."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from lazaretto.engine import validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.observing import LARGEST
from lazaretto.lab.episodes import RENDER_MODES, Episodes, NamedSpaces, is_one_each

MOST_GAMES = 65_536
Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


def _metadata() -> dict[str, Any]:
    return {"render_modes": list(RENDER_MODES), "render_fps": 1}


def _spaces(episodes: Episodes) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    features, actions = len(episodes.spaces.features), len(episodes.spaces.actions)
    return spaces.Box(0, LARGEST, (features,), np.float32), spaces.Discrete(actions)


class TeamEnvironment(NamedSpaces, gymnasium.Env[Observation, Any]):
    """The agent is shown, and chooses for, whichever seat is asked."""

    def __init__(self, game: str, version: int, settings: Mapping[str, Any]) -> None:
        self._episodes = Episodes(game, version, settings)
        self.metadata = _metadata()
        self.render_mode = self._episodes.render_mode
        self.observation_space, self.action_space = _spaces(self._episodes)
        named = self._episodes.spaces
        keywords = {"game": named.game, "version": named.version, **settings}
        self.spec = EnvSpec(f"lazaretto/{named.game}-v{named.version}", "lazaretto:gym_env", kwargs=keywords)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        self._episodes.reset(seed, options)
        super().reset(seed=None if seed is None else validation.read_seed(seed))
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        if self._episodes.games[0].outcome is not None:
            raise IllegalMove("game-over")
        number = validation.whole(action, "action", 0, len(self.action_names) - 1)
        (reward,), ended = self._episodes.step([number])
        observation, info = self._observe()
        return observation, reward, bool(ended), False, info

    def action_masks(self) -> Flags:
        return self._episodes.spaces.rows(self._episodes.games)[1].ravel().view(np.bool_)

    def view(self) -> dict[str, Any]:
        """That of the seat to choose, which a bot's `choose` takes."""
        driver = self._episodes.games[0].driver
        return driver.state.view(driver.seat)

    def render(self) -> Any:
        return self._episodes.render()

    def _observe(self) -> tuple[Observation, Info]:
        seen, legal = self._episodes.spaces.rows(self._episodes.games)
        outcome = self._episodes.games[0].outcome
        if self.render_mode == "human":
            self.render()
        return seen[0].astype(np.float32), {"action_mask": legal[0]} | (
            {"outcome": outcome} if outcome else {}
        )


class VectorEnvironment(NamedSpaces, VectorEnv[Observation, Any, Any]):
    """A game that has ended starts again at its next step, which ignores its action."""

    def __init__(self, game: str, count: int, version: int, settings: Mapping[str, Any]) -> None:
        self.num_envs = validation.whole(count, "count", 1, MOST_GAMES)
        self._episodes = Episodes(game, version, settings, self.num_envs)
        self.metadata = _metadata() | {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = self._episodes.render_mode
        self.single_observation_space, self.single_action_space = _spaces(self._episodes)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Observation, Info]:
        self._episodes.reset(seed, options)
        super().reset(seed=None if seed is None or is_one_each(seed) else validation.read_seed(seed))
        return self._observe()

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        rewards, ended = self._episodes.step(self._read(actions))
        observations, info = self._observe()
        terminated = np.zeros(self.num_envs, np.bool_)
        if ended:
            terminated[ended] = True
            info["outcome"], info["_outcome"] = np.full(self.num_envs, None), terminated.copy()
            info["outcome"][ended] = [self._episodes.games[place].outcome for place in ended]
        return observations, np.array(rewards), terminated, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> Flags:
        return self._episodes.spaces.rows(self._episodes.games)[1].view(np.bool_)

    def render(self) -> Any:
        tables = tuple(self._episodes.render(place) for place in range(self.num_envs))
        return None if None in tables else tables

    def _read(self, actions: Any) -> list[int]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise InvalidInput("actions", "env-actions", count=self.num_envs)
        for extreme in (given.min(), given.max()):
            validation.whole(int(extreme), "actions", 0, len(self.action_names) - 1)
        numbers: list[int] = given.tolist()
        return numbers

    def _observe(self) -> tuple[Observation, Info]:
        seen, legal = self._episodes.spaces.rows(self._episodes.games)
        if self.render_mode == "human":
            self.render()
        return seen.astype(np.float32), {
            "action_mask": legal,
            "_action_mask": np.ones(self.num_envs, np.bool_),
        }
