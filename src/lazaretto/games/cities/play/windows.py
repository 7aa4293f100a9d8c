"""Where the game halts outside the actions: windows for events, and the hand limit."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Form, Step
from lazaretto.engine.windows import Window
from lazaretto.games.cities.components.decks import event_cards_in
from lazaretto.games.cities.components.pawns import Pawn, event_cards
from lazaretto.games.cities.play import events
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, is_event


def interrupted(state: CityState) -> bool:
    """Between one thing and the next: True if the game has ended, or someone must discard first."""
    state.take_stock()
    if state.outcome is not None:
        return True
    if state.over_limit() == NONE:
        return False
    state.push(HandLimit())
    return True


def worth_opening(state: CityState) -> bool:
    """For a window that would come next, with nothing to interrupt it: whether it could stay open."""
    playable: list[Move] = []
    for seat in range(state.seats):
        state.offer_anytime(seat, playable)
    return state.hidden_hands or len(playable) > 0


def _is_anytime(state: CityState, move: Move) -> bool:
    return move.action.verb == "play" or any(move.action in pawn.powers.anytime for pawn in state.pawns)


class HandLimit(Step[CityState]):
    form: ClassVar = Form("hand-limit")
    kind = "discard"

    def advance(self, state: CityState) -> bool:
        if state.over_limit() != NONE:
            return True
        state.stack = self.below
        return False

    def awaited(self, state: CityState) -> i64:
        return state.over_limit()

    def offer(self, state: CityState, seat: i64, out: list[Move]) -> None:
        if seat == state.over_limit():
            for card in state.pawns[seat].cards():
                out.append(state.book.get(DISCARD, seat, card))
        state.offer_anytime(seat, out)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        if _is_anytime(state, move):
            return move.action.refusal(state, move)
        if move.action is DISCARD and move.seat == state.over_limit():
            return IllegalMove("card-not-held", card=CARD.write(state.lexicon(), move.card))
        pawn = state.pawns[state.over_limit()]
        return IllegalMove("must-discard", seat=pawn.seat, causes=_limiting(pawn))

    def prompt(self, state: CityState) -> dict[str, Any]:
        pawn = state.pawns[state.over_limit()]
        limit = pawn.powers.hand_limit
        return {"count": pawn.size() - limit, "limit": limit, "causes": _limiting(pawn)}


def _limiting(pawn: Pawn) -> list[str]:
    return [trait.cause() for trait in pawn.powers.traits if trait.hand_bonus() < 0]


class Discard(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.discard(state.pawns[move.seat], move.card)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        return IllegalMove("not-over-limit")


class EventWindow(Window[CityState]):
    """The hand limit comes first, except inside an epidemic."""

    in_epidemic: bool = False

    def gate(self) -> "Gate":
        raise NotImplementedError

    def open(self, state: CityState) -> None:
        state.push(self)
        if state.hidden_hands:
            state.push(self.gate())

    def advance(self, state: CityState) -> bool:
        if not self.in_epidemic and interrupted(state):
            return False
        # Closing by itself would tell what hidden hands hold.
        return state.hidden_hands or super().advance(state)

    def offer_plays(self, state: CityState, seat: i64, out: list[Move]) -> None:
        if self.in_epidemic:
            events.offer_events(state, seat, out, True)
        else:
            state.offer_anytime(seat, out)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        if not _is_anytime(state, move):
            return IllegalMove("actions-over")
        if self.in_epidemic and is_event(move.card) and not state.box.event(move.card).before_intensify:
            return IllegalMove("event-inside-epidemic", event=state.box.event(move.card).id)
        return move.action.refusal(state, move)


class Gate(Step[CityState]):
    """With hidden hands: drops the window beneath unless public knowledge allows that someone could play."""

    def run(self, state: CityState) -> None:
        window = state.top()
        assert isinstance(window, EventWindow)
        unseen = event_cards_in(state.player_deck.cards) + event_cards(state.boxed)
        for pawn in state.pawns:
            unseen += event_cards(pawn.events)
        for pawn in state.pawns:
            open_moves: list[Move] = []
            for action in pawn.powers.anytime:
                action.offer(state, pawn.seat, open_moves)
            if open_moves and not window.in_epidemic:
                return
            possible = unseen.copy() if pawn.size() else []
            if pawn.stored != NONE:
                possible.append(pawn.stored)
            for card in possible:
                if events.playable(state, state.box.event(card), pawn.seat, window.in_epidemic):
                    return
        state.pop()


class BeforeIntensify(EventWindow):
    form: ClassVar = Form("window-intensify")
    in_epidemic = True

    def gate(self) -> Gate:
        return IntensifyGate()


class IntensifyGate(Gate):
    form: ClassVar = Form("before-window-intensify")


class BetweenEpidemics(EventWindow):
    form: ClassVar = Form("window-epidemic")

    def gate(self) -> Gate:
        return EpidemicGate()


class EpidemicGate(Gate):
    form: ClassVar = Form("before-window-epidemic")


class AfterEffect(EventWindow):
    """Between a drawn card that is no epidemic, and the other card that acts."""

    form: ClassVar = Form("window-effect")

    def gate(self) -> Gate:
        return EffectGate()


class EffectGate(Gate):
    form: ClassVar = Form("before-window-effect")


class BeforeInfection(EventWindow):
    form: ClassVar = Form("window-infection")

    def gate(self) -> Gate:
        return InfectionGate()


class InfectionGate(Gate):
    form: ClassVar = Form("before-window-infection")


DISCARD: Final = Discard("discard", card=CARD)
