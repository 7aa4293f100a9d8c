"""Whether the infections that follow a turn can lose the game, in any order that the cards could come."""

from lazaretto.engine.pieces import NONE, Card
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.play import infection, turn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import goes_to_hand


class Unprovable(Exception):
    """The answer depends on something hidden, or there are too many positions to try."""


def draw_is_harmless(state: CityState) -> bool:
    """Whether the players can tell that the next two player cards will only go to a hand."""
    deck = state.player_deck
    if deck.size() < 2 or len(state.box.drawn_effects):
        return False
    return all(goes_to_hand(card) for card in cards_in(deck.cards[: deck.layer_around(1)[1]]))


def losing_cards(state: CityState, every_draw: bool = False) -> list[Card] | None:
    """Infection cards, in order, that lose if the turn ends now; None if none do, or not `every_draw` does.

    The draw must be harmless. No event is played, and the players make their other choices as well as can be.
    """
    after = state.copy()
    turn.END.apply(after, after.book.get(turn.END, after.turn))
    return _losing(after, every_draw)


def next_place(state: CityState) -> int:
    """Where in the deck the first card of the infection step lies."""
    event = state.infection_event()
    return state.infection_deck.size() - 1 if event is not None and event.from_bottom else 0


def _losing(state: CityState, every_draw: bool) -> list[Card] | None:
    reveals = state.reveals
    while state.outcome is None:
        step = state.top()
        if isinstance(step, turn.NextTurn):
            return None
        if isinstance(step, infection.InfectionCard):
            if step.left != NONE or state.step_size(state.rate()):
                return _by_card(state, every_draw)
            step.advance(state)
        elif isinstance(step, turn.Draw) or step.kind == "window":
            state.pop()
        elif step.advance(state):
            return _by_choice(state, every_draw)
        if state.reveals != reveals:
            raise Unprovable
    return None if state.outcome == "won" else []


def _by_card(state: CityState, every_draw: bool) -> list[Card] | None:
    deck = state.infection_deck
    if not deck.size():
        raise Unprovable
    place = next_place(state)
    start, end = deck.layer_around(place)
    shortest: list[Card] | None = None
    for card in sorted(cards_in(deck.cards[start:end])):  # so that the answer tells nothing hidden
        after = state.copy()
        after.infection_deck = deck.swapped(place, deck.place_of(card, start))
        after.top().advance(after)
        if after.reveals != state.reveals + 1:
            raise Unprovable
        later = _losing(after, every_draw)
        if later is None:
            if every_draw:
                return None
        elif shortest is None or len(later) + 1 < len(shortest):
            shortest = [card, *later]
            if not every_draw:
                break
    return shortest


def _by_choice(state: CityState, every_draw: bool) -> list[Card] | None:
    """The cards that beat the first answer, if there are some for every answer."""
    first: list[Card] | None = None
    for move in state.moves(state.seat()):
        after = state.copy()
        move.action.apply(after, move)
        cards = _losing(after, every_draw)
        if cards is None:
            return None
        if first is None:
            first = cards
    return first
