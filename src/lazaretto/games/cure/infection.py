"""Biohazards, epidemics, the infection step and outbreaks."""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.pieces import Place
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cure import random_draws, terms, windows
from lazaretto.games.cure.state import DRAWS, INFECTING, INFECTIONS, CureState
from lazaretto.games.cure.tally import has_four_alike, plus, total
from lazaretto.games.cure.terms import (
    BAG,
    CENTRE,
    DRAWN,
    EVERY_COLOUR,
    MOST_IN_REGION,
    REGIONS,
)


def about_to_roll(state: CureState) -> Place:
    """The place of the dice that an infection or an epidemic rolls."""
    return DRAWN if state.stage == INFECTING else CENTRE


def _draw_and_roll(state: CureState, window: windows.BeforeInfectionDice) -> None:
    if total(state.places[BAG]) < state.rate():
        state.finish("lost-bag")
        return
    place = about_to_roll(state)
    rng = random_draws.stream(state, DRAWS)
    drawn = terms.NO_INFECTION_DICE
    for _ in range(state.rate()):
        colour = random_draws.draw_die(state, rng)
        state.add(BAG, colour, -1)
        state.add(place, colour, 1)
        drawn = plus(drawn, colour)
    state.emit(terms.DICE_DRAWN, drawn, place)
    state.push(RollInfectionDice())
    state.push(window)


def _break_out(state: CureState) -> None:
    region = terms.FIRST_REGION
    calm: i64 = 0  # regions in a row with no outbreak
    while calm < REGIONS:
        calm += 1
        if has_four_alike(state.places[region]):
            calm = 1
            for colour in EVERY_COLOUR:
                extra = state.at(region, colour) - MOST_IN_REGION
                if extra <= 0:
                    continue
                state.outbreaks += 1
                state.emit(terms.OUTBREAK, region, colour, state.outbreaks)
                state.move_dice(colour, region, terms.clockwise(region), extra)
                if state.outbreaks >= state.box.last_outbreak:
                    state.finish("lost-outbreaks")
                    return
        region = terms.clockwise(region)


class RollInfectionDice(Step[CureState]):
    form: ClassVar = Form("dice-scatter")

    def run(self, state: CureState) -> None:
        origin = about_to_roll(state)
        rng = random_draws.stream(state, INFECTIONS)
        for colour in EVERY_COLOUR:
            for _ in range(state.at(origin, colour)):
                place = terms.place_shown(random_draws.roll_pips(state, colour, rng))
                state.add(origin, colour, -1)
                state.add(place, colour, 1)
                state.emit(terms.DIE_LANDED, colour, origin, place)
        _break_out(state)


class Biohazards(Step[CureState]):
    """Lets the biohazards just rolled act, one at a time."""

    form: ClassVar = Form("dice-biohazards")

    def run(self, state: CureState) -> None:
        if state.biohazards <= 0:
            return
        state.biohazards -= 1
        state.push(Biohazards())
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
            _draw_and_roll(state, windows.BeforeEpidemicRoll())


class Infect(Step[CureState]):
    form: ClassVar = Form("dice-infect")

    def run(self, state: CureState) -> None:
        if state.quiet_night:
            state.emit(terms.INFECTION_SKIPPED)
        else:
            _draw_and_roll(state, windows.BeforeInfectionRoll())
