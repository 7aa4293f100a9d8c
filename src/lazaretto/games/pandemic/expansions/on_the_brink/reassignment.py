"""New Assignment: a player trades their role for an unused one."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.domains import SEAT, Word
from lazaretto.engine.facts import FactKind
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CARD, NONE
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.play import turn
from lazaretto.games.cities.play.common_picks import AnyPlayer
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import CARD_DISCARDED, ONCE
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.state import PandemicState

ROLE: Final[Word[i64]] = Word("role")
ROLE_CHANGED: Final = FactKind("role-changed", {"seat": SEAT, "former": ROLE, "role": ROLE})
_HAD_LONGER_TURN: Final = ONCE.of("longer-turn")


class NewAssignment(Event[PandemicState]):
    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(AssignmentPlayer(seat))


class AssignmentPlayer(AnyPlayer):
    form: ClassVar = PickForm("assignment-player", SEAT)

    def picked(self, state: CityState, pawn: i64) -> None:
        state.push(AssignmentRole(self.seat, pawn))


class AssignmentRole(Pick[PandemicState, i64]):
    form: ClassVar = PickForm("assignment-role", ROLE, pawn=SEAT)

    def __init__(self, seat: i64, pawn: i64) -> None:
        self.seat = seat
        self.pawn = pawn

    def options(self, state: PandemicState) -> list[i64]:
        taken = [pawn.powers.role for pawn in state.pawns]
        return [number for number, role in enumerate(state.box.roles) if role not in taken]

    def affects(self, state: PandemicState, number: i64) -> list[int]:
        return [self.pawn]

    def picked(self, state: PandemicState, number: i64) -> None:
        pawn, role = state.pawns[self.pawn], state.box.roles[number]
        former, actions = pawn.powers.role, turn.full_turn(state)
        former.role_lost(state, pawn)
        if pawn.stored != NONE:
            state.player_discard += pile(pawn.stored)
            state.emit(CARD_DISCARDED, pawn.seat, pawn.stored)
            pawn.stored = NO_CARD
        state.equip(pawn, role, pawn.powers.modifiers)
        state.emit(ROLE_CHANGED, pawn.seat, state.box.roles.index(former), number)
        _keep_longer_turn(state, turn.full_turn(state) - actions)
        role.role_gained(state, pawn)


def _keep_longer_turn(state: PandemicState, change: i64) -> None:
    """The current player has the actions of the better of the two roles."""
    if change != 0 and state.phase == ACTING and not state.has_used(_HAD_LONGER_TURN):
        state.use(_HAD_LONGER_TURN)
        if change > 0:
            state.gain_actions(change)


NEW_ASSIGNMENT: Final = NewAssignment("new-assignment")
