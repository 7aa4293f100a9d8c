"""Quarantine markers: each stops what two cards would bring to its city."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, count, has, members, without
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id
from lazaretto.games.cities.terms import CITY, COLOUR
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.state import PandemicState

MARKERS: Final = 4
FULL_WORTH: Final = 2
MARKED: Final[Slot[Cities]] = Slot(NO_CITIES)
FULL: Final[Slot[Cities]] = Slot(NO_CITIES)  # those whose marker is at its full worth
SPARED: Final[Slot[Cities]] = Slot(NO_CITIES)  # those whose marker has paid for the card in hand

IMPOSED: Final = FactKind("quarantine-imposed", {"city": CITY})
LIFTED: Final = FactKind("quarantine-lifted", {"city": CITY})
HELD: Final = FactKind("quarantine-held", {"city": CITY, "colour": COLOUR, "count": COUNT})


class Quartermaster(Trait[PandemicState]):
    """A role that brings more markers to the table."""

    def more_markers(self) -> i64:
        raise NotImplementedError


def most_markers(roles: list[Trait[PandemicState]]) -> i64:
    markers: i64 = MARKERS
    for role in roles:
        if isinstance(role, Quartermaster):
            markers += role.more_markers()
    return markers


def markers_in_play(state: PandemicState) -> i64:
    return most_markers([pawn.powers.role for pawn in state.pawns])


def worth(state: PandemicState, city: City) -> i64:
    return FULL_WORTH if has(FULL.get(state), city) else 1 if has(MARKED.get(state), city) else 0


def set_worth(state: PandemicState, city: City, value: i64) -> None:
    marked, full = MARKED.get(state), FULL.get(state)
    MARKED.set(state, adding(marked, city) if value else without(marked, city))
    FULL.set(state, adding(full, city) if value == FULL_WORTH else without(full, city))


def impose(state: PandemicState, seat: i64, city: City) -> None:
    """With every marker out, the seat picks one to move."""
    if worth(state, city) or count(MARKED.get(state)) < markers_in_play(state):
        _place(state, city)
    else:
        state.push(MoveMarker(seat, city))


def _place(state: PandemicState, city: City) -> None:
    set_worth(state, city, FULL_WORTH)
    state.emit(IMPOSED, city)


def already_full(state: PandemicState, city: City) -> IllegalMove:
    return IllegalMove("already-quarantined", city=city_id(state, city))


class MoveMarker(Pick[PandemicState, City]):
    form: ClassVar = PickForm("move-quarantine", CITY, city=CITY)

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: PandemicState) -> list[City]:
        return members(MARKED.get(state))

    def picked(self, state: PandemicState, origin: City) -> None:
        set_worth(state, origin, 0)
        state.emit(LIFTED, origin)
        _place(state, self.city)


class Quarantine(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        if not has(FULL.get(state), state.current().city):
            out.append(state.book.get(self, seat))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        impose(state, pawn.seat, pawn.city)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        return already_full(state, state.current().city)


class QuarantineRule(Trait[PandemicState]):
    def cause(self) -> str:
        return "challenge:" + self.id

    def absorbs(self, state: PandemicState, city: City, colour: Colour) -> bool:
        """A card's every cube and outbreak count as one, even where that one uses the marker up."""
        left = worth(state, city)
        if not has(SPARED.get(state), city):
            if not left:
                return False
            left -= 1
            set_worth(state, city, left)
            SPARED.set(state, adding(SPARED.get(state), city))
            state.emit(HELD, city, colour, left)
        return True

    def taking_stock(self, state: PandemicState) -> None:
        if SPARED.get(state):
            SPARED.set(state, NO_CITIES)

    def frees(self, state: PandemicState, city: City) -> bool:
        return has(MARKED.get(state), city)


QUARANTINE: Final = Quarantine("quarantine")
QUARANTINE_RULE: Final = QuarantineRule("quarantines")
