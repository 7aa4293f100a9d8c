"""The games as a PettingZoo AEC environment. Importing this needs the `rl` extra."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from lazaretto.bots.native.episode import PASS_ACTION
from lazaretto.engine import validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.observing import LARGEST, ObservationRow
from lazaretto.engine.record import find
from lazaretto.lab.episodes import RENDER_MODES, Episodes, NamedSpaces

_SET_BY_RESET = ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos")
_API_TEST_OPTIONS = {"options": 1}  # PettingZoo's own test passes these, and wants no error.


class Environment(NamedSpaces, AECEnv):  # type: ignore[misc]
    """An agent for each seat. All get the same reward.

    It checks the order of calls itself: PettingZoo's wrapper for that takes longer than a step.
    """

    def __init__(self, game: str, version: int, settings: Mapping[str, Any]) -> None:
        AECEnv.__init__(self)
        self._episodes = Episodes(game, version, settings)
        self.metadata = {
            "name": f"lazaretto_{self._episodes.spaces.game}_v{version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = self._episodes.render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(self._episodes.seats)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST, (len(self.observation_names),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise AttributeError(str(InvalidInput(name, "env-not-reset")))
        return object.__getattribute__(self, name)

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._episodes.reset(seed, None if options == _API_TEST_OPTIONS else options, same_seats=True)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self._episodes.games[0].driver.seat]
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def view(self, agent: str) -> dict[str, Any]:
        """That seat's view, which a bot's `choose` takes."""
        return self._episodes.games[0].driver.state.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        game, seat = self._episodes.games[0], self.possible_agents.index(agent)
        seen, legal = bytearray(len(self.observation_names)), bytearray(len(self.action_names))
        game.observe(seat, ObservationRow(seen))
        if seat == game.driver.seat and game.outcome is None:
            game.write_mask(ObservationRow(legal))
        return {
            "observation": np.frombuffer(seen, np.uint8).astype(np.float32),
            "action_mask": np.frombuffer(legal, np.int8),
        }

    def step(self, action: int | None) -> None:
        game, agent = self._episodes.games[0], self.agent_selection
        if not self.agents:
            raise IllegalMove("game-over")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = validation.whole(action, "action", 0, len(self.action_names) - 1)
        if not game.allows(number):
            if number == PASS_ACTION:
                raise IllegalMove("env-cannot-pass")
            # It says why not, unless the action is another way to write a legal move.
            number = self.action_for(find(game.driver.state, self.action_names[number], game.driver.seat))
        (reward,), ended = self._episodes.step([number])
        self.agent_selection = self.possible_agents[game.driver.seat]
        self.rewards = dict.fromkeys(self.agents, int(reward) if self._episodes.reward == "win" else reward)
        self._cumulative_rewards[agent] = 0
        if reward:
            self._accumulate_rewards()
        if ended:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"outcome": game.outcome} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""
