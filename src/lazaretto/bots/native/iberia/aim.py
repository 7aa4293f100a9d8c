"""What a research takes at the least."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import Aim, at_least, cheaper, events_of
from lazaretto.engine.bits import adding, common, count, has, members, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NO_CITIES, NO_EVENTS, NONE, Cities, City, Colour, EventId, Events
from lazaretto.engine.steps import Step
from lazaretto.games.cities.components.decks import city_cards_in, event_cards_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TREAT
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import CUBE, event_of
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia import card_events, map_events, roles
from lazaretto.games.iberia.actions import PURIFY
from lazaretto.games.iberia.box import EVENTS
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION


def _only(event: Event[Any]) -> Events:
    return only(EventId(EVENTS.index(event)))


_AGAIN: Final = _only(card_events.GOOD_PLANS)
_DAY: Final = _only(card_events.ONE_MORE_DAY)
_FOUNDING: Final = _only(map_events.HOSPITAL_FOUNDING)
_MAIL: Final = _only(card_events.MAIL_CORRESPONDENCE)
_MOBILIZATION: Final = _only(map_events.GOVERNMENT_MOBILIZATION)
_NEW_RAILS: Final = _only(map_events.NEW_RAILS)
_RING: Final = _only(map_events.RING_RAILROADS)
_RAILS: Final = union(_NEW_RAILS, _RING)
_SECOND_CHANCE: Final = _only(card_events.SECOND_CHANCE)
_SHIPS: Final = _only(map_events.SHIPS_ARRIVE)
_TELEGRAPH: Final = _only(card_events.TELEGRAPH_MESSAGE)
_TRAVEL: Final = _only(map_events.TRAVEL_DAY_AND_NIGHT)
_AT_ONCE: Final = union(_DAY, _RAILS)  # these serve best before the first action
_USEFUL: Final = Events(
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
        self._held = NO_EVENTS
        self._repeatable = NO_EVENTS
        self._links: i64 = 0  # railways that events could lay

    def survey(self, state: IberiaState, seats: i64) -> None:
        self._held = events_of(state, seats)
        self._repeatable = NO_EVENTS
        if self._held & _AGAIN:
            self._repeatable = self._held
            for card in event_cards_in(state.player_discard):
                self._repeatable = adding(self._repeatable, event_of(card))
        if not self.fresh:
            self._held = minus(self._held, _AT_ONCE)
            self._repeatable = minus(self._repeatable, _AT_ONCE)
        self.extra = card_events.EXTRA_ACTIONS * self._uses(_DAY)
        step = state.top()
        self.lifts = self._uses(_TRAVEL)
        self.strides = self._uses(_MOBILIZATION) + (1 if isinstance(step, map_events.MobilizeCity) else 0)
        self.landings = state.land.ports if self._uses(_SHIPS) else NO_CITIES
        self.own_lifts = self.strides + self._uses(_SHIPS)
        self.others_lifts = (state.seats - 1) * self.strides + self._uses(_SHIPS)
        self._links = map_events.NEW_RAILWAYS * self._uses(_NEW_RAILS)
        self._links += map_events.RING_RAILWAYS * self._uses(_RING)
        self._links += step.left if isinstance(step, map_events.LayRailways) else 0
        role = state.current().powers.role
        self.carries = self.passengers = role is roles.SAILOR or role is roles.RAILWAYMAN

    def _uses(self, events: Events) -> i64:
        """How often any of these could take effect."""
        return count(self._held & events) + (1 if self._repeatable & events else 0) if self._held else 0

    def plays(self, state: IberiaState, seats: i64) -> i64:
        return count(events_of(state, seats) & _USEFUL)

    def gifts(self, state: IberiaState, colour: Colour) -> i64:
        sent = 2 * self._uses(_TELEGRAPH) + self._uses(_MAIL)
        if sent:
            elsewhere = count(_in_other_hands(state) & state.board.coloured(colour))
            sent = sent if sent < elsewhere else elsewhere
        return sent + self._uses(_SECOND_CHANCE)

    def finds(self, state: IberiaState, colour: Colour) -> i64:
        if state.current().powers.role is not roles.POLITICIAN:
            return 0
        cards = state.board.coloured(colour)
        found = count(city_cards_in(state.player_discard) & cards)
        gifts = at_least(0, self.actions - 2) + self._uses(_SECOND_CHANCE)
        for other in state.pawns:  # It may discard one: as a fare, or when it is given too many.
            if other.seat != state.turn:
                sails = has(state.land.ports, other.city) or self.lifts + self.own_lifts > 1
                discards = at_least(0, other.size() + gifts - other.powers.hand_limit)
                found += min(count(other.hand & cards), discards + (self.strides if sails else 0))
        return found

    def recovers(self, state: IberiaState) -> bool:
        swaps = state.current().powers.role is roles.POLITICIAN
        return swaps or self._uses(union(union(_TELEGRAPH, _MAIL), _SECOND_CHANCE)) > 0

    def beyond(self, state: IberiaState, cities: Cities) -> Cities:
        board, role = state.board, state.current().powers.role
        reached = board.around(cities)
        if role is roles.RAILWAYMAN:
            reached = union(reached, board.around(reached))
        reached = union(reached, _by_train(state, cities))
        if cities & state.land.ports:
            for colour in state.box.colours:
                if role is roles.SAILOR or self.fares & board.coloured(colour):
                    reached = union(reached, common(state.land.ports, board.coloured(colour)))
        return reached

    def steps(self, state: IberiaState, reached: Cities, cities: Cities) -> i64:
        if not self._links:
            return super().steps(state, reached, cities)
        within = [reached] * (self._links + 1)  # by the links that were laid for it
        steps: i64 = 0
        while not within[-1] & cities and steps <= self.actions + self.own_lifts:
            ride = NO_CITIES
            for links in range(self._links + 1):
                ride = _by_train(state, union(union(within[links], ride), state.board.around(ride)))
                within[links] = union(ride, self.beyond(state, within[links]))
            steps += 1
        return steps

    def measures(self, state: IberiaState) -> bool:
        step = state.top()
        return isinstance(step, (map_events.MobilizeCity, map_events.LayRailways))

    def whereabouts(self, state: IberiaState, other: Pawn) -> Cities:
        cities = union(super().whereabouts(state, other), self.landings)
        if self.strides and (self._links or self.strides > 1):
            return state.board.everywhere
        if self.strides:
            near = union(_by_train(state, cities), state.board.around(cities))
            for _link in range(self.actions - 2):  # that the current player lays for it first
                near = _by_train(state, union(near, state.board.around(near)))
            return union(near, state.land.ports if cities & state.land.ports else NO_CITIES)
        return cities

    def to_cure(self, state: IberiaState, colour: Colour) -> tuple[i64, i64]:
        cities, needs = state.board.coloured(colour), state.cure_needs(state.current(), colour)
        if self._uses(_FOUNDING):
            return self.collect(state, colour, needs, cities)
        plots = (
            cities
            if self.recovers(state)
            else common(cities, union(state.current().hand, _in_other_hands(state)))
        )
        work, travel = self.collect(state, colour, needs + 1, plots)
        return cheaper(
            self.collect(state, colour, needs, common(state.hospitals, cities)), (work + 1, travel)
        )

    def worth_trying(self, state: IberiaState, move: Move, fresh: bool) -> bool:
        action, step = move.action, state.top()
        if action is PLAY or isinstance(step, card_events.PlansEvent):
            event = only(event_of(move.card))
            return event & _USEFUL != 0 and (fresh or not event & _AT_ONCE)
        if move.first == NONE:
            return action is not roles.FORESEE
        if isinstance(step, map_events.FoundingCity):
            return has(self._wanted(state), move.city)
        if isinstance(step, map_events.MobilizeCity):
            return self._worth_mobilizing(state, state.pawns[step.seat], move.city)
        if isinstance(step, card_events.TelegraphSeat):
            return move.option == state.turn
        if action is PURIFY:  # only to bring a card to the discards
            return events_of(state, -1) & (_SECOND_CHANCE | _AGAIN) != 0
        return action is not TREAT and action is not roles.IRRIGATE

    def matters(self, state: IberiaState, pick: Step[Any]) -> bool:
        assert isinstance(pick, Pick)
        of = pick.form.of
        return of is not REGION and of is not CUBE and not isinstance(pick, roles.ForeseeOrder)

    def _wanted(self, state: IberiaState) -> Cities:
        """The cities, and so the cards, of the colours to research."""
        cities = NO_CITIES
        for colour in members(
            minus(state.box.all_colours, state.cured) if self.colour == NONE else only(self.colour)
        ):
            cities = union(cities, state.board.coloured(colour))
        return cities

    def _worth_mobilizing(self, state: IberiaState, pawn: Pawn, city: City) -> bool:
        """Another pawn goes to hand a card over, unless it could be moved on or its fare be picked up."""
        if pawn.seat == state.turn or pawn.holds(city):
            return True
        self.survey(state, -1)
        if pawn.events & (_SECOND_CHANCE | _AGAIN):
            return True
        onward = at_least(self._uses(_MOBILIZATION), self._uses(_SECOND_CHANCE)) > 0 or self.carries
        swaps = state.current().powers.role is roles.POLITICIAN
        return (onward or swaps) and pawn.hand & self._wanted(state) != 0


def _by_train(state: IberiaState, cities: Cities) -> Cities:
    """These cities, and all that the railways join to them."""
    reached = cities
    network = state.railways.networks
    while network is not None:
        if network.cities & cities:
            reached = union(reached, network.cities)
        network = network.rest
    return reached


def _in_other_hands(state: IberiaState) -> Cities:
    cards = NO_CITIES
    for pawn in state.pawns:
        if pawn.seat != state.turn:
            cards = union(cards, pawn.hand)
    return cards
