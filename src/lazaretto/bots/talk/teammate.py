"""A planner that heeds requests."""

from collections.abc import Callable, Sequence

from lazaretto.bots.native.planner import Planner
from lazaretto.bots.talk.messages import JOURNEYS, Request
from lazaretto.bots.talk.topics import Course, event_asked_for, require_topics
from lazaretto.engine import record
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

_MOST_MOVES = 80


class Teammate:
    """It is given the whole table's requests, so that it does not undo what another bot was asked for."""

    def __init__(self, make: Callable[[], Planner]) -> None:
        self._make = make
        self._requests: list[Request] = []
        self.planner = make()

    def heed(self, state: State, seat: int, requests: Sequence[Request]) -> Planner:
        if list(requests) != self._requests:  # its plan and its solved dice were for the old ones
            self._requests, self.planner = list(requests), self._make()
        evaluator = self.planner.search.evaluator
        if requests:
            topics = require_topics(state)
            evaluator.steering = topics.steering(state, seat, requests, evaluator)
            travelling = any(one.seat == seat and one.kind in JOURNEYS for one in requests)
            if travelling and topics.short_sighted and not state.picking():
                self.planner.intended = []
        return self.planner

    def choose(
        self, state: State, seat: int, allowed: list[Move], requests: Sequence[Request]
    ) -> Move | None:
        event = event_asked_for(requests, seat, allowed)
        return event or self.heed(state, seat, requests).choose(state, seat, allowed)

    def imagine(self, world: State, requests: Sequence[Request], *, sure: bool = False) -> Course[State]:
        """The rest of the current seat's actions. If `sure`, only as far as they show nothing new."""
        topics, course = require_topics(world), Course(world, [], world)
        while course.end.outcome is None and len(course.entries) < _MOST_MOVES:
            state, seat = course.end, course.end.seat()
            allowed = topics.foreseeable(state.moves(seat)) if sure else state.moves(seat)
            move = self.choose(state, seat, allowed, requests)
            if move is None or topics.ends_actions(move):
                break
            entry = record.play(state, move)
            assert entry.after is not None
            if sure and entry.after.reveals != state.reveals:
                break
            requests = topics.standing(requests, state, entry)
            course.add(entry)
        return course
