"""The Influx of Patients challenge: cubes make for their hospital, and may overrun it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, only
from lazaretto.engine.domains import COUNT
from lazaretto.engine.picks import Pick, open_pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.play.windows import Window
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import CITY, COLOUR, COLOUR_IDS
from lazaretto.games.cities.traits import Trait
from lazaretto.games.iberia import terms

if TYPE_CHECKING:
    from lazaretto.games.iberia.state import IberiaState


def nearest_patients(state: IberiaState, colour: i64) -> i64:
    """The cities with that colour's cubes that are fewest links from its hospital, if it has one."""
    hospital = state.hospital(colour)
    if hospital == NONE:
        return 0
    sick = state.cubes[colour].one & ~only(hospital)
    reached = only(hospital)
    while sick and not reached & sick:
        reached |= state.board.around(reached)
    return reached & sick


def one_step_from(state: IberiaState, cities: i64) -> i64:
    """Everywhere that one link, or one stretch of railway, leads."""
    reached = state.board.around(cities)
    network = state.railways.networks
    while network is not None:
        if network.cities & cities:
            reached |= network.cities
        network = network.rest
    return reached


def next_stops(state: IberiaState, city: i64, colour: i64) -> i64:
    """The first stops of a patient's fastest ways to hospital."""
    steps = one_step_from(state, only(city)) & ~only(city)
    reached = only(state.hospital(colour))
    while not reached & steps:
        reached |= one_step_from(state, reached)
    return reached & steps


def wait_to_break_out(state: IberiaState, city: i64) -> None:
    state.chain |= only(city)
    state.queue += pile(city)


def move_patient(state: IberiaState, origin: i64, city: i64, colour: i64) -> None:
    """Neither tokens nor the Nurse stop a patient."""
    state.set_cubes(origin, colour, state.cubes_at(origin, colour) - 1)
    there = state.cubes_at(city, colour)
    in_chain = has(state.chain, city)
    if in_chain or (there == 3 and not state.can_overrun(city)):
        state.emit(terms.PATIENT_TURNED_AWAY, origin, city, colour)
    else:
        state.set_cubes(city, colour, there + 1)
        state.emit(terms.PATIENT_MOVED, origin, city, colour)
    if there == 3 and not in_chain:
        wait_to_break_out(state, city)


def overrun(state: IberiaState, city: i64, colour: i64) -> None:
    state.emit(terms.OVERRUN, city, colour)
    outbreaks.raise_marker(state, city, colour)
    state.push(FLEE, state.turn, city, colour, state.cubes_at(city, colour))


class Flee(Pick["IberiaState"]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(state.board.links(frame.a))

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        if frame.c > 1:
            state.push(self, frame.seat, frame.a, frame.b, frame.c - 1)
        move_patient(state, frame.a, option, frame.b)


class PatientCity(Pick["IberiaState"]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(nearest_patients(state, frame.a))

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.push(PATIENT_STOP, frame.seat, option, frame.a)


class PatientStop(Pick["IberiaState"]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(next_stops(state, frame.a, frame.b))

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        move_patient(state, frame.a, option, frame.b)


class MovePatients(Step["IberiaState"]):
    """The first `done` colours have had their turn, and `moved` patients have moved."""

    def run(self, state: IberiaState, frame: Frame) -> None:
        for colour in range(frame.a, i64(4)):
            if nearest_patients(state, colour):
                state.push(self, NONE, colour + 1, frame.b + 1)
                state.push(outbreaks.CHAIN, NONE, colour)
                state.push(PATIENT_CITY, state.turn, colour)
                return
        if frame.b:
            AFTER_PATIENTS.open(state)


class Influx(Trait["IberiaState"]):
    def actions_ended(self, state: IberiaState) -> None:
        state.push(MOVE_PATIENTS, NONE, 0, 0)


def preview(state: IberiaState) -> list[dict[str, Any]]:
    """The steps that an open pick offers a patient, or else those to come if the actions ended now."""
    if not state.influx or state.outcome is not None:
        return []
    frame = state.top()
    if frame.step is FLEE or frame.step is PATIENT_STOP:
        return [_step(state, frame.a, city, frame.b) for city in open_pick(state).options(state, frame)]
    return [
        _step(state, origin, city, colour)
        for colour in range(4 if state.phase == ACTING else 0)
        for origin in members(nearest_patients(state, colour))
        for city in members(next_stops(state, origin, colour))
    ]


def _step(state: IberiaState, origin: i64, city: i64, colour: i64) -> dict[str, Any]:
    causes: str | None = None
    if state.cubes_at(city, colour) == 3 and not has(state.chain, city):
        causes = "overrun" if state.can_overrun(city) else "outbreak"
    ids = state.board.ids
    return {"colour": COLOUR_IDS[colour], "from": ids[origin], "to": ids[city], "causes": causes}


FLEE: Final = Flee("flee-city", CITY, {"city": CITY, "colour": COLOUR, "left": COUNT})
PATIENT_CITY: Final = PatientCity("patient-city", CITY, {"colour": COLOUR})
PATIENT_STOP: Final = PatientStop("patient-stop", CITY, {"city": CITY, "colour": COLOUR})
MOVE_PATIENTS: Final = MovePatients("move-patients", {"done": COUNT, "moved": COUNT})
AFTER_PATIENTS: Final = Window("window-patients")
INFLUX: Final = Influx("patients")
