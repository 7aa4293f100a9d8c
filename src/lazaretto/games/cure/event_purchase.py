"""Buying an event: paying from the CDC, and turning up the next card."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, Colour, EventId
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cure import random_draws, terms
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import BAG, CDC, COLOUR, EVENT


class Play(Action[CureState]):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        funds = total(state.places[CDC])
        for event in state.events:
            if state.box.costs[event] <= funds and state.box.events[event].playable(state, seat):
                out.append(state.book.get(self, seat, event, NONE if seat == state.turn else seat))

    def apply(self, state: CureState, move: Move) -> None:
        if move.seat == state.turn:
            state.spare_treats = 0
        state.emit(terms.EVENT_PLAYED, move.seat, move.event)
        state.push(ReplaceEvent(move.event))
        state.push(PayForEvent(move.seat, move.event, state.box.costs[move.event]))

    def touches(self, state: CureState, move: Move) -> list[int]:
        return state.box.events[move.event].touches(state)

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if move.event == NONE:
            return IllegalMove("no-event-to-play")
        if move.event not in state.events:
            return IllegalMove("dice-event-not-up")
        event, cost, funds = (
            state.box.events[move.event],
            state.box.costs[move.event],
            total(state.places[CDC]),
        )
        if cost > funds:
            return IllegalMove("dice-event-too-dear", event=event.id, cost=cost, funds=funds)
        if event.playable(state, move.seat if move.pawn == NONE else move.pawn):
            return IllegalMove("dice-buyer-needs-no-seat")
        return IllegalMove(event.needs, event=event.id)


class PayForEvent(Pick[CureState, Colour]):
    form: ClassVar = PickForm("dice-pay-event", COLOUR, event=EVENT, left=COUNT)

    def __init__(self, seat: i64, event: EventId, left: i64) -> None:
        self.seat = seat
        self.event = event
        self.left = left

    def options(self, state: CureState) -> list[Colour]:
        return members(state.colours_in(CDC))

    def needs(self, state: CureState) -> i64:
        return self.left if total(state.places[CDC]) == self.left else 1

    def picked(self, state: CureState, colour: Colour) -> None:
        state.move_dice(colour, CDC, BAG, 1)
        if self.left > 1:
            state.push(PayForEvent(self.seat, self.event, self.left - 1))
        else:
            state.box.events[self.event].play(state, self.seat)


class ReplaceEvent(Step[CureState]):
    """The event just played goes under the deck, and the top card takes its place."""

    form: ClassVar = Form("dice-replace-event", event=EVENT)

    def __init__(self, event: EventId) -> None:
        self.event = event

    def run(self, state: CureState) -> None:
        random_draws.turn_event(state)
        if state.events_known < len(state.event_deck):
            state.events_known += 1
        deck = [*state.event_deck, self.event]
        state.events = [deck[0] if event == self.event else event for event in state.events]
        state.event_deck = deck[1:]
        state.emit(terms.EVENT_TURNED, deck[0], self.event)


PLAY: Final = Play("play", optional=True, event=EVENT, pawn=SEAT)
