"""What the guide learns from: the choices in wide searches, and which of them led to the best plans."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lazaretto.bots.native import self_play
from lazaretto.bots.native.guide import POSITION, Choices
from lazaretto.bots.native.logits import CERTAIN
from lazaretto.bots.native.nodes import Node
from lazaretto.bots.native.search import Search
from lazaretto.engine.domains import TAG
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

WIDTH = 1200
_EVERY = 3  # of a game's turns, as neighbours are alike
_DOUBT = 40.0  # so that it still finds what the last guide thought unlikely
_PLANS = 16
_SPREAD = 0.04  # in logits: a plan this far behind the best counts 1/e as much
_LEAST_SHARE = 0.02


@dataclass
class Lessons:
    """Groups of rivals, one after another. `shares` say how much of the best plans went through each."""

    sizes: list[int] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    cues: list[int] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    shares: list[float] = field(default_factory=list)

    def add(self, kinds: list[int], cues: list[int], values: list[float], shares: list[float]) -> None:
        if len(shares) > 1 and sum(shares) > _LEAST_SHARE:
            self.sizes.append(len(shares))
            self.kinds += [TAG.words[kind] for kind in kinds]
            self.cues += cues
            self.values += values
            self.shares += shares


def lessons_of(search: Search, state: State, record: dict[str, Any]) -> tuple[Lessons, Lessons]:
    """On moves and on positions, from some of a stored game's turns."""
    moves, positions = Lessons(), Lessons()
    search.doubt, searched = _DOUBT, (-1, "")
    for written in record["moves"]:
        move = self_play.written_move(state, written)
        if move is None:
            break
        moment = (state.turns, state.top().kind)
        due = moment != searched and (state.turns + record["number"]) % _EVERY == 0 and not state.picking()
        if due and search.evaluator.survey(state):
            searched, search.choices = moment, Choices()
            world = state.copy()
            search.evaluator.lay_open(world)
            search.run(world, world.all_moves(), WIDTH)
            _read(search.choices, search.ends(), moves, positions)
        state.apply(move)
    return moves, positions


def _read(choices: Choices, ends: list[Node], moves: Lessons, positions: Lessons) -> None:
    best = sorted(ends, key=lambda node: -node.value)[:_PLANS]
    if not best or abs(best[0].value) > CERTAIN / 3:
        return
    weights = np.exp([(node.value - best[0].value) / _SPREAD for node in best])
    onward: dict[Node, dict[Move, float]] = defaultdict(lambda: defaultdict(float))
    for node, share in zip(best, (weights / weights.sum()).tolist(), strict=True):
        while node.parent is not None and node.move is not None:
            onward[node.parent][node.move] += share
            node = node.parent
    for parent, tried, kinds, cues in choices.moves:
        if parent in onward:
            moves.add(kinds, cues, [0.0] * len(tried), [onward[parent].get(move, 0.0) for move in tried])
    for nodes in choices.layers:
        values = [max(node.value - best[0].value, -4.0) for node in nodes]
        shares = [sum(onward[node].values()) if node in onward else 0.0 for node in nodes]
        positions.add([POSITION] * len(nodes), [node.cues for node in nodes], values, shares)
