"""Works out the piles of a player deck that a position lists without them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from lazaretto.games.cities.components.decks import Deck, cards_in, pile_sizes
from lazaretto.games.cities.knowledge import epidemics_in
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import is_epidemic


def first_piles(state: CityState, events: int, epidemics: int) -> list[int]:
    """The piles' sizes at the deal, top first, before an epidemic is added to each."""
    in_hands = state.box.figures.first_hands[state.seats] * state.seats
    return pile_sizes(state.board.size + events + len(state.box.drawn_effects) - in_hands, epidemics)


def borders(sizes: Sequence[int]) -> list[int]:
    """Where piles of these sizes meet, counted from the bottom, which drawing does not change."""
    return list(accumulate(reversed(sizes[1:])))


def cut(cards: bytes, places: Sequence[int]) -> Deck:
    return Deck(cards, bytes([0, *(place for place in places if place < len(cards))]), 0)


def is_real(deck: Deck) -> bool:
    """Whether each pile has one epidemic; the top one's may be drawn already."""
    counts = [epidemics_in(layer) for layer in deck.after_drawing(deck.seen).layers()]
    return all(count == 1 for count in counts[1:]) and sum(counts[:1]) <= 1


def refitted(cards: bytes, sizes: Sequence[int]) -> Deck | None:
    """The piles of a deck that had these sizes before cards were taken out or put in, if they can be told.

    A border may have moved by as many cards as the deck's size has, and still lies between two epidemics.
    """
    slack = abs(sum(sizes) - len(cards))
    heights = [height for height, card in enumerate(reversed(cards_in(cards))) if is_epidemic(card)]
    places = borders(sizes)
    shift = 0  # a pile that has lost a card lowers every border above it
    for index, (below, above) in enumerate(pairwise([*heights, len(cards)])):
        if index < len(places):
            moved = min(max(places[index] + shift, below + 1), above)
            shift, places[index] = moved - places[index], moved
            if moved < len(cards) and abs(shift) > slack:
                return None
    deck = cut(cards, places)
    return deck if len(sizes) == 1 or is_real(deck) else None
