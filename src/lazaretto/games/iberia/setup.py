"""Setting up Iberia: the deal, the starting cities, the Nurse's region."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import members
from lazaretto.engine.domains import SEAT, TAG
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import City, Events
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.play import setup
from lazaretto.games.cities.state import SETUP_STREAM
from lazaretto.games.cities.terms import CITY, EVENTS
from lazaretto.games.iberia.roles import NURSE, NurseRegion
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import PAWN_PLACED

_BY_AGE: Final = TAG.of("age")


class SetUp(Step[IberiaState]):
    form: ClassVar = Form("iberia-setup", events=EVENTS)

    def __init__(self, events: Events) -> None:
        self.events = events

    def run(self, state: IberiaState) -> None:
        state.push(DealCards(self.events))
        state.push(setup.DrawRoles())
        setup.infect_first_cities(state)


class DealCards(Step[IberiaState]):
    form: ClassVar = Form("iberia-deal", events=EVENTS)

    def __init__(self, events: Events) -> None:
        self.events = events

    def run(self, state: IberiaState) -> None:
        setup.deal(state, setup.draw_events(state, self.events))
        setup.choose_first_player(state, _BY_AGE)
        for pawn in state.pawns:
            if pawn.powers.role is NURSE:
                state.push(PlaceNurse(pawn.seat))
        for pawn in reversed(state.pawns):
            state.push(PlacePawn(pawn.seat))


class StartingCity(Pick[IberiaState, City]):
    """A city of the hand, or any for a hand of events."""

    form: ClassVar = PickForm("starting-city", CITY)

    def options(self, state: IberiaState) -> list[City]:
        return members(state.pawns[self.seat].hand or state.board.everywhere)

    def picked(self, state: IberiaState, city: City) -> None:
        state.pawns[self.seat].city = city
        state.emit(PAWN_PLACED, self.seat, city)


class SetUpChoice(Step[IberiaState]):
    """A pick of the set-up: answered by the game's option, else left to the player, else by chance."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat

    def choose(self, state: IberiaState, pick: Pick[IberiaState, Any], option: str, use: i64) -> None:
        """`use` is that of the stream, to which the seat is added."""
        options = state.options or {}
        given, field = options.get(option), option
        if isinstance(given, list):
            given, field = given[self.seat], f"{field}[{self.seat}]"
        if given is None and options.get("setup") == "ask":
            state.push(pick)
            return
        answers, of = pick.options(state), pick.form.of
        if given is None:
            rng = Rng(state.seed, SETUP_STREAM, use + self.seat)
            answer = chance.draw_lot(state, pick.form.question, answers, rng, self.seat)
        else:
            answer = of.read(state.lexicon(), given, field)
            if answer not in answers:
                choices = ", ".join(of.write_all(state.lexicon(), answers))
                raise InvalidInput(field, "not-in-this-deal", what=of.kind, value=given, choices=choices)
        pick.picked(state, answer)


class PlacePawn(SetUpChoice):
    form: ClassVar = Form("place-pawn", seat=SEAT)

    def run(self, state: IberiaState) -> None:
        self.choose(state, StartingCity(self.seat), "starting_cities", 0)


class PlaceNurse(SetUpChoice):
    form: ClassVar = Form("place-nurse", seat=SEAT)

    def run(self, state: IberiaState) -> None:
        self.choose(state, NurseRegion(self.seat), "nurse_region", 8)
