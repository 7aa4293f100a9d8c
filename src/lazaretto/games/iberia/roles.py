"""The seven roles."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, without
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, City, Colour, Region
from lazaretto.games.cities.components.decks import city_cards_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import drawing
from lazaretto.games.cities.play.actions import TREAT, TurnAction, city_id, not_held
from lazaretto.games.cities.play.common_picks import OrderPlayerCards, RemoveCubes
from lazaretto.games.cities.terms import CARD, CITIES, CITY, CUBE, ONCE, is_city
from lazaretto.games.cities.traits import Trait
from lazaretto.games.iberia.actions import PURIFY, link_refusal, water_refusal
from lazaretto.games.iberia.hooks import Role
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import FORESEEN, REGION
from lazaretto.games.iberia.travel import SHIP, TRAIN

LAID_TWO: Final = ONCE.of("railway")
FORESEEN_CARDS: Final = 3


class Agronomist(Role):
    def acting(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        if move.action is PURIFY:
            state.push(ThirdToken(pawn.seat, move.region))


class ThirdToken(Pick[IberiaState, Region]):
    form: ClassVar = PickForm("third-token", REGION, region=REGION)

    def __init__(self, seat: i64, region: Region) -> None:
        self.seat = seat
        self.region = region

    def options(self, state: IberiaState) -> list[Region]:
        return [self.region] if state.tokens_left() else []

    def may_stop(self, state: IberiaState) -> bool:
        return True

    def picked(self, state: IberiaState, region: Region) -> None:
        state.purify(region, 1)


class Irrigate(TurnAction[IberiaState]):
    """The Agronomist places one token, for no card."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        if state.tokens_left():
            state.book.add_each(out, self, seat, state.land.regions_at(state.current().city))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.purify(move.region, 1)

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        return water_refusal(state, move.region) or IllegalMove("not-now", verb=self.verb)


class Nurse(Role):
    def protects(self, state: IberiaState, pawn: Pawn, city: City, colour: Colour) -> bool:
        return state.prevention != NONE and has(state.land.cities_around(state.prevention), city)

    def entered(self, state: IberiaState, pawn: Pawn) -> None:
        state.push(NurseRegion(pawn.seat))


class NurseRegion(Pick[IberiaState, Region]):
    form: ClassVar = PickForm("nurse-region", REGION)

    def options(self, state: IberiaState) -> list[Region]:
        return members(state.land.regions_at(state.pawns[self.seat].city))

    def picked(self, state: IberiaState, region: Region) -> None:
        state.place_prevention(self.seat, region)


class Politician(Role):
    def gives_afar(self) -> bool:
        return True


class Swap(TurnAction[IberiaState]):
    """The Politician trades a card of his hand for a discarded one, in the city of either."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        discarded = city_cards_in(state.player_discard)
        if has(discarded, pawn.city):
            state.book.add_each(out, self, seat, pawn.hand, pawn.city)
        elif has(pawn.hand, pawn.city):
            for card in members(discarded):
                out.append(state.book.get(self, seat, pawn.city, card))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.discard(pawn, move.card)
        state.recover(pawn, move.discarded)

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        pawn = state.current()
        if any(card != NONE and not is_city(card) for card in (move.card, move.discarded)):
            return IllegalMove("swap-city-cards")
        if move.card != NONE and not pawn.holds(move.card):
            return not_held(state, move.card)
        if is_city(move.discarded) and not has(city_cards_in(state.player_discard), move.discarded):
            return IllegalMove("not-discarded", card=city_id(state, move.discarded))
        if not pawn.hand:
            return IllegalMove("no-city-card")
        if not city_cards_in(state.player_discard):
            return IllegalMove("no-city-discarded")
        return IllegalMove("swap-needs-city", city=city_id(state, pawn.city))


class Railwayman(Role):
    def takes_passenger(self, action: Action[Any]) -> bool:
        return action is TRAIN


class TwoRailways(TurnAction[IberiaState]):
    """Once a turn the Railwayman lays two in a row."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        if state.railways_left() >= 2 and not state.has_used(LAID_TWO):
            city = state.current().city
            for near in members(state.open_links(city)):
                for far in members(without(state.open_links(near), city)):
                    out.append(state.book.get(self, seat, near, far))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.use(LAID_TWO)
        state.lay_railway(pawn.city, move.city)
        state.lay_railway(move.city, move.onward)

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        city = state.current().city
        if move.city == NONE or not has(state.open_links(city), move.city):
            return link_refusal(state, city, move.city)
        if state.has_used(LAID_TWO):
            return IllegalMove("once-a-turn")
        if state.railways_left() == 1:
            return IllegalMove("one-railway-left")
        return link_refusal(state, move.city, move.onward)


class RoyalAcademyScientist(Role):
    def purifies_with_any_card(self) -> bool:
        return True


class Foresee(TurnAction[IberiaState]):
    """The Royal Academy Scientist reorders the next player cards."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        if state.player_deck.size():
            out.append(state.book.get(self, seat))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.emit(FORESEEN, pawn.seat, len(drawing.look_at_player_cards(state, FORESEEN_CARDS)))
        state.push(ForeseeOrder(pawn.seat, 0))

    def refusal(self, state: IberiaState, move: Move) -> IllegalMove:
        return IllegalMove("player-deck-empty")


class ForeseeOrder(OrderPlayerCards):
    form: ClassVar = PickForm("foresee-order", CARD, placed=COUNT)

    def depth(self) -> i64:
        return FORESEEN_CARDS


class RuralDoctor(Role):
    def acting(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        if move.action is TREAT:
            # One cube counts as taken already, so the second is optional.
            state.push(ExtraCube(pawn.seat, state.land.sites[pawn.city].district, left=1, taken=1))


class ExtraCube(RemoveCubes):
    form: ClassVar = PickForm("extra-cube", CUBE, cities=CITIES, left=COUNT, taken=COUNT)


class Sailor(Role):
    def takes_passenger(self, action: Action[Any]) -> bool:
        return action is SHIP

    def waives_card(self, action: Action[Any]) -> bool:
        return action is SHIP


IRRIGATE: Final = Irrigate("irrigate", region=REGION)
SWAP: Final = Swap("swap", card=CARD, discarded=CARD)
TWO_RAILWAYS: Final = TwoRailways("railway", city=CITY, onward=CITY)
FORESEE: Final = Foresee("foresee")

AGRONOMIST: Final = Agronomist("agronomist", [IRRIGATE])
NURSE: Final = Nurse("nurse")
POLITICIAN: Final = Politician("politician", [SWAP])
RAILWAYMAN: Final = Railwayman("railwayman", [TWO_RAILWAYS])
ROYAL_ACADEMY_SCIENTIST: Final = RoyalAcademyScientist("royal-academy-scientist", [FORESEE])
RURAL_DOCTOR: Final = RuralDoctor("rural-doctor")
SAILOR: Final = Sailor("sailor")
ROLES: Final[list[Trait[Any]]] = [
    AGRONOMIST,
    NURSE,
    POLITICIAN,
    RAILWAYMAN,
    ROYAL_ACADEMY_SCIENTIST,
    RURAL_DOCTOR,
    SAILOR,
]
