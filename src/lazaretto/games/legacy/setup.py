"""Setting up: infections, funded events, the deal, characters, the starting station, the win bonus."""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine import chance, facts
from lazaretto.engine.bits import adding, members, minus
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.picks import Pick, PickForm, open_pick
from lazaretto.engine.pieces import City, EventId, Events
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.play import setup
from lazaretto.games.cities.state import EVENT_STREAM, ROLE_STREAM, SETTING_UP, SETUP_STREAM
from lazaretto.games.cities.terms import CITY, EVENT, EVENTS
from lazaretto.games.cities.traits import NO_ROLE
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.characters import CIVILIAN
from lazaretto.games.legacy.table import LegacyTable


class SetUp(Step[LegacyTable]):
    """`chosen` events are funded already, and up to `left` more may be."""

    form: ClassVar = Form("legacy-setup", chosen=EVENTS, left=COUNT)

    def __init__(self, chosen: Events, left: i64) -> None:
        self.chosen = chosen
        self.left = left

    def run(self, state: LegacyTable) -> None:
        state.stations = state.starting
        state.push(FirstPlayer())
        for event in members(state.setting.bonus):
            state.push(Bonus(0, event))
        state.push(StartCity(0))
        for pawn in reversed(state.pawns):
            if pawn.powers.role is NO_ROLE:
                state.push(ChooseCharacter(pawn.seat))
        state.push(FundEvent(0, self.chosen, self.left))
        if (state.options or {}).get("setup") != "ask":
            state.push(ChooseByChance(0, 0))
        state.push(StartModules())
        setup.infect_first_cities(state)


class StartModules(Step[LegacyTable]):
    form: ClassVar = Form("start-modules")

    def run(self, state: LegacyTable) -> None:
        for module in state.modules:
            module.start(state)


class FundEvent(Pick[LegacyTable, EventId]):
    form: ClassVar = PickForm("fund-event", EVENT, chosen=EVENTS, left=COUNT)

    def __init__(self, seat: i64, chosen: Events, left: i64) -> None:
        self.seat = seat
        self.chosen = chosen
        self.left = left

    def options(self, state: LegacyTable) -> list[EventId]:
        return members(minus(state.setting.fundable, self.chosen)) if self.left else []

    def may_stop(self, state: LegacyTable) -> bool:
        return True

    def picked(self, state: LegacyTable, event: EventId) -> None:
        state.push(FundEvent(self.seat, adding(self.chosen, event), self.left - 1))

    def stopped(self, state: LegacyTable) -> None:
        for event in members(self.chosen):
            state.emit(terms.EVENT_FUNDED, event)
        setup.deal(state, self.chosen)


class ChooseCharacter(Pick[LegacyTable, i64]):
    """A Civilian is for when no character is left."""

    form: ClassVar = PickForm("choose-character", terms.ROLE)

    def options(self, state: LegacyTable) -> list[i64]:
        roles = state.box.roles
        return [roles.index(character.role) for character in state.bench] or [roles.index(CIVILIAN)]

    def picked(self, state: LegacyTable, role: i64) -> None:
        state.equip(state.pawns[self.seat], state.box.roles[role], [])
        leave_bench(state, self.seat)
        state.emit(terms.CHARACTER_CHOSEN, self.seat, role)


def leave_bench(state: LegacyTable, seat: i64) -> None:
    """The seat's character comes to the table with its scars and upgrades."""
    pawn = state.pawns[seat]
    role = pawn.powers.role
    for character in state.bench:
        if character.role is role:
            state.equip(pawn, role, character.modifiers)
    state.bench = [character for character in state.bench if character.role is not role]


class StartCity(Pick[LegacyTable, City]):
    form: ClassVar = PickForm("start-station", CITY)

    def options(self, state: LegacyTable) -> list[City]:
        return members(state.stations) or [state.board.start]

    def picked(self, state: LegacyTable, city: City) -> None:
        for pawn in state.pawns:
            pawn.city = city
            for trait in pawn.powers.traits:
                trait.entered(state, pawn)


class Bonus(Step[LegacyTable]):
    form: ClassVar = Form("win-bonus", seat=SEAT, event=EVENT)

    def __init__(self, seat: i64, event: EventId) -> None:
        self.seat = seat
        self.event = event

    def run(self, state: LegacyTable) -> None:
        event = state.box.events[self.event]
        if event.useful(state, self.seat):
            state.emit(terms.BONUS_USED, self.event)
            event.resolve(state, self.seat)


class FirstPlayer(Step[LegacyTable]):
    form: ClassVar = Form("draw-first-player")

    def run(self, state: LegacyTable) -> None:
        state.turn = chance.draw_first_player(state, Rng(state.seed, SETUP_STREAM))
        state.emit(facts.FIRST_PLAYER, state.turn, facts.BY_LOT)


class ChooseByChance(Step[LegacyTable]):
    """Answers the set-up's next pick, after so many of `characters` and so many `others`."""

    form: ClassVar = Form("choose-by-chance", characters=COUNT, others=COUNT)

    def __init__(self, characters: i64, others: i64) -> None:
        self.characters = characters
        self.others = others

    def run(self, state: LegacyTable) -> None:
        state.settle()
        if state.phase != SETTING_UP or not state.picking():
            return
        pick = open_pick(state)
        if isinstance(pick, ChooseCharacter):
            rng = _after(Rng(state.seed, ROLE_STREAM), self.characters)
            onward = ChooseByChance(self.characters + 1, self.others)
        else:
            rng = _after(Rng(state.seed, EVENT_STREAM), self.others)
            onward = ChooseByChance(self.characters, self.others + 1)
        option = chance.draw_lot(state, pick.form.question, pick.options(state), rng, pick.seat)
        state.pop()
        pick.picked(state, option)
        state.push(onward)


def _after(rng: Rng, draws: i64) -> Rng:
    for _ in range(draws):
        rng.word()
    return rng
