"""The search of a turn: every distinct position within reach, layer by layer, valued in batches."""

from __future__ import annotations

import gc
import math
from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.evaluator import Evaluator, closes, hash_step, listed
from lazaretto.bots.native.guide import LEADS_BUCKET, POSITION, Choices, Guide, log_sum
from lazaretto.bots.native.logits import chance_of, final_value, logit_of
from lazaretto.bots.native.luck import LuckMeter
from lazaretto.bots.native.nodes import Node, TranspositionTable, best_first
from lazaretto.engine.bits import has, only
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_HASTE: Final = 0.002  # what a move costs, so that of equal plans the shorter is played
_BUCKET_BONUS: Final = 0.35  # with no guide
# A move is tried if its chance of being on the best plan is over one in this times the width.
_DOUBT: Final = 6.0
_MOST_LAYERS: Final = 12
_MOST_PICKS: Final = 12
_FEW_MOVES: Final = 10  # the decision at hand tries every one of so few


class Plan:
    def __init__(self, moves: list[Move], value: float, cures: i64 = 0) -> None:
        self.moves = moves
        self.value = value  # a logit
        self.cures = cures  # the colours that it cures


class Search:
    """`score` reads and empties the evaluator's batches, and gives a logit for each position."""

    def __init__(self, evaluator: Evaluator[Any], score: Callable[[Evaluator[Any]], list[float]]) -> None:
        self.evaluator = evaluator
        self.score = score
        self.guide: Guide | None = None
        self.choices: Choices | None = None  # kept for training
        self.doubt = _DOUBT
        self.scored: i64 = 0  # positions, ever
        self._least_belief = 0.0
        self._root = Node(None, None)
        self._seen = TranspositionTable(1)
        self._ends: list[Node] = []
        self._unscored: list[Node] = []
        self._gambles: list[Node] = []
        self._open: list[Node] = []
        self._spare: list[State] = []  # writing over one costs half as much as making and freeing another

    def run(self, state: State, moves: list[Move], width: i64) -> None:
        """Searches the plans that begin with one of these moves, scoring some `width` positions a layer."""
        collecting = gc.isenabled()
        gc.disable()  # the search makes no cycles, and collections would take a third of its time
        try:
            self._run(state, moves, width)
        finally:
            if collecting:
                gc.enable()

    def add_cures(self, moves: list[Move], width: i64, guesses: list[Move]) -> None:
        """Adds to the last search a plan for each cure that the awaited seat can make, if it found none."""
        state = self._root.state
        if state is None:
            return
        found = self._root.cures
        for node in self._ends:
            if (
                node.cures & ~found
                and not node.helped
                and not any(listed(move, guesses) for move in node.path())
            ):
                found |= node.cures
        barred = guesses + [move for move in state.moves(state.seat()) if not listed(move, moves)]
        for colour in range(self.evaluator.colour_count(state)):
            line = (
                []
                if has(found, colour)
                else self.evaluator.curing_line(state, colour, only(state.seat()), barred)
            )
            if line:
                node = self._root
                for move in line[:-1]:
                    node = Node(node, move)
                self._try(node, self._replay(node), line[-1:])
                self._deepen(width)

    def curing(self) -> list[Plan]:
        """The awaited seat's best plan for each set of cures that it can make."""
        best: dict[int, Node] = {}
        for node in self._ends:
            new = node.cures & ~self._root.cures != 0 and not node.helped
            if new and (node.cures not in best or node.value > best[node.cures].value):
                best[node.cures] = node
        return [self._plan(node, self._after(node)) for node in best.values()]

    def ends(self) -> list[Node]:
        """Where each plan of the last search ends."""
        return self._ends

    def best(self, helped: bool) -> Plan | None:
        """Of the last search: of all plans, or only of those that the awaited seat can begin."""
        best: Node | None = None
        for node in self._ends:
            if (best is None or node.value > best.value) and (helped or not node.helped):
                best = node
        return None if best is None else self._plan(best, self._after(best))

    def leading(self, count: i64, alike: i64) -> list[Plan]:
        """The awaited seat's best plans, with no more than `alike` that achieve the same."""
        plans: list[Plan] = []
        gists: dict[int, int] = {}
        ends = [node for node in self._ends if not node.helped]
        for node in best_first(ends, [node.value for node in ends])[: 40 * count]:
            after = self._after(node)
            outcome_hash = self.evaluator.outcome_hash(after) if node.outcomes is None else -id(node)
            gists[outcome_hash] = gists.get(outcome_hash, 0) + 1
            if gists[outcome_hash] <= alike:
                plans.append(self._plan(node, after))
                if len(plans) == count:
                    break
        return plans

    def value_all(self, state: State, plans: list[Plan]) -> list[float]:
        """The plans' values on another deal. Any of their moves that is not legal there is left out."""
        nodes = [self._end_of(plan, state) for plan in plans]
        self._score()
        return [node.value for node in nodes]

    def total_chances(self, worlds: list[State], plans: list[Plan]) -> list[float]:
        """Each plan's chances of winning, summed over several deals and scored in one batch."""
        nodes = [self._end_of(plan, world) for world in worlds for plan in plans]
        self._score()
        totals = [0.0] * len(plans)
        for index, node in enumerate(nodes):
            totals[index % len(plans)] += chance_of(node.value)
        return totals

    def step(self, state: State, move: Move) -> None:
        """Like `state.apply`, but stops where the evaluator halts."""
        move.action.apply(state, move)
        while state.outcome is None and not self.evaluator.halts(state):
            if state.top().advance(state):
                return

    def left_out(self, state: State) -> float:
        """Logits that every plan's value here lacks alike. Only a chance that is shown needs them."""
        return 0.0

    def luck_meter(self) -> LuckMeter:
        return LuckMeter(self.evaluator, self.score)

    def _end_of(self, plan: Plan, state: State) -> Node:
        node, after = Node(None, None), state.copy()
        for move in plan.moves:
            if after.outcome is not None or closes(move):
                break
            if not _allows(after, move):
                self._finish(after)
                if not _allows(after, move):
                    continue
            self.step(after, move)
            node.length += 1
        if plan.moves and after.reveals == state.reveals:
            self._finish(after)
        if after.outcome is not None:
            node.value = final_value(after) - _HASTE * float(node.length)
        elif after.reveals != state.reveals:
            node.value = plan.value
        else:
            self._describe(node, after)
        return node

    def _run(self, state: State, moves: list[Move], width: i64) -> None:
        root = self._root = Node(None, None)
        root.state = state
        root.cures = self.evaluator.cures(state)
        self._seen = TranspositionTable(4 * width + 1)
        self._seen.add(self._key(state), root)
        self._ends = []
        self._open = []
        self._least_belief = -math.log(self.doubt * float(width + 1))
        can_close = any(closes(move) for move in state.moves(state.seat()))
        self._try(root, state, self._options(state, moves, None))
        if not self._unscored and not self._ends and not can_close:
            self._try(root, state, moves)
        if can_close:
            self._ends.append(root)
            if len(self._ends) > 1 or self._unscored:
                self._describe(root, state)
        self._deepen(width)

    def _deepen(self, width: i64) -> None:
        expanded: list[Node] = []
        for _ in range(_MOST_LAYERS):
            self._score()
            if not self._open:
                break
            for node in self._by_promise():
                if len(self._unscored) >= width or node.belief < self._least_belief:
                    break
                reached = node.state = self._replay(node)
                expanded.append(node)
                self._expand(node, reached)
        self._score()
        for node in expanded:
            assert node.state is not None
            self._spare.append(node.state)
            node.state = None

    def _key(self, state: State) -> i64:
        key = self.evaluator.key(state)
        step = state.top()
        return hash_step(key, step) if step.kind == "pick" else key

    def _options(self, state: State, moves: list[Move], last: Move | None) -> list[Move]:
        steering = self.evaluator.steering
        if steering is not None:
            return steering.options(state, moves, last)
        return self.evaluator.options(state, moves, last)

    def _expand(self, node: Node, state: State) -> None:
        moves = state.moves(state.seat())
        options = self._options(state, moves, node.move)
        self._try(node, state, moves[:1] if not options and _unfinished(state) else options)

    def _try(self, parent: Node, state: State, moves: list[Move]) -> None:
        evaluator = self.evaluator
        after = self._spare.pop() if self._spare else state.copy()
        moves = [move for move in moves if not closes(move)]
        beliefs = self._beliefs(parent, state, moves)
        steering = evaluator.steering
        heeded = 0.0 if steering is None else steering.value(state)
        for index, move in enumerate(moves):
            belief = parent.belief if beliefs is None else beliefs[index]
            unlikely = belief < self._least_belief and (steering is None or parent is not self._root)
            if unlikely and steering is None:
                continue
            after = state.copy_over(after)
            self.step(after, move)
            if unlikely and steering is not None and steering.value(after) <= heeded:
                continue  # the guide knows nothing of what a player has asked for
            if after.reveals != state.reveals:
                self._gamble(self._child(parent, move, state), state, move)
            elif after.outcome is not None:
                node = self._child(parent, move, state)
                node.value = final_value(after) - _HASTE * float(node.length)
                self._ends.append(node)
            else:
                key = self._key(after)
                if self._seen.has(key):
                    continue
                node = self._child(parent, move, state)
                self._seen.add(key, node)
                if _unfinished(after):
                    node.belief = max(belief, self._least_belief)
                    self._expand(node, after)
                    continue
                self._describe(node, after)
                node.cures = evaluator.cures(after)
                if evaluator.may_stop(after):
                    self._ends.append(node)
                if evaluator.goes_on(after):
                    node.beam_bucket = evaluator.beam_bucket(after, move)
                    node.cues = evaluator.position_cues(after, move)
                    self._open.append(node)
        self._spare.append(after)

    def _beliefs(self, parent: Node, state: State, moves: list[Move]) -> list[float] | None:
        """The children's, of which the likeliest is always tried. None where all are."""
        evaluator, guide, choices = self.evaluator, self.guide, self.choices
        if len(moves) < 2 or (guide is None and choices is None) or not evaluator.survey(state):
            return None
        if choices is not None:
            kinds: list[int] = [evaluator.move_kind(state, move) for move in moves]
            cues: list[int] = [evaluator.move_cues(state, move, parent.move) for move in moves]
            choices.moves.append((parent, moves, kinds, cues))
        if guide is None or (parent is self._root and len(moves) <= _FEW_MOVES):
            return None
        logits: list[float] = []
        most = -1e9
        for move in moves:
            kind = evaluator.move_kind(state, move)
            if not guide.knows(kind):
                return None
            logit = guide.logit(kind, evaluator.move_cues(state, move, parent.move))
            most = max(most, logit)
            logits.append(logit)
        shift = max(parent.belief - log_sum(logits), self._least_belief + 1e-6 - most)
        return [logit + shift for logit in logits]

    def _child(self, parent: Node, move: Move, state: State) -> Node:
        node = Node(parent, move)
        if parent is self._root:
            node.helped = move.seat != state.seat()
        return node

    def _gamble(self, node: Node, state: State, move: Move) -> None:
        """Values a move that shows something new by the mean over fresh deals; the plan ends with it."""
        outcomes: list[Node] = []
        for sample in range(self.evaluator.samples):
            after = state.determinize(move.seat, Rng(sample))
            self.step(after, move)
            self._finish(after)
            outcome = Node(node, None)
            outcomes.append(outcome)
            if after.outcome is None:
                self._describe(outcome, after)
            else:
                outcome.value = final_value(after)
        node.outcomes = outcomes
        self._gambles.append(node)
        self._ends.append(node)

    def _finish(self, state: State) -> None:
        """Answers any open pick or full hand in the usual way."""
        for _ in range(_MOST_PICKS):
            if state.outcome is not None or not _unfinished(state):
                break
            self.step(state, self.evaluator.usual_answer(state, state.moves(state.seat())))

    def _describe(self, node: Node, state: State) -> None:
        self.evaluator.describe(state)
        node.value = self.evaluator.bonus(state) - _HASTE * float(node.length)
        steering = self.evaluator.steering
        if steering is not None:
            node.value += steering.value(state)
        self._unscored.append(node)

    def _score(self) -> None:
        if self._unscored:
            values = self.score(self.evaluator)
            for index, node in enumerate(self._unscored):
                node.value += values[index]
            self.scored += len(values)
            self._unscored = []
        for node in self._gambles:
            total = 0.0
            for outcome in node.outcomes or []:
                total += chance_of(outcome.value)
                outcome.parent = None
            node.value = logit_of(total / float(self.evaluator.samples))
        self._gambles = []

    def _by_promise(self) -> list[Node]:
        """Takes the open nodes. A half-finished plan's value leaves out what its actions left can do."""
        nodes, guide = self._open, self.guide
        self._open = []
        leaders: dict[int, Node] = {}
        for node in nodes:
            leader = leaders.get(node.beam_bucket)
            if leader is None or node.value > leader.value:
                leaders[node.beam_bucket] = node
        for leader in leaders.values():
            leader.cues |= LEADS_BUCKET
        if self.choices is not None:
            self.choices.layers.append(nodes)
        if guide is None:
            return best_first(
                nodes, [n.value + (_BUCKET_BONUS if n.cues & LEADS_BUCKET else 0.0) for n in nodes]
            )
        logits = [guide.sharpness * node.value + guide.logit(POSITION, node.cues) for node in nodes]
        total = log_sum(logits)
        for index, node in enumerate(nodes):
            node.belief = logits[index] - total
        return best_first(nodes, logits)

    def _after(self, node: Node) -> State:
        return self._replay(node if node.outcomes is None else self._root)

    def _replay(self, node: Node) -> State:
        if node.state is not None:
            return node.state.copy_over(self._spare.pop()) if self._spare else node.state.copy()
        assert node.parent is not None and node.move is not None
        state = self._replay(node.parent)
        self.step(state, node.move)
        return state

    def _plan(self, node: Node, after: State) -> Plan:
        moves = node.path()
        foreseen = node.outcomes is None and after.outcome is None
        if foreseen and (not moves or after.top().kind == "actions"):
            moves += [move for move in after.moves(after.seat()) if closes(move)]
        return Plan(moves, node.value, node.cures & ~self._root.cures)


def _allows(state: State, move: Move) -> bool:
    return state.outcome is None and listed(move, state.moves(move.seat))


def _unfinished(state: State) -> bool:
    kind = state.top().kind
    return kind == "pick" or kind == "discard"


def moves_of(state: State, seats: i64) -> list[Move]:
    """The moves of the seats in a mask."""
    moves: list[Move] = []
    for seat in range(state.seats):
        if has(seats, seat):
            moves += state.moves(seat)
    return moves


def team_plan(search: Search, state: State, width: i64) -> Plan:
    """What the whole table would do next, where every seat knows the same."""
    moves = state.moves(state.seat())
    move = search.evaluator.offhand(state, moves)
    if move is not None:
        return Plan([move], 0.0)
    search.run(state, state.all_moves(), width)
    return search.best(True) or Plan(moves[:1], 0.0)


def follow(state: State, moves: list[Move], log: list[Move] | None = None) -> None:
    """Makes a plan's moves for as long as they are legal and nothing new is shown."""
    reveals = state.reveals
    for move in moves:
        if state.outcome is not None or state.reveals != reveals:
            return
        if not listed(move, state.moves(move.seat)):
            return
        state.apply(move)
        if log is not None:
            log.append(move)
