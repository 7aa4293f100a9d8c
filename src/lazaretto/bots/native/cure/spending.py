"""The best plan for every set of faces that the dice could show, found once for a table."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.appraisal import Appraiser, Worth
from lazaretto.bots.native.cure.hands import SYMBOLS, covers
from lazaretto.bots.native.sheet import stir
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.words import NONE
from lazaretto.games.cure import travel, treatment
from lazaretto.games.cure.dice import DieAction, Payment
from lazaretto.games.cure.market import PAY
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, one, total
from lazaretto.games.cure.terms import BIOHAZARD, CDC, CENTRE, FACE_IDS
from lazaretto.games.cure.turn import WITH_DICE

_FLY: Final[i64] = FACE_IDS.index("fly")
_SAIL: Final[i64] = FACE_IDS.index("sail")
_SPENDERS: Final[list[DieAction]] = [action for action in WITH_DICE if isinstance(action, DieAction)]
_HASTE: Final = 0.002  # what a move costs, so that of equal plans the shorter is played
_MOST_LAYERS: Final = 9
_MOST_JOURNEYS: Final = 2


def usual_pick(state: CureState) -> Move:
    """The answer to a small pick that is not worth a search: the largest heap, a cured colour first."""
    frame = state.top()
    moves = state.moves(frame.seat)
    best, most = moves[0], -1
    for move in moves:
        if move.action is not DONE:
            on_map = frame.step is travel.SUPPORT
            place: i64 = move.a // 4 if on_map else CDC if frame.step is PAY else CENTRE
            size: int = state.at(place, move.a % 4) + (12 if state.is_cured(move.a % 4) and not on_map else 0)
            if size > most:
                best, most = move, size
    return best


class Line:
    """A plan so far. `symbol` paid for its last move, unless a spare treat did."""

    def __init__(
        self, parent: Line | None, move: Move | None, symbol: i64, state: CureState, worth: Worth
    ) -> None:
        self.parent = parent
        self.move = move
        self.symbol = symbol
        self.state = state
        self.worth = worth
        self.length: i64 = 0 if parent is None else parent.length + 1
        self.needs: i64 = (0 if parent is None else parent.needs) + (0 if symbol == NONE else one(symbol))

    def value(self) -> float:
        return self.worth.value - _HASTE * float(self.length)

    def moves_from(self, start: CureState) -> list[Move]:
        """With the real dice, and their picks."""
        lines: list[Line] = []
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
                paying = isinstance(open_pick(state), Payment)
                moves.append(
                    _payment(state, line.symbol, self.needs - line.needs) if paying else usual_pick(state)
                )
                state.apply(moves[-1])
        return moves


def _payment(state: CureState, symbol: int, later: i64) -> Move:
    moves = state.moves(state.turn)
    for move in moves:
        if symbol in SYMBOLS[move.a] and covers(state.dice - one(move.a), later):
            return move
    return moves[0]


class Spending:
    """A beam search in which each move is paid by whatever die it needs, up to the number of dice in hand."""

    def __init__(self, appraiser: Appraiser, state: CureState, keep: i64) -> None:
        self.appraiser = appraiser
        self.dice = total(state.dice)
        sides = [side for side in state.faces(state.turn) if side != BIOHAZARD]
        self.symbols = sorted({symbol for side in sides for symbol in SYMBOLS[side]})
        root = Line(None, None, NONE, state, appraiser.ask(state))
        self.lines = [root]
        self.best: dict[int, Line] = {}  # by the tally of symbols spent
        self._seen: set[int] = set()
        self._fresh = [root]
        for layer in range(_MOST_LAYERS + 1):
            appraiser.settle()
            kept = self._keep(keep)
            if not kept or layer == _MOST_LAYERS:
                break
            for line in kept:
                self._extend(line, False)

    def _keep(self, keep: i64) -> list[Line]:
        """Takes the lines just valued, and returns the best few for each tally of symbols."""
        fresh = self._fresh
        self._fresh = []
        values = [line.value() for line in fresh]
        taken: dict[int, int] = {}
        kept: list[Line] = []
        for index in sorted(range(len(fresh)), key=values.__getitem__, reverse=True):
            line = fresh[index]
            best = self.best.get(line.needs)
            if best is None or values[index] > best.value():
                self.best[line.needs] = line
            so_far = taken.get(line.needs, 0)
            if so_far < keep:
                taken[line.needs] = so_far + 1
                kept.append(line)
        return kept

    def _extend(self, line: Line, arriving: bool) -> None:
        """A journey shows its worth only by what is done on arrival, so that is tried with it."""
        state = line.state
        if state.spare_treats and not arriving:
            self._spend(line, NONE, False)
        if total(line.needs) == self.dice:
            return
        journeys = amount(line.needs, _FLY) + amount(line.needs, _SAIL)
        for symbol in self.symbols:
            if symbol == _FLY or symbol == _SAIL:  # noqa: SIM109
                onward = symbol == _SAIL and line.symbol == _SAIL
                if journeys >= _MOST_JOURNEYS or (arriving and not onward):
                    continue
                if not arriving and (line.symbol == _FLY or line.symbol == _SAIL):
                    continue
            self._spend(line, symbol, arriving)

    def _spend(self, line: Line, symbol: i64, arriving: bool) -> None:
        state = line.state.copy()
        state.dice = 0
        if symbol != NONE:
            state.dice = one(symbol)
            state.spare_treats = 0
        moves: list[Move] = []
        for action in _SPENDERS:
            there = action is treatment.TREAT or action is treatment.BANK or action is travel.SAIL
            # A spare treat pays before any die does.
            blocked = symbol != NONE and line.state.spare_treats > 0 and isinstance(action, treatment.Treat)
            if (there or not arriving) and not blocked:
                action.offer(state, state.turn, moves)
        for move in moves:
            flown = move.action is travel.FLY and move.b != NONE
            if (flown and line.length) or move in self.appraiser.banned:
                continue
            after = state.copy()
            after.apply(move)
            while after.picking():
                after.apply(usual_pick(after))
            needs = line.needs + (0 if symbol == NONE else one(symbol))
            known = len(self._seen)
            self._seen.add(stir(stir(self.appraiser.judge.table_key(after), needs), after.spare_treats))
            if len(self._seen) > known:
                child = Line(line, move, symbol, after, self.appraiser.ask(after))
                self.lines.append(child)
                self._fresh.append(child)
                if after.here() != state.here():
                    self._extend(child, True)
