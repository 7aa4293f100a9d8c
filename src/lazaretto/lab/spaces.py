"""A game's actions and observation for learning agents, as fixed by its `env-VERSION.toml`.

That file lists patterns such as `drive {city}` and `cubes.{city}.{colour}`, and the words for each gap. It
repeats the game's ids on purpose: whatever is added to a game later, a trained agent's numbers keep their
meaning. A released file is never edited.
"""

import itertools
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput

PASS = "pass"
LARGEST_FEATURE = 255
_GAP = re.compile(r"\{([\w-]+)\}")


class Spaces:
    def __init__(self, data: dict[str, Any]) -> None:
        words: dict[str, list[str]] = {}
        for name, patterns in data["words"].items():  # Later sets may be made of earlier ones.
            words[name] = _expand(patterns, words)
        self.actions = (PASS, *_expand(data["actions"], words))
        self.features = tuple(_expand(data["observation"], words))
        self.action_numbers = {name: number for number, name in enumerate(self.actions)}
        self._feature_numbers = {name: number for number, name in enumerate(self.features)}
        self._keys = {re.split("[.=#]", feature)[0] for feature in self.features}

    def unseen_setting(
        self, players: int, difficulty: str | None, options: Mapping[str, Any]
    ) -> tuple[str, str] | None:
        """The name and value of one that came after this version, whose agents could not play by it."""
        needs = [("players", str(players), f"seat={players - 1}")]
        if "difficulty" in self._keys:
            needs.append(("difficulty", str(difficulty), f"difficulty={difficulty}"))
        for name in ("expansions", "challenges"):
            needs += [(name, word, f"options.{name}={word}") for word in options.get(name, ())]
        for key, value in options.get("house", {}).items():
            needs.append(("house", key, next(flatten(f"options.house.{key}", value))[0]))
        return next(
            ((name, value) for name, value, feature in needs if feature not in self._feature_numbers), None
        )

    def encode(self, view: Mapping[str, Any]) -> NDArray[np.float32]:
        vector = np.zeros(len(self.features), np.float32)
        for key in self._keys & view.keys():
            for name, value in flatten(key, view[key]):
                if (number := self._feature_numbers.get(name)) is not None:
                    vector[number] += value
        return np.clip(vector, 0, LARGEST_FEATURE, out=vector)


@cache
def spaces_for(game: str, version: int) -> Spaces:
    source = files(f"lazaretto.games.{game}") / f"env-{version}.toml"
    if not source.is_file():
        raise InvalidInput("version", "env-version", game=game, version=validation.brief(version))
    return Spaces(tomllib.loads(source.read_text("utf-8")))


def flatten(path: str, value: object) -> Iterator[tuple[str, float]]:
    """A view's data as named numbers.

    `a.b` is a number, a flag or a list's length; `a.b=word` counts a word; `a.b#0=word` gives its place.

    >>> dict(flatten("players", [{"city": "paris", "hand": ["lima"]}]))
    {'players.0.city=paris': 1, 'players.0.hand=lima': 1, 'players.0.hand#0=lima': 1, 'players.0.hand': 1}
    """
    if isinstance(value, str):
        yield f"{path}={value}", 1
    elif isinstance(value, int | float):
        yield path, value
        yield f"{path}={value}", 1
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from flatten(f"{path}.{key}", item)
    elif isinstance(value, list):
        if all(isinstance(item, str | int) for item in value):
            for place, item in enumerate(value):
                yield f"{path}={item}", 1
                yield f"{path}#{place}={item}", 1
            yield path, len(value)
        else:
            for place, item in enumerate(value):
                yield from flatten(f"{path}.{place}", item)


def _expand(patterns: list[str] | str, words: Mapping[str, list[str]]) -> list[str]:
    names = (
        _GAP.sub("{}", pattern).format(*filling)
        for pattern in (patterns.split() if isinstance(patterns, str) else patterns)
        for filling in itertools.product(*(words[gap] for gap in _GAP.findall(pattern)))
    )
    return list(dict.fromkeys(names))
