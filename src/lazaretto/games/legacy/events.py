"""Funded and unfunded events, and the cure that may be made whenever they may."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, union
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City, Colour
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.play.actions import not_held
from lazaretto.games.cities.play.common_events import BorrowedTime, Treatment
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import CARD, COLOUR, CUBE, Cube, city_of, is_city
from lazaretto.games.cities.traits import Event
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.table import CURED_FREELY, LegacyTable
from lazaretto.games.pandemic.events import EVENTS as PANDEMIC_EVENTS
from lazaretto.games.pandemic.research import CureCards, cure_refusal

_MOST_DISCARDS: Final = 3


class FlexibleAid(Event[LegacyTable]):
    def __init__(self) -> None:
        super().__init__("flexible-aid")
        self.actions_only = True

    def useful(self, state: LegacyTable, seat: i64) -> bool:
        return state.pawns[seat].hand != 0

    def resolve(self, state: LegacyTable, seat: i64) -> None:
        state.push(AidCard(seat, 0))


class AidCard(Pick[LegacyTable, City]):
    form: ClassVar = PickForm("aid-card", CARD, taken=COUNT)

    def __init__(self, seat: i64, taken: i64) -> None:
        self.seat = seat
        self.taken = taken

    def options(self, state: LegacyTable) -> list[City]:
        return members(state.pawns[self.seat].hand) if self.taken < _MOST_DISCARDS else []

    def may_stop(self, state: LegacyTable) -> bool:
        return self.taken > 0

    def picked(self, state: LegacyTable, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        state.gain_actions(1)
        state.push(AidCard(self.seat, self.taken + 1))


def _treatable(state: LegacyTable) -> Cities:
    """The cards of the colours that have a cube on the board."""
    cards = NO_CITIES
    for colour in state.box.colours:
        if state.cubes[colour].total:
            cards = union(cards, state.board.coloured(colour))
    return cards


class GrassrootsProgram(Event[LegacyTable]):
    def useful(self, state: LegacyTable, seat: i64) -> bool:
        return common(state.pawns[seat].hand, _treatable(state)) != 0

    def resolve(self, state: LegacyTable, seat: i64) -> None:
        state.push(GrassrootsCard(seat, 0))


class GrassrootsCard(Pick[LegacyTable, City]):
    form: ClassVar = PickForm("grassroots-card", CARD, taken=COUNT)

    def __init__(self, seat: i64, taken: i64) -> None:
        self.seat = seat
        self.taken = taken

    def options(self, state: LegacyTable) -> list[City]:
        return (
            members(common(state.pawns[self.seat].hand, _treatable(state)))
            if self.taken < _MOST_DISCARDS
            else []
        )

    def may_stop(self, state: LegacyTable) -> bool:
        return self.taken > 0

    def picked(self, state: LegacyTable, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        state.push(GrassrootsCard(self.seat, self.taken + 1))
        state.push(GrassrootsCube(self.seat, state.board.colour(card)))


class GrassrootsCube(Pick[LegacyTable, Cube]):
    form: ClassVar = PickForm("grassroots-cube", CUBE, colour=COLOUR)

    def __init__(self, seat: i64, colour: Colour) -> None:
        self.seat = seat
        self.colour = colour

    def options(self, state: LegacyTable) -> list[Cube]:
        return [CUBE.of(city, self.colour) for city in members(state.cubes[self.colour].one)]

    def picked(self, state: LegacyTable, cube: Cube) -> None:
        state.remove_cubes(city_of(cube), self.colour, 1)


def sticker_on(state: LegacyTable, card: Card) -> Event[Any]:
    index = 0
    while not has(state.setting.stickers[index], card):
        index += 1
    return UNFUNDED[index]


class PlayCity(Action[LegacyTable]):
    """Plays the event stuck on a city card."""

    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        pawn = state.pawns[seat]
        if common(pawn.hand, state.setting.stickered):
            for card in members(common(pawn.hand, state.setting.stickered)):
                pawn.remove(card)  # the card cannot also pay for its own event
                if sticker_on(state, card).useful(state, seat):
                    out.append(state.book.get(self, seat, card))
                pawn.add(card)

    def apply(self, state: LegacyTable, move: Move) -> None:
        event = sticker_on(state, move.card)
        state.pawns[move.seat].remove(move.card)
        state.player_discard += pile(move.card)
        state.emit(terms.CITY_EVENT_PLAYED, move.seat, move.card, event.tag)
        event.resolve(state, move.seat)

    def refusal(self, state: LegacyTable, move: Move) -> IllegalMove:
        if not is_city(move.card) or not has(state.setting.stickered, move.card):
            return PLAY.refusal(state, move)
        if any(pawn.holds(move.card) for pawn in state.pawns):
            return sticker_on(state, move.card).refusal(state)
        return not_held(state, move.card)


class FreeCure(Action[LegacyTable]):
    """`cure COLOUR`; out of turn, `cure COLOUR SEAT`."""

    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        pawn = state.pawns[seat]
        for colour in state.box.colours:
            free = state.mutations(colour) >= CURED_FREELY and not has(state.cured, colour)
            if free and count(common(pawn.hand, state.board.coloured(colour))) >= state.cure_needs(
                pawn, colour
            ):
                out.append(state.book.get(self, seat, colour, NONE if seat == state.turn else seat))

    def apply(self, state: LegacyTable, move: Move) -> None:
        state.push(CureCards(move.seat, move.colour, state.cure_needs(state.pawns[move.seat], move.colour)))

    def causes(self, state: LegacyTable, move: Move) -> list[str]:
        return state.cure_causes(state.pawns[move.seat], move.colour)

    def refusal(self, state: LegacyTable, move: Move) -> IllegalMove:
        if move.pawn == state.turn:
            return IllegalMove("own-cure-needs-no-seat")
        if state.mutations(move.colour) < CURED_FREELY:
            return IllegalMove("cure-not-free", colour=state.colour_id(move.colour))
        return cure_refusal(state, state.pawns[move.seat if move.pawn == NONE else move.pawn], move.colour)


PLAY_CITY: Final = PlayCity("play", card=CARD)
FREE_CURE: Final = FreeCure("cure", optional=True, colour=COLOUR, pawn=SEAT)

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
