"""What the solver looks for, and how many actions that takes at the very least.

Every estimate here must err on the low side, or a win is missed. The closer it is, the less is searched.
"""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, members, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NO_COLOUR, NO_EVENTS, NONE, Cities, Colour, Events
from lazaretto.engine.steps import Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import ACTING, CityState

S = TypeVar("S", bound=CityState)
NEVER: Final = 99  # actions


def at_least(floor: i64, value: i64) -> i64:
    return value if value > floor else floor


def events_of(state: CityState, seats: i64) -> Events:
    events = NO_EVENTS
    for pawn in state.pawns:
        if has(seats, pawn.seat):
            events = union(events, pawn.playable_events())
    return events


class Aim(Generic[S]):
    """The cure of `colour` in this turn; or, with NONE, the win."""

    def __init__(self) -> None:
        self.colour = NO_COLOUR
        # What `survey` found that events and powers could still do
        self.extra: i64 = 0  # actions
        self.lifts: i64 = 0  # moves of any pawn to any city, for no action
        self.own_lifts: i64 = 0  # other such moves of the current pawn: to the `landings`, or `strides`
        self.landings = NO_CITIES
        self.strides: i64 = 0  # as far as an action goes
        self.others_lifts: i64 = 0
        self.carries = False  # the current player can move other pawns
        self.passengers = False  # and for no action beyond its own move
        self.fresh = True  # the line has spent no action yet
        self.actions: i64 = 0
        self.fares = NO_CITIES  # the cards that could pay for a journey

    # What a game supplies

    def survey(self, state: S, seats: i64) -> None:
        """Finds what events and powers could still do, where those seats may play events."""
        raise NotImplementedError

    def plays(self, state: S, seats: i64) -> i64:
        """How many events of any use those seats could play."""
        raise NotImplementedError

    def beyond(self, state: S, cities: Cities) -> Cities:
        """Every city that the current pawn might reach from these in one action, with `fares`."""
        raise NotImplementedError

    def to_cure(self, state: S, colour: Colour) -> tuple[i64, i64]:
        """As `collect` says, by the best lab that stands or could be built."""
        raise NotImplementedError

    def worth_trying(self, state: S, move: Move, fresh: bool) -> bool:
        """False only if another move serves as well, or this one at another time."""
        raise NotImplementedError

    def matters(self, state: S, pick: Step[Any]) -> bool:
        """Whether one answer could serve better than another."""
        raise NotImplementedError

    def measures(self, state: S) -> bool:
        """Whether `survey` allows for what is left of the open pick."""
        return False

    def whereabouts(self, state: S, other: Pawn) -> Cities:
        """The cities that another pawn could come to."""
        return state.board.everywhere if self.carries or self.lifts else only(other.city)

    def gifts(self, state: S, colour: Colour) -> i64:
        """The cards of that colour that could come to the current hand, or be let off, for no action."""
        return 0

    def finds(self, state: S, colour: Colour) -> i64:
        """Those that could come for an action each, other than by a hand-over."""
        return 0

    def recovers(self, state: S) -> bool:
        """Whether cards could come from the discards, or from afar, or pay a fare and stay."""
        return False

    def to_clear(self, state: S, colour: Colour) -> i64:
        """The actions that take a disease with no cities off the board."""
        return 0

    # For the solver

    def met(self, state: S) -> bool:
        return state.outcome == "won" or (self.colour != NONE and has(state.cured, self.colour))

    def spare(self, state: S, seats: i64, fresh: bool = True) -> i64:
        """The most actions that could be left when the aim is met: less than 0 if it cannot be."""
        self.fresh = fresh
        self.survey(state, seats)
        self.actions = state.actions + self.extra if state.phase == ACTING else 0
        if self.colour == NONE:
            return self.actions - self.to_win(state)
        work, travel = self.to_cure(state, self.colour)
        return self.actions - work - travel

    def to_win(self, state: S) -> i64:
        works: i64 = 0
        longest: i64 = 0
        for colour in members(minus(state.box.all_colours, state.cured)):
            work, travel = self.to_cure(state, colour)
            if not state.board.coloured(colour):  # it may leave the board instead
                work, travel = cheaper((work, travel), (0, self.to_clear(state, colour)))
            works += work
            longest = at_least(longest, travel)
            if works > self.actions:
                break
        return works + longest

    # For `to_cure`

    def collect(self, state: S, colour: Colour, needs: i64, labs: Cities) -> tuple[i64, i64]:
        """To hold so many cards and hand them in at a lab: the actions of work, and those of travel."""
        pawn, cards = state.current(), state.board.coloured(colour) or state.board.everywhere
        lack = needs - count(pawn.hand & cards) - self.gifts(state, colour)
        work = 1 + at_least(0, lack)
        if work > self.actions or not labs:
            return NEVER, 0
        tied = NO_CITIES  # cards that can change hands only in their own city
        loose = NO_CITIES  # those that can wherever their holder is
        holders = NO_CITIES  # where that is
        givers = NO_CITIES  # where the others with the colour are
        present: i64 = 0  # how many of those are in their card's city
        for other in state.pawns:
            if other is not pawn and other.powers.shares_any_card:
                loose = union(loose, other.hand)
                if other.hand & cards:
                    holders = adding(holders, other.city)
            elif other is not pawn:
                tied = union(tied, common(other.hand, self.whereabouts(state, other)))
                if other.hand & cards:
                    givers = adding(givers, other.city)
                present += 1 if has(other.hand & cards, other.city) else 0
        finds = self.finds(state, colour)
        visits = lack - finds - count(loose & cards)
        if visits > count(tied & cards):
            return NEVER, 0
        self.fares = union(union(pawn.hand, tied), loose)
        if self.recovers(state):
            self.fares = state.board.everywhere
        elif visits == count(tied & cards):  # none of the colour can be missed
            self.fares = minus(self.fares, cards)
        if lack <= finds:
            return work, self.journey(state, labs)
        if visits <= 0:
            stops = union(common(tied, cards), holders)
            moves: i64 = (0 if has(stops, pawn.city) else 1) + (0 if labs & (stops | only(pawn.city)) else 1)
            if self.carries or self.lifts:  # the holder could be brought to any city
                return work, at_least(moves - self.lifts, self.journey(state, labs))
            return work, at_least(moves, self._by_way_of(state, stops, labs, 0))
        stops = common(tied, cards)
        moves = at_least(
            0, visits - (1 if has(stops, pawn.city) else 0) + (0 if labs & stops else 1) - self.own_lifts
        )
        absent = at_least(0, visits - present - self.others_lifts)
        fetching: i64 = 0
        if absent > self.lifts and not self.carries:
            return NEVER, 0
        if not self.passengers:
            moves += absent
        elif absent and not self.lifts and not self.others_lifts:
            fetching = self.journey(state, givers) + 1
        return work, at_least(moves - self.lifts, self._by_way_of(state, stops, labs, fetching))

    def journey(self, state: S, cities: Cities) -> i64:
        """The actions that take the current pawn to any of these."""
        return self._leg(state, only(state.current().city), cities) if cities else NEVER

    def steps(self, state: S, reached: Cities, cities: Cities) -> i64:
        steps: i64 = 0
        while not reached & cities and steps <= self.actions + self.own_lifts:
            reached = union(reached, self.beyond(state, reached))
            steps += 1
        return steps

    def _leg(self, state: S, origins: Cities, cities: Cities) -> i64:
        return (
            0
            if self.lifts
            else at_least(0, self.steps(state, union(origins, self.landings), cities) - self.strides)
        )

    def _by_way_of(self, state: S, stops: Cities, labs: Cities, least: i64) -> i64:
        """The two legs cannot be added: what is built on the first may shorten the second."""
        out, back = at_least(least, self.journey(state, stops)), self._leg(state, stops, labs)
        return at_least(at_least(out + (1 if back else 0), back), self.journey(state, labs))


def cheaper(one: tuple[i64, i64], other: tuple[i64, i64]) -> tuple[i64, i64]:
    """Of two ways' work and travel: the lesser work, and the rest of the lesser total."""
    work = one[0] if one[0] < other[0] else other[0]
    first, second = one[0] + one[1], other[0] + other[1]
    return work, (first if first < second else second) - work
