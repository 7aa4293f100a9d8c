"""Places are regions, and holdings are samples. The events are everybody's."""

from collections.abc import Iterator, Sequence
from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.steering import Steering
from lazaretto.bots.talk.cure import lines, steering
from lazaretto.bots.talk.messages import Ending, Request, Utterance
from lazaretto.bots.talk.topics import Course, Occasion, Topics
from lazaretto.engine.moves import Move
from lazaretto.engine.record import Entry
from lazaretto.games.cure import research
from lazaretto.games.cure.dice import REROLL
from lazaretto.games.cure.state import INFECTING, SPENDING, CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import EVENT, NAMED_COLOURS, REGION_IDS
from lazaretto.games.cure.turn import END, start_turn


class DiceTopics(Topics[CureState]):
    state_type = CureState
    place_kind = "region"
    holding_kind = "colour"
    event_kind = "event"
    deals = 8
    short_sighted = True

    def places(self, state: CureState) -> list[str]:
        return REGION_IDS[1:]

    def place_of(self, state: CureState, seat: int) -> str:
        return REGION_IDS[state.pawns[seat]]

    def sickness(self, state: CureState, place: str) -> int:
        return total(state.places[int(place)])

    def holdings(self, state: CureState, seat: int) -> list[str]:
        return [name for colour, name in NAMED_COLOURS for _ in range(state.sample_count(seat, colour))]

    def events(self, state: CureState, seat: int) -> list[str]:
        return EVENT.write_all(state.lexicon(), state.events)

    def uncured(self, state: CureState) -> list[str]:
        return [name for colour, name in NAMED_COLOURS if not state.is_cured(colour)]

    def acting(self, state: CureState, seat: int) -> bool:
        return state.turn == seat and state.stage != INFECTING

    def new_turn(self, state: CureState, seat: int) -> CureState:
        fresh = state.copy()
        fresh.stack, fresh.biohazards = None, 0
        fresh.end_dice(INFECTING)
        start_turn(fresh, seat)
        return fresh

    def ending(self, request: Request, before: CureState, entry: Entry) -> Ending | None:
        """A `take` is of a sample from the centre."""
        if request.kind != "take":
            return super().ending(request, before, entry)
        taken = {"kind": "sample-taken", "seat": request.seat, "colour": request.target}
        return "done" if taken in entry.facts else None

    def ends_actions(self, move: Move) -> bool:
        """A cure roll is valued at its odds, and not rolled."""
        return move.action is END or move.action is research.CURE

    def foreseeable(self, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.action is not REROLL]

    def steering(
        self, state: CureState, seat: int, requests: Sequence[Request], evaluator: Evaluator[Any]
    ) -> Steering:
        travels = self.acting(state, seat) or state.picking()
        return Steering(steering.value_for(state, seat, requests, travels), evaluator.options)

    def ready_to_talk(self, state: CureState) -> bool:
        return super().ready_to_talk(state) and state.stage == SPENDING

    def lines(self, occasion: Occasion[CureState]) -> Iterator[Utterance]:
        return lines.lines(occasion)

    def why(
        self, course: Course[CureState], seat: int, person: int, seen: Sequence[int]
    ) -> Iterator[Utterance]:
        return lines.why(course, seat, person)


TOPICS = DiceTopics()
