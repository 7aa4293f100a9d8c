"""A game's actions and observation for learning agents, as fixed by its `env-VERSION.toml`.

That file lists patterns such as `drive {city}` and `cubes.{city}.{colour}`, and the words for each gap. It
repeats the game's ids on purpose: whatever is added to a game later, a trained agent's numbers keep their
meaning. A released file is never edited.
"""

import itertools
import re
import tomllib
from collections.abc import Mapping
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lazaretto.bots.native.episode import LearningEpisode, observe_each
from lazaretto.engine import validation
from lazaretto.engine.chance import refuse_asking
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.moves import MoveBook
from lazaretto.engine.observing import Observer, ViewPath, paths_of
from lazaretto.engine.state import State

PASS = "pass"
_GAP = re.compile(r"\{([\w-]+)\}")
_MOST_OBSERVERS = 32


class Spaces:
    def __init__(self, game: str, version: int, data: dict[str, Any]) -> None:
        self.game = game
        self.version = version
        words: dict[str, list[str]] = {}
        for name, patterns in data["words"].items():  # Later sets may be made of earlier ones.
            words[name] = _expand(patterns, words)
        self.actions = (PASS, *_expand(data["actions"], words))
        self.features = tuple(_expand(data["observation"], words))
        self.action_numbers = {name: number for number, name in enumerate(self.actions)}
        self._observers: dict[MoveBook, Observer[Any]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return spaces_for, (self.game, self.version)

    def action_for(self, move: object) -> int:
        """The action that makes a move, given as a bot returns it: None is the pass."""
        name = PASS if move is None else str(move)
        if name not in self.action_numbers:
            raise IllegalMove("env-no-action", value=validation.brief(name))
        return self.action_numbers[name]

    def check(self, state: State) -> None:
        """Refuses a table that this version's agents could not play at."""
        refuse_asking(state)
        options = state.options or {}
        if "board" in options:  # Its cities would need other spaces.
            raise InvalidInput("board", "env-own-board")
        needs = [("players", "seat", str(state.seats), str(state.seats - 1))]
        if state.difficulty and "difficulty" in self._root.parts:
            needs.append(("difficulty", "difficulty", state.difficulty, state.difficulty))
        for name in ("expansions", "challenges"):
            needs += [(name, f"options.{name}", word, word) for word in options.get(name, ())]
        unseen = [(name, value) for name, path, value, word in needs if word not in self._root.at(path).words]
        house = self._root.at("options.house").parts
        for name, value in [
            *unseen,
            *(("house", key) for key in options.get("house", {}) if key not in house),
        ]:
            raise InvalidInput(name, "env-cannot-express", version=self.version, value=f"{name}={value}")

    def observer(self, state: State) -> Observer[Any]:
        if (observer := self._observers.get(state.book)) is None:
            if len(self._observers) >= _MOST_OBSERVERS:
                self._observers = {}
            observer = import_module(f"lazaretto.games.{self.game}.observer").observer(state, self._root)
            self._observers[state.book] = observer
        return observer

    def episode(self, start: State, is_dealt: bool, seed: int) -> LearningEpisode:
        return LearningEpisode(start, is_dealt, self.observer(start), self.action_numbers, seed)

    def rows(self, episodes: list[LearningEpisode]) -> tuple[NDArray[np.uint8], NDArray[np.int8]]:
        """The observation and the mask of the seat that chooses in each."""
        seen, legal = observe_each(episodes, len(self.features), len(self.actions))
        return (
            np.ndarray((len(episodes), len(self.features)), np.uint8, seen),
            np.ndarray((len(episodes), len(self.actions)), np.int8, legal),
        )

    @cached_property
    def _root(self) -> ViewPath:
        return paths_of(self.features)


@cache
def spaces_for(game: str, version: int) -> Spaces:
    source = files(f"lazaretto.games.{game}") / f"env-{version}.toml"
    if not source.is_file():
        raise InvalidInput("version", "env-version", game=game, version=validation.brief(version))
    return Spaces(game, version, tomllib.loads(source.read_text("utf-8")))


def _expand(patterns: list[str] | str, words: Mapping[str, list[str]]) -> list[str]:
    names = (
        _GAP.sub("{}", pattern).format(*filling)
        for pattern in (patterns.split() if isinstance(patterns, str) else patterns)
        for filling in itertools.product(*(words[gap] for gap in _GAP.findall(pattern)))
    )
    return list(dict.fromkeys(names))
