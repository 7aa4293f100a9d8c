"""The games as a PettingZoo AEC environment. Importing this needs the `rl` extra."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv

from lazaretto.bots.native.loop import Driver
from lazaretto.engine import validation
from lazaretto.engine.chance import refuse_asking
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.record import find
from lazaretto.engine.rng import Rng
from lazaretto.games import rules_for
from lazaretto.lab.results import WON
from lazaretto.lab.spaces import LARGEST_FEATURE, PASS, spaces_for

RENDER_MODES = ("ansi", "human")


class Environment(AECEnv, EzPickle):  # type: ignore[misc]
    """An agent for each seat. All get +1 for a win and -1 for a loss."""

    def __init__(self, game: str, version: int, settings: Mapping[str, Any]) -> None:
        AECEnv.__init__(self)
        EzPickle.__init__(self, game, version, settings)
        options = dict(settings)
        players, difficulty, roles, seed, render_mode = (
            options.pop(name, None) for name in ("players", "difficulty", "roles", "seed", "render_mode")
        )
        rules = rules_for(game)
        self._spaces = spaces_for(rules.id, validation.whole(version, "version", 1, 1000))
        self._blank = rules.blank(players, difficulty, roles, options)
        refuse_asking(self._blank)
        if "board" in self._blank.options:  # Its cities would need other spaces.
            raise InvalidInput("board", "env-own-board")
        if unseen := self._spaces.unseen_setting(
            self._blank.seats, self._blank.difficulty, self._blank.options
        ):
            name, value = unseen
            raise InvalidInput(name, "env-cannot-express", version=version, value=f"{name}={value}")
        self._next_seed = validation.read_seed(seed)

        self.metadata = {
            "name": f"lazaretto_{rules.id}_v{version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode and validation.choice(
            render_mode, "render_mode", "choice", RENDER_MODES
        )
        self.action_names = self._spaces.actions
        self.observation_names = self._spaces.features
        self.possible_agents = [f"player_{seat}" for seat in range(self._blank.seats)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST_FEATURE, (len(self.observation_names),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deal as `lazaretto.new(seed=seed)` does. Without a seed, the next deal follows from the last."""
        deal = self._next_seed if seed is None else validation.read_seed(seed)
        self._next_seed = Rng(deal, stream=1 << 20).seed()
        state = self._blank.copy()
        state.begin(deal)
        self._driver = Driver(state)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self._driver.seat]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def view(self, agent: str) -> dict[str, Any]:
        """That seat's view, which a bot's `choose` takes."""
        return self._driver.state.view(self.possible_agents.index(agent))

    def action_for(self, move: object) -> int:
        """The action that makes a move, given as a bot returns it: None is the pass."""
        name = PASS if move is None else str(move)
        if name not in self._spaces.action_numbers:
            raise IllegalMove("env-no-action", value=validation.brief(name))
        return self._spaces.action_numbers[name]

    def observe(self, agent: str) -> dict[str, Any]:
        driver, view = self._driver, self.view(agent)
        mask = np.zeros(len(self.action_names), np.int8)
        if view["seat"] == driver.seat and view["outcome"] is None:
            numbers = self._spaces.action_numbers
            mask[[numbers[move] for move in view["moves"] if move in numbers]] = 1
            mask[numbers[PASS]] = driver.seat != driver.awaited
        held = driver.held and driver.held.action.verb
        return {"observation": self._spaces.encode(view | {"held": held}), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        driver = self._driver
        name = self.action_names[validation.whole(action, "action", 0, len(self.action_names) - 1)]
        if name == PASS and driver.seat == driver.awaited:
            raise IllegalMove("env-cannot-pass")
        driver.take(None if name == PASS else find(driver.state, name, driver.seat))
        self.agent_selection = self.possible_agents[driver.seat]
        if (outcome := driver.state.outcome) is not None:
            self.rewards = dict.fromkeys(self.agents, 1 if outcome == WON else -1)
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"outcome": outcome} for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """A spectator's view as JSON: returned in the mode "ansi", printed in "human"."""
        if self.render_mode is None:
            return None
        table = json.dumps(self._driver.state.view(None))
        if self.render_mode == "ansi":
            return table
        print(table)
        return None

    def close(self) -> None:
        """There is nothing to release."""
