"""Building stations and finding cures."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, minus
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.play.common_picks import Spend
from lazaretto.games.cities.terms import CARD, CITY, COLOUR
from lazaretto.games.pandemic import cityless_cure
from lazaretto.games.pandemic.mixed_cures import MixedCureCards, MixedCurer, can_mix
from lazaretto.games.pandemic.state import PandemicState

_MOST_DISCOUNT: Final = 3  # on a cure's cards, which spares most hands the check


def build_station(state: PandemicState, seat: i64, city: City) -> None:
    if count(state.stations) < state.box.most_stations:
        state.add_station(city)
    else:
        state.push(MoveStation(seat, city))


class MoveStation(Pick[PandemicState, City]):
    form: ClassVar = PickForm("move-station", CITY, city=CITY)

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: PandemicState) -> list[City]:
        return members(state.stations)

    def picked(self, state: PandemicState, station: City) -> None:
        state.remove_station(station)
        state.add_station(self.city)


class Build(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if has(state.building_sites(), pawn.city) and (
            pawn.holds(pawn.city) or pawn.powers.waives_card(self)
        ):
            out.append(state.book.get(self, seat))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        if not pawn.powers.waives_card(self):
            state.discard(pawn, pawn.city)
        build_station(state, pawn.seat, pawn.city)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        city = state.current().city
        if has(state.building_sites(), city):
            return not_held(state, city)
        code = "station-there" if has(state.stations, city) else "cannot-build-here"
        return IllegalMove(code, city=city_id(state, city))


def can_cure(state: PandemicState, pawn: Pawn, colour: Colour) -> bool:
    if has(state.cured, colour) or not state.can_research(pawn, colour):
        return False
    cards = state.board.coloured(colour)
    held = count(common(pawn.hand, cards) if cards else pawn.hand)
    if held < state.box.cure_cards - _MOST_DISCOUNT:
        return False
    return affords_cure(state, pawn, colour, state.cure_needs(pawn, colour))


def affords_cure(state: PandemicState, pawn: Pawn, colour: Colour, cards: i64) -> bool:
    """Whether the hand could pay so many cards for it."""
    if not state.board.coloured(colour):
        return cityless_cure.affords(state, pawn, colour, cards)
    return count(common(pawn.hand, state.board.coloured(colour))) >= cards


def too_few_cards(state: PandemicState, pawn: Pawn, colour: Colour, cards: i64) -> IllegalMove:
    if not state.board.coloured(colour):
        return cityless_cure.refusal(state, pawn, colour, cards)
    held = count(common(pawn.hand, state.board.coloured(colour)))
    causes = state.cure_causes(pawn, colour)
    return IllegalMove(
        "cure-needs-cards", colour=state.colour_id(colour), needed=cards, held=held, causes=causes
    )


def pay_for_cure(state: PandemicState, seat: i64, colour: Colour, cards: i64) -> None:
    if state.board.coloured(colour):
        state.push(CureCards(seat, colour, cards))
    else:
        cityless_cure.pay(state, seat, colour, cards)


def cure_refusal(state: PandemicState, pawn: Pawn, colour: Colour) -> IllegalMove:
    """With no colour given, the reason for the nearest cure."""
    if colour == NONE:
        most: i64 = -1
        for one in members(minus(state.box.all_colours, state.cured)) or state.box.colours[:1]:
            if count(common(pawn.hand, state.board.coloured(one))) > most:
                most = count(common(pawn.hand, state.board.coloured(one)))
                colour = one
    if has(state.cured, colour):
        return IllegalMove("already-cured", colour=state.colour_id(colour))
    needed = state.cure_needs(pawn, colour)
    if not affords_cure(state, pawn, colour, needed) and not can_mix(state, pawn, colour):
        return too_few_cards(state, pawn, colour, needed)
    return IllegalMove("no-station", city=city_id(state, pawn.city))


def _can_cure_mixed(state: PandemicState, pawn: Pawn, colour: Colour) -> bool:
    return not has(state.cured, colour) and state.can_research(pawn, colour) and can_mix(state, pawn, colour)


class Cure(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        mixes = isinstance(pawn.powers.role, MixedCurer)
        if not mixes and count(pawn.hand) < state.box.cure_cards - _MOST_DISCOUNT:
            return
        for colour in state.box.colours:
            if can_cure(state, pawn, colour) or (mixes and _can_cure_mixed(state, pawn, colour)):
                out.append(state.book.get(self, seat, colour))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        if can_mix(state, pawn, move.colour):
            state.push(MixedCureCards(pawn.seat, move.colour, NO_CITIES))
        else:
            pay_for_cure(state, pawn.seat, move.colour, state.cure_needs(pawn, move.colour))

    def causes(self, state: PandemicState, move: Move) -> list[str]:
        return super().causes(state, move) + state.cure_causes(state.current(), move.colour)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        return cure_refusal(state, state.current(), move.colour)


class CureCards(Spend[PandemicState]):
    form: ClassVar = PickForm("cure-cards", CARD, colour=COLOUR, left=COUNT)

    def paid(self, state: PandemicState) -> None:
        state.find_cure(self.seat, self.colour)


BUILD: Final = Build("build")
CURE: Final = Cure("cure", colour=COLOUR)
