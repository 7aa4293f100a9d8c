"""What the search has learned about where to look: a prior on moves, and on half-finished turns.

An evaluator describes either by *cues*: a few small numbers, packed in one. Each value of each cue has a
weight, and their sum is a logit among the rivals. That takes a few look-ups, and the move need not be made.
"""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.nodes import Node
from lazaretto.engine.domains import TAG
from lazaretto.engine.moves import Move

CUES: Final = 12
CUE_BITS: Final = 5
CUE_VALUES: Final = 32
STAGES: Final = 4  # the first cue, the actions left, also picks the weights of the others
NO_WEIGHT: Final = 128  # weights are bytes, to stay in the cache
STEPS_A_LOGIT: Final = 16.0
POSITION: Final = TAG.of("half-finished-turn")  # the kind of what is not a move
LEADS_BUCKET: Final[i64] = 1 << CUE_BITS * (CUES - 1)  # the last cue of a position is the search's own


def with_cue(cues: i64, place: i64, value: i64) -> i64:
    """`value` is under CUE_VALUES."""
    return cues | value << CUE_BITS * place


class Guide:
    """`weights` gives a kind's by stage, cue and value, or none if training has not met the kind.

    `sharpness` is the weight of a position's value.
    """

    def __init__(self, weights: Callable[[str], bytes], sharpness: float) -> None:
        self.sharpness = sharpness
        self._read = weights
        self._weights: list[bytes | None] = []

    def knows(self, kind: i64) -> bool:
        return len(self._of(kind)) > 0

    def _of(self, kind: i64) -> bytes:
        while len(self._weights) <= kind:
            self._weights.append(None)
        weights = self._weights[kind]
        if weights is None:
            weights = self._weights[kind] = self._read(TAG.words[kind])
        return weights

    def logit(self, kind: i64, cues: i64) -> float:
        weights = self._of(kind)
        place: i64 = min(cues & CUE_VALUES - 1, i64(STAGES - 1)) * CUES * CUE_VALUES
        total: i64 = 0
        while cues:  # a cue's value 0 has no weight
            weight: i64 = weights[place + (cues & CUE_VALUES - 1)]
            total += weight - NO_WEIGHT
            cues >>= CUE_BITS
            place += CUE_VALUES
        return float(total) / STEPS_A_LOGIT


def log_sum(logits: list[float]) -> float:
    """What a softmax takes off each."""
    most = -1e9
    for logit in logits:
        most = max(most, logit)
    total = 0.0
    for logit in logits:
        if logit > most - 8.0:
            total += math.exp(logit - most)
    return most + math.log(total)


class Choices:
    """What a search chose among, for the guide to learn from."""

    def __init__(self) -> None:
        self.moves: list[tuple[Node, list[Move], list[int], list[int]]] = []  # with their kinds and cues
        self.layers: list[list[Node]] = []
