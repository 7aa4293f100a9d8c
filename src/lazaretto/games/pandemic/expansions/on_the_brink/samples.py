"""The Field Operative, who keeps cubes as samples and trades three for two of a cure's cards."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import without
from lazaretto.engine.domains import COUNT, SEAT, Tags
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TREAT, TurnAction
from lazaretto.games.cities.terms import COLOUR, KNOWN_COLOURS, ONCE
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.expansions.on_the_brink.vaccine import forget_cure
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.research import CURE
from lazaretto.games.pandemic.state import PandemicState

SAMPLE_TAKEN: Final = FactKind("sample-taken", {"seat": SEAT, "colour": COLOUR})
SAMPLES_RETURNED: Final = FactKind("samples-returned", {"seat": SEAT, "colour": COLOUR, "count": COUNT})
SAMPLED: Final = ONCE.of("sample")
EXCHANGING: Final = ONCE.of("exchange")  # while the rest of such a cure is being paid
MEANS: Final = Tags("means")
WITH_SAMPLES: Final = MEANS.of("samples")
EXCHANGED_SAMPLES: Final = 3
EXCHANGED_CARDS: Final = 2
_HELD: Final[list[Slot[i64]]] = [Slot(0) for _ in KNOWN_COLOURS]  # a game has one Field Operative at most


def samples(state: PandemicState, colour: Colour) -> i64:
    return _HELD[colour].get(state)


def set_samples(state: PandemicState, colour: Colour, cubes: i64) -> None:
    _HELD[colour].set(state, cubes)


def _give_back(state: PandemicState, seat: i64, colour: Colour, cubes: i64) -> None:
    set_samples(state, colour, samples(state, colour) - cubes)
    state.emit(SAMPLES_RETURNED, seat, colour, cubes)


class Sample(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        if not state.has_used(SAMPLED):
            for colour in state.box.colours:
                if state.cubes_at(state.current().city, colour):
                    out.append(state.book.get(self, seat, colour))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(SAMPLED)
        set_samples(state, move.colour, samples(state, move.colour) + 1)
        state.emit(SAMPLE_TAKEN, pawn.seat, move.colour)
        state.remove_cubes(pawn.city, move.colour, 1)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        return IllegalMove("once-a-turn") if state.has_used(SAMPLED) else TREAT.refusal(state, move)


def _exchanging(state: PandemicState) -> PandemicState:
    trial = state.copy()
    trial.use(EXCHANGING)
    return trial


class CureWithSamples(TurnAction[PandemicState]):
    """The usual cure, whatever rules bind it, at the Field Operative's discount."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        for colour in state.box.colours:
            if samples(state, colour) >= EXCHANGED_SAMPLES:
                cures: list[Move] = []
                CURE.offer(_exchanging(state), seat, cures)
                if any(cure.colour == colour for cure in cures):
                    out.append(state.book.get(self, seat, colour, WITH_SAMPLES))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(EXCHANGING)
        _give_back(state, pawn.seat, move.colour, EXCHANGED_SAMPLES)
        CURE.perform(state, pawn, move)

    def causes(self, state: PandemicState, move: Move) -> list[str]:
        return CURE.causes(state, move)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if move.source == NONE:
            return CURE.refusal(state, move)
        held = samples(state, move.colour)
        if held < EXCHANGED_SAMPLES:
            return IllegalMove("cure-needs-samples", colour=state.colour_id(move.colour), held=held)
        return CURE.refusal(_exchanging(state), move)


class Release(Action[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        for colour in state.box.colours:
            if samples(state, colour):
                out.append(state.book.get(self, seat, colour))

    def apply(self, state: PandemicState, move: Move) -> None:
        forget_cure(state)
        _give_back(state, move.seat, move.colour, 1)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        role = state.pawns[move.seat].powers.role
        if role is not FIELD_OPERATIVE:
            return IllegalMove("role-lacks", role=role.id, verb=self.verb)
        if move.colour != NONE and not samples(state, move.colour):
            return IllegalMove("no-such-sample", colour=state.colour_id(move.colour))
        return IllegalMove("not-now", verb=self.verb)


class FieldOperative(Trait[PandemicState]):
    def __init__(self) -> None:
        super().__init__("field-operative", [SAMPLE, CURE_WITH_SAMPLES])
        self.anytime = [RELEASE]

    def cure_discount(self, state: PandemicState, pawn: Pawn, colour: Colour) -> i64:
        return EXCHANGED_CARDS if state.has_used(EXCHANGING) else 0

    def disease_cured(self, state: PandemicState, pawn: Pawn, colour: Colour) -> None:
        state.used = without(state.used, EXCHANGING)

    def role_lost(self, state: PandemicState, pawn: Pawn) -> None:
        for colour in state.box.colours:
            if samples(state, colour):
                _give_back(state, pawn.seat, colour, samples(state, colour))


class SamplesKept(Trait[PandemicState]):
    """The table rule that keeps them out of the supply."""

    def withholds(self, state: PandemicState, colour: Colour) -> i64:
        return samples(state, colour)


SAMPLE: Final = Sample("sample", colour=COLOUR)
CURE_WITH_SAMPLES: Final = CureWithSamples("cure", colour=COLOUR, source=MEANS)
RELEASE: Final = Release("release", colour=COLOUR)
FIELD_OPERATIVE: Final = FieldOperative()
SAMPLES_KEPT: Final = SamplesKept("samples")
