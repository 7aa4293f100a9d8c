"""Requests as terms of a map game's search: what each takes off a position that falls short of it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from lazaretto.bots.native.cities.evaluator import MapEvaluator
from lazaretto.bots.talk.cities.pieces import acting, card_named, cards_of, cubes_in, laboratories, new_turn
from lazaretto.bots.talk.messages import Request
from lazaretto.engine.bits import count, has, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City, Colour
from lazaretto.engine.record import find
from lazaretto.games.cities.play.actions import GIVE, TAKE, TurnAction
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import city_numbered, is_city

Term = Callable[[CityState], float]

# In logits. All but the last three outweigh any ordinary difference between two plans.
_BROKEN = 6.0  # a card is gone that was to be kept
_NOT_THIS_TURN = 4.0
_UNDER_WAY = 2.0  # so that the beam follows a journey to its end
_BEYOND_NEXT_TURN = 1.0  # for each action
_UNCURED = 1.0
_A_CARD = 0.6
_A_STEP = 0.1


class Journey:
    """How many actions a pawn is from a city: by the free ways, or by routes that spend cards."""

    def __init__(self, steering: "MapSteering", goal: City) -> None:
        self._steering = steering
        self.goal = goal
        self._by_hand: dict[Cities, list[int]] = {}

    @cached_property
    def stages(self) -> list[tuple[City, Cities, int]]:
        """Along each route of up to two turns: the city, and the cards and actions still needed."""
        root, seat = self._steering.root, self._steering.seat
        if root.pawns[seat].city == self.goal:
            return []
        start = new_turn(root, seat)
        start.actions += root.actions if acting(root, seat) else 0
        start.pawns[seat].hand = minus(start.pawns[seat].hand, self._steering.kept)
        wanted = (seat, root.board.ids[self.goal])
        ways: list[Any] = next(
            (one["ways"] for one in start.routes(seat) if (one["pawn"], one["city"]) == wanted), []
        )
        return [stage for way in ways for stage in _stages(start, way["moves"])]

    def distances(self, hand: Cities) -> list[int]:
        if hand not in self._by_hand:
            ways = self._steering.evaluator.ways(self._steering.root)
            row = list(ways.row(self.goal))
            for city, cards, actions in self.stages:
                if not minus(cards, hand):
                    row = [min(old, far + actions) for old, far in zip(row, ways.row(city), strict=True)]
            self._by_hand[hand] = row
        return self._by_hand[hand]

    def shortfall(self, state: CityState, deeds: int) -> float:
        """`deeds` are the actions still to be spent on arrival."""
        pawn = state.pawns[self._steering.seat]
        left = self.distances(pawn.hand)[pawn.city] + deeds
        if left == 0:
            return 0.0
        if left <= state.actions and state.turn == pawn.seat:
            return _UNDER_WAY + _A_STEP * left
        return (
            _NOT_THIS_TURN + _A_STEP * left + _BEYOND_NEXT_TURN * max(0, left - int(state.box.actions_a_turn))
        )

    def leads_there(self, state: CityState, move: Move) -> bool:
        seat, action = self._steering.seat, move.action
        if isinstance(action, TurnAction) and action.traveller(move) == seat:
            row = self._steering.evaluator.ways(self._steering.root).row(self.goal)
            return row[move.city] <= 1 or any(move.city == city for city, _, _ in self.stages)
        return move.city == self.goal and self._steering.root.picking()  # an event that it was asked to play


def _stages(start: CityState, moves: list[str]) -> list[tuple[City, Cities, int]]:
    state, pawn = start.copy(), start.current()
    seen = [(pawn.city, pawn.hand, state.actions)]
    for move in moves:
        state.apply(find(state, move))
        if not state.picking():
            seen.append((state.current().city, state.current().hand, state.actions))
    while state.picking():
        state.apply(state.moves(state.seat())[0])
    return [(city, minus(hand, state.current().hand), left - state.actions) for city, hand, left in seen]


class MapSteering:
    """For one decision of `seat`, at `root`."""

    def __init__(
        self, root: CityState, seat: int, requests: Sequence[Request], evaluator: MapEvaluator[Any]
    ) -> None:
        self.root = root
        self.seat = seat
        self.evaluator = evaluator
        self.kept = NO_CITIES
        self._shared = NO_CITIES  # cards whose hand-over must be tried
        self._journeys: list[Journey] = []
        self._terms: list[Term] = []
        # Out of turn a journey waits, rather than use up an event.
        self._travels = acting(root, seat) or root.picking()
        for request in requests:
            self._add(request)

    def value(self, state: CityState) -> float:
        value = 0.0
        for term in self._terms:
            value -= term(state)
        return value

    def options(self, state: CityState, moves: list[Move], last: Move | None) -> list[Move]:
        paying = state.top().kind == "discard" or (state.picking() and open_pick(state).pays)
        if paying and self.kept:
            spare = [move for move in moves if not (is_city(move.card) and has(self.kept, move.card))]
            if spare and (options := self.evaluator.options(state, spare, last)):
                return options
        options = self.evaluator.options(state, moves, last)
        if paying or not (self._journeys or self._shared):
            return options
        tried = set(map(id, options))
        return options + [move for move in moves if id(move) not in tried and self._serves(state, move)]

    def _serves(self, state: CityState, move: Move) -> bool:
        if move.action is GIVE or move.action is TAKE:
            return is_city(move.card) and has(self._shared, move.card)
        return move.city != NONE and any(journey.leads_there(state, move) for journey in self._journeys)

    def _add(self, request: Request) -> None:
        root, kind, own = self.root, request.kind, request.seat == self.seat
        if kind in ("go", "meet", "treat"):
            city = root.board.city(request.target)
            if own and self._travels:
                self._terms.append(self._treat(city) if kind == "treat" else self._go(city))
            elif kind != "treat" and root.pawns[request.seat].city == city:
                self._terms.append(lambda state: _NOT_THIS_TURN * (state.pawns[request.seat].city != city))
        elif kind == "build":
            self._terms.append(self._build(root.board.city(request.target)))
        elif kind == "keep":
            self._terms.append(self._keep(request, card_named(root, request.target)))
        elif kind in ("give", "take"):
            card = card_named(root, request.target)
            if kind == "give":
                self._terms.append(self._keep(request, card))
            if own and self._travels:
                self._terms.append(self._hand_over(request, city_numbered(card)))
        elif kind == "given":
            gift = card_named(root, request.target)
            if root.pawns[request.by].holds(gift):
                self._terms.append(lambda state: _BROKEN * (not state.pawns[request.by].holds(gift)))
        elif kind == "collect":
            self._terms.append(self._collect(request.seat, root.box.colour(request.target)))
        elif kind == "leave" and own:
            self._terms.append(self._leave(request.by, root.box.colour(request.target)))

    def _journey(self, goal: City) -> Journey:
        self._journeys.append(Journey(self, goal))
        return self._journeys[-1]

    def _go(self, city: City) -> Term:
        journey = self._journey(city)
        return lambda state: journey.shortfall(state, 0)

    def _treat(self, city: City) -> Term:
        journey, cubes = self._journey(city), cubes_in(self.root, city)
        return lambda state: 0.0 if cubes_in(state, city) < cubes else journey.shortfall(state, 1)

    def _build(self, city: City) -> Term:
        journey = self._journey(city)
        return lambda state: 0.0 if has(laboratories(state), city) else journey.shortfall(state, 1)

    def _keep(self, request: Request, card: Card) -> Term:
        """The asker may have it, and one that is only to be kept may go into its own cure."""
        if is_city(card):
            self.kept = union(self.kept, only(card))
        cures = only(self.root.board.colour(card)) & ~self.root.cured if is_city(card) else 0

        def term(state: CityState) -> float:
            pawn = state.pawns[request.seat]
            if pawn.holds(card) or pawn.stored == card:
                return 0.0
            allowed = state.pawns[request.by].holds(card) if request.kind == "give" else state.cured & cures
            return 0.0 if allowed else _BROKEN

        return term

    def _hand_over(self, request: Request, card: City) -> Term:
        """Where the other is not there yet, it goes and waits."""
        other = self.root.pawns[request.by]
        giver, receiver = (self.seat, other.seat) if request.kind == "give" else (other.seat, self.seat)
        powers = self.root.pawns[giver].powers
        journey = self._journey(other.city if powers.shares_any_card else card)
        deeds = int(other.city == journey.goal or (powers.gives_afar and giver == self.seat))
        self._shared = union(self._shared, only(card))
        return lambda state: 0.0 if state.pawns[receiver].holds(card) else journey.shortfall(state, deeds)

    def _collect(self, seat: int, colour: Colour) -> Term:
        root, cards = self.root, self.root.board.coloured(colour)
        needed = int(root.cure_needs(root.pawns[seat], colour))
        had, own = min(cards_of(root, seat, colour), needed), seat == self.seat
        if own:
            self.kept, self._shared = union(self.kept, cards), union(self._shared, cards)
        labs = self.evaluator.ways(root).nearest(self.evaluator.labs(root, colour))

        def term(state: CityState) -> float:
            if has(state.cured, colour):
                return 0.0
            held = min(cards_of(state, seat, colour), needed)
            lost = _BROKEN * max(0, had - held)
            if not own:
                return lost
            way = labs[state.pawns[seat].city] if had == needed else 0
            return lost + _UNCURED + _A_CARD * (had - held) + _A_STEP * way

        return term

    def _leave(self, asker: int, colour: Colour) -> Term:
        """It neither takes nor cures that colour, and hands over what it can."""
        seat, cards = self.seat, self.root.board.coloured(colour)
        had, curing = self.root.pawns[seat].hand & cards, acting(self.root, seat)
        self._shared = union(self._shared, Cities(had))

        def term(state: CityState) -> float:
            hand = state.pawns[seat].hand & cards
            broken = hand & ~had or (curing and has(state.cured, colour))
            given = count(had & state.pawns[asker].hand)
            return _BROKEN * bool(broken) + _A_CARD / 2 * float(count(had & ~hand) - 3 * given)

        return term
