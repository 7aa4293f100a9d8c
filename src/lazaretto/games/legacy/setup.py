"""Setting up: infections, funded events, the deal, characters, the starting station, the win bonus."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import facts
from lazaretto.engine.bits import members, only
from lazaretto.engine.domains import COUNT
from lazaretto.engine.picks import DONE, Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.play import setup
from lazaretto.games.cities.state import EVENT_STREAM, ROLE_STREAM, SETTING_UP, SETUP_STREAM
from lazaretto.games.cities.terms import CITY, EVENT, EVENTS
from lazaretto.games.cities.traits import NO_ROLE
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.characters import CIVILIAN
from lazaretto.games.legacy.table import LegacyTable

EPIDEMIC_CARDS: Final = 5


class SetUp(Step[LegacyTable]):
    """`chosen` events are funded already, and up to `left` more may be."""

    def run(self, state: LegacyTable, frame: Frame) -> None:
        state.stations = state.starting
        setup.infect_nine(state)
        for module in state.modules:
            module.start(state)
        state.push(FIRST_PLAYER)
        for event in members(state.setting.bonus):
            state.push(BONUS, 0, event)
        state.push(START_CITY, 0)
        for pawn in reversed(state.pawns):
            if pawn.powers.role is NO_ROLE:
                state.push(CHOOSE_CHARACTER, pawn.seat)
        state.push(FUND_EVENT, 0, frame.a, frame.b)


class FundEvent(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.setting.fundable & ~frame.a) if frame.b else []

    def may_stop(self, state: LegacyTable, frame: Frame) -> bool:
        return True

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.push(self, frame.seat, frame.a | only(option), frame.b - 1)

    def stopped(self, state: LegacyTable, frame: Frame) -> None:
        for event in members(frame.a):
            state.emit(terms.EVENT_FUNDED, event)
        setup.deal(state, frame.a, EPIDEMIC_CARDS)


class ChooseCharacter(Pick[LegacyTable]):
    """A Civilian is for when no character is left."""

    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        roles = state.box.roles
        return [roles.index(character.role) for character in state.bench] or [roles.index(CIVILIAN)]

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.equip(state.pawns[frame.seat], state.box.roles[option], [])
        leave_bench(state, frame.seat)
        state.emit(terms.CHARACTER_CHOSEN, frame.seat, option)


def leave_bench(state: LegacyTable, seat: i64) -> None:
    """The seat's character comes to the table with its scars and upgrades."""
    pawn = state.pawns[seat]
    role = pawn.powers.role
    for character in state.bench:
        if character.role is role:
            state.equip(pawn, role, character.modifiers)
    state.bench = [character for character in state.bench if character.role is not role]


class StartCity(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.stations) or [state.board.start]

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        for pawn in state.pawns:
            pawn.city = option
            for trait in pawn.powers.traits:
                trait.entered(state, pawn)


class Bonus(Step[LegacyTable]):
    def run(self, state: LegacyTable, frame: Frame) -> None:
        event = state.box.events[frame.a]
        if event.useful(state, frame.seat):
            state.emit(terms.BONUS_USED, frame.a)
            event.resolve(state, frame.seat)


class FirstPlayer(Step[LegacyTable]):
    def run(self, state: LegacyTable, frame: Frame) -> None:
        state.turn = Rng(state.seed, SETUP_STREAM).below(state.seats)
        state.emit(facts.FIRST_PLAYER, state.turn, facts.BY_LOT)


def choose_by_chance(state: LegacyTable) -> None:
    """Answers the set-up's picks from the seed."""
    events, roles = Rng(state.seed, EVENT_STREAM), Rng(state.seed, ROLE_STREAM)
    while state.phase == SETTING_UP and state.picking():
        moves = [move for move in state.moves(state.seat()) if move.action is not DONE]
        rng = roles if state.top().step is CHOOSE_CHARACTER else events
        state.apply(moves[rng.below(len(moves))])


def push(state: LegacyTable, funded: i64, more: i64) -> None:
    state.push(SET_UP, NONE, funded, more)


SET_UP: Final = SetUp("legacy-setup", {"chosen": EVENTS, "left": COUNT})
FUND_EVENT: Final = FundEvent("fund-event", EVENT, {"chosen": EVENTS, "left": COUNT})
CHOOSE_CHARACTER: Final = ChooseCharacter("choose-character", terms.ROLE)
START_CITY: Final = StartCity("start-station", CITY)
BONUS: Final = Bonus("win-bonus", {"event": EVENT})
FIRST_PLAYER: Final = FirstPlayer("draw-first-player")
