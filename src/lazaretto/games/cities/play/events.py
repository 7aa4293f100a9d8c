"""Playing an event card."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, lowest, rest
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_CARD, NONE
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import CARD, card_of, is_event
from lazaretto.games.cities.traits import Event


def playable(state: CityState, event: Event[Any], seat: i64, in_epidemic: bool) -> bool:
    if in_epidemic and not event.before_intensify:
        return False
    return (state.phase == ACTING or not event.actions_only) and event.useful(state, seat)


def offer_events(state: CityState, seat: i64, out: list[Move], in_epidemic: bool) -> None:
    held = state.pawns[seat].playable_events()
    while held:
        event = lowest(held)
        held = rest(held)
        if playable(state, state.box.events[event], seat, in_epidemic):
            out.append(state.book.get(PLAY, seat, card_of(event)))


class Play(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        pawn = state.pawns[move.seat]
        if pawn.stored == move.card:
            pawn.stored = NO_CARD  # and so it leaves the game
        else:
            pawn.remove(move.card)
            state.player_discard += pile(move.card)
        state.emit(terms.EVENT_PLAYED, move.seat, move.card)
        state.box.event(move.card).resolve(state, move.seat)
        for rule in state.table_rules:
            rule.event_played(state)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        if move.card == NONE:
            return IllegalMove("no-event-to-play")
        card = CARD.write(state.lexicon(), move.card)
        if not is_event(move.card):
            return IllegalMove("not-an-event", card=card)
        for pawn in state.pawns:
            if (pawn.seat == move.seat or not state.hidden_hands) and (
                pawn.holds(move.card) or pawn.stored == move.card
            ):
                event = state.box.event(move.card)
                if pawn.seat != move.seat and playable(state, event, pawn.seat, False):
                    return IllegalMove("other-seats-move", seat=pawn.seat)
                if event.actions_only and state.phase != ACTING:
                    return IllegalMove("event-actions-only", event=card)
                return event.refusal(state)
        return IllegalMove("card-not-held", card=card)


class WaitingEvent(Event[CityState]):
    """One that sets how many cards the next infection step turns, and from which end of the deck."""

    def __init__(self, name: str, cards: i64, from_bottom: bool = False) -> None:
        super().__init__(name)
        self.infection_cards = cards
        self.from_bottom = from_bottom

    def useful(self, state: CityState, seat: i64) -> bool:
        return state.infection_event() is None

    def resolve(self, state: CityState, seat: i64) -> None:
        state.waiting = adding(state.waiting, state.box.number(self))

    def refusal(self, state: CityState) -> IllegalMove:
        return IllegalMove("event-already-waiting", event=self.id)


PLAY: Final = Play("play", card=CARD)
