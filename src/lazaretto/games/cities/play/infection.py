"""The infection step and epidemics."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.domains import COUNT
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import pile, shuffled
from lazaretto.games.cities.play import outbreaks, windows
from lazaretto.games.cities.state import INFECTING, CityState
from lazaretto.games.cities.terms import CITY, ONCE

HAD_EPIDEMIC: Final = ONCE.of("epidemic")


def turn_card(state: CityState, from_bottom: bool) -> i64:
    """Moves an infection card to the discards. NONE if none is left in the game."""
    if state.infection_deck.size() == 0:
        if not len(state.infection_discard):
            return NONE
        state.emit(terms.INFECTION_RESHUFFLED, len(state.infection_discard))
        _return_discards(state)
    deck = state.infection_deck
    city: i64 = deck.cards[-1] if from_bottom else deck.cards[0]
    state.infection_deck = deck.without_bottom() if from_bottom else deck.after_drawing(1)
    state.infection_discard += pile(city)
    state.reveal()
    return city


def infect_by_card(state: CityState, city: i64) -> None:
    colour = state.board.colour(city)
    state.emit(terms.INFECTION_CARD, city)
    state.push(outbreaks.CHAIN, NONE, colour)
    state.infect(city, colour, terms.FROM_CARD)


def _return_discards(state: CityState) -> None:
    layer = shuffled(list(state.infection_discard), state.infection_rng())
    state.infection_deck = state.infection_deck.under(layer)
    state.infection_discard = b""


class Infections(Step[CityState]):
    """`left` cards are still to turn; NONE until the step has begun with its first card."""

    def advance(self, state: CityState, frame: Frame) -> bool:
        if windows.interrupted(state):
            return False
        state.stack = frame.below
        state.phase = INFECTING
        if frame.a != 0:
            state.push(INFECTION_CARD, NONE, frame.a)
            event = state.infection_event()
            if frame.a != NONE or event is None or event.infection_cards != 0:
                windows.BEFORE_INFECTION.open(state)
        return False


class InfectionCard(Step[CityState]):
    def run(self, state: CityState, frame: Frame) -> None:
        left = frame.a
        from_bottom = False
        if left == NONE:
            left = state.rate()
            event = state.infection_event()
            if event is not None:
                state.waiting = 0
                left = event.infection_cards
                from_bottom = event.from_bottom
        if left == 0:
            state.emit(terms.INFECTION_SKIPPED)
            return
        state.push(INFECTIONS, NONE, left - 1)
        city = turn_card(state, from_bottom)
        if city != NONE:
            infect_by_card(state, city)


class Epidemic(Step[CityState]):
    def run(self, state: CityState, frame: Frame) -> None:
        state.epidemics += 1
        state.use(HAD_EPIDEMIC)
        state.emit(terms.EPIDEMIC_BEGAN, state.epidemics, state.rate())
        state.push(INTENSIFY)
        windows.BEFORE_INTENSIFY.open(state)
        city = turn_card(state, True)
        if city == NONE:
            return
        colour = state.board.colour(city)
        state.emit(terms.EPIDEMIC_CARD, city)
        state.push(outbreaks.CHAIN, NONE, colour)
        for rule in state.table_rules:
            rule.epidemic_struck(state, city)
        if not outbreaks.prevented(state, city, colour):
            state.push(EPIDEMIC_CUBES, NONE, city, 3)


class EpidemicCubes(Step[CityState]):
    """One by one; those left over when the city breaks out are dropped."""

    def run(self, state: CityState, frame: Frame) -> None:
        if not has(state.chain, frame.a):
            if frame.b > 1:
                state.push(self, NONE, frame.a, frame.b - 1)
            state.infect(frame.a, state.board.colour(frame.a), terms.FROM_EPIDEMIC)


class Intensify(Step[CityState]):
    def run(self, state: CityState, frame: Frame) -> None:
        state.emit(terms.INTENSIFIED, len(state.infection_discard))
        _return_discards(state)


INFECTIONS: Final = Infections("infections", {"left": COUNT})
INFECTION_CARD: Final = InfectionCard("infection-card", {"left": COUNT})
EPIDEMIC: Final = Epidemic("epidemic")
EPIDEMIC_CUBES: Final = EpidemicCubes("epidemic-cubes", {"city": CITY, "left": COUNT})
INTENSIFY: Final = Intensify("intensify")
