"""The Influx of Patients challenge: cubes make for their hospital, and may overrun it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, has, members, only, union, without
from lazaretto.engine.domains import COUNT
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.play.windows import EventWindow, Gate
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import CITY, COLOUR
from lazaretto.games.cities.traits import Trait
from lazaretto.games.iberia import terms

if TYPE_CHECKING:
    from lazaretto.games.iberia.state import IberiaState


def nearest_patients(state: IberiaState, colour: Colour) -> Cities:
    """The cities with that colour's cubes that are fewest links from its hospital, if it has one."""
    hospital = state.hospital(colour)
    if hospital == NONE:
        return NO_CITIES
    sick = without(state.cubes[colour].one, hospital)
    reached = only(hospital)
    while sick and not common(reached, sick):
        reached = union(reached, state.board.around(reached))
    return common(reached, sick)


def one_step_from(state: IberiaState, cities: Cities) -> Cities:
    """Everywhere that one link, or one stretch of railway, leads."""
    reached = state.board.around(cities)
    network = state.railways.networks
    while network is not None:
        if common(network.cities, cities):
            reached = union(reached, network.cities)
        network = network.rest
    return reached


def next_stops(state: IberiaState, city: City, colour: Colour) -> Cities:
    """The first stops of a patient's fastest ways to hospital."""
    steps = without(one_step_from(state, only(city)), city)
    reached = only(state.hospital(colour))
    while not common(reached, steps):
        reached = union(reached, one_step_from(state, reached))
    return common(reached, steps)


def wait_to_break_out(state: IberiaState, city: City) -> None:
    state.chain = adding(state.chain, city)
    state.queue += pile(city)


def move_patient(state: IberiaState, origin: City, city: City, colour: Colour) -> None:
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


def overrun(state: IberiaState, city: City, colour: Colour) -> None:
    state.emit(terms.OVERRUN, city, colour)
    outbreaks.raise_marker(state, city, colour)
    state.push(Flee(state.turn, city, colour, state.cubes_at(city, colour)))


class Flee(Pick["IberiaState", City]):
    form: ClassVar = PickForm("flee-city", CITY, city=CITY, colour=COLOUR, left=COUNT)

    def __init__(self, seat: i64, city: City, colour: Colour, left: i64) -> None:
        self.seat = seat
        self.city = city
        self.colour = colour
        self.left = left

    def options(self, state: IberiaState) -> list[City]:
        return members(state.board.links(self.city))

    def picked(self, state: IberiaState, refuge: City) -> None:
        if self.left > 1:
            state.push(Flee(self.seat, self.city, self.colour, self.left - 1))
        move_patient(state, self.city, refuge, self.colour)


class PatientCity(Pick["IberiaState", City]):
    form: ClassVar = PickForm("patient-city", CITY, colour=COLOUR)

    def __init__(self, seat: i64, colour: Colour) -> None:
        self.seat = seat
        self.colour = colour

    def options(self, state: IberiaState) -> list[City]:
        return members(nearest_patients(state, self.colour))

    def picked(self, state: IberiaState, city: City) -> None:
        state.push(PatientStop(self.seat, city, self.colour))


class PatientStop(Pick["IberiaState", City]):
    form: ClassVar = PickForm("patient-stop", CITY, city=CITY, colour=COLOUR)

    def __init__(self, seat: i64, city: City, colour: Colour) -> None:
        self.seat = seat
        self.city = city
        self.colour = colour

    def options(self, state: IberiaState) -> list[City]:
        return members(next_stops(state, self.city, self.colour))

    def picked(self, state: IberiaState, stop: City) -> None:
        move_patient(state, self.city, stop, self.colour)


class MovePatients(Step["IberiaState"]):
    """The first `done` colours have had their turn, and `moved` patients have moved."""

    form: ClassVar = Form("move-patients", done=COUNT, moved=COUNT)

    def __init__(self, done: i64, moved: i64) -> None:
        self.done = done
        self.moved = moved

    def run(self, state: IberiaState) -> None:
        for colour in state.box.colours[self.done :]:
            if nearest_patients(state, colour):
                state.push(MovePatients(colour + 1, self.moved + 1))
                state.push(outbreaks.Chain(colour))
                state.push(PatientCity(state.turn, colour))
                return
        if self.moved:
            AfterPatients().open(state)


class AfterPatients(EventWindow):
    form: ClassVar = Form("window-patients")

    def gate(self) -> Gate:
        return PatientsGate()


class PatientsGate(Gate):
    form: ClassVar = Form("before-window-patients")


class Influx(Trait["IberiaState"]):
    def actions_ended(self, state: IberiaState) -> None:
        state.push(MovePatients(0, 0))


def preview(state: IberiaState) -> list[dict[str, Any]]:
    """The steps that an open pick offers a patient, or else those to come if the actions ended now."""
    if not state.influx or state.outcome is not None:
        return []
    pick = state.top()
    if isinstance(pick, (Flee, PatientStop)):
        return [_step(state, pick.city, city, pick.colour) for city in pick.options(state)]
    return [
        _step(state, origin, city, colour)
        for colour in (state.box.colours if state.phase == ACTING else [])
        for origin in members(nearest_patients(state, colour))
        for city in members(next_stops(state, origin, colour))
    ]


def _step(state: IberiaState, origin: City, city: City, colour: Colour) -> dict[str, Any]:
    causes: str | None = None
    if state.cubes_at(city, colour) == 3 and not has(state.chain, city):
        causes = "overrun" if state.can_overrun(city) else "outbreak"
    ids = state.board.ids
    return {"colour": state.colour_id(colour), "from": ids[origin], "to": ids[city], "causes": causes}


INFLUX: Final = Influx("patients")
