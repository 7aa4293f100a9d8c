"""Playing an event card."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import lowest, only
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import CARD, FIRST_EVENT
from lazaretto.games.cities.traits import Event


def playable(state: CityState, event: Event[Any], seat: i64, in_epidemic: bool) -> bool:
    if in_epidemic and not event.before_intensify:
        return False
    return (state.phase == ACTING or not event.actions_only) and event.useful(state, seat)


def offer_events(state: CityState, seat: i64, out: list[Move], in_epidemic: bool) -> None:
    pawn = state.pawns[seat]
    held = pawn.events if pawn.stored == NONE else pawn.events | only(pawn.stored - FIRST_EVENT)
    while held:
        index = lowest(held)
        held &= held - 1
        if playable(state, state.box.events[index], seat, in_epidemic):
            out.append(state.book.get(PLAY, seat, FIRST_EVENT + index))


class Play(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        pawn = state.pawns[move.seat]
        if pawn.stored == move.a:
            pawn.stored = NONE  # and so it leaves the game
        else:
            pawn.remove(move.a)
            state.player_discard += pile(move.a)
        state.emit(terms.EVENT_PLAYED, move.seat, move.a)
        state.box.event(move.a).resolve(state, move.seat)

    def refusal(self, state: CityState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if a == NONE:
            return IllegalMove("no-event-to-play")
        card = CARD.write(state.lexicon(), a)
        if a < FIRST_EVENT:
            return IllegalMove("not-an-event", card=card)
        for pawn in state.pawns:
            if (pawn.seat == seat or not state.hidden_hands) and (pawn.holds(a) or pawn.stored == a):
                event = state.box.event(a)
                if pawn.seat != seat and playable(state, event, pawn.seat, False):
                    return IllegalMove("other-seats-move", seat=pawn.seat)
                if event.actions_only and state.phase != ACTING:
                    return IllegalMove("event-actions-only", event=card)
                return event.refusal()
        return IllegalMove("card-not-held", card=card)


class WaitingEvent(Event[CityState]):
    """One that sets how many cards the next infection step turns, and from which end of the deck."""

    def __init__(self, name: str, cards: i64, from_bottom: bool = False) -> None:
        super().__init__(name)
        self.infection_cards = cards
        self.from_bottom = from_bottom

    def useful(self, state: CityState, seat: i64) -> bool:
        return state.waiting == 0

    def resolve(self, state: CityState, seat: i64) -> None:
        state.waiting |= only(state.box.events.index(self))

    def refusal(self) -> IllegalMove:
        return IllegalMove("event-already-waiting", event=self.id)


PLAY: Final = Play("play", CARD)
