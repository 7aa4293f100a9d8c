"""What a cure takes at the least, in a game with stations and flights."""

from typing import Final, TypeVar

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import Aim, cheaper, events_of
from lazaretto.engine.bits import count, has, only
from lazaretto.engine.moves import Move
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.play.actions import GIVE, TREAT
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import FIRST_EVENT
from lazaretto.games.pandemic.events import EVENTS, FORECAST_ORDER, RESILIENT_CARD
from lazaretto.games.pandemic.roles import CONTINGENCY_PLANNER, OPERATIONS_EXPERT, RETRIEVE
from lazaretto.games.pandemic.state import PandemicState

S = TypeVar("S", bound=PandemicState)
_IDS: Final = [event.id for event in EVENTS]
AIRLIFT: Final[i64] = 1 << _IDS.index("airlift")
GRANT: Final[i64] = 1 << _IDS.index("government-grant")


class StationAim(Aim[S]):
    def __init__(self) -> None:
        super().__init__()
        self.useful: i64 = AIRLIFT | GRANT
        self.events: i64 = 0  # that could be played
        self._stored: i64 = 0  # that could be, for an action
        self._builds = False  # an action builds a station with no card

    def survey(self, state: S, seats: i64) -> None:
        pawn = state.current()
        self.events = events_of(state, seats)
        self._stored = self._retrievable(state, seats)
        self.lifts = 1 if self.events & AIRLIFT else 0
        self.carries = pawn.powers.moves_others or self._stored & AIRLIFT != 0
        self._builds = pawn.powers.role is OPERATIONS_EXPERT or self._stored & GRANT != 0

    def plays(self, state: S, seats: i64) -> i64:
        return count(events_of(state, seats) & self.useful) + count(self._retrievable(state, seats))

    def _retrievable(self, state: S, seats: i64) -> i64:
        if state.current().powers.role is not CONTINGENCY_PLANNER or not has(seats, state.turn):
            return 0
        events = events_of(state, seats)
        for card in state.player_discard:
            if card >= FIRST_EVENT:
                events |= only(card - FIRST_EVENT)
        return events & self.useful

    def beyond(self, state: S, cities: i64) -> i64:
        if cities & self.fares or self._stored or self._builds:
            return state.board.everywhere
        shuttles, granted = cities & state.stations != 0, self.events & GRANT != 0
        if shuttles and granted:
            return state.board.everywhere
        reached = state.board.around(cities) | self.fares | (state.stations if shuttles or granted else 0)
        if self.carries:
            for pawn in state.pawns:
                reached |= only(pawn.city)
        return reached

    def to_cure(self, state: S, colour: i64) -> tuple[i64, i64]:
        needs = state.cure_needs(state.current(), colour)
        if self.events & GRANT:
            return self.collect(state, colour, needs, state.board.everywhere)
        standing = self.collect(state, colour, needs, state.stations)
        if standing[1] <= 1 and state.stations:
            return standing
        work, travel = self.collect(state, colour, needs, self.plots(state))
        return cheaper(standing, (work + 1, travel))

    def plots(self, state: S) -> i64:
        """Where an action might build a station."""
        if self._builds or self.events & GRANT or self.recovers(state):
            return state.board.everywhere
        cards: i64 = 0
        for pawn in state.pawns:
            cards |= pawn.hand
        return cards

    def worth_trying(self, state: S, move: Move, fresh: bool) -> bool:
        action = move.action
        if action is PLAY or action is RETRIEVE:
            return has(self.useful, move.a - FIRST_EVENT)
        return action is not TREAT and action is not GIVE

    def matters(self, state: S, pick: Frame) -> bool:
        return pick.step is not FORECAST_ORDER and pick.step is not RESILIENT_CARD
