"""The best plan for every set of faces that the dice could show, found once for a table."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.bots.native.cure.event_plays import MARGIN, EventPlay, usual_pick
from lazaretto.bots.native.cure.rerolls import SYMBOLS, covers
from lazaretto.bots.native.cure.valuation import TableValuer, Valuation
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.engine.bits import has
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NONE, Colour
from lazaretto.games.cure import research, travel, treatment
from lazaretto.games.cure.dice import ChooseDie, DieAction
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, one, plus, total
from lazaretto.games.cure.terms import BIOHAZARD, FACE_IDS, NO_DICE
from lazaretto.games.cure.turn import WITH_DICE

_FLY: Final[i64] = FACE_IDS.index("fly")
_SAIL: Final[i64] = FACE_IDS.index("sail")
_SAMPLE: Final[i64] = FACE_IDS.index("sample")
_TREAT: Final[i64] = FACE_IDS.index("treat")
# By symbol, the actions that it pays for
_ACTIONS: Final[list[list[DieAction]]] = [
    [action for action in WITH_DICE if isinstance(action, DieAction) and has(action.faces, symbol)]
    for symbol in range(BIOHAZARD)
]
_HASTE: Final = 0.002  # what a move costs, so that of equal plans the shorter is played
_MOST_LAYERS: Final = 9
_MOST_JOURNEYS: Final = 2


@mypyc_attr(acyclic=True)
class SpendingLine:
    """A plan so far. `symbol` paid for its last move, unless a spare treat did."""

    def __init__(
        self,
        parent: SpendingLine | None,
        move: Move | None,
        symbol: i64,
        state: CureState,
        valuation: Valuation,
    ) -> None:
        self.parent = parent
        self.move = move
        self.symbol = symbol
        self.state = state
        self.valuation = valuation
        self.length: i64 = 0 if parent is None else parent.length + 1
        self.needs: i64 = (0 if parent is None else parent.needs) + (0 if symbol == NONE else one(symbol))
        self.opening: EventPlay | None = None if parent is None else parent.opening  # an event or a lift
        self.beam: i64 = 0 if parent is None else parent.beam  # each kind of opening has one of its own

    def value(self) -> float:
        return self.valuation.value - _HASTE * float(self.length) - (MARGIN if self.beam else 0.0)

    def moves_from(self, start: CureState) -> list[Move]:
        """With the real dice, and their picks. An opening stands alone, as a new event may follow it."""
        if self.opening is not None:
            return self.opening.moves.copy()
        lines: list[SpendingLine] = []
        line = self
        while line.parent is not None:
            lines.append(line)
            line = line.parent
        state = start.copy()
        moves: list[Move] = []
        for line in reversed(lines):
            assert line.move is not None
            moves.append(line.move)
            state.apply(line.move)
            while state.picking():
                paying = isinstance(open_pick(state), ChooseDie)
                moves.append(
                    _payment(state, line.symbol, self.needs - line.needs) if paying else usual_pick(state)
                )
                state.apply(moves[-1])
        return moves


def _payment(state: CureState, symbol: int, later: i64) -> Move:
    moves = state.moves(state.turn)
    for move in moves:
        if symbol in SYMBOLS[move.option] and covers(state.dice - one(move.option), later):
            return move
    return moves[0]


class SpendingSearch:
    """A beam search in which each move is paid by whatever die it needs, up to a number of dice.

    Given a `hand`, it tries only what those faces can pay for.
    """

    def __init__(
        self,
        valuer: TableValuer,
        state: CureState,
        dice: i64,
        openings: list[EventPlay],
        keep: i64 = 1,
        hand: i64 = 0,
    ) -> None:
        self.valuer = valuer
        self.dice = dice
        self._hand = hand
        sides = [side for side in state.faces(state.turn) if side != BIOHAZARD]
        self.symbols = sorted({symbol for side in sides for symbol in SYMBOLS[side]})
        root = SpendingLine(None, None, NONE, state, valuer.ask(state))
        self.lines = [root]
        self.best: dict[int, SpendingLine] = {}  # by the tally of symbols spent
        self._seen: set[int] = set()
        self._fresh = [root]
        for opening in openings:
            self._open(opening, state)
        for layer in range(_MOST_LAYERS + 1):
            valuer.settle()
            kept = self._keep(keep)
            if not kept or layer == _MOST_LAYERS:
                break
            for line in kept:
                self._extend(line, False)

    def leading(self, hand: i64, count: i64, by_team: bool) -> list[SpendingLine]:
        """The hand's best plans that lead to different tables, or to different pawns or samples."""
        evaluator = self.valuer.evaluator
        lines: list[SpendingLine] = []
        keys: set[int] = set()
        for line in sorted(self.lines, key=lambda line: -line.value()):
            key = evaluator.team_key(line.state) if by_team else evaluator.table_key(line.state)
            if key not in keys and covers(hand, line.needs):
                keys.add(key)
                lines.append(line)
                if len(lines) == count:
                    break
        return lines

    def _open(self, opening: EventPlay, state: CureState) -> None:
        line = SpendingLine(None, None, NONE, opening.state, opening.valuation)
        first = opening.moves[0]
        line.opening, line.beam = opening, 1 if first.action is travel.LIFT else 2 + first.event
        self.lines.append(line)
        self._fresh.append(line)
        if opening.state.here() != state.here():
            self._extend(line, True)

    def _keep(self, keep: i64) -> list[SpendingLine]:
        """Takes the lines just valued, and returns the best few for each tally of symbols."""
        fresh = self._fresh
        self._fresh = []
        values = [line.value() for line in fresh]
        taken: dict[int, int] = {}
        kept: list[SpendingLine] = []
        for index in sorted(range(len(fresh)), key=values.__getitem__, reverse=True):
            line = fresh[index]
            best = self.best.get(line.needs)
            if best is None or values[index] > best.value():
                self.best[line.needs] = line
            so_far = taken.get(line.needs << 4 | line.beam, 0)
            if so_far < keep:
                taken[line.needs << 4 | line.beam] = so_far + 1
                kept.append(line)
        return kept

    def _extend(self, line: SpendingLine, arriving: bool) -> None:
        """A journey shows its worth only by what is done on arrival, so that is tried with it."""
        state = line.state
        if state.spare_treats and not arriving:
            self._spend(line, NONE, False)
        journeys = amount(line.needs, _FLY) + amount(line.needs, _SAIL)
        for symbol in self.symbols:
            if symbol == _FLY or symbol == _SAIL:  # noqa: SIM109
                onward = symbol == _SAIL and line.symbol == _SAIL
                if journeys >= _MOST_JOURNEYS or (arriving and not onward):
                    continue
                if not arriving and (line.symbol == _FLY or line.symbol == _SAIL):
                    continue
            if self._affords(line, symbol):
                self._spend(line, symbol, arriving)

    def _affords(self, line: SpendingLine, symbol: i64) -> bool:
        return total(line.needs) < self.dice and (
            not self._hand or covers(self._hand, line.needs + one(symbol))
        )

    def _spend(self, line: SpendingLine, symbol: i64, arriving: bool) -> None:
        state = _holding(line.state, symbol)
        moves: list[Move] = []
        for action in _ACTIONS[_TREAT if symbol == NONE else symbol]:
            there = action is treatment.TREAT or action is treatment.BANK or action is travel.SAIL
            # A spare treat pays before any die does.
            blocked = symbol != NONE and line.state.spare_treats > 0 and isinstance(action, treatment.Treat)
            if (there or not arriving) and not blocked:
                action.offer(state, state.turn, moves)
        for move in moves:
            flown = move.action is travel.FLY and move.pawn != NONE
            if not (flown and line.length):
                self._try(line, state.copy(), move, symbol)

    def _try(self, line: SpendingLine, state: CureState, move: Move, symbol: i64) -> None:
        if move in self.valuer.banned:
            return
        state.apply(move)
        while state.picking():
            state.apply(usual_pick(state))
        key = self.valuer.evaluator.table_key(state)
        needs = line.needs + (0 if symbol == NONE else one(symbol))
        known = len(self._seen)
        self._seen.add(hash_combine(hash_combine(key, needs), state.spare_treats))
        if len(self._seen) == known:
            return
        child = SpendingLine(line, move, symbol, state, self.valuer.ask_by_key(state, key))
        self.lines.append(child)
        self._fresh.append(child)
        if state.here() != line.state.here():
            self._extend(child, True)
        elif move.action is treatment.TREAT and not state.is_cured(move.colour) and not state.spare_treats:
            self._sample(child, move.colour)

    def _sample(self, line: SpendingLine, colour: Colour) -> None:
        """The best treat may be one that is made only for its sample, so that is tried with it."""
        if _SAMPLE in self.symbols and self._affords(line, _SAMPLE):
            move = line.state.book.get(research.SAMPLE, line.state.turn, colour)
            self._try(line, _holding(line.state, _SAMPLE), move, _SAMPLE)


def _holding(state: CureState, symbol: i64) -> CureState:
    """A copy with just the die to be spent; or with none, where a spare treat pays."""
    after = state.copy()
    after.dice = NO_DICE
    if symbol != NONE:
        after.dice = plus(NO_DICE, symbol)
        after.spare_treats = 0
    return after
