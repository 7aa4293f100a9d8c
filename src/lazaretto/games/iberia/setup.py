"""Setting up Iberia: the deal, the starting cities, the Nurse's region."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import members, set_of
from lazaretto.engine.domains import TAG
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.play import setup
from lazaretto.games.cities.state import EVENT_STREAM, SETUP_STREAM
from lazaretto.games.cities.terms import CITY, EVENTS
from lazaretto.games.iberia.roles import NURSE, NURSE_REGION
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import PAWN_PLACED

EVENTS_DEALT: Final = {2: 4, 3: 5, 4: 6, 5: 8}
_BY_AGE: Final = TAG.of("age")


class SetUp(Step[IberiaState]):
    def run(self, state: IberiaState, frame: Frame) -> None:
        setup.infect_nine(state)
        setup.draw_roles(state)
        events = members(frame.a)
        Rng(state.seed, EVENT_STREAM).shuffle(events)
        dealt = set_of(events[: EVENTS_DEALT[state.seats]])
        state.boxed = frame.a & ~dealt
        setup.deal(state, dealt, setup.EPIDEMICS[state.difficulty or "standard"])
        setup.choose_first_player(state, _BY_AGE)
        for pawn in state.pawns:
            if pawn.powers.role is NURSE:
                state.push(PLACE_NURSE, pawn.seat)
        for pawn in reversed(state.pawns):
            state.push(PLACE_PAWN, pawn.seat)


class StartingCity(Pick[IberiaState]):
    """A city of the hand, or any for a hand of events."""

    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand or state.board.everywhere)

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.pawns[frame.seat].city = option
        state.emit(PAWN_PLACED, frame.seat, option)


class SetUpChoice(Step[IberiaState]):
    """A pick of the set-up: answered by the game's option, else left to the player, else by the seed."""

    def __init__(self, name: str, pick: Pick[Any], option: str, use: i64) -> None:
        super().__init__(name)
        self.pick = pick
        self.option = option
        self.use = use  # of the stream, with the seat added

    def run(self, state: IberiaState, frame: Frame) -> None:
        options = state.options or {}
        given, field = options.get(self.option), self.option
        if isinstance(given, list):
            given, field = given[frame.seat], f"{field}[{frame.seat}]"
        state.push(self.pick, frame.seat)
        if given is None and options.get("setup") == "ask":
            return
        answers = self.pick.options(state, state.top())
        answer: i64 = NONE
        if given is None:
            answer = answers[Rng(state.seed, SETUP_STREAM, self.use + frame.seat).below(len(answers))]
        else:
            answer = self.pick.of.read(state.lexicon(), given, field)
            if answer not in answers:
                choices = ", ".join(self.pick.of.write_all(state.lexicon(), answers))
                raise InvalidInput(
                    field, "not-in-this-deal", what=self.pick.of.kind, value=given, choices=choices
                )
        self.pick.picked(state, state.pop(), answer)


SET_UP: Final = SetUp("iberia-setup", {"events": EVENTS})
STARTING_CITY: Final = StartingCity("starting-city", CITY)
PLACE_PAWN: Final = SetUpChoice("place-pawn", STARTING_CITY, "starting_cities", 0)
PLACE_NURSE: Final = SetUpChoice("place-nurse", NURSE_REGION, "nurse_region", 8)
