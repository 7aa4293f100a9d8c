"""Biohazards, epidemics, the infection step and outbreaks."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cure import random_draws, terms, windows
from lazaretto.games.cure.state import DRAWS, INFECTING, INFECTIONS, CureState
from lazaretto.games.cure.tally import one, total
from lazaretto.games.cure.terms import BAG, CENTRE, DRAWN, LAST_OUTBREAK, MOST_IN_REGION, REGIONS

_FOUR_OR_MORE: Final = 0xCCCC  # of any colour, in a tally


def about_to_roll(state: CureState) -> i64:
    """The place of the dice that an infection or an epidemic rolls."""
    return DRAWN if state.stage == INFECTING else CENTRE


def _draw_and_roll(state: CureState, window: windows.Window) -> None:
    if total(state.places[BAG]) < state.rate():
        state.finish("lost-bag")
        return
    place = about_to_roll(state)
    rng = random_draws.stream(state, DRAWS)
    drawn: i64 = 0
    for _ in range(state.rate()):
        colour = random_draws.draw(state, rng)
        state.add(BAG, colour, -1)
        state.add(place, colour, 1)
        drawn += one(colour)
    state.emit(terms.DICE_DRAWN, drawn, place)
    state.push(SCATTER)
    state.push(window)


def _break_out(state: CureState) -> None:
    region: i64 = 1
    calm: i64 = 0  # regions in a row with no outbreak
    while calm < REGIONS:
        calm += 1
        tally: i64 = state.places[region]
        if tally & _FOUR_OR_MORE:
            calm = 1
            for colour in range(4):
                extra = state.at(region, colour) - MOST_IN_REGION
                if extra <= 0:
                    continue
                state.outbreaks += 1
                state.emit(terms.OUTBREAK, region, colour, state.outbreaks)
                state.carry(colour, region, terms.clockwise(region), extra)
                if state.outbreaks >= LAST_OUTBREAK:
                    state.finish("lost-outbreaks")
                    return
        region = terms.clockwise(region)


class Scatter(Step[CureState]):
    """Rolls infection dice into the regions."""

    def run(self, state: CureState, frame: Frame) -> None:
        origin = about_to_roll(state)
        rng = random_draws.stream(state, INFECTIONS)
        for colour in range(4):
            for _ in range(state.at(origin, colour)):
                place = random_draws.roll_pips(state, colour, rng)
                state.add(origin, colour, -1)
                state.add(place, colour, 1)
                state.emit(terms.DIE_LANDED, colour, origin, place)
        _break_out(state)


class Biohazards(Step[CureState]):
    """Lets the biohazards just rolled act, one at a time."""

    def run(self, state: CureState, frame: Frame) -> None:
        if state.biohazards <= 0:
            return
        state.biohazards -= 1
        state.push(self)
        if state.ignores_next_biohazard():
            state.ignored_biohazard = True
            state.emit(terms.BIOHAZARD_IGNORED, state.turn)
            return
        state.track += 1
        state.emit(terms.MARKER_MOVED, state.turn, state.track, state.rate())
        if state.track >= state.box.last:
            state.finish("lost-track")
        elif has(state.box.epidemics, state.track):
            state.emit(terms.EPIDEMIC_BEGAN, state.track, state.rate())
            _draw_and_roll(state, windows.BEFORE_EPIDEMIC)


class Infect(Step[CureState]):
    def run(self, state: CureState, frame: Frame) -> None:
        if state.quiet_night:
            state.emit(terms.INFECTION_SKIPPED)
        else:
            _draw_and_roll(state, windows.BEFORE_INFECTION)


SCATTER: Final = Scatter("dice-scatter")
BIOHAZARDS: Final = Biohazards("dice-biohazards")
INFECT: Final = Infect("dice-infect")
