"""The infection step, epidemics, and the other cards that act by themselves."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.domains import COUNT
from lazaretto.engine.pieces import NO_CARD, NO_CITY, NO_EVENTS, NONE, Card, City, Colour, Tag
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.decks import cards_in, has_city_card, pile, shuffled
from lazaretto.games.cities.play import drawing, outbreaks, windows
from lazaretto.games.cities.state import INFECTING, CityState
from lazaretto.games.cities.terms import CARD, CITY, EPIDEMIC, ONCE, is_city, is_epidemic

HAD_EPIDEMIC: Final = ONCE.of("epidemic")


def turn_card(state: CityState) -> Card:
    """Moves the top infection card to the discards. NONE if none is left in the game."""
    if state.infection_deck.size() == 0:
        if not len(state.infection_discard):
            return NO_CARD
        _reshuffle(state)
    card = drawing.draw_infection_card(state)
    state.infection_discard += pile(card)
    return card


def turn_bottom_card(state: CityState) -> City:
    """`turn_card`, with the lowest city card."""
    if not has_city_card(state.infection_deck.cards):
        if not has_city_card(state.infection_discard):
            return NO_CITY
        _reshuffle(state)
    city = drawing.draw_lowest_city(state)
    state.infection_discard += pile(city)
    return city


def infect_by_card(state: CityState, card: Card) -> None:
    state.emit(terms.INFECTION_CARD, card)
    if is_city(card):
        infect_city(state, card, state.board.colour(card), terms.FROM_CARD)
    else:
        state.box.effects[card].resolve(state)


def infect_city(state: CityState, city: City, colour: Colour, source: Tag) -> None:
    """One cube, with any outbreaks that it causes."""
    state.push(outbreaks.Chain(colour))
    state.infect(city, colour, source)


def _reshuffle(state: CityState) -> None:
    state.emit(terms.INFECTION_RESHUFFLED, len(state.infection_discard))
    _return_discards(state)


def _return_discards(state: CityState) -> None:
    layer = shuffled(cards_in(state.infection_discard), state.infection_rng())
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
        card = turn_bottom_card(state) if from_bottom else turn_card(state)
        if card != NONE:
            infect_by_card(state, card)


class CardEffect(Step[CityState]):
    form: ClassVar = Form("card-effect", card=CARD)

    def __init__(self, card: Card) -> None:
        self.card = card

    def run(self, state: CityState) -> None:
        state.box.effects[self.card].resolve(state)


class Epidemic(Step[CityState]):
    form: ClassVar = Form("epidemic")

    def run(self, state: CityState) -> None:
        state.epidemics += 1
        state.use(HAD_EPIDEMIC)
        state.emit(terms.EPIDEMIC_BEGAN, state.epidemics, state.rate())
        state.push(Intensify())
        windows.BeforeIntensify().open(state)
        self.push_effect(state)
        city = turn_bottom_card(state)
        if city == NONE:
            return
        colour = state.board.colour(city)
        state.emit(terms.EPIDEMIC_CARD, city)
        state.push(outbreaks.Chain(colour))
        for rule in state.table_rules:
            rule.epidemic_struck(state, city)
        if not outbreaks.prevented(state, city, colour):
            state.push(EpidemicCubes(city, CITY_CUBES))

    def push_effect(self, state: CityState) -> None:
        """The plain one has none."""


class SpecialEpidemic(Epidemic):
    form: ClassVar = Form("special-epidemic", card=CARD)

    def __init__(self, card: Card) -> None:
        self.card = card

    def push_effect(self, state: CityState) -> None:
        state.push(CardEffect(self.card))


def step_of(card: Card) -> Step[CityState]:
    """What a player card does that goes to no hand."""
    if card == EPIDEMIC:
        return Epidemic()
    return SpecialEpidemic(card) if is_epidemic(card) else CardEffect(card)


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
