"""Guessing hidden hands better than by an even deal: from the cards once seen, and from what players do."""

import math
from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, members, minus, union, without
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.pieces import NO_CITIES, Card, Cities, City
from lazaretto.engine.rng import Rng
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.decks import city_cards_in, pile
from lazaretto.games.cities.components.pawns import Pawn, all_cards
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import is_city

_DECK: Final = MAX_SEATS  # the place in a memory, after the seats', of the deck's size


def guessed(state: CityState, seat: i64, pawn: Pawn) -> Cities:
    """The city cards of an imagined hand that the seat has not seen."""
    if knowledge.sees_hand(state, seat, pawn, state.face_up):
        return NO_CITIES
    return minus(pawn.hand, knowledge.shown_to(state, seat, pawn))


def remember(state: CityState, seat: i64, memory: list[int]) -> None:
    """Keeps, for each seat, the cards that this one has been shown there and has not seen go since."""
    deck: int = state.player_deck.size()
    if deck > memory[_DECK]:  # another game, or an undo
        for index in range(_DECK):
            memory[index] = 0
    memory[_DECK] = deck
    seen = [minus(pawn.hand, guessed(state, seat, pawn)) for pawn in state.pawns]
    gone = city_cards_in(state.player_discard)
    for pawn in state.pawns:
        seen[pawn.seat] = union(seen[pawn.seat], pawn.received)
        gone = union(gone, seen[pawn.seat])
    for pawn in state.pawns:
        memory[pawn.seat] = memory[pawn.seat] & ~gone & ~_ruled_out(state, seat, pawn) | seen[pawn.seat]


def _ruled_out(state: CityState, seat: i64, pawn: Pawn) -> Cities:
    """The cards that the seat would now be shown, if they were in that hand."""
    looking = seat == state.turn and state.top().kind == "actions"
    return knowledge.takeable(state, pawn) if looking else NO_CITIES


class Beliefs:
    """How bots' hands differ from an even deal. The leanings are in logits, for each card of a colour."""

    def __init__(self) -> None:
        self.waiting: i64 = (
            25  # in so many more deals of 100, a pawn holds the card of the city where it waits
        )
        self.received = 0.4  # for each card of that colour that the player was seen to get
        self.spent = -0.3  # and to part with
        self.cured = -0.35
        self.swaps: i64 = 12  # tried for each hand


def deal_likely_cards(
    world: CityState, seat: i64, memory: list[int], rng: Rng, beliefs: Beliefs, waiting: i64
) -> None:
    """Changes an even deal."""
    settled = NO_CITIES
    for pawn in world.pawns:
        for card in members(union(pawn.received, common(world.board.everywhere, Cities(memory[pawn.seat])))):
            settled = adding(settled, card)
            _put_in_hand(world, seat, pawn, card, settled)
    for pawn in world.pawns:
        waits = rng.below(100) < waiting and pawn.city != world.board.start
        if waits and not has(union(settled, _ruled_out(world, seat, pawn)), pawn.city):
            settled = adding(settled, pawn.city)
            _put_in_hand(world, seat, pawn, pawn.city, settled)
    for pawn in world.pawns:
        _lean(world, seat, pawn, settled, rng, beliefs)


def _lean(world: CityState, seat: i64, pawn: Pawn, settled: Cities, rng: Rng, beliefs: Beliefs) -> None:
    """By Metropolis's method: swaps guessed cards with the deck's, the more readily the likelier the hand."""
    barred = _ruled_out(world, seat, pawn)
    for _ in range(beliefs.swaps):
        deck, own = world.player_deck, members(minus(guessed(world, seat, pawn), settled))
        if not own or deck.size() == deck.seen:
            return
        card, other = (
            own[rng.below(len(own))],
            Card(deck.cards[deck.seen + rng.below(deck.size() - deck.seen)]),
        )
        if is_city(other) and not has(barred, other):
            gain = _leaning(world, pawn, other, beliefs) - _leaning(world, pawn, card, beliefs)
            if float(rng.below(1000)) < 1000.0 * math.exp(gain):
                world.player_deck = deck.replaced(other, card)
                pawn.hand = adding(without(pawn.hand, card), other)


def _leaning(world: CityState, pawn: Pawn, card: City, beliefs: Beliefs) -> float:
    if has(world.cured, world.board.colour(card)):
        return beliefs.cured
    alike = world.board.coloured_like(card)
    return beliefs.received * float(count(pawn.received & alike)) + beliefs.spent * float(
        count(pawn.spent & alike)
    )


def _put_in_hand(world: CityState, seat: i64, pawn: Pawn, card: City, settled: Cities) -> None:
    """In exchange for another guessed card, if this one lies where the seat cannot see it."""
    if has(pawn.hand, card) or knowledge.sees_hand(world, seat, pawn, world.face_up):
        return
    spare = all_cards(minus(guessed(world, seat, pawn), settled), pawn.events)
    if not spare:
        return
    other, deck = spare[(card + world.player_deck.size()) % len(spare)], world.player_deck
    if deck.cards.find(pile(card)) >= deck.seen:
        world.player_deck = deck.replaced(card, other)
    else:
        holders = [one for one in world.pawns if has(guessed(world, seat, one), card)]
        if not holders or (is_city(other) and has(_ruled_out(world, seat, holders[0]), other)):
            return
        holders[0].remove(card)
        holders[0].add(other)
    pawn.remove(other)
    pawn.add(card)
