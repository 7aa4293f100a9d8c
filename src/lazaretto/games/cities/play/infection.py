"""The infection step, epidemics, and the other cards that act by themselves."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.domains import COUNT
from lazaretto.engine.pieces import NO_CARD, NO_CITY, NO_EVENTS, NONE, Card, Cities, City, Colour, Tag
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.decks import cards_in, has_city_card, pile, shuffled
from lazaretto.games.cities.play import drawing, outbreaks, windows
from lazaretto.games.cities.state import INFECTING, CityState
from lazaretto.games.cities.terms import CARD, CITY, ONCE, is_city
from lazaretto.games.cities.traits import EffectCard

HAD_EPIDEMIC: Final = ONCE.of("epidemic")
PROLONGED: Final = ONCE.of("prolonged")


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
        for rule in state.table_rules:
            rule.card_turned(state, card)
        infect_city(state, card, state.board.colour(card), terms.FROM_CARD)
    else:
        state.box.effects[card].resolve(state)


def infect_city(state: CityState, city: City, colour: Colour, source: Tag) -> None:
    """One cube, with any outbreaks that it causes."""
    state.push(outbreaks.Chain(colour))
    state.infect(city, colour, source)


def infect_cities(state: CityState, cities: Cities, colour: Colour, source: Tag) -> None:
    state.push(outbreaks.Chain(colour))
    state.push(outbreaks.Spread(cities, colour, source))


def tell_no_effect(state: CityState, card: EffectCard[Any]) -> None:
    state.emit(terms.NO_EFFECT)
    state.qualify("cause", card.cause())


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
            skipped = self.left == NONE and event is not None and event.infection_cards == 0
            if not skipped and windows.worth_opening(state):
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
            left = state.step_size(state.rate())
            event = state.infection_event()
            from_bottom = event is not None and event.from_bottom
            state.waiting = NO_EVENTS
        if left == 0:
            state.emit(terms.INFECTION_SKIPPED)
            return
        card = turn_bottom_card(state) if from_bottom else turn_card(state)
        cause = _prolonging(state, card)
        state.push(Infections(left if cause else left - 1))
        if card != NONE:
            infect_by_card(state, card)
        if cause:
            state.use(PROLONGED)
            state.emit(terms.INFECTIONS_PROLONGED)
            state.qualify("cause", cause)


def _prolonging(state: CityState, card: Card) -> str:
    """The cause for which this card makes the step turn one more, or nothing."""
    for rule in state.table_rules:
        if card != NONE and not state.has_used(PROLONGED) and rule.prolongs(state, card):
            return rule.cause()
    return ""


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
        city = turn_bottom_card(state)
        if city != NONE:
            for pawn in state.pawns:
                pawn.powers.role.epidemic_coming(state, pawn, city)
        state.push(Intensify())
        windows.BeforeIntensify().open(state)
        self.push_effect(state)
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
