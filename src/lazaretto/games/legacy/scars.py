"""The scars."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import Card, City, Colour, Place, Region
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import GIVE, TAKE
from lazaretto.games.cities.terms import CARD, ONCE
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy.geography import REGION_IDS, REGIONS, region_of
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.legacy.terms import ACTION_LOST
from lazaretto.games.legacy.travel import DRIVE
from lazaretto.games.pandemic.travel import Travel

SCAR_SLOTS: Final = 2
_TREATED: Final = ONCE.of("treat")


class Scar(Trait[LegacyTable]):
    def __init__(self, kind: str, copies: i64, strict: bool = False, region: str = "") -> None:
        super().__init__(f"{kind}:{region}" if region else kind)
        self.kind = kind
        self.copies = copies
        self.strict = strict

    def cause(self) -> str:
        return "scar:" + self.kind

    def gained_in(self, city: City) -> "Scar":
        return self


class Insomniac(Scar):
    def hand_bonus(self) -> i64:
        return -1


class Haunted(Scar):
    def __init__(self, region: Region) -> None:
        super().__init__("haunted", 2, False, REGION_IDS[region])
        self.cities = REGIONS[region]

    def gained_in(self, city: City) -> Scar:
        return HAUNTED[region_of(city)]

    def action_bonus(self, state: LegacyTable, pawn: Pawn) -> i64:
        return -1 if pawn.city >= 0 and has(self.cities, pawn.city) else 0

    def turn_started(self, state: LegacyTable, pawn: Pawn) -> None:
        if state.facts is not None and self.action_bonus(state, pawn):
            state.emit(ACTION_LOST, pawn.seat)
            state.qualify("cause", self.cause())


class Overcautious(Scar):
    def cure_discount(self, state: LegacyTable, pawn: Pawn, colour: Colour) -> i64:
        return -1


class Regretful(Scar):
    def burdens(self, state: LegacyTable, pawn: Pawn, move: Move) -> bool:
        return pawn.size() > 0 and _leaves_full_city(state, move)

    def acting(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        if _leaves_full_city(state, move):
            state.push(RegretCard(pawn.seat))


def _leaves_full_city(state: LegacyTable, move: Move) -> bool:
    action = move.action
    return isinstance(action, Travel) and has(state.full(), state.pawns[action.traveller(move)].city)


class RegretCard(Pick[LegacyTable, Card]):
    form: ClassVar = PickForm("regret-card", CARD)
    pays = True

    def options(self, state: LegacyTable) -> list[Card]:
        return state.pawns[self.seat].cards()

    def picked(self, state: LegacyTable, card: Card) -> None:
        state.discard(state.pawns[self.seat], card)
        state.qualify("cause", "scar:regretful")


class Germophobic(Scar):
    def surcharge(self, state: LegacyTable, pawn: Pawn, move: Move) -> i64:
        return 1 if move.action is DRIVE and has(state.full(), move.city) else 0


class Intimidated(Scar):
    def surcharge(self, state: LegacyTable, pawn: Pawn, move: Move) -> i64:
        return 1 if move.action is DRIVE and has(state.panic.rioting, move.city) else 0


class Obsessed(Scar):
    def surcharge(self, state: LegacyTable, pawn: Pawn, move: Move) -> i64:
        return 1 if move.action is GIVE or move.action is TAKE else 0


class Demoralized(Scar):
    def surcharge(self, state: LegacyTable, pawn: Pawn, move: Move) -> i64:
        return 1 if move.action.verb == "treat" and not state.has_used(_TREATED) else 0

    def acting(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        if move.action.verb == "treat":
            state.use(_TREATED)


def scars_among(modifiers: list[Trait[Any]]) -> list[Scar]:
    return [mark for mark in modifiers if isinstance(mark, Scar)]


def copies_left(state: LegacyTable, scar: Scar) -> i64:
    modifiers = state.scars_gone.copy()
    for pawn in state.pawns:
        modifiers += pawn.powers.modifiers
    for character in state.bench:
        modifiers += character.modifiers
    return scar.copies - len([one for one in scars_among(modifiers) if one.kind == scar.kind])


HAUNTED: Final[list[Scar]] = [Haunted(Region(Place(number))) for number in range(len(REGIONS))]
SCARS: Final[list[Scar]] = [
    Demoralized("demoralized", 1, True),
    Germophobic("germophobic", 1, True),
    HAUNTED[0],
    Insomniac("insomniac", 2),
    Intimidated("intimidated", 1, True),
    Obsessed("obsessed", 1, True),
    Overcautious("overcautious", 3),
    Regretful("regretful", 1),
]
