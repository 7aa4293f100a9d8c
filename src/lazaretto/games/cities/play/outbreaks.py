"""How a cube lands, and the chain of outbreaks that may follow."""

from typing import ClassVar, Final

from lazaretto.engine.bits import adding, has, lowest, minus, rest
from lazaretto.engine.domains import TAG
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour, Tag
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.decks import pile, pile_without
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITIES, COLOUR

_ERADICATED: Final = TAG.of("eradicated")


def protector(state: CityState, city: City, colour: Colour) -> Pawn | None:
    """The pawn that keeps this colour out of the city."""
    for pawn in state.pawns:
        if pawn.powers.guards:
            for trait in pawn.powers.traits:
                if trait.protects(state, pawn, city, colour):
                    return pawn
    return None


def prevented(state: CityState, city: City, colour: Colour) -> bool:
    """Whether eradication, a power or a rule stops a cube; if so, it says which."""
    if has(state.eradicated, colour):
        state.emit(terms.CUBE_PREVENTED, city, colour, _ERADICATED)
        return True
    pawn = protector(state, city, colour)
    if pawn is None:
        return any(rule.absorbs(state, city, colour) for rule in state.table_rules)
    for trait in pawn.powers.traits:
        if trait.protects(state, pawn, city, colour):
            state.emit(terms.CUBE_PREVENTED, city, colour, trait.tag, pawn.seat)
            if state.facts is not None and trait in state.table_rules:  # then it is no pawn's doing
                state.qualify("cause", trait.cause())
            break
    return True


def land(state: CityState, city: City, colour: Colour, source: Tag) -> None:
    """A cube that nothing stopped: it is placed, or the city joins those waiting to break out."""
    if has(state.chain, city):
        return
    if state.cubes_at(city, colour) < CITY_CUBES:
        state.place_cube(city, colour, source)
    else:
        state.chain = adding(state.chain, city)
        state.queue += pile(city)
        if state.facts is not None:
            _name_cause(state, city, colour, source)


def _name_cause(state: CityState, city: City, colour: Colour, source: Tag) -> None:
    """The outbreak may come much later in the chain, so a rule that brings it about is named now."""
    cause = state.cause_of(source)
    if cause:
        state.emit(terms.CITY_FULL, city, colour)
        state.qualify("cause", cause)


def start(state: CityState, city: City, colour: Colour) -> None:
    state.queue = pile_without(state.queue, city)
    for rule in state.table_rules:
        rule.broke_out(state, city, colour)
    state.break_out(city, colour)


def raise_marker(state: CityState, city: City, colour: Colour) -> None:
    state.count_outbreak(city, colour)
    if state.outbreaks_left() == 0:
        state.finish("lost-outbreaks")


class Chain(Step[CityState]):
    """Goes beneath whatever places cubes: resolves the outbreaks that they cause, in the order they arose."""

    form: ClassVar = Form("chain", colour=COLOUR)

    def __init__(self, colour: Colour) -> None:
        self.colour = colour

    def advance(self, state: CityState) -> bool:
        if len(state.queue):
            state.next_outbreak(self.colour)
        else:
            state.chain = NO_CITIES
            state.stack = self.below
        return False


class Spread(Step[CityState]):
    """A cube for each city, in alphabetical order."""

    form: ClassVar = Form("spread", cities=CITIES, colour=COLOUR, source=TAG)

    def __init__(self, cities: Cities, colour: Colour, source: Tag) -> None:
        self.cities = cities
        self.colour = colour
        self.source = source

    def run(self, state: CityState) -> None:
        due = minus(self.cities, state.chain)
        if due:
            if rest(due):
                state.push(Spread(rest(due), self.colour, self.source))
            state.infect(lowest(due), self.colour, self.source)
