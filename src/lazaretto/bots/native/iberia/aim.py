"""What a research takes at the least."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import Aim, at_least, cheaper, events_of
from lazaretto.engine.bits import count, has, members, only, set_of
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TREAT
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import ALL_COLOURS, CUBE, FIRST_EVENT
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia import card_events, map_events, roles
from lazaretto.games.iberia.actions import PURIFY
from lazaretto.games.iberia.box import EVENTS
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION


def _mask(events: list[Event[Any]]) -> i64:
    return set_of([EVENTS.index(event) for event in events])


_AGAIN: Final[i64] = _mask([card_events.GOOD_PLANS])
_DAY: Final[i64] = _mask([card_events.ONE_MORE_DAY])
_FOUNDING: Final[i64] = _mask([map_events.HOSPITAL_FOUNDING])
_MAIL: Final[i64] = _mask([card_events.MAIL_CORRESPONDENCE])
_MOBILIZATION: Final[i64] = _mask([map_events.GOVERNMENT_MOBILIZATION])
_NEW_RAILS: Final[i64] = _mask([map_events.NEW_RAILS])
_RING: Final[i64] = _mask([map_events.RING_RAILROADS])
_RAILS: Final[i64] = _NEW_RAILS | _RING
_SECOND_CHANCE: Final[i64] = _mask([card_events.SECOND_CHANCE])
_SHIPS: Final[i64] = _mask([map_events.SHIPS_ARRIVE])
_TELEGRAPH: Final[i64] = _mask([card_events.TELEGRAPH_MESSAGE])
_TRAVEL: Final[i64] = _mask([map_events.TRAVEL_DAY_AND_NIGHT])
_AT_ONCE: Final[i64] = _DAY | _RAILS  # these serve best before the first action
_USEFUL: Final[i64] = (
    _AGAIN
    | _DAY
    | _FOUNDING
    | _MAIL
    | _MOBILIZATION
    | _RAILS
    | _SECOND_CHANCE
    | _SHIPS
    | _TELEGRAPH
    | _TRAVEL
)


class IberiaAim(Aim[IberiaState]):
    def __init__(self) -> None:
        super().__init__()
        self._held: i64 = 0
        self._repeatable: i64 = 0
        self._links: i64 = 0  # railways that events could lay

    def survey(self, state: IberiaState, seats: i64) -> None:
        self._held = events_of(state, seats)
        self._repeatable = 0
        if self._held & _AGAIN:
            self._repeatable = self._held
            for card in state.player_discard:
                if card >= FIRST_EVENT:
                    self._repeatable |= only(card - FIRST_EVENT)
        if not self.fresh:
            self._held &= ~_AT_ONCE
            self._repeatable &= ~_AT_ONCE
        self.extra = card_events.EXTRA_ACTIONS * self._uses(_DAY)
        frame = state.top()
        self.lifts = self._uses(_TRAVEL)
        self.strides = self._uses(_MOBILIZATION) + (1 if frame.step is map_events.MOBILIZE_CITY else 0)
        self.landings = state.land.ports if self._uses(_SHIPS) else 0
        self.own_lifts = self.strides + self._uses(_SHIPS)
        self.others_lifts = (state.seats - 1) * self.strides + self._uses(_SHIPS)
        self._links = map_events.NEW_RAILS.railways * self._uses(_NEW_RAILS)
        self._links += map_events.RING_RAILROADS.railways * self._uses(_RING)
        self._links += frame.a if isinstance(frame.step, map_events.LayRailways) else 0
        role = state.current().powers.role
        self.carries = self.passengers = role is roles.SAILOR or role is roles.RAILWAYMAN

    def _uses(self, events: i64) -> i64:
        """How often any of these could take effect."""
        return count(self._held & events) + (1 if self._repeatable & events else 0) if self._held else 0

    def plays(self, state: IberiaState, seats: i64) -> i64:
        return count(events_of(state, seats) & _USEFUL)

    def gifts(self, state: IberiaState, colour: i64) -> i64:
        sent = 2 * self._uses(_TELEGRAPH) + self._uses(_MAIL)
        if sent:
            elsewhere = count(_in_other_hands(state) & state.board.coloured(colour))
            sent = sent if sent < elsewhere else elsewhere
        return sent + self._uses(_SECOND_CHANCE)

    def finds(self, state: IberiaState, colour: i64) -> i64:
        if state.current().powers.role is not roles.POLITICIAN:
            return 0
        cards = state.board.coloured(colour)
        found = count(roles.discarded_cities(state) & cards)
        gifts = at_least(0, self.actions - 2) + self._uses(_SECOND_CHANCE)
        for other in state.pawns:  # It may discard one: as a fare, or when it is given too many.
            if other.seat != state.turn:
                sails = has(state.land.ports, other.city) or self.lifts + self.own_lifts > 1
                discards = at_least(0, other.size() + gifts - other.powers.hand_limit)
                found += min(count(other.hand & cards), discards + (self.strides if sails else 0))
        return found

    def recovers(self, state: IberiaState) -> bool:
        swaps = state.current().powers.role is roles.POLITICIAN
        return swaps or self._uses(_TELEGRAPH | _MAIL | _SECOND_CHANCE) > 0

    def beyond(self, state: IberiaState, cities: i64) -> i64:
        board, role = state.board, state.current().powers.role
        reached = board.around(cities)
        if role is roles.RAILWAYMAN:
            reached |= board.around(reached)
        reached |= _by_train(state, cities)
        if cities & state.land.ports:
            for colour in range(i64(4)):
                if role is roles.SAILOR or self.fares & board.coloured(colour):
                    reached |= state.land.ports & board.coloured(colour)
        return reached

    def steps(self, state: IberiaState, reached: i64, cities: i64) -> i64:
        if not self._links:
            return super().steps(state, reached, cities)
        within: list[int] = [reached] * (self._links + 1)  # by the links that were laid for it
        steps: i64 = 0
        while not within[-1] & cities and steps <= self.actions + self.own_lifts:
            ride: i64 = 0
            for links in range(self._links + 1):
                ride = _by_train(state, within[links] | ride | state.board.around(ride))
                within[links] = ride | self.beyond(state, within[links])
            steps += 1
        return steps

    def measures(self, state: IberiaState) -> bool:
        step = state.top().step
        return step is map_events.MOBILIZE_CITY or isinstance(step, map_events.LayRailways)

    def whereabouts(self, state: IberiaState, other: Pawn) -> i64:
        cities = super().whereabouts(state, other) | self.landings
        if self.strides and (self._links or self.strides > 1):
            return state.board.everywhere
        if self.strides:
            near = _by_train(state, cities) | state.board.around(cities)
            for _link in range(self.actions - 2):  # that the current player lays for it first
                near = _by_train(state, near | state.board.around(near))
            return near | (state.land.ports if cities & state.land.ports else 0)
        return cities

    def to_cure(self, state: IberiaState, colour: i64) -> tuple[i64, i64]:
        cities, needs = state.board.coloured(colour), state.cure_needs(state.current(), colour)
        if self._uses(_FOUNDING):
            return self.collect(state, colour, needs, cities)
        plots = cities if self.recovers(state) else cities & (state.current().hand | _in_other_hands(state))
        work, travel = self.collect(state, colour, needs + 1, plots)
        return cheaper(self.collect(state, colour, needs, state.hospitals & cities), (work + 1, travel))

    def worth_trying(self, state: IberiaState, move: Move, fresh: bool) -> bool:
        action, frame = move.action, state.top()
        step = frame.step
        if action is PLAY or step is card_events.PLANS_EVENT:
            event = only(move.a - FIRST_EVENT)
            return event & _USEFUL != 0 and (fresh or not event & _AT_ONCE)
        if move.a == NONE:
            return action is not roles.FORESEE
        if step is map_events.FOUNDING_CITY:
            return has(self._wanted(state), move.a)
        if step is map_events.MOBILIZE_CITY:
            return self._worth_mobilizing(state, state.pawns[frame.seat], move.a)
        if step is card_events.TELEGRAPH_SEAT:
            return move.a == state.turn
        if action is PURIFY:  # only to bring a card to the discards
            return events_of(state, -1) & (_SECOND_CHANCE | _AGAIN) != 0
        return action is not TREAT and action is not roles.IRRIGATE

    def matters(self, state: IberiaState, pick: Frame) -> bool:
        step = pick.step
        assert isinstance(step, Pick)
        return step.of is not REGION and step.of is not CUBE and step is not roles.FORESEE_ORDER

    def _wanted(self, state: IberiaState) -> i64:
        """The cities, and so the cards, of the colours to research."""
        cities: i64 = 0
        for colour in members(ALL_COLOURS & ~state.cured if self.colour == NONE else only(self.colour)):
            cities |= state.board.coloured(colour)
        return cities

    def _worth_mobilizing(self, state: IberiaState, pawn: Pawn, city: i64) -> bool:
        """Another pawn goes to hand a card over, unless it could be moved on or its fare be picked up."""
        if pawn.seat == state.turn or pawn.holds(city):
            return True
        self.survey(state, -1)
        if pawn.events & (_SECOND_CHANCE | _AGAIN):
            return True
        onward = at_least(self._uses(_MOBILIZATION), self._uses(_SECOND_CHANCE)) > 0 or self.carries
        swaps = state.current().powers.role is roles.POLITICIAN
        return (onward or swaps) and pawn.hand & self._wanted(state) != 0


def _by_train(state: IberiaState, cities: i64) -> i64:
    """These cities, and all that the railways join to them."""
    reached = cities
    network = state.railways.networks
    while network is not None:
        if network.cities & cities:
            reached |= network.cities
        network = network.rest
    return reached


def _in_other_hands(state: IberiaState) -> i64:
    cards: i64 = 0
    for pawn in state.pawns:
        cards |= 0 if pawn.seat == state.turn else pawn.hand
    return cards
