"""The ten events, each with its picks."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, has, members, set_of, without
from lazaretto.engine.domains import COUNT, SEAT, TAG
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import Colour, Face, Faces, Region
from lazaretto.games.cure import dice, infection, random_draws, research, terms, travel, windows
from lazaretto.games.cure.box import Event
from lazaretto.games.cure.state import CURES, INFECTING, PLAYER_DICE, CureState
from lazaretto.games.cure.tally import FaceTally, amount, apart_from, kinds, less, nth, plus, total
from lazaretto.games.cure.terms import (
    ALL_REGIONS,
    BAG,
    BIOHAZARD,
    CENTRE,
    COLOUR,
    DIE,
    EVERY_REGION,
    FACE,
    FACES,
    NO_DICE,
    NO_OWNERS,
    PIPS,
    REGION,
    Die,
    Pips,
    colour_of,
    pips_in,
    region_of,
)
from lazaretto.games.cure.treatment import ClearCentre

_BY_TRANSFER: Final = TAG.of("field-transfer")
_MOST_CHANGED: Final = 3
_MOST_DISINFECTED: Final = 4
_MOST_HOSPITALISED: Final = 2


def _other_faces(state: CureState, face: Face) -> Faces:
    return without(without(set_of(state.faces(state.turn)), face), BIOHAZARD)


class ChangeOfPlans(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.dice != 0 and _other_faces(state, nth(state.dice, 0)) != 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(ChangeDie(seat, NO_DICE))

    def touches(self, state: CureState) -> list[int]:
        return [state.turn]


class ChangeDie(Pick[CureState, Face]):
    form: ClassVar = PickForm("dice-change-die", FACE, changed=FACES)

    def __init__(self, seat: i64, changed: FaceTally) -> None:
        self.seat = seat
        self.changed = changed

    def options(self, state: CureState) -> list[Face]:
        return members(common(kinds(apart_from(state.dice, self.changed)), kinds(state.dice)))

    def may_stop(self, state: CureState) -> bool:
        return self.changed != 0

    def picked(self, state: CureState, face: Face) -> None:
        state.push(ChangeFace(self.seat, self.changed, face))


class ChangeFace(Pick[CureState, Face]):
    form: ClassVar = PickForm("dice-change-face", FACE, changed=FACES, face=FACE)

    def __init__(self, seat: i64, changed: FaceTally, face: Face) -> None:
        self.seat = seat
        self.changed = changed
        self.face = face

    def options(self, state: CureState) -> list[Face]:
        return members(_other_faces(state, self.face))

    def picked(self, state: CureState, result: Face) -> None:
        state.dice = plus(less(state.dice, self.face), result)
        state.emit(terms.DIE_SET, state.turn, self.face, result)
        changed = plus(self.changed, result)
        if total(changed) < _MOST_CHANGED:
            state.push(ChangeDie(self.seat, changed))


class CommunitySupport(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return not has(state.supported, seat)

    def play(self, state: CureState, seat: i64) -> None:
        state.supported = adding(state.supported, seat)


class Disinfection(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.places[CENTRE] != 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(Disinfect(seat, _MOST_DISINFECTED))


class Disinfect(ClearCentre):
    form: ClassVar = PickForm("dice-disinfect", COLOUR, left=COUNT)

    def may_stop(self, state: CureState) -> bool:
        return self.left < _MOST_DISINFECTED

    def next_die(self) -> ClearCentre:
        return Disinfect(self.seat, self.left - 1)


class FieldTransfer(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return True

    def play(self, state: CureState, seat: i64) -> None:
        state.push(TransferPawn(seat))


class TransferPawn(Pick[CureState, i64]):
    form: ClassVar = PickForm("dice-transfer-pawn", SEAT)

    def options(self, state: CureState) -> list[i64]:
        return list(range(state.seats))

    def picked(self, state: CureState, pawn: i64) -> None:
        state.push(TransferRegion(self.seat, pawn))


class TransferRegion(Pick[CureState, Region]):
    form: ClassVar = PickForm("dice-transfer-region", REGION, pawn=SEAT)

    def __init__(self, seat: i64, pawn: i64) -> None:
        self.seat = seat
        self.pawn = pawn

    def options(self, state: CureState) -> list[Region]:
        return members(without(ALL_REGIONS, state.pawns[self.pawn]))

    def picked(self, state: CureState, region: Region) -> None:
        travel.enter(state, self.pawn, region, _BY_TRANSFER)

    def affects(self, state: CureState, region: Region) -> list[int]:
        return [self.pawn]


def _holders(state: CureState) -> list[i64]:
    return [seat for seat in range(state.seats) if state.sample_colours(seat)]


class GlobalCooperation(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return len(_holders(state)) > 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(PassFrom(seat))

    def touches(self, state: CureState) -> list[int]:
        holders = _holders(state)
        return [holders[0]] if len(holders) == 1 else []  # a lone holder is picked without asking


class PassFrom(Pick[CureState, i64]):
    form: ClassVar = PickForm("dice-pass-from", SEAT)

    def options(self, state: CureState) -> list[i64]:
        return _holders(state)

    def picked(self, state: CureState, giver: i64) -> None:
        state.push(PassTo(self.seat, giver))

    def affects(self, state: CureState, giver: i64) -> list[int]:
        return [giver]


class PassTo(Pick[CureState, i64]):
    form: ClassVar = PickForm("dice-pass-to", SEAT, giver=SEAT)

    def __init__(self, seat: i64, giver: i64) -> None:
        self.seat = seat
        self.giver = giver

    def options(self, state: CureState) -> list[i64]:
        return [seat for seat in range(state.seats) if seat != self.giver]

    def picked(self, state: CureState, to: i64) -> None:
        state.push(PassSample(self.seat, self.giver, to, 0))


class PassSample(Pick[CureState, Colour]):
    form: ClassVar = PickForm("dice-pass-sample", COLOUR, giver=SEAT, to=SEAT, passed=COUNT)

    def __init__(self, seat: i64, giver: i64, to: i64, passed: i64) -> None:
        self.seat = seat
        self.giver = giver
        self.to = to
        self.passed = passed

    def options(self, state: CureState) -> list[Colour]:
        return members(state.sample_colours(self.giver))

    def may_stop(self, state: CureState) -> bool:
        return self.passed > 0

    def picked(self, state: CureState, colour: Colour) -> None:
        # A sample that locks the receiver's die goes first, and one that locks the giver's last.
        owners = state.held(self.giver, colour)
        others = less(owners, self.giver, amount(owners, self.giver))
        owner = self.to if amount(owners, self.to) else nth(others or owners, 0)
        research.hand_over(state, self.giver, self.to, colour, plus(NO_OWNERS, owner))
        state.push(PassSample(self.seat, self.giver, self.to, self.passed + 1))


class MobileHospital(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return any(state.places[region] != 0 for region in EVERY_REGION)

    def play(self, state: CureState, seat: i64) -> None:
        state.push(Hospitalise(seat, _MOST_HOSPITALISED))


class Hospitalise(Pick[CureState, Die]):
    form: ClassVar = PickForm("dice-hospital", DIE, left=COUNT)

    def __init__(self, seat: i64, left: i64) -> None:
        self.seat = seat
        self.left = left

    def options(self, state: CureState) -> list[Die]:
        return [die for region in EVERY_REGION for die in travel.dice_in(state, region)]

    def may_stop(self, state: CureState) -> bool:
        return self.left < _MOST_HOSPITALISED

    def picked(self, state: CureState, die: Die) -> None:
        state.move_dice(colour_of(die), region_of(die), CENTRE, 1)
        if self.left > 1:
            state.push(Hospitalise(self.seat, self.left - 1))


class NearMiss(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return isinstance(state.top(), windows.BeforeBiohazards) and state.biohazards > 0

    def play(self, state: CureState, seat: i64) -> None:
        state.biohazards -= 1
        face = dice.roll_die(state, random_draws.stream(state, PLAYER_DICE))
        state.emit(terms.DIE_REROLLED, state.turn, BIOHAZARD, face)


class OneQuietNight(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.stage != INFECTING and not state.quiet_night

    def play(self, state: CureState, seat: i64) -> None:
        state.quiet_night = True


class SecondOpinion(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return isinstance(state.top(), windows.AfterFailedCure) and not state.is_cured(state.cure_colour)

    def play(self, state: CureState, seat: i64) -> None:
        state.push(RerollSample(seat))


class RerollSample(Pick[CureState, Pips]):
    form: ClassVar = PickForm("dice-second-opinion", PIPS)

    def options(self, state: CureState) -> list[Pips]:
        return pips_in(state.cure_roll)

    def picked(self, state: CureState, pips: Pips) -> None:
        result = random_draws.roll_pips(state, state.cure_colour, random_draws.stream(state, CURES))
        state.cure_roll = plus(less(state.cure_roll, pips), result)
        research.resolve_cure_roll(state)


class UrgentSupplies(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        rolling = isinstance(state.top(), windows.BeforeInfectionDice)
        return rolling and state.places[infection.about_to_roll(state)] != 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(Withhold(seat))


class Withhold(Pick[CureState, Colour]):
    form: ClassVar = PickForm("dice-supplies", COLOUR)

    def options(self, state: CureState) -> list[Colour]:
        return members(state.colours_in(infection.about_to_roll(state)))

    def picked(self, state: CureState, colour: Colour) -> None:
        state.move_dice(colour, infection.about_to_roll(state), BAG, 1)


# A seed deals from this order, so it never changes.
EVENTS: Final[list[Event]] = [
    ChangeOfPlans("change-of-plans", "dice-event-needs-dice"),
    CommunitySupport("community-support", "dice-event-in-force"),
    Disinfection("disinfection", "dice-empty-centre"),
    FieldTransfer("field-transfer", "event-no-effect"),
    GlobalCooperation("global-cooperation", "dice-event-needs-samples"),
    MobileHospital("mobile-hospital", "event-no-effect"),
    NearMiss("near-miss", "dice-event-needs-biohazard"),
    OneQuietNight("one-quiet-night", "dice-event-before-end"),
    SecondOpinion("second-opinion", "dice-event-needs-failure"),
    UrgentSupplies("urgent-supplies", "dice-event-needs-drawn"),
]
