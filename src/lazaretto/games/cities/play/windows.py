"""Where the game halts outside the actions: windows for events, and the hand limit."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import events
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, FIRST_EVENT


def interrupted(state: CityState) -> bool:
    """Between one thing and the next: True if the game has ended, or someone must discard first."""
    state.take_stock()
    if state.outcome is not None:
        return True
    if state.over_limit() == NONE:
        return False
    state.push(HAND_LIMIT)
    return True


class HandLimit(Step[CityState]):
    def __init__(self) -> None:
        super().__init__("hand-limit")
        self.kind = "discard"

    def advance(self, state: CityState, frame: Frame) -> bool:
        if state.over_limit() != NONE:
            return True
        state.stack = frame.below
        return False

    def seat(self, state: CityState, frame: Frame) -> i64:
        return state.over_limit()

    def offer(self, state: CityState, frame: Frame, seat: i64, out: list[Move]) -> None:
        if seat == state.over_limit():
            for card in state.pawns[seat].cards():
                out.append(state.book.get(DISCARD, seat, card))
        state.offer_anytime(seat, out)

    def refusal(
        self, state: CityState, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64
    ) -> IllegalMove:
        if action.verb == "play":
            return action.refusal(state, seat, a, b)
        if action is DISCARD and seat == state.over_limit():
            return IllegalMove("card-not-held", card=CARD.write(state.lexicon(), a))
        pawn = state.pawns[state.over_limit()]
        return IllegalMove("must-discard", seat=pawn.seat, causes=_limiting(pawn))

    def prompt(self, state: CityState, frame: Frame) -> dict[str, Any]:
        pawn = state.pawns[state.over_limit()]
        limit = pawn.powers.hand_limit
        return {"count": pawn.size() - limit, "limit": limit, "causes": _limiting(pawn)}


def _limiting(pawn: Pawn) -> list[str]:
    return [trait.cause() for trait in pawn.powers.traits if trait.hand_bonus() < 0]


class Discard(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.discard(state.pawns[move.seat], move.a)

    def refusal(self, state: CityState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("not-over-limit")


class Window(Step[CityState]):
    """A halt at which events may be played, until the current player's `continue`."""

    def __init__(self, name: str, in_epidemic: bool = False) -> None:
        super().__init__(name)
        self.kind = "window"
        self.in_epidemic = in_epidemic
        self.gate = Gate("before-" + name)

    def open(self, state: CityState) -> None:
        state.push(self)
        if state.hidden_hands:
            state.push(self.gate)

    def advance(self, state: CityState, frame: Frame) -> bool:
        if not self.in_epidemic and interrupted(state):
            return False
        # Closing by itself would tell what hidden hands hold.
        if state.hidden_hands:
            return True
        playable: list[Move] = []
        for seat in range(state.seats):
            self.offer_plays(state, seat, playable)
            if playable:
                return True
        state.stack = frame.below
        return False

    def offer_plays(self, state: CityState, seat: i64, out: list[Move]) -> None:
        if self.in_epidemic:
            events.offer_events(state, seat, out, True)
        else:
            state.offer_anytime(seat, out)

    def offer(self, state: CityState, frame: Frame, seat: i64, out: list[Move]) -> None:
        if seat == state.turn:
            out.append(state.book.get(CONTINUE, seat))
        self.offer_plays(state, seat, out)

    def refusal(
        self, state: CityState, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64
    ) -> IllegalMove:
        if action.verb != "play":
            return IllegalMove("actions-over")
        if self.in_epidemic and a >= FIRST_EVENT and not state.box.event(a).before_intensify:
            return IllegalMove("event-inside-epidemic", event=state.box.event(a).id)
        return action.refusal(state, seat, a, b)


class Gate(Step[CityState]):
    """With hidden hands: drops the window beneath unless public knowledge allows that someone could play."""

    def run(self, state: CityState, frame: Frame) -> None:
        window = state.top().step
        assert isinstance(window, Window)
        unseen = [card for card in state.player_deck.cards if card >= FIRST_EVENT]
        for pawn in state.pawns:
            unseen += [FIRST_EVENT + event for event in members(pawn.events)]
        for pawn in state.pawns:
            possible = unseen.copy() if pawn.size() else []
            if pawn.stored != NONE:
                possible.append(pawn.stored)
            for card in possible:
                if events.playable(state, state.box.event(card), pawn.seat, window.in_epidemic):
                    return
        state.pop()


class Continue(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.pop()

    def refusal(self, state: CityState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("no-window")


HAND_LIMIT: Final = HandLimit()
DISCARD: Final = Discard("discard", CARD)
CONTINUE: Final = Continue("continue")
BEFORE_INTENSIFY: Final = Window("window-intensify", True)
BETWEEN_EPIDEMICS: Final = Window("window-epidemic")
BEFORE_INFECTION: Final = Window("window-infection")
