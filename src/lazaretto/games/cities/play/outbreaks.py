"""How a cube lands, and the chain of outbreaks that may follow."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, lowest, only
from lazaretto.engine.domains import TAG
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.decks import pile, pile_without
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import LAST_OUTBREAK, CityState
from lazaretto.games.cities.terms import CITIES, COLOUR

_ERADICATED: Final = TAG.of("eradicated")


def protector(state: CityState, city: i64, colour: i64) -> Pawn | None:
    """The pawn that keeps this colour out of the city."""
    for pawn in state.pawns:
        for trait in pawn.powers.traits:
            if trait.protects(state, pawn, city, colour):
                return pawn
    return None


def prevented(state: CityState, city: i64, colour: i64) -> bool:
    """Whether eradication or a power stops a cube; if so, it says which."""
    if has(state.eradicated, colour):
        state.emit(terms.CUBE_PREVENTED, city, colour, _ERADICATED)
        return True
    pawn = protector(state, city, colour)
    if pawn is None:
        return False
    for trait in pawn.powers.traits:
        if trait.protects(state, pawn, city, colour):
            state.emit(terms.CUBE_PREVENTED, city, colour, trait.tag, pawn.seat)
            if state.facts is not None and trait in state.table_rules:  # then it is no pawn's doing
                state.qualify("cause", trait.cause())
            break
    return True


def land(state: CityState, city: i64, colour: i64, source: i64) -> None:
    """A cube that nothing stopped: it is placed, or the city joins those waiting to break out."""
    if has(state.chain, city):
        return
    if state.cubes_at(city, colour) < 3:
        state.place_cube(city, colour, source)
    else:
        state.chain |= only(city)
        state.queue += pile(city)


def start(state: CityState, city: i64, colour: i64) -> None:
    state.queue = pile_without(state.queue, city)
    for rule in state.table_rules:
        rule.broke_out(state, city, colour)
    state.break_out(city, colour)


def raise_marker(state: CityState, city: i64, colour: i64) -> None:
    state.outbreaks += 1
    state.emit(terms.OUTBREAK, city, colour, state.outbreaks)
    if state.outbreaks >= LAST_OUTBREAK:
        state.finish("lost-outbreaks")


class Chain(Step[CityState]):
    """Goes beneath whatever places cubes: resolves the outbreaks that they cause, in the order they arose."""

    def advance(self, state: CityState, frame: Frame) -> bool:
        if len(state.queue):
            state.next_outbreak(frame.a)
        else:
            state.chain = 0
            state.stack = frame.below
        return False


class Spread(Step[CityState]):
    """A cube for each city, in alphabetical order."""

    def run(self, state: CityState, frame: Frame) -> None:
        cities = frame.a & ~state.chain
        if cities:
            rest = cities & (cities - 1)
            if rest:
                state.push(self, NONE, rest, frame.b, frame.c)
            state.infect(lowest(cities), frame.b, frame.c)


CHAIN: Final = Chain("chain", {"colour": COLOUR})
SPREAD: Final = Spread("spread", {"cities": CITIES, "colour": COLOUR, "source": TAG})
