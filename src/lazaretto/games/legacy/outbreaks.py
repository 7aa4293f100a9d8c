"""What an outbreak does in Legacy: panic, scars and lost characters."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, minus
from lazaretto.engine.domains import SEAT, TAG
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import City, Colour
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.components.decks import cities_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.terms import CITY, COLOUR, city_numbered
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.characters import CIVILIAN
from lazaretto.games.legacy.panic import FALLEN
from lazaretto.games.legacy.scars import SCAR_SLOTS, SCARS, copies_left, scars_among
from lazaretto.games.legacy.table import Character, LegacyTable
from lazaretto.games.legacy.upgrades import GRIZZLED, UPGRADES

_RESTARTED: Final = TAG.of("restart")


def next_outbreak(state: LegacyTable, colour: Colour) -> None:
    if state.setting.warm_up or len(state.queue) <= state.outbreaks_left():
        outbreaks.start(state, city_numbered(state.queue[0]), colour)
    else:
        state.push(NextOutbreak(state.turn, colour))


class NextOutbreak(Pick[LegacyTable, City]):
    """The game ends before all that wait have broken out, so their order decides who panics."""

    form: ClassVar = PickForm("next-outbreak", CITY, colour=COLOUR)

    def __init__(self, seat: i64, colour: Colour) -> None:
        self.seat = seat
        self.colour = colour

    def options(self, state: LegacyTable) -> list[City]:
        return cities_in(state.queue)

    def picked(self, state: LegacyTable, city: City) -> None:
        outbreaks.start(state, city, self.colour)


def break_out(state: LegacyTable, city: City, colour: Colour) -> None:
    if has(state.walled(), city):
        state.emit(terms.OUTBREAK_HELD, city, colour)
    else:
        state.count_outbreak(city, colour)
        state.push(Aftermath(city, colour))
    if state.setting.warm_up:
        return
    falls = state.panic.at(city) == FALLEN - 1
    if state.panic.at(city) < FALLEN:
        state.set_panic(city, state.panic.at(city) + 1)
    for pawn in reversed(state.pawns):
        if pawn.city == city:
            state.push(Fall(pawn.seat) if falls else Wound(pawn.seat))


class Aftermath(Step[LegacyTable]):
    form: ClassVar = Form("aftermath", city=CITY, colour=COLOUR)

    def __init__(self, city: City, colour: Colour) -> None:
        self.city = city
        self.colour = colour

    def run(self, state: LegacyTable) -> None:
        if state.outbreaks_left() == 0:
            state.finish("lost-outbreaks")
        else:
            state.spread(minus(state.board.links(self.city), state.walled()), self.colour)


class Wound(Step[LegacyTable]):
    form: ClassVar = Form("wound", seat=SEAT)

    def __init__(self, seat: i64) -> None:
        self.seat = seat

    def reason(self) -> str:
        return "outbreak"

    def run(self, state: LegacyTable) -> None:
        pawn = state.pawns[self.seat]
        role, modifiers = pawn.powers.role, pawn.powers.modifiers
        if role is CIVILIAN:
            return
        if GRIZZLED in modifiers:
            state.equip(pawn, role, [mark for mark in modifiers if mark is not GRIZZLED])
            state.emit(terms.UPGRADE_LOST, pawn.seat, UPGRADES.index(GRIZZLED))
        elif len(scars_among(modifiers)) >= SCAR_SLOTS:
            _lose(state, pawn, self.reason())
        else:
            state.push(ChooseScar(pawn.seat))


class Exposure(Wound):
    """A wound that a rule deals."""

    form: ClassVar = Form("exposure", seat=SEAT)

    def reason(self) -> str:
        return "exposure"


class ChooseScar(Pick[LegacyTable, i64]):
    form: ClassVar = PickForm("choose-scar", terms.SCAR)

    def options(self, state: LegacyTable) -> list[i64]:
        borne = [scar.kind for scar in scars_among(state.pawns[self.seat].powers.modifiers)]
        return [
            index
            for index, scar in enumerate(SCARS)
            if scar.kind not in borne and copies_left(state, scar) > 0
        ]

    def picked(self, state: LegacyTable, scar: i64) -> None:
        pawn = state.pawns[self.seat]
        modifiers = pawn.powers.modifiers.copy()
        modifiers.insert(len(scars_among(modifiers)), SCARS[scar].gained_in(pawn.city))  # scars come first
        state.equip(pawn, pawn.powers.role, modifiers)
        state.emit(terms.SCARRED, pawn.seat, scar)


class Fall(Step[LegacyTable]):
    form: ClassVar = Form("fall", seat=SEAT)

    def __init__(self, seat: i64) -> None:
        self.seat = seat

    def run(self, state: LegacyTable) -> None:
        _lose(state, state.pawns[self.seat], "fall")


def _lose(state: LegacyTable, pawn: Pawn, reason: str) -> None:
    role = pawn.powers.role
    state.emit(terms.CHARACTER_LOST, pawn.seat, state.box.roles.index(role), pawn.city)
    state.qualify("reason", reason)
    if role is not CIVILIAN:
        state.lost = [*state.lost, Character(role, pawn.powers.modifiers, pawn.seat, pawn.city, reason)]
        state.scars_gone = [*state.scars_gone, *scars_among(pawn.powers.modifiers)]
    for card in pawn.cards():
        state.discard(pawn, card)
    state.equip(pawn, CIVILIAN, [])
    state.push(Restart(pawn.seat))


class Restart(Pick[LegacyTable, City]):
    form: ClassVar = PickForm("civilian-city", CITY)

    def options(self, state: LegacyTable) -> list[City]:
        return members(state.stations) or [state.board.start]

    def picked(self, state: LegacyTable, city: City) -> None:
        state.move_pawn(state.pawns[self.seat], city, _RESTARTED)
