"""The parts of setting up a map game. Each game's own step puts them in its order."""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import members, minus, set_of
from lazaretto.engine.domains import COUNT
from lazaretto.engine.facts import FIRST_PLAYER
from lazaretto.engine.pieces import NO_CITY, NONE, Events, Tag
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import (
    cards_in,
    layered,
    pile_sizes,
    shuffled,
    some_epidemics,
    with_epidemics,
)
from lazaretto.games.cities.components.pawns import all_cards
from lazaretto.games.cities.play import drawing, infection, turn
from lazaretto.games.cities.state import EFFECT_STREAM, EVENT_STREAM, PLAYER_STREAM, ROLE_STREAM, CityState
from lazaretto.games.cities.terms import is_city
from lazaretto.games.cities.traits import NO_ROLE


class DrawRoles(Step[CityState]):
    """Gives a role to each pawn that has none."""

    form: ClassVar = Form("draw-roles")

    def run(self, state: CityState) -> None:
        roles = state.box.roles
        order = [int(role) for role in range(i64(len(roles)))]
        Rng(state.seed, ROLE_STREAM).shuffle(order)
        free = [role for role in order if not any(pawn.powers.role is roles[role] for pawn in state.pawns)]
        for pawn in state.pawns:
            if pawn.powers.role is NO_ROLE:
                state.equip(pawn, roles[chance.draw_role(state, free, pawn.seat)], [])


def draw_events(state: CityState, on_offer: Events) -> Events:
    """Those that are in this game. Any others stay in the box."""
    if not state.box.events_unseen:
        return on_offer
    events = members(on_offer)
    Rng(state.seed, EVENT_STREAM).shuffle(events)
    dealt = set_of(events[: state.box.figures.events_dealt[state.seats]])
    state.boxed = minus(on_offer, dealt)
    return dealt


def deal(state: CityState, events: Events) -> None:
    """Deals the first hands from the city cards and these events, and builds the player deck."""
    box = state.box
    rng = Rng(state.seed, PLAYER_STREAM)
    cards = all_cards(state.board.everywhere, events)
    rng.shuffle(cards)
    state.player_deck = layered([bytes(cards)[::-1]])  # A seed deals from the end of its shuffle.
    first_hand = box.figures.first_hands[state.seats]
    for pawn in state.pawns:
        for card in drawing.draw_player_cards(state, pawn.seat, first_hand):
            pawn.add(card)
            state.emit(terms.CARD_DRAWN, pawn.seat, card)
    cards = cards_in(state.player_deck.cards[::-1])
    effects_rng = Rng(state.seed, EFFECT_STREAM)
    for card in cards_in(box.drawn_effects):
        cards.insert(effects_rng.below(len(cards) + 1), card)
    piles = box.figures.levels[state.difficulty or "standard"]
    epidemics = some_epidemics(cards_in(box.special_epidemics), piles, effects_rng)
    state.player_deck = layered(with_epidemics(cards, pile_sizes(len(cards), piles), epidemics, rng))


def infect_first_cities(state: CityState) -> None:
    """Shuffles the infection deck. Its first cards are the next steps, so call this last."""
    state.infection_deck = layered([shuffled(members(state.board.everywhere), state.infection_rng())])
    state.infection_discard = state.box.infection_effects
    if len(state.box.first_infections):
        state.push(FirstInfection(len(state.box.first_infections)))


class FirstInfection(Step[CityState]):
    form: ClassVar = Form("first-infection", left=COUNT)

    def __init__(self, left: i64) -> None:
        self.left = left

    def run(self, state: CityState) -> None:
        if self.left > 1:
            state.push(FirstInfection(self.left - 1))
        city = infection.turn_card(state)
        assert is_city(city), "A board has more cities than first infections."
        state.emit(terms.INFECTION_CARD, city)
        cubes: i64 = state.box.first_infections[-self.left]
        colour = state.board.colour(city)
        cubes = min(cubes, state.supply(colour))  # A small one must not lose the game in its set-up.
        if state.facts is None and not state.table_rules:  # Nobody is to be told of each cube.
            state.set_cubes(city, colour, cubes)
        else:
            for _placed in range(cubes):
                state.place_cube(city, colour, terms.FROM_SETUP)


def choose_first_player(state: CityState, by: Tag) -> None:
    """Whoever holds the city of most merit starts; a tie goes to the lowest seat."""
    cities = state.board.cities
    best = NO_CITY
    state.turn = 0
    for pawn in state.pawns:
        own = NO_CITY
        for city in members(pawn.hand):
            if own == NONE or cities[city].merit > cities[own].merit:
                own = city
        if own != NONE and cities[own].merit and not state.hidden_hands:
            state.emit(terms.BEST_CITY, pawn.seat, own, by)
        if own != NONE and (best == NONE or cities[own].merit > cities[best].merit):
            best = own
            state.turn = pawn.seat
    if best != NONE and cities[best].merit:  # a board of the user's may give none
        state.emit(FIRST_PLAYER, state.turn, by)


class FirstTurn(Step[CityState]):
    """Lies beneath the set-up, which leaves the first player in `turn`."""

    form: ClassVar = Form("first-turn")

    def run(self, state: CityState) -> None:
        turn.start_turn(state, state.turn)
        for rule in state.table_rules:
            rule.set_up(state)
