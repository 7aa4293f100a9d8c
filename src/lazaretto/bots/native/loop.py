"""Plays a game from start to end, giving every seat its chance to step in with an event."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from lazaretto.engine.domains import TAG
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

MOST_DECISIONS: Final = 100_000
_END: Final[i64] = TAG.of("end")
_CONTINUE: Final[i64] = TAG.of("continue")
_DISCARD: Final[i64] = TAG.of("discard")


class Player:
    """Chooses for one seat. It is handed the true state, and must use only what that seat knows."""

    def decide(self, state: State, seat: i64) -> Move | None:
        """One of `state.moves(seat)`; or None to pass, if the game is waiting for another seat."""
        raise NotImplementedError


class Driver:
    """Says which seat chooses next.

    The other seats that have a move are asked before a turn's first action, and before an `end`, `continue`
    or `discard`, which is held back meanwhile. If one of them steps in, the held move is dropped.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.decisions: i64 = 0
        self.made: list[Move] | None = None  # set it to keep the moves
        self.held: Move | None = None
        self.awaited: i64 = 0
        self.seat: i64 = 0  # The one to choose now. Any but the awaited one may pass.
        self._opened: i64 = -1  # The last turn whose first action was made.
        self._declined = False  # Every other seat has passed on the table as it is.
        self._begin()

    def take(self, move: Move | None) -> None:
        """Goes on with the choice of `self.seat`."""
        if move is None:
            assert self.seat != self.awaited, "the awaited seat cannot pass"
            self._ask_next()
        elif self.seat != self.awaited or self.state.picking():
            self._make(move)
        else:
            self._opened = self.state.turns
            if move.action.tag in (_END, _CONTINUE, _DISCARD) and not self._declined:
                self.held = move
                self._ask_next()
            else:
                self._make(move)

    def progress(self) -> tuple[str | None, int, bool, bool]:
        """Who has been asked what, which the state does not say."""
        held = None if self.held is None else self.held.text
        return held, self.seat, self._opened == self.state.turns, self._declined

    def resume(self, held: str | None, seat: int, opened: bool, declined: bool) -> None:
        """Takes up the `progress` of a driver whose state was like this one's."""
        self.held = next((move for move in self.state.moves(self.awaited) if move.text == held), None)
        self.seat = seat
        self._opened = self.state.turns if opened else -1
        self._declined = declined

    def _make(self, move: Move) -> None:
        self.held = None
        self.decisions += 1
        if self.made is not None:
            self.made.append(move)
        self.state.apply(move)
        self._begin()

    def _begin(self) -> None:
        state = self.state
        self.awaited = self.seat = state.seat()
        self._declined = False
        if self._opened != state.turns and not state.picking():
            self._ask_next()

    def _ask_next(self) -> None:
        state = self.state
        while True:
            self.seat = self.seat + 1 if self.seat + 1 < state.seats else 0
            if self.seat == self.awaited:
                break
            if state.moves(self.seat):
                return
        self._declined = True
        if self.held is not None:
            self._make(self.held)


def play_out(state: State, players: list[Player], breathe: Callable[[], object] | None = None) -> int:
    """Plays the game to its end, and returns the number of moves made.

    Native code gives no time to signals or other threads, so `breathe`, plain Python, is called each turn.
    """
    driver = Driver(state)
    turn = state.turns
    while state.outcome is None:
        driver.take(players[driver.seat].decide(state, driver.seat))
        if turn != state.turns and breathe is not None:
            turn = state.turns
            breathe()
        if driver.decisions > MOST_DECISIONS:
            raise InvalidInput("bot", "game-endless", limit=MOST_DECISIONS)
    return driver.decisions


class Viewer(Player):
    """Lets a plain function choose: uncompiled code cannot subclass Player."""

    def __init__(self, choose: Callable[[State, int], Move | None]) -> None:
        self.choose = choose

    def decide(self, state: State, seat: i64) -> Move | None:
        return self.choose(state, seat)
