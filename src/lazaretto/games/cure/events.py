"""The ten events, each with its picks."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, only, set_of
from lazaretto.engine.domains import COUNT, SEAT, TAG
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import Frame
from lazaretto.games.cure import dice, infection, random_draws, research, terms, travel, windows
from lazaretto.games.cure.box import Event
from lazaretto.games.cure.state import CURES, INFECTING, PLAYER_DICE, CureState
from lazaretto.games.cure.tally import amount, kinds, nth, one, total
from lazaretto.games.cure.terms import ALL_REGIONS, BAG, BIOHAZARD, CENTRE, COLOUR, DIE, FACE, FACES, REGION
from lazaretto.games.cure.treatment import Clearing

_BY_TRANSFER: Final[i64] = TAG.of("field-transfer")
_MOST_CHANGED: Final = 3
_MOST_HOSPITALISED: Final = 2


def _other_faces(state: CureState, face: i64) -> i64:
    return set_of(state.faces(state.turn)) & ~only(face) & ~only(BIOHAZARD)


class ChangeOfPlans(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.dice != 0 and _other_faces(state, nth(state.dice, 0)) != 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(CHANGE_DIE, seat, 0)

    def touches(self, state: CureState) -> list[int]:
        return [state.turn]


class ChangeDie(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(kinds(state.dice - frame.a) & kinds(state.dice))

    def may_stop(self, state: CureState, frame: Frame) -> bool:
        return frame.a != 0

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.push(CHANGE_FACE, frame.seat, frame.a, option)


class ChangeFace(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(_other_faces(state, frame.b))

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.dice += one(option) - one(frame.b)
        state.emit(terms.DIE_SET, state.turn, frame.b, option)
        changed = frame.a + one(option)
        if total(changed) < _MOST_CHANGED:
            state.push(CHANGE_DIE, frame.seat, changed)


class CommunitySupport(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return not has(state.supported, seat)

    def play(self, state: CureState, seat: i64) -> None:
        state.supported |= only(seat)


class Disinfection(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.places[CENTRE] != 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(DISINFECT, seat, DISINFECT.most)


class FieldTransfer(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return True

    def play(self, state: CureState, seat: i64) -> None:
        state.push(TRANSFER_PAWN, seat)


class TransferPawn(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return list(range(state.seats))

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.push(TRANSFER_REGION, frame.seat, option)


class TransferRegion(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(ALL_REGIONS & ~only(state.pawns[frame.a]))

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        travel.enter(state, frame.a, option, _BY_TRANSFER)

    def affects(self, state: CureState, frame: Frame, option: i64) -> list[int]:
        return [frame.a]


def _holders(state: CureState) -> list[int]:
    return [seat for seat in range(state.seats) if state.sample_colours(seat)]


class GlobalCooperation(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return len(_holders(state)) > 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(PASS_FROM, seat)

    def touches(self, state: CureState) -> list[int]:
        holders = _holders(state)
        return holders if len(holders) == 1 else []  # a lone holder is picked without asking


class PassFrom(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return _holders(state)

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.push(PASS_TO, frame.seat, option)

    def affects(self, state: CureState, frame: Frame, option: i64) -> list[int]:
        return [option]


class PassTo(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return [seat for seat in range(state.seats) if seat != frame.a]

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.push(PASS_SAMPLE, frame.seat, frame.a, option, 0)


class PassSample(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(state.sample_colours(frame.a))

    def may_stop(self, state: CureState, frame: Frame) -> bool:
        return frame.c > 0

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        # A sample that locks the receiver's die goes first, and one that locks the giver's last.
        owners = state.held(frame.a, option)
        others = owners - amount(owners, frame.a) * one(frame.a)
        owner = frame.b if amount(owners, frame.b) else nth(others or owners, 0)
        research.hand_over(state, frame.a, frame.b, option, one(owner))
        state.push(self, frame.seat, frame.a, frame.b, frame.c + 1)


def _dice_on_map(state: CureState) -> list[int]:
    return [die for region in members(ALL_REGIONS) for die in travel.dice_in(state, region)]


class MobileHospital(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        for region in range(1, terms.REGIONS + 1):
            if state.places[region]:
                return True
        return False

    def play(self, state: CureState, seat: i64) -> None:
        state.push(HOSPITALISE, seat, _MOST_HOSPITALISED)


class Hospitalise(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return _dice_on_map(state)

    def may_stop(self, state: CureState, frame: Frame) -> bool:
        return frame.a < _MOST_HOSPITALISED

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.carry(option % 4, option // 4, CENTRE, 1)
        if frame.a > 1:
            state.push(self, frame.seat, frame.a - 1)


class NearMiss(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.top().step is windows.BEFORE_BIOHAZARDS and state.biohazards > 0

    def play(self, state: CureState, seat: i64) -> None:
        state.biohazards -= 1
        face = dice.throw(state, random_draws.stream(state, PLAYER_DICE))
        state.emit(terms.DIE_REROLLED, state.turn, BIOHAZARD, face)


class OneQuietNight(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.stage != INFECTING and not state.quiet_night

    def play(self, state: CureState, seat: i64) -> None:
        state.quiet_night = True


class SecondOpinion(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        return state.top().step is windows.AFTER_FAILED_CURE and not state.is_cured(state.cure_colour)

    def play(self, state: CureState, seat: i64) -> None:
        state.push(ROLL_AGAIN, seat)


class RollAgain(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(kinds(state.cure_roll))

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        pips = random_draws.roll_pips(state, state.cure_colour, random_draws.stream(state, CURES))
        state.cure_roll += one(pips) - one(option)
        research.judge_cure_roll(state)


class UrgentSupplies(Event):
    def playable(self, state: CureState, seat: i64) -> bool:
        step = state.top().step
        rolling = step is windows.BEFORE_INFECTION or step is windows.BEFORE_EPIDEMIC
        return rolling and state.places[infection.about_to_roll(state)] != 0

    def play(self, state: CureState, seat: i64) -> None:
        state.push(WITHHOLD, seat)


class Withhold(Pick[CureState]):
    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(kinds(state.places[infection.about_to_roll(state)]))

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.carry(option, infection.about_to_roll(state), BAG, 1)


CHANGE_DIE: Final = ChangeDie("dice-change-die", FACE, {"changed": FACES})
CHANGE_FACE: Final = ChangeFace("dice-change-face", FACE, {"changed": FACES, "face": FACE})
DISINFECT: Final = Clearing("dice-disinfect", 4)
TRANSFER_PAWN: Final = TransferPawn("dice-transfer-pawn", SEAT)
TRANSFER_REGION: Final = TransferRegion("dice-transfer-region", REGION, {"pawn": SEAT})
PASS_FROM: Final = PassFrom("dice-pass-from", SEAT)
PASS_TO: Final = PassTo("dice-pass-to", SEAT, {"giver": SEAT})
PASS_SAMPLE: Final = PassSample("dice-pass-sample", COLOUR, {"giver": SEAT, "to": SEAT, "passed": COUNT})
HOSPITALISE: Final = Hospitalise("dice-hospital", DIE, {"left": COUNT})
ROLL_AGAIN: Final = RollAgain("dice-second-opinion", terms.PIPS)
WITHHOLD: Final = Withhold("dice-supplies", COLOUR)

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
