"""The network's chance of winning, for one view or a batch."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping
from random import Random
from statistics import fmean
from typing import Any, overload

from lazaretto.bots import registry
from lazaretto.bots.chances import Calibration
from lazaretto.bots.native.search import Search
from lazaretto.bots.weights_files import weights_file
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games import load_view

_DEALS = 8  # where the value depends on what the seat cannot see
_BATCH = 512
_UNFINISHED = ("pick", "discard")


class _Searches(threading.local):
    """Each thread's own, as an evaluator keeps caches and half-written batches."""

    def __init__(self) -> None:
        self.by_weights: dict[tuple[str, object], Search] = {}

    def of(self, game: str) -> Search:
        key = game, weights_file(game)
        if key not in self.by_weights:
            self.by_weights[key] = registry.planner(game, "quick").search
        return self.by_weights[key]


_SEARCHES = _Searches()


@overload
def evaluate(view: Mapping[str, Any]) -> float: ...
@overload
def evaluate(view: Iterable[Mapping[str, Any]]) -> list[float]: ...
def evaluate(view: Mapping[str, Any] | Iterable[Mapping[str, Any]]) -> float | list[float]:
    """The chance of winning from this table, if the turn's remaining actions went unused. It does not search.

    Given a list of views it returns a list, and sooner.

    >>> import lazaretto
    >>> easy, hard = (lazaretto.new(difficulty=one, seed=7).view(0) for one in ("introductory", "heroic"))
    >>> evaluate(easy) > evaluate(hard)
    True
    """
    if isinstance(view, Mapping):
        return chances([_seen(view)])[0]
    if isinstance(view, str | bytes) or not isinstance(view, Iterable):
        raise InvalidInput("view", "not-a-view")
    return chances([_seen(one) for one in view])


def _seen(view: Mapping[str, Any]) -> tuple[State, int]:
    return load_view(view), NONE if view["seat"] is None else view["seat"]


def chances(tables: list[tuple[State, int]]) -> list[float]:
    """For each state and seat. It uses only what that seat knows."""
    found = [float(state.outcome == "won") for state, _ in tables]
    alike = defaultdict(list)  # The rows of a batch must be of one box.
    for index, (state, _) in enumerate(tables):
        if state.outcome is None:
            alike[state.book].append(index)
    for indices in alike.values():
        for start in range(0, len(indices), _BATCH):
            batch = indices[start : start + _BATCH]
            for index, chance in zip(batch, _scored([tables[index] for index in batch]), strict=True):
                found[index] = chance
    return found


def _scored(tables: list[tuple[State, int]]) -> list[float]:
    game = tables[0][0].rules.id
    search = _SEARCHES.of(game)
    evaluator = search.evaluator
    worlds = [_worlds(search, state, seat) for state, seat in tables]
    bonuses = []
    for world in (world for each in worlds for world in each if world.outcome is None):
        evaluator.describe(world)
        bonuses.append(evaluator.bonus(world))
    logits = map(sum, zip(search.score(evaluator) if bonuses else [], bonuses, strict=True))
    found = []
    for (state, seat), each in zip(tables, worlds, strict=True):
        chance = Calibration(evaluator, state, seat).chance
        found.append(
            fmean(
                [float(world.outcome == "won") if world.outcome else chance(next(logits)) for world in each]
            )
        )
    return found


def _worlds(search: Search, state: State, seat: int) -> list[State]:
    """Tables that the network can value: with every hand open, and nothing half done."""
    hidden = search.evaluator.has_secrets(state) or state.awaits_chance()
    if not hidden and state.top().kind not in _UNFINISHED:
        return [state]
    worlds, rng, lots = [], Rng(0), Random(0)
    for _ in range(_DEALS):
        world = state.determinize(seat, rng)
        search.evaluator.lay_open(world)
        while odds := world.odds():
            world.apply(lots.choices(world.all_moves(), list(odds.values()))[0])
        world.asks = False
        while world.outcome is None and world.top().kind in _UNFINISHED:
            moves = world.moves(world.seat())
            search.step(world, (search.evaluator.options(world, moves, None) or moves)[0])
        worlds.append(world)
        if not hidden and world.reveals == state.reveals:
            break  # Every deal would end alike.
    return worlds
