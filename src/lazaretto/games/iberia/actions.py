"""Railways, hospitals, research and purifying water."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, lowest, members, minus, rest, union
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_REGIONS, NONE, Cities, City, Region
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.play.common_picks import Spend
from lazaretto.games.cities.terms import CARD, CITY, COLOUR
from lazaretto.games.iberia.hooks import role_of
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION

TOKENS_A_CARD: Final = 2


def link_refusal(state: IberiaState, origin: City, city: City) -> IllegalMove:
    """Why no railway can be laid from `origin` to `city` (NONE: to anywhere)."""
    if state.railways_left() == 0:
        return IllegalMove("no-railways-left")
    if city == NONE:
        return IllegalMove("no-open-link", city=city_id(state, origin))
    code = "railway-there"
    if not has(state.board.links(origin), city):
        code = "not-linked"
    elif not has(state.land.sites[origin].solid, city):
        code = "dashed-link"
    return IllegalMove(code, origin=city_id(state, origin), city=city_id(state, city))


class Railway(TurnAction[IberiaState]):
    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        if state.railways_left():
            state.book.add_each(out, self, seat, state.open_links(state.current().city))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.lay_railway(pawn.city, move.city)

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        return link_refusal(state, state.current().city, move.city)


class Hospital(TurnAction[IberiaState]):
    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if has(minus(pawn.hand, state.hospitals), pawn.city):
            out.append(state.book.get(self, seat))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.discard(pawn, pawn.city)
        state.place_hospital(pawn.city)

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        city = state.current().city
        if has(state.hospitals, city):
            return IllegalMove("hospital-there", city=city_id(state, city))
        return not_held(state, city)


class Research(TurnAction[IberiaState]):
    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if has(state.hospitals, pawn.city):
            colour = state.board.colour(pawn.city)
            held = count(common(pawn.hand, state.board.coloured(colour)))
            if not has(state.cured, colour) and held >= state.cure_needs(pawn, colour):
                out.append(state.book.get(self, seat))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        colour = state.board.colour(pawn.city)
        state.push(ResearchCards(pawn.seat, colour, state.cure_needs(pawn, colour)))

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        pawn = state.current()
        colour = state.board.colour(pawn.city)
        if not has(state.hospitals, pawn.city):
            return IllegalMove("no-hospital", city=city_id(state, pawn.city))
        if has(state.cured, colour):
            return IllegalMove("already-researched", colour=state.colour_id(colour))
        held = count(common(pawn.hand, state.board.coloured(colour)))
        needed = state.cure_needs(pawn, colour)
        return IllegalMove("research-needs-cards", colour=state.colour_id(colour), needed=needed, held=held)


class ResearchCards(Spend[IberiaState]):
    form: ClassVar = PickForm("research-cards", CARD, colour=COLOUR, left=COUNT)

    def paid(self, state: IberiaState) -> None:
        state.research(self.seat, self.colour)


def purifying_cards(state: IberiaState, pawn: Pawn, region: Region) -> Cities:
    """The cards of this hand that can purify the region."""
    if role_of(pawn).purifies_with_any_card():
        return pawn.hand
    cards = state.land.regions[region].cards
    for colour in state.box.colours:
        if has(state.cured, colour):
            cards = union(cards, state.board.coloured(colour))
    return common(pawn.hand, cards)


def water_refusal(state: IberiaState, region: Region) -> IllegalMove | None:
    """What stops the current player from putting a token in a region, cards apart."""
    city = state.current().city
    if state.tokens_left() == 0:
        return IllegalMove("no-tokens-left")
    if region != NONE and not has(state.land.regions_at(city), region):
        return IllegalMove("region-apart", region=state.land.region_ids[region], city=city_id(state, city))
    return None


class Purify(TurnAction[IberiaState]):
    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        regions = state.land.regions_at(pawn.city) if pawn.hand and state.tokens_left() else NO_REGIONS
        while regions:
            region = lowest(regions)
            regions = rest(regions)
            if purifying_cards(state, pawn, region):
                out.append(state.book.get(self, seat, region))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.push(PurifyCard(pawn.seat, move.region))

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        return water_refusal(state, move.region) or IllegalMove("purify-needs-card")


class PurifyCard(Pick[IberiaState, City]):
    form: ClassVar = PickForm("purify-card", CARD, region=REGION)
    pays = True

    def __init__(self, seat: i64, region: Region) -> None:
        self.seat = seat
        self.region = region

    def options(self, state: IberiaState) -> list[City]:
        return members(purifying_cards(state, state.pawns[self.seat], self.region))

    def picked(self, state: IberiaState, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        state.purify(self.region, TOKENS_A_CARD)


RAILWAY: Final = Railway("railway", city=CITY)
HOSPITAL: Final = Hospital("hospital")
RESEARCH: Final = Research("research")
PURIFY: Final = Purify("purify", region=REGION)
