"""What an outbreak does in Legacy: panic, scars and lost characters."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members
from lazaretto.engine.domains import TAG
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.state import LAST_OUTBREAK
from lazaretto.games.cities.terms import CITY, COLOUR, OUTBREAK
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.characters import CIVILIAN
from lazaretto.games.legacy.panic import FALLEN
from lazaretto.games.legacy.scars import SCAR_SLOTS, SCARS, copies_left, scars_among
from lazaretto.games.legacy.table import Character, LegacyTable
from lazaretto.games.legacy.upgrades import GRIZZLED, UPGRADES

_RESTARTED: Final = TAG.of("restart")


def next_outbreak(state: LegacyTable, colour: i64) -> None:
    if state.setting.warm_up or len(state.queue) <= LAST_OUTBREAK - state.outbreaks:
        outbreaks.start(state, state.queue[0], colour)
    else:
        state.push(NEXT_OUTBREAK, state.turn, colour)


class NextOutbreak(Pick[LegacyTable]):
    """The game ends before all that wait have broken out, so their order decides who panics."""

    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return list(state.queue)

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        outbreaks.start(state, option, frame.a)


def break_out(state: LegacyTable, city: i64, colour: i64) -> None:
    if has(state.walled(), city):
        state.emit(terms.OUTBREAK_HELD, city, colour)
    else:
        state.outbreaks += 1
        state.emit(OUTBREAK, city, colour, state.outbreaks)
        state.push(AFTERMATH, NONE, city, colour)
    if state.setting.warm_up:
        return
    falls = state.panic.at(city) == FALLEN - 1
    if state.panic.at(city) < FALLEN:
        state.set_panic(city, state.panic.at(city) + 1)
    for pawn in reversed(state.pawns):
        if pawn.city == city:
            state.push(FALL if falls else WOUND, pawn.seat)


class Aftermath(Step[LegacyTable]):
    def run(self, state: LegacyTable, frame: Frame) -> None:
        if state.outbreaks >= LAST_OUTBREAK:
            state.finish("lost-outbreaks")
        else:
            state.spread(state.board.links(frame.a) & ~state.walled(), frame.b)


class Wound(Step[LegacyTable]):
    def run(self, state: LegacyTable, frame: Frame) -> None:
        pawn = state.pawns[frame.seat]
        role, modifiers = pawn.powers.role, pawn.powers.modifiers
        if role is CIVILIAN:
            return
        if GRIZZLED in modifiers:
            state.equip(pawn, role, [mark for mark in modifiers if mark is not GRIZZLED])
            state.emit(terms.UPGRADE_LOST, pawn.seat, UPGRADES.index(GRIZZLED))
        elif len(scars_among(modifiers)) >= SCAR_SLOTS:
            _lose(state, pawn)
        else:
            state.push(CHOOSE_SCAR, pawn.seat)


class ChooseScar(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        borne = [scar.kind for scar in scars_among(state.pawns[frame.seat].powers.modifiers)]
        return [
            index
            for index, scar in enumerate(SCARS)
            if scar.kind not in borne and copies_left(state, scar) > 0
        ]

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        pawn = state.pawns[frame.seat]
        modifiers = pawn.powers.modifiers.copy()
        modifiers.insert(len(scars_among(modifiers)), SCARS[option].gained_in(pawn.city))  # scars come first
        state.equip(pawn, pawn.powers.role, modifiers)
        state.emit(terms.SCARRED, pawn.seat, option)


class Fall(Step[LegacyTable]):
    def run(self, state: LegacyTable, frame: Frame) -> None:
        _lose(state, state.pawns[frame.seat])


def _lose(state: LegacyTable, pawn: Pawn) -> None:
    role = pawn.powers.role
    state.emit(terms.CHARACTER_LOST, pawn.seat, state.box.roles.index(role), pawn.city)
    if role is not CIVILIAN:
        state.lost = [*state.lost, Character(role, pawn.powers.modifiers, pawn.seat)]
        state.scars_gone = [*state.scars_gone, *scars_among(pawn.powers.modifiers)]
    for card in pawn.cards():
        state.discard(pawn, card)
    state.equip(pawn, CIVILIAN, [])
    state.push(RESTART, pawn.seat)


class Restart(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.stations) or [state.board.start]

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.move_pawn(state.pawns[frame.seat], option, _RESTARTED)


NEXT_OUTBREAK: Final = NextOutbreak("next-outbreak", CITY, {"colour": COLOUR})
AFTERMATH: Final = Aftermath("aftermath", {"city": CITY, "colour": COLOUR})
WOUND: Final = Wound("wound")
CHOOSE_SCAR: Final = ChooseScar("choose-scar", terms.SCAR)
FALL: Final = Fall("fall")
RESTART: Final = Restart("civilian-city", CITY)
