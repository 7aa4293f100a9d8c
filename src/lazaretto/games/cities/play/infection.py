"""The infection step and epidemics."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.domains import COUNT
from lazaretto.engine.pieces import NO_CITY, NO_EVENTS, NONE, City
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import cities_in, pile, shuffled
from lazaretto.games.cities.play import drawing, outbreaks, windows
from lazaretto.games.cities.state import INFECTING, CityState
from lazaretto.games.cities.terms import CITY, ONCE

HAD_EPIDEMIC: Final = ONCE.of("epidemic")


def turn_card(state: CityState, from_bottom: bool) -> City:
    """Moves an infection card to the discards. NONE if none is left in the game."""
    if state.infection_deck.size() == 0:
        if not len(state.infection_discard):
            return NO_CITY
        state.emit(terms.INFECTION_RESHUFFLED, len(state.infection_discard))
        _return_discards(state)
    city = drawing.draw_infection_card(state, from_bottom)
    state.infection_discard += pile(city)
    return city


def infect_by_card(state: CityState, city: City) -> None:
    colour = state.board.colour(city)
    state.emit(terms.INFECTION_CARD, city)
    state.push(outbreaks.Chain(colour))
    state.infect(city, colour, terms.FROM_CARD)


def _return_discards(state: CityState) -> None:
    layer = shuffled(cities_in(state.infection_discard), state.infection_rng())
    state.infection_deck = state.infection_deck.under(layer)
    state.infection_discard = b""


class Infections(Step[CityState]):
    """`left` cards are still to turn; NONE until the step has begun with its first card."""

    form: ClassVar = Form("infections", left=COUNT)

    def __init__(self, left: i64) -> None:
        self.left = left

    def advance(self, state: CityState) -> bool:
        if windows.interrupted(state):
            return False
        state.stack = self.below
        state.phase = INFECTING
        if self.left != 0:
            state.push(InfectionCard(self.left))
            event = state.infection_event()
            if self.left != NONE or event is None or event.infection_cards != 0:
                windows.BeforeInfection().open(state)
        return False


class InfectionCard(Step[CityState]):
    form: ClassVar = Form("infection-card", left=COUNT)

    def __init__(self, left: i64) -> None:
        self.left = left

    def run(self, state: CityState) -> None:
        left = self.left
        from_bottom = False
        if left == NONE:
            left = state.rate()
            event = state.infection_event()
            if event is not None:
                state.waiting = NO_EVENTS
                left = event.infection_cards
                from_bottom = event.from_bottom
        if left == 0:
            state.emit(terms.INFECTION_SKIPPED)
            return
        state.push(Infections(left - 1))
        city = turn_card(state, from_bottom)
        if city != NONE:
            infect_by_card(state, city)


class Epidemic(Step[CityState]):
    form: ClassVar = Form("epidemic")

    def run(self, state: CityState) -> None:
        state.epidemics += 1
        state.use(HAD_EPIDEMIC)
        state.emit(terms.EPIDEMIC_BEGAN, state.epidemics, state.rate())
        state.push(Intensify())
        windows.BeforeIntensify().open(state)
        city = turn_card(state, True)
        if city == NONE:
            return
        colour = state.board.colour(city)
        state.emit(terms.EPIDEMIC_CARD, city)
        state.push(outbreaks.Chain(colour))
        for rule in state.table_rules:
            rule.epidemic_struck(state, city)
        if not outbreaks.prevented(state, city, colour):
            state.push(EpidemicCubes(city, 3))


class EpidemicCubes(Step[CityState]):
    """One by one; those left over when the city breaks out are dropped."""

    form: ClassVar = Form("epidemic-cubes", city=CITY, left=COUNT)

    def __init__(self, city: City, left: i64) -> None:
        self.city = city
        self.left = left

    def run(self, state: CityState) -> None:
        if not has(state.chain, self.city):
            if self.left > 1:
                state.push(EpidemicCubes(self.city, self.left - 1))
            state.infect(self.city, state.board.colour(self.city), terms.FROM_EPIDEMIC)


class Intensify(Step[CityState]):
    form: ClassVar = Form("intensify")

    def run(self, state: CityState) -> None:
        state.emit(terms.INTENSIFIED, len(state.infection_discard))
        _return_discards(state)
