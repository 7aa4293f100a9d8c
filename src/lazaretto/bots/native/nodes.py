"""The positions that a search has reached, each as the moves that lead there."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.moves import Move
from lazaretto.engine.state import State


@mypyc_attr(acyclic=True)
class Node:
    def __init__(self, parent: Node | None, move: Move | None) -> None:
        self.parent = parent
        self.move = move
        self.state: State | None = None  # kept only while the search goes on from here
        self.value = 0.0
        self.length: i64 = 0 if parent is None else parent.length + 1
        self.helped: bool = parent is not None and parent.helped  # begins with another seat's move
        self.outcomes: list[Node] | None = None  # of a move that shows something new
        self.cures: i64 = 0  # the colours cured here
        self.beam_bucket: i64 = 0
        self.cues: i64 = 0  # see `guide`
        self.belief = 0.0  # the log of the guide's chance that the best plan goes through here
        self.key: i64 = 0
        self.neighbour: Node | None = None  # the next in its bucket of `TranspositionTable`

    def path(self) -> list[Move]:
        moves: list[Move] = []
        node: Node | None = self
        while node is not None and node.move is not None:
            moves.append(node.move)
            node = node.parent
        moves.reverse()
        return moves


class TranspositionTable:
    """Nodes by their positions' hashes. A `set` would make an object of each hash."""

    def __init__(self, buckets: i64) -> None:
        self._buckets: list[Node | None] = [None] * buckets

    def has(self, key: i64) -> bool:
        node = self._buckets[self._place(key)]
        while node is not None:
            if node.key == key:
                return True
            node = node.neighbour
        return False

    def add(self, key: i64, node: Node) -> None:
        place = self._place(key)
        node.key = key
        node.neighbour = self._buckets[place]
        self._buckets[place] = node

    def _place(self, key: i64) -> i64:
        return ((key ^ key >> 29) & 0xFFFFFF) * len(self._buckets) >> 24


def best_first(nodes: list[Node], values: list[float]) -> list[Node]:
    return [nodes[index] for index in sorted(range(len(nodes)), key=values.__getitem__, reverse=True)]
