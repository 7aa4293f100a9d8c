"""What talk needs to know of a game. The map games share one set of answers, and The Cure has its own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar, cast

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.steering import Steering
from lazaretto.bots.talk.messages import Ending, Request, Utterance
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.record import Entry
from lazaretto.engine.state import State

S = TypeVar("S", bound=State)
_FAMILIES = ("cities", "cure")


@dataclass
class Course(Generic[S]):
    """Moves that are imagined or intended, and where they lead."""

    start: S
    entries: list[Entry]
    end: S

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.end = cast(S, entry.after)

    def facts(self, kind: str) -> list[Fact]:
        return [fact for entry in self.entries for fact in entry.facts if fact["kind"] == kind]


@dataclass
class Occasion(Generic[S]):
    """A person's turn, as the bots imagine it. Hands that are not `seen` are guesses."""

    world: S
    seen: list[int]
    bots: list[int]
    """In the order in which they play next."""
    evaluator: Evaluator[Any]
    imagine: Callable[[S], Course[S]]
    """The current seat's best actions, as far as they show nothing new."""


class Topics(Generic[S]):
    """Places and holdings go by their ids: a holding is a card, or a colour of samples."""

    state_type: type[S]
    place_kind: str
    holding_kind: str
    event_kind: str
    deals = 1
    """How many imagined turns it takes to tell what a request costs."""
    short_sighted = False
    """Whether the search stops short of the longest journeys, and so must think again at each step."""

    def places(self, state: S) -> list[str]:
        raise NotImplementedError

    def place_of(self, state: S, seat: int) -> str:
        raise NotImplementedError

    def sickness(self, state: S, place: str) -> int:
        """The cubes or dice there."""
        raise NotImplementedError

    def holdings(self, state: S, seat: int) -> list[str]:
        """With one entry for each card or sample."""
        raise NotImplementedError

    def events(self, state: S, seat: int) -> list[str]:
        """Those that the seat could play, now or later."""
        raise NotImplementedError

    def uncured(self, state: S) -> list[str]:
        """The colours that are still to be collected."""
        raise NotImplementedError

    def acting(self, state: S, seat: int) -> bool:
        raise NotImplementedError

    def new_turn(self, state: S, seat: int) -> S:
        """The table as it lies, with that seat about to begin a turn."""
        raise NotImplementedError

    def ends_actions(self, move: Move) -> bool:
        return move.text == "end"

    def foreseeable(self, moves: list[Move]) -> list[Move]:
        """Without those whose only point is to show something new."""
        return moves

    def steering(
        self, state: S, seat: int, requests: Sequence[Request], evaluator: Evaluator[Any]
    ) -> Steering:
        raise NotImplementedError

    def ready_to_talk(self, state: S) -> bool:
        """Whether the current seat has its turn's choices before it."""
        return state.outcome is None and state.top().kind == "actions"

    def lines(self, occasion: Occasion[S]) -> Iterator[Utterance]:
        """All that the bots could say to the current seat, the weightiest first."""
        raise NotImplementedError

    def why(self, course: Course[S], seat: int, person: int, seen: Sequence[int]) -> Iterator[Utterance]:
        """Why the bot at `seat` needs that person's word for its plan."""
        raise NotImplementedError

    # The same in every game

    def targets(self, state: S, seat: int, kind: str) -> list[str]:
        """What a request of that kind to that seat may name now."""
        if kind in ("go", "meet"):
            return self.places(state)
        if kind == "treat":
            return [place for place in self.places(state) if self.sickness(state, place)]
        if kind in ("collect", "leave"):
            return self.uncured(state)
        events = self.events(state, seat)
        if kind == "play":
            return events
        return [
            one for one in dict.fromkeys(self.holdings(state, seat)) if kind == "keep" or one not in events
        ]

    def target_kind(self, kind: str) -> str:
        if kind in ("go", "meet", "treat"):
            return self.place_kind
        return {"play": self.event_kind, "collect": "colour", "leave": "colour"}.get(kind, self.holding_kind)

    def possible(self, state: S, request: Request) -> bool:
        if request.kind == "treat":
            return self.sickness(state, request.target) > 0
        holder = request.by if request.kind in ("take", "given") else request.seat
        return request.target in self.targets(state, holder, request.kind)

    def ending(self, request: Request, before: S, entry: Entry) -> Ending | None:
        """How a move ends the request, if it does."""
        after: Any = entry.after
        if self._done(request, before, after, entry):
            return "done"
        return None if self.possible(after, request) else "lapsed"

    def _done(self, request: Request, before: S, after: S, entry: Entry) -> bool:
        seat, kind, target = request.seat, request.kind, request.target
        if kind == "go":
            return entry.seat == seat and entry.move == "end" and self.place_of(before, seat) == target
        if kind == "meet":
            together = self.place_of(after, seat) == self.place_of(after, request.by) == target
            return together and not self.acting(after, seat)
        if kind == "treat":
            return entry.seat == seat and self.sickness(after, target) < self.sickness(before, target)
        if kind == "play":
            return entry.seat == seat and entry.move.split()[:2] == ["play", target]
        if kind in ("give", "take"):
            giver, receiver = (seat, request.by) if kind == "give" else (request.by, seat)
            lost, gained = (
                self.holdings(after, one).count(target) - self.holdings(before, one).count(target)
                for one in (giver, receiver)
            )
            return lost < 0 < gained
        return kind == "collect" and entry.seat == seat and target not in self.uncured(after)

    def course_ending(self, request: Request, course: Course[S]) -> Ending | None:
        states: list[Any] = [course.start, *(entry.after for entry in course.entries)]
        endings = (self.ending(request, *step) for step in zip(states, course.entries, strict=False))
        return next(filter(None, endings), None)

    def standing(self, requests: Sequence[Request], before: S, entry: Entry) -> list[Request]:
        left: list[Request] = []
        for request in requests:
            ending = self.ending(request, before, entry)
            left += [request] if ending is None else request.sequels() if ending == "done" else []
        return left


@cache
def _families() -> list[Topics[Any]]:
    return [import_module(f"{__package__}.{name}.topics").TOPICS for name in _FAMILIES]


def topics_of(state: State) -> Topics[Any] | None:
    """None for a game whose bots do not talk."""
    return next((topics for topics in _families() if isinstance(state, topics.state_type)), None)


def require_topics(state: State) -> Topics[Any]:
    topics = topics_of(state)
    assert topics is not None, "Only a game with topics can have requests."
    return topics


def event_asked_for(requests: Sequence[Request], seat: int, moves: list[Move]) -> Move | None:
    """The first of the moves that plays an event which the seat has been asked to play."""
    wanted = [["play", one.target] for one in requests if one.kind == "play" and one.seat == seat]
    return next((move for move in moves if move.text.split()[:2] in wanted), None) if wanted else None
