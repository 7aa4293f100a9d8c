"""Funded and unfunded events, and the cure that may be made whenever they may."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, has, members
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.play.actions import not_held
from lazaretto.games.cities.play.common_picks import RemoveCubes
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import CARD, COLOUR, COLOUR_IDS, CUBE
from lazaretto.games.cities.traits import Event
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.table import CURED_FREELY, LegacyTable
from lazaretto.games.pandemic.events import EVENTS as PANDEMIC_EVENTS
from lazaretto.games.pandemic.research import CURE_CARDS, cure_refusal

_MOST_DISCARDS: Final = 3


class BorrowedTime(Event[LegacyTable]):
    def __init__(self) -> None:
        super().__init__("borrowed-time")
        self.actions_only = True

    def resolve(self, state: LegacyTable, seat: i64) -> None:
        state.gain_actions(2)


class FlexibleAid(Event[LegacyTable]):
    def __init__(self) -> None:
        super().__init__("flexible-aid")
        self.actions_only = True

    def useful(self, state: LegacyTable, seat: i64) -> bool:
        return state.pawns[seat].hand != 0

    def resolve(self, state: LegacyTable, seat: i64) -> None:
        state.push(AID_CARD, seat, 0)


class AidCard(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand) if frame.a < _MOST_DISCARDS else []

    def may_stop(self, state: LegacyTable, frame: Frame) -> bool:
        return frame.a > 0

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.discard(state.pawns[frame.seat], option)
        state.gain_actions(1)
        state.push(self, frame.seat, frame.a + 1)


class Treatment(Event[LegacyTable]):
    """Cubes leave the board, from anywhere."""

    def __init__(self, name: str, cubes: i64) -> None:
        super().__init__(name)
        self.cubes = cubes

    def useful(self, state: LegacyTable, seat: i64) -> bool:
        return state.infected() != 0

    def resolve(self, state: LegacyTable, seat: i64) -> None:
        TREATMENT_CUBE.start(state, seat, state.infected(), self.cubes)


def _treatable(state: LegacyTable) -> i64:
    """The cards of the colours that have a cube on the board."""
    cards: i64 = 0
    for colour in range(i64(4)):
        if state.cubes[colour].total:
            cards |= state.board.coloured(colour)
    return cards


class GrassrootsProgram(Event[LegacyTable]):
    def useful(self, state: LegacyTable, seat: i64) -> bool:
        return state.pawns[seat].hand & _treatable(state) != 0

    def resolve(self, state: LegacyTable, seat: i64) -> None:
        state.push(GRASSROOTS_CARD, seat, 0)


class GrassrootsCard(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand & _treatable(state)) if frame.a < _MOST_DISCARDS else []

    def may_stop(self, state: LegacyTable, frame: Frame) -> bool:
        return frame.a > 0

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.discard(state.pawns[frame.seat], option)
        state.push(self, frame.seat, frame.a + 1)
        state.push(GRASSROOTS_CUBE, frame.seat, state.board.colour(option))


class GrassrootsCube(Pick[LegacyTable]):
    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return [CUBE.of(city, frame.a) for city in members(state.cubes[frame.a].one)]

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.remove_cubes(option // 4, frame.a, 1)


def sticker_on(state: LegacyTable, card: i64) -> Event[Any]:
    index = 0
    while not has(state.setting.stickers[index], card):
        index += 1
    return UNFUNDED[index]


class PlayCity(Action[LegacyTable]):
    """Plays the event stuck on a city card."""

    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        pawn = state.pawns[seat]
        if pawn.hand & state.setting.stickered:
            for card in members(pawn.hand & state.setting.stickered):
                pawn.remove(card)  # the card cannot also pay for its own event
                if sticker_on(state, card).useful(state, seat):
                    out.append(state.book.get(self, seat, card))
                pawn.add(card)

    def apply(self, state: LegacyTable, move: Move) -> None:
        event = sticker_on(state, move.a)
        state.pawns[move.seat].remove(move.a)
        state.player_discard += pile(move.a)
        state.emit(terms.CITY_EVENT_PLAYED, move.seat, move.a, event.tag)
        event.resolve(state, move.seat)

    def refusal(self, state: LegacyTable, seat: i64, a: i64, b: i64) -> IllegalMove:
        if a == NONE or a >= state.board.size or not has(state.setting.stickered, a):
            return PLAY.refusal(state, seat, a, b)
        if any(pawn.holds(a) for pawn in state.pawns):
            return sticker_on(state, a).refusal()
        return not_held(state, a)


class FreeCure(Action[LegacyTable]):
    """`cure COLOUR`; out of turn, `cure COLOUR SEAT`."""

    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        pawn = state.pawns[seat]
        for colour in range(i64(4)):
            free = state.mutations(colour) >= CURED_FREELY and not has(state.cured, colour)
            if free and count(pawn.hand & state.board.coloured(colour)) >= state.cure_needs(pawn, colour):
                out.append(state.book.get(self, seat, colour, NONE if seat == state.turn else seat))

    def apply(self, state: LegacyTable, move: Move) -> None:
        state.push(CURE_CARDS, move.seat, move.a, state.cure_needs(state.pawns[move.seat], move.a))

    def causes(self, state: LegacyTable, move: Move) -> list[str]:
        return state.cure_causes(state.pawns[move.seat], move.a)

    def refusal(self, state: LegacyTable, seat: i64, a: i64, b: i64) -> IllegalMove:
        if b == state.turn:
            return IllegalMove("own-cure-needs-no-seat")
        if state.mutations(a) < CURED_FREELY:
            return IllegalMove("cure-not-free", colour=COLOUR_IDS[a])
        return cure_refusal(state, state.pawns[seat if b == NONE else b], a)


AID_CARD: Final = AidCard("aid-card", CARD, {"taken": COUNT})
TREATMENT_CUBE: Final = RemoveCubes("treatment-cube")
GRASSROOTS_CARD: Final = GrassrootsCard("grassroots-card", CARD, {"taken": COUNT})
GRASSROOTS_CUBE: Final = GrassrootsCube("grassroots-cube", CUBE, {"colour": COLOUR})
PLAY_CITY: Final = PlayCity("play", CARD)
FREE_CURE: Final = FreeCure("cure", COLOUR, SEAT, True)

# Pandemic's come first, so that an event has one number in both games.
FUNDED: Final[list[Event[Any]]] = [
    *PANDEMIC_EVENTS,
    BorrowedTime(),
    FlexibleAid(),
    Treatment("remote-treatment", 2),
]
UNFUNDED: Final[list[Event[Any]]] = [
    Treatment("experimental-program", 1),
    GrassrootsProgram("grassroots-program"),
]
