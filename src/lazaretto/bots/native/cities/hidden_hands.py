"""Guessing hidden hands better than by an even deal: from the cards once shown, and from where pawns wait."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, has, members, minus, union
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.pieces import NO_CITIES, Cities, City
from lazaretto.engine.rng import Rng
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.decks import Deck, city_cards_in, pile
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
    for cards in seen:
        gone = union(gone, cards)
    for pawn in state.pawns:
        memory[pawn.seat] = memory[pawn.seat] & ~gone & ~_ruled_out(state, seat, pawn) | seen[pawn.seat]


def _ruled_out(state: CityState, seat: i64, pawn: Pawn) -> Cities:
    """The cards that the seat would now be shown, if they were in that hand."""
    looking = seat == state.turn and state.top().kind == "actions"
    return knowledge.takeable(state, pawn) if looking else NO_CITIES


def deal_likely_cards(world: CityState, seat: i64, memory: list[int], rng: Rng, percent: i64) -> None:
    """Changes an even deal. A pawn holds its own city's card in `percent` more deals, as bots wait there."""
    settled = NO_CITIES
    for pawn in world.pawns:
        for card in members(common(world.board.everywhere, Cities(memory[pawn.seat]))):
            settled = adding(settled, card)
            _put_in_hand(world, seat, pawn, card, settled)
    for pawn in world.pawns:
        waits = rng.below(100) < percent and pawn.city != world.board.start
        if waits and not has(union(settled, _ruled_out(world, seat, pawn)), pawn.city):
            settled = adding(settled, pawn.city)
            _put_in_hand(world, seat, pawn, pawn.city, settled)


def _put_in_hand(world: CityState, seat: i64, pawn: Pawn, card: City, settled: Cities) -> None:
    """In exchange for another guessed card, if this one lies where the seat cannot see it."""
    if has(pawn.hand, card) or knowledge.sees_hand(world, seat, pawn, world.face_up):
        return
    spare = all_cards(minus(guessed(world, seat, pawn), settled), pawn.events)
    if not spare:
        return
    other, deck = spare[(card + world.player_deck.size()) % len(spare)], world.player_deck
    if deck.cards.find(pile(card)) >= deck.seen:
        world.player_deck = Deck(deck.cards.replace(pile(card), pile(other)), deck.cuts, deck.seen)
    else:
        holders = [one for one in world.pawns if has(guessed(world, seat, one), card)]
        if not holders or (is_city(other) and has(_ruled_out(world, seat, holders[0]), other)):
            return
        holders[0].remove(card)
        holders[0].add(other)
    pawn.remove(other)
    pawn.add(card)
