"""The seven roles."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, only
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TREAT, TurnAction, city_id, not_held
from lazaretto.games.cities.play.common_picks import RemoveCubes
from lazaretto.games.cities.terms import CARD, CITY, EPIDEMIC, ONCE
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
            state.push(THIRD_TOKEN, pawn.seat, move.a)


class ThirdToken(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return [frame.a] if state.tokens_left() else []

    def may_stop(self, state: IberiaState, frame: Frame) -> bool:
        return True

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.purify(option, 1)


class Irrigate(TurnAction[IberiaState]):
    """The Agronomist places one token, for no card."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        if state.tokens_left():
            state.book.add_each(out, self, seat, state.land.regions_at(state.current().city))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.purify(move.a, 1)

    def refusal(self, state: IberiaState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return water_refusal(state, a) or IllegalMove("not-now", verb=self.verb)


class Nurse(Role):
    def protects(self, state: IberiaState, pawn: Pawn, city: i64, colour: i64) -> bool:
        return state.prevention != NONE and has(state.land.cities_around(state.prevention), city)

    def entered(self, state: IberiaState, pawn: Pawn) -> None:
        state.push(NURSE_REGION, pawn.seat)


class NurseRegion(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(state.land.regions_at(state.pawns[frame.seat].city))

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.place_prevention(frame.seat, option)


class Politician(Role):
    def gives_afar(self) -> bool:
        return True


def discarded_cities(state: IberiaState) -> i64:
    cities: i64 = 0
    for card in state.player_discard:
        if card < EPIDEMIC:
            cities |= only(card)
    return cities


class Swap(TurnAction[IberiaState]):
    """The Politician trades a card of his hand for a discarded one, in the city of either."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        discarded = discarded_cities(state)
        if has(discarded, pawn.city):
            state.book.add_each(out, self, seat, pawn.hand, pawn.city)
        elif has(pawn.hand, pawn.city):
            for card in members(discarded):
                out.append(state.book.get(self, seat, pawn.city, card))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.discard(pawn, move.a)
        state.recover(pawn, move.b)

    def refusal(self, state: IberiaState, seat: i64, a: i64, b: i64) -> IllegalMove:
        pawn = state.current()
        if a >= EPIDEMIC or b >= EPIDEMIC:
            return IllegalMove("swap-city-cards")
        if a != NONE and not pawn.holds(a):
            return not_held(state, a)
        if b != NONE and not has(discarded_cities(state), b):
            return IllegalMove("not-discarded", card=city_id(state, b))
        if not pawn.hand:
            return IllegalMove("no-city-card")
        if not discarded_cities(state):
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
                for far in members(state.open_links(near) & ~only(city)):
                    out.append(state.book.get(self, seat, near, far))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        state.use(LAID_TWO)
        state.lay_railway(pawn.city, move.a)
        state.lay_railway(move.a, move.b)

    def refusal(self, state: IberiaState, seat: i64, a: i64, b: i64) -> IllegalMove:
        city = state.current().city
        if a == NONE or not has(state.open_links(city), a):
            return link_refusal(state, city, a)
        if state.has_used(LAID_TWO):
            return IllegalMove("once-a-turn")
        if state.railways_left() == 1:
            return IllegalMove("one-railway-left")
        return link_refusal(state, a, b)


class RoyalAcademyScientist(Role):
    def purifies_with_any_card(self) -> bool:
        return True


class Foresee(TurnAction[IberiaState]):
    """The Royal Academy Scientist reorders the next player cards."""

    def offer(self, state: IberiaState, seat: i64, out: list[Move]) -> None:
        if state.player_deck.size():
            out.append(state.book.get(self, seat))

    def perform(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        before = state.player_deck
        state.player_deck = before.with_top_seen(FORESEEN_CARDS)
        if state.player_deck.seen > before.seen:
            state.reveal()
        state.emit(FORESEEN, pawn.seat, len(before.cards[:FORESEEN_CARDS]))
        state.push(FORESEE_ORDER, pawn.seat, 0)

    def refusal(self, state: IberiaState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("player-deck-empty")


class ForeseeOrder(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        distinct: list[int] = []
        for card in state.player_deck.cards[frame.a : FORESEEN_CARDS]:
            if card not in distinct:
                distinct.append(card)
        return distinct

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.player_deck = state.player_deck.with_card_at(option, frame.a)
        state.push(self, frame.seat, frame.a + 1)

    def prompt(self, state: IberiaState, frame: Frame) -> dict[str, Any]:
        chosen = CARD.write_all(state.lexicon(), list(state.player_deck.cards[: frame.a]))
        return super().prompt(state, frame) | {"chosen": chosen}


class RuralDoctor(Role):
    def acting(self, state: IberiaState, pawn: Pawn, move: Move) -> None:
        if move.action is TREAT:
            # One cube counts as taken already, so the second is optional.
            state.push(EXTRA_CUBE, pawn.seat, state.land.sites[pawn.city].district, 1, 1)


class Sailor(Role):
    def takes_passenger(self, action: Action[Any]) -> bool:
        return action is SHIP

    def waives_card(self, action: Action[Any]) -> bool:
        return action is SHIP


IRRIGATE: Final = Irrigate("irrigate", REGION)
SWAP: Final = Swap("swap", CARD, CARD)
TWO_RAILWAYS: Final = TwoRailways("railway", CITY, CITY)
FORESEE: Final = Foresee("foresee")
THIRD_TOKEN: Final = ThirdToken("third-token", REGION, {"region": REGION})
NURSE_REGION: Final = NurseRegion("nurse-region", REGION)
FORESEE_ORDER: Final = ForeseeOrder("foresee-order", CARD, {"placed": COUNT})
EXTRA_CUBE: Final = RemoveCubes("extra-cube")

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
