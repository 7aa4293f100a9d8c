"""What the three environments share: their settings, their games, and how those start and are rewarded."""

import copy
import json
from collections.abc import Mapping, Sequence
from typing import Any, Self

from lazaretto import pictures
from lazaretto.api import Game, from_position
from lazaretto.bots.native.episode import ILLEGAL, LearningEpisode, step_each
from lazaretto.bots.native.loop import Driver
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.lab.spaces import spaces_for

RENDER_MODES = ("ansi", "human", "text")
REWARDS = ("win", "cures", "evaluate")
CURE_REWARD = 0.25
_OWN_KEYWORDS = ("players", "difficulty", "roles", "seed", "reward", "render_mode")


class Episodes:
    """`count` games with the same settings. It pickles, with its games as they stand."""

    def __init__(self, game: str, version: object, settings: Mapping[str, Any], count: int = 1) -> None:
        options = dict(settings)
        players, difficulty, roles, seed, reward, mode = (options.pop(name, None) for name in _OWN_KEYWORDS)
        self.spaces = spaces_for(rules_for(game).id, validation.whole(version, "version", 1, 1000))
        self._deal = copy.deepcopy((players, difficulty, roles, options))
        self._blank = self._checked_blank()
        self.seats = self._blank.seats
        self.count = count
        self.reward = validation.choice("win" if reward is None else reward, "reward", "choice", REWARDS)
        self.render_mode = mode and validation.choice(mode, "render_mode", "choice", RENDER_MODES)
        self._first_seeds = self._seeds_from(validation.read_seed(seed))
        self._games: list[LearningEpisode] = []
        self._chances: list[float] = []

    @property
    def games(self) -> list[LearningEpisode]:
        if not self._games:
            raise InvalidInput("env", "env-not-reset")
        return self._games

    def reset(self, seed: Any, options: object, same_seats: bool = False) -> None:
        """Deals as `lazaretto.new(seed=seed)` does. Without a seed, each next deal follows from the last."""
        seeds = [game.next_seed for game in self._games] or self._first_seeds
        if is_one_each(seed):
            given = self._one_each(seed, "seed")
            seeds = [
                old if new is None else validation.read_seed(new)
                for old, new in zip(seeds, given, strict=True)
            ]
        elif seed is not None:
            seeds = self._seeds_from(validation.read_seed(seed))
        position: Any = validation.keyed(options, "options", ("position",), "option").get("position")
        if is_one_each(position):
            starts = [self._start(one, same_seats) for one in self._one_each(position, "options.position")]
        else:
            starts = [self._start(position, same_seats)] * self.count
        self._games = [
            self.spaces.episode(start, start is not self._blank, seed)
            for start, seed in zip(starts, seeds, strict=True)
        ]
        self._chances = self._evaluate() if self.reward == "evaluate" else []

    def step(self, actions: list[int]) -> tuple[list[float], list[int]]:
        """The rewards, and the places of the games that it ended. One that had ended before starts again."""
        if self.reward != "evaluate":
            return step_each(self.games, actions, CURE_REWARD if self.reward == "cures" else 0.0)
        restarting = [game.outcome is not None for game in self.games]
        _, ended = step_each(self.games, actions, 0.0)
        before, self._chances = self._chances, self._evaluate()
        changes = zip(self._games, restarting, before, self._chances, strict=True)
        rewards = [
            0.0 if fresh else -1.0 if game.outcome == ILLEGAL else new - old
            for game, fresh, old, new in changes
        ]
        return rewards, ended

    def render(self, place: int = 0) -> str | None:
        """What a spectator sees: as a text board, or as JSON, which the mode "human" prints."""
        if self.render_mode is None:
            return None
        state = self.games[place].driver.state
        table = pictures.as_text(state) if self.render_mode == "text" else json.dumps(state.view(None))
        if self.render_mode != "human":
            return table
        print(table)
        return None

    def _evaluate(self) -> list[float]:
        """For a spectator, as the reward is shared and must tell nobody of a hidden hand."""
        from lazaretto.bots.evaluation import chances

        return chances([(game.driver.state, NONE) for game in self._games])

    def _checked_blank(self) -> State:
        blank: State = rules_for(self.spaces.game).blank(*self._deal)
        self.spaces.check(blank)
        return blank

    def _seeds_from(self, first: int) -> list[int]:
        return [(first + place) % (validation.MAX_SEED + 1) for place in range(self.count)]

    def _one_each(self, given: Sequence[Any], field: str) -> Sequence[Any]:
        if len(given) != self.count:
            raise InvalidInput(field, "env-one-each", count=self.count, found=len(given))
        return given

    def _start(self, position: Any, same_seats: bool) -> State:
        if position is None:
            return self._blank
        field = "options.position"
        if isinstance(position, Mapping) and "prompt" in position:
            raise InvalidInput(field, "env-view-position")
        state = (position if isinstance(position, Game) else from_position(position))._record.state
        if state.rules.id != self.spaces.game:
            raise InvalidInput(field, "env-other-game", found=state.rules.id, game=self.spaces.game)
        if state.outcome is not None:
            raise InvalidInput(field, "env-position-over")
        self.spaces.check(state)
        playable = any(move.text in self.spaces.action_numbers for move in state.moves(state.seat()))
        if not playable or not self.spaces.observer(state).is_single_game(state):
            raise InvalidInput(field, "env-campaign-position")
        if same_seats and state.seats != self.seats:
            raise InvalidInput(field, "env-other-players", found=state.seats, players=self.seats)
        return state

    # States do not pickle, so they go as snapshots.

    def __getstate__(self) -> dict[str, Any]:
        games = [
            (
                game.start.snapshot() if game.is_dealt else None,
                game.driver.state.snapshot(),
                game.driver.progress(),
                game.next_seed,
                game.outcome,
            )
            for game in self._games
        ]
        return vars(self) | {"_blank": None, "_games": games}

    def __setstate__(self, data: dict[str, Any]) -> None:
        vars(self).update(data, _games=[])
        self._blank = self._checked_blank()
        restore = self._blank.rules.restore
        for start, state, progress, next_seed, outcome in data["_games"]:
            game = self.spaces.episode(restore(start) if start else self._blank, bool(start), 0)
            game.driver = Driver(restore(state))
            game.driver.resume(*progress)
            game.refresh()
            game.next_seed, game.outcome = next_seed, outcome
            self._games.append(game)


def is_one_each(given: object) -> bool:
    return isinstance(given, list | tuple | range) or getattr(given, "ndim", 0) == 1


class NamedSpaces:
    """What each environment adds to its library's interface."""

    _episodes: Episodes

    @property
    def action_names(self) -> tuple[str, ...]:
        return self._episodes.spaces.actions

    @property
    def observation_names(self) -> tuple[str, ...]:
        return self._episodes.spaces.features

    def action_for(self, move: object) -> int:
        """The action that makes a move, given as a bot returns it: None is the pass."""
        return self._episodes.spaces.action_for(move)

    def __copy__(self) -> Self:
        """A copy never shares its game."""
        return copy.deepcopy(self)
