"""Buying an event: paying from the CDC, and turning up the next card."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cure import terms
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import kinds, total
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
        state.emit(terms.EVENT_PLAYED, move.seat, move.a)
        state.push(REPLACE, NONE, move.a)
        state.push(PAY, move.seat, move.a, state.box.costs[move.a])

    def touches(self, state: CureState, move: Move) -> list[int]:
        return state.box.events[move.a].touches(state)

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if a == NONE:
            return IllegalMove("no-event-to-play")
        if a not in state.events:
            return IllegalMove("dice-event-not-up")
        event, cost, funds = state.box.events[a], state.box.costs[a], total(state.places[CDC])
        if cost > funds:
            return IllegalMove("dice-event-too-dear", event=event.id, cost=cost, funds=funds)
        if event.playable(state, seat if b == NONE else b):
            return IllegalMove("dice-buyer-needs-no-seat")
        return IllegalMove(event.needs, event=event.id)


class Pay(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(kinds(state.places[CDC]))

    def needs(self, state: CureState, frame: Frame) -> i64:
        return frame.b if total(state.places[CDC]) == frame.b else 1

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.carry(option, CDC, BAG, 1)
        if frame.b > 1:
            state.push(self, frame.seat, frame.a, frame.b - 1)
        else:
            state.box.events[frame.a].play(state, frame.seat)


class Replace(Step[CureState]):
    def run(self, state: CureState, frame: Frame) -> None:
        played: int = frame.a
        if state.events_known < len(state.event_deck):
            state.events_known += 1
            state.reveal()
        deck = [*state.event_deck, played]
        state.events = [deck[0] if event == played else event for event in state.events]
        state.event_deck = deck[1:]
        state.emit(terms.EVENT_TURNED, deck[0], played)


PLAY: Final = Play("play", EVENT, SEAT, True)
PAY: Final = Pay("dice-pay-event", COLOUR, {"event": EVENT, "left": COUNT})
REPLACE: Final = Replace("dice-replace-event", {"event": EVENT})
