"""What the infection deck may bring at the end of a turn."""

from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import INFECTION


def threatened(state: CityState) -> list[str]:
    """The cards of the layers that the infection step reaches, in alphabetical order."""
    cards = b""
    for layer in state.infection_deck.layers():
        if len(cards) >= state.step_size(state.rate()):
            break
        cards += layer
    return sorted(INFECTION.write_all(state.lexicon(), list(cards)))
