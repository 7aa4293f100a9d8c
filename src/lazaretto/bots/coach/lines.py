"""A plan followed on an imagined table, as far as can be foreseen."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lazaretto.bots.advice import Adviser
from lazaretto.bots.native.evaluator import closes
from lazaretto.engine import validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.record import find, play
from lazaretto.engine.state import State


@dataclass
class Line:
    state: State  # before `leap`, or else after all the moves
    moves: list[Move] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)  # up to `state`
    leap: Move | None = None  # the last move, if chance follows it

    @property
    def finished(self) -> bool:
        return self.leap is not None or self.state.outcome is not None

    def then(self, move: Move) -> "Line":
        entry = play(self.state, move)
        assert entry.after is not None
        if closes(move) or entry.new_turn or entry.after.reveals != self.state.reveals:
            return Line(self.state, [*self.moves, move], self.facts, move)
        return Line(entry.after, [*self.moves, move], self.facts + entry.facts)


def read_line(adviser: Adviser, plan: Sequence[object]) -> Line:
    """The plan as far as the first move that shows something new, or that counts on an unseen card."""
    evaluator, world = adviser.evaluator, adviser.world
    guesses, in_sight = evaluator.guesses(world, adviser.seat), evaluator.in_plain_sight(world)
    start = world.copy()
    evaluator.lay_open(start)
    line = Line(start)
    for number, text in enumerate(plan, 1):
        if line.finished:
            break
        if not isinstance(text, Move | str):
            raise IllegalMove("not-a-move", value=validation.brief(text))
        awaited = line.state.seat()
        if awaited != adviser.seat and not in_sight >> awaited & 1 and line.moves:
            break
        try:
            move = find(line.state, text)
        except IllegalMove as refusal:
            if guesses and refusal.code == "other-lacks-card":
                break
            refusal.field = f"plan[{number - 1}]"
            raise
        if move in guesses:
            break
        if move.seat != adviser.seat and not in_sight >> move.seat & 1:
            raise InvalidInput(f"plan[{number - 1}]", "hand-not-shown")
        line = line.then(move)
    return line


def completed(adviser: Adviser, line: Line) -> Line:
    """A plan that stops short, with the best moves that can follow. Hidden hands leave that open."""
    search = adviser.planner.search
    while not line.finished and adviser.sees_all():
        state = line.state
        moves = state.moves(state.seat())
        search.run(state, moves, adviser.planner.effort.width)
        search.add_cures(moves, adviser.planner.effort.width, [])
        best = search.best(False)
        for move in best.moves if best and best.moves else moves[:1]:
            line = line if line.finished else line.then(move)
    return line
