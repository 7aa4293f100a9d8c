"""Looking for a win with every card and die known: a beam over whole turns, played on the true deal."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from lazaretto.bots import registry
from lazaretto.bots.native.evaluator import closes
from lazaretto.bots.native.search import Plan, follow
from lazaretto.engine.chance import refuse_asking
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

# For each try, the tables kept after a turn and the ways in which each is played on. The last repeats.
_BEAMS = ((1, 1), (1, 4), (2, 5), (4, 6), (6, 8), (8, 10))
_POSITIONS = 100  # scored in each layer of a turn's search
_GLANCE = 20  # and of the search that values a table
_NOISE = 0.25  # in logits, so that tries of one width differ
_MOST_MOVES = 5_000


@dataclass
class _Line:
    state: State
    moves: list[Move]


def find_win(state: State, tries: int) -> list[Move] | None:
    """Moves of every seat that win from here. Most deals fall to a narrow beam, so those come first."""
    for number in range(tries):
        if (moves := try_once(state, number)) is not None:
            return moves
    return None


def try_once(state: State, number: int) -> list[Move] | None:
    """One of `find_win`'s tries. They are independent, and each gives the same answer every time."""
    refuse_asking(state)
    return _TurnBeam(state.rules.id, number).run(state)


class _TurnBeam:
    def __init__(self, game: str, number: int) -> None:
        self.search = registry.planner(game, "quick").search
        self.evaluator = self.search.evaluator
        self.width, self.ways = _BEAMS[min(number, len(_BEAMS) - 1)]
        self.noise = _NOISE if number >= len(_BEAMS) else 0.0
        self.chance = random.Random(number)

    def run(self, state: State) -> list[Move] | None:
        beam = [_Line(state, [])] if state.outcome is None else []
        while beam:
            reached: dict[int, _Line] = {}
            for line in beam:
                for onward in self._turn_ends(line, line.state.turns, self.ways):
                    if onward.state.outcome == "won":
                        return onward.moves
                    if onward.state.outcome is None and len(onward.moves) < _MOST_MOVES:
                        reached.setdefault(self.evaluator.key(onward.state), onward)
            beam = self._best(list(reached.values()))
        return None

    def _turn_ends(self, line: _Line, turn: int, ways: int) -> Iterator[_Line]:
        """Some `ways` to play on until the next turn begins, shared out among the best plans."""
        while line.state.outcome is None and line.state.turns == turn:
            first, *others = self._plans(line.state, ways)
            share = ways // (len(others) + 1)
            for plan in others:
                yield from self._turn_ends(self._after(line, plan), turn, max(share, 1))
            line, ways = self._after(line, first), max(ways - share * len(others), 1)
        yield line

    def _plans(self, state: State, count: int) -> list[list[Move]]:
        moves = state.all_moves()
        if len(moves) == 1:
            return [moves]
        if offhand := self.evaluator.offhand(state, state.moves(state.seat())):
            return [[offhand]]
        table = self._laid_open(state)
        if self.evaluator.might_win(table) and (win := self.evaluator.winning_line(table, -1, [])):
            return [win]
        self.search.run(table, table.all_moves(), _POSITIONS)
        self.search.add_cures(table.moves(table.seat()), _POSITIONS, [])
        plans: list[Plan | None] = [self.search.best(True)]
        if count > 1:
            plans += [*self.search.curing(), *self.search.leading(count, 2)]
        distinct = dict.fromkeys(tuple(plan.moves) for plan in plans if plan)
        return [list(plan) for plan in distinct][:count] or [[]]

    def _after(self, line: _Line, plan: list[Move]) -> _Line:
        state, moves = line.state.copy(), line.moves.copy()
        follow(state, plan, moves)
        if len(moves) == len(line.moves):  # The plan counted on open hands.
            legal = state.moves(state.seat())
            follow(state, [next(filter(closes, legal), legal[0])], moves)
        return _Line(state, moves)

    def _best(self, lines: list[_Line]) -> list[_Line]:
        """Each is judged after its true draws, which is how the known cards guide the beam."""
        if len(lines) <= self.width:
            return lines
        values = [self._value(line.state) + self.chance.gauss(0, self.noise) for line in lines]
        order = sorted(range(len(lines)), key=values.__getitem__, reverse=True)
        return [lines[index] for index in order[: self.width]]

    def _value(self, state: State) -> float:
        table = self._laid_open(state)
        self.search.run(table, table.all_moves(), _GLANCE)
        plan = self.search.best(True)
        return plan.value if plan else 0.0

    def _laid_open(self, state: State) -> State:
        table = state.copy()
        self.evaluator.lay_open(table)
        return table
