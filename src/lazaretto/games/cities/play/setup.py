"""The parts of setting up a map game. Each game's own step puts them in its order."""

from typing import ClassVar, Final

from lazaretto.engine.bits import members
from lazaretto.engine.facts import FIRST_PLAYER
from lazaretto.engine.pieces import NO_CITY, NONE, Events, Tag
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import layered, pile_sizes, shuffled, with_epidemics
from lazaretto.games.cities.components.pawns import all_cards
from lazaretto.games.cities.play import infection, turn
from lazaretto.games.cities.state import PLAYER_STREAM, ROLE_STREAM, CityState
from lazaretto.games.cities.traits import NO_ROLE

EPIDEMICS: Final = {"introductory": 4, "standard": 5, "heroic": 6}
FIRST_HAND: Final = {2: 4, 3: 3, 4: 2, 5: 2}


def draw_roles(state: CityState, among: int = 0) -> None:
    """Gives a role to each pawn that has none, from the box's first `among` (0: all)."""
    order = list(range(among or len(state.box.roles)))
    Rng(state.seed, ROLE_STREAM).shuffle(order)
    taken = [pawn.powers.role for pawn in state.pawns]
    free = [state.box.roles[index] for index in order if state.box.roles[index] not in taken]
    for pawn in state.pawns:
        if pawn.powers.role is NO_ROLE:
            state.equip(pawn, free.pop(), [])


def deal(state: CityState, events: Events, epidemics: int) -> None:
    """Deals the first hands from the city cards and these events, and builds the player deck."""
    rng = Rng(state.seed, PLAYER_STREAM)
    cards = all_cards(state.board.everywhere, events)
    rng.shuffle(cards)
    for pawn in state.pawns:
        for _ in range(FIRST_HAND[state.seats]):
            card = cards.pop()
            pawn.add(card)
            state.emit(terms.CARD_DRAWN, pawn.seat, card)
    state.player_deck = layered(with_epidemics(cards, pile_sizes(len(cards), epidemics), rng))
    state.reveal()


def infect_nine(state: CityState) -> None:
    state.infection_deck = layered([shuffled(members(state.board.everywhere), state.infection_rng())])
    for index in range(9):
        city = infection.turn_card(state, False)
        state.emit(terms.INFECTION_CARD, city)
        for _ in range(3 - index // 3):
            state.place_cube(city, state.board.colour(city), terms.FROM_SETUP)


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
