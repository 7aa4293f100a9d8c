"""Six of the eight events. The others are in reassignment.py and vaccine.py."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, members, only
from lazaretto.engine.domains import SEAT
from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, City
from lazaretto.games.cities.components.decks import city_cards_in, has_city_card
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.common_events import BorrowedTime, Treatment
from lazaretto.games.cities.play.common_picks import AnyPlayer, cubes_in
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CITY, CUBE, Cube, colour_of
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.expansions.lasting import LastingEvent, RoundRule, TurnRule
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.state import PandemicState
from lazaretto.games.pandemic.travel import DRIVE, Travel

ORDERS_GIVEN: Final = FactKind("orders-given", {"seat": SEAT, "to": SEAT})
UNDER_ORDERS: Final[Slot[i64]] = Slot(0)  # seats; a retrieved Special Orders adds a second


class TravelBan(RoundRule):
    def infection_rate(self, state: PandemicState, rate: i64) -> i64:
        return 1


class TurnEvent(Event[PandemicState]):
    """One that changes what is left of the actions."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.actions_only = True


class MobileHospital(TurnEvent):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.actions > 0 and state.infected() != 0 and HOSPITAL not in state.table_rules

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.put_in_force(HOSPITAL)


class Hospital(TurnRule):
    def acting(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        if move.action is DRIVE and move.pawn == NONE:
            state.push(HospitalCube(pawn.seat, move.city))


class HospitalCube(Pick[PandemicState, Cube]):
    form: ClassVar = PickForm("hospital-cube", CUBE, city=CITY)

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: PandemicState) -> list[Cube]:
        return cubes_in(state, only(self.city))

    def picked(self, state: PandemicState, cube: Cube) -> None:
        for rule in state.table_rules:
            rule.relieved(state, self.city, colour_of(cube))
        state.remove_cube_by(HOSPITAL, self.city, colour_of(cube))


class ReExaminedResearch(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return has_city_card(state.player_discard)

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(ResearchPlayer(seat))


class ResearchPlayer(AnyPlayer):
    form: ClassVar = PickForm("research-player", SEAT)

    def picked(self, state: CityState, pawn: i64) -> None:
        state.push(ResearchCard(self.seat, pawn))


class ResearchCard(Pick[PandemicState, City]):
    form: ClassVar = PickForm("research-card", CARD, pawn=SEAT)

    def __init__(self, seat: i64, pawn: i64) -> None:
        self.seat = seat
        self.pawn = pawn

    def options(self, state: PandemicState) -> list[City]:
        return members(city_cards_in(state.player_discard))

    def picked(self, state: PandemicState, card: City) -> None:
        state.recover(state.pawns[self.pawn], card)


def _free_pawns(state: PandemicState) -> list[i64]:
    """The other seats that the current player cannot move yet."""
    if state.current().powers.role.moves_others():
        return []
    ordered = adding(UNDER_ORDERS.get(state), state.turn)
    return [pawn.seat for pawn in state.pawns if not has(ordered, pawn.seat)]


class SpecialOrders(TurnEvent):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.actions > 0 and len(_free_pawns(state)) > 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(OrdersPawn(seat))


class OrdersPawn(Pick[PandemicState, i64]):
    form: ClassVar = PickForm("orders-pawn", SEAT)

    def options(self, state: PandemicState) -> list[i64]:
        return _free_pawns(state)

    def affects(self, state: PandemicState, pawn: i64) -> list[int]:
        return [pawn]

    def picked(self, state: PandemicState, pawn: i64) -> None:
        UNDER_ORDERS.set(state, adding(UNDER_ORDERS.get(state), pawn))
        state.put_in_force(ORDERS)
        state.emit(ORDERS_GIVEN, state.turn, pawn)


class Orders(TurnRule):
    def __init__(self) -> None:
        super().__init__("special-orders")
        self.strict = True

    def moves_others(self) -> bool:
        return True

    def forbids(self, state: PandemicState, pawn: Pawn, move: Move) -> str:
        if not isinstance(move.action, Travel) or move.pawn == NONE or pawn.powers.role.moves_others():
            return ""
        return "" if has(UNDER_ORDERS.get(state), move.pawn) else "not-under-orders"

    def end(self, state: PandemicState) -> None:
        super().end(state)
        UNDER_ORDERS.set(state, 0)


TRAVEL_BAN: Final = TravelBan("commercial-travel-ban")
HOSPITAL: Final = Hospital("mobile-hospital")
ORDERS: Final = Orders()

BORROWED_TIME: Final = BorrowedTime()
COMMERCIAL_TRAVEL_BAN: Final = LastingEvent(TRAVEL_BAN)
MOBILE_HOSPITAL: Final = MobileHospital(HOSPITAL.id)
RE_EXAMINED_RESEARCH: Final = ReExaminedResearch("re-examined-research")
REMOTE_TREATMENT: Final = Treatment("remote-treatment", 2)
SPECIAL_ORDERS: Final = SpecialOrders(ORDERS.id)
