"""What a cure takes at the least, in a game with stations and flights."""

from typing import Any, Final, TypeVar

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import Aim, cheaper, events_of
from lazaretto.engine.bits import adding, common, count, has, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NO_EVENTS, Cities, Colour, EventId, Events
from lazaretto.engine.steps import Step
from lazaretto.games.cities.components.decks import event_cards_in
from lazaretto.games.cities.play.actions import GIVE, TREAT
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import event_of
from lazaretto.games.pandemic.events import EVENTS, ForecastOrder, ResilientCard
from lazaretto.games.pandemic.roles import CONTINGENCY_PLANNER, OPERATIONS_EXPERT, RETRIEVE
from lazaretto.games.pandemic.state import PandemicState

S = TypeVar("S", bound=PandemicState)
_IDS: Final = [event.id for event in EVENTS]
AIRLIFT: Final = only(EventId(_IDS.index("airlift")))
GRANT: Final = only(EventId(_IDS.index("government-grant")))


class StationAim(Aim[S]):
    def __init__(self) -> None:
        super().__init__()
        self.useful = union(AIRLIFT, GRANT)
        self.events = NO_EVENTS  # that could be played
        self.retrievable = NO_EVENTS  # that could be, for an action
        self._builds = False  # an action builds a station with no card

    def survey(self, state: S, seats: i64) -> None:
        pawn = state.current()
        self.events = events_of(state, seats)
        self.retrievable = self._retrievable(state, seats)
        self.lifts = 1 if self.events & AIRLIFT else 0
        self.carries = pawn.powers.moves_others or self.retrievable & AIRLIFT != 0
        self._builds = pawn.powers.role is OPERATIONS_EXPERT or self.retrievable & GRANT != 0

    def plays(self, state: S, seats: i64) -> i64:
        return count(events_of(state, seats) & self.useful) + count(self._retrievable(state, seats))

    def _retrievable(self, state: S, seats: i64) -> Events:
        if state.current().powers.role is not CONTINGENCY_PLANNER or not has(seats, state.turn):
            return NO_EVENTS
        events = events_of(state, seats)
        for card in event_cards_in(state.player_discard):
            events = adding(events, event_of(card))
        return common(events, self.useful)

    def beyond(self, state: S, cities: Cities) -> Cities:
        if cities & self.fares or self.retrievable or self._builds:
            return state.board.everywhere
        shuttles, granted = cities & state.stations != 0, self.events & GRANT != 0
        if shuttles and granted:
            return state.board.everywhere
        reached = union(
            union(state.board.around(cities), self.fares),
            state.stations if shuttles or granted else NO_CITIES,
        )
        if self.carries:
            for pawn in state.pawns:
                reached = adding(reached, pawn.city)
        return reached

    def to_cure(self, state: S, colour: Colour) -> tuple[i64, i64]:
        needs = state.cure_needs(state.current(), colour)
        if self.events & GRANT:
            return self.collect(state, colour, needs, state.board.everywhere)
        standing = self.collect(state, colour, needs, state.stations)
        if standing[1] <= 1 and state.stations:
            return standing
        work, travel = self.collect(state, colour, needs, self.plots(state))
        return cheaper(standing, (work + 1, travel))

    def plots(self, state: S) -> Cities:
        """Where an action might build a station."""
        if self._builds or self.events & GRANT or self.recovers(state):
            return state.board.everywhere
        cards = NO_CITIES
        for pawn in state.pawns:
            cards = union(cards, pawn.hand)
        return cards

    def worth_trying(self, state: S, move: Move, fresh: bool) -> bool:
        action = move.action
        if action is PLAY or action is RETRIEVE:
            return has(self.useful, event_of(move.card))
        return action is not TREAT and action is not GIVE

    def matters(self, state: S, pick: Step[Any]) -> bool:
        return not isinstance(pick, (ForecastOrder, ResilientCard))
