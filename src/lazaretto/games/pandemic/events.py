"""The five events."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import Card, City
from lazaretto.games.cities.components.decks import cards_in, has_city_card, pile_without
from lazaretto.games.cities.play import drawing
from lazaretto.games.cities.play.common_picks import LiftCity, LiftPawn, free_seats
from lazaretto.games.cities.play.events import WaitingEvent
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITIES, CITY, INFECTION, is_city
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.research import build_station
from lazaretto.games.pandemic.state import PandemicState

FORECAST_SEEN: Final = FactKind("forecast", {"cities": CITIES})
INFECTION_CARD_REMOVED: Final = FactKind("infection-card-removed", {"city": CITY})
FORECAST_CARDS: Final = 6


class Airlift(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return not state.table_rules or len(free_seats(state)) > 0

    def refusal(self, state: PandemicState) -> IllegalMove:
        rule = state.holding_rule(state.current())
        return IllegalMove("all-pawns-held", causes=[] if rule is None else [rule.cause()])

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(AirliftPawn(seat))


class AirliftPawn(LiftPawn):
    form: ClassVar = PickForm("airlift-pawn", SEAT)

    def picked(self, state: CityState, pawn: i64) -> None:
        state.push(AirliftCity(self.seat, pawn))


class AirliftCity(LiftCity):
    form: ClassVar = PickForm("airlift-city", CITY, pawn=SEAT)

    def picked(self, state: CityState, city: City) -> None:
        state.move_pawn(state.pawns[self.pawn], city, AIRLIFT.tag)


class Forecast(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.infection_deck.size() > 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.emit(FORECAST_SEEN, drawing.look_at_infection_cards(state, FORECAST_CARDS))
        state.push(ForecastOrder(seat, 0))


class ForecastOrder(Pick[PandemicState, Card]):
    form: ClassVar = PickForm("forecast-order", INFECTION, placed=COUNT)

    def __init__(self, seat: i64, placed: i64) -> None:
        self.seat = seat
        self.placed = placed

    def options(self, state: PandemicState) -> list[Card]:
        cards = cards_in(state.infection_deck.cards[self.placed : FORECAST_CARDS])
        return list(dict.fromkeys(cards)) if len(state.box.infection_effects) else cards  # those have copies

    def picked(self, state: PandemicState, card: Card) -> None:
        state.infection_deck = state.infection_deck.with_card_at(card, self.placed)
        state.push(ForecastOrder(self.seat, self.placed + 1))


class GovernmentGrant(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.building_sites() != 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(GrantCity(seat))


class GrantCity(Pick[PandemicState, City]):
    form: ClassVar = PickForm("grant-city", CITY)

    def options(self, state: PandemicState) -> list[City]:
        return members(state.building_sites())

    def picked(self, state: PandemicState, city: City) -> None:
        build_station(state, self.seat, city)


class ResilientPopulation(Event[PandemicState]):
    def __init__(self) -> None:
        super().__init__("resilient-population")
        self.before_intensify = True

    def useful(self, state: PandemicState, seat: i64) -> bool:
        return has_city_card(state.infection_discard)

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(ResilientCard(seat))


class ResilientCard(Pick[PandemicState, City]):
    form: ClassVar = PickForm("resilient-card", CITY)

    def options(self, state: PandemicState) -> list[City]:
        return [card for card in cards_in(state.infection_discard) if is_city(card)]

    def picked(self, state: PandemicState, city: City) -> None:
        state.infection_discard = pile_without(state.infection_discard, city)
        state.emit(INFECTION_CARD_REMOVED, city)


AIRLIFT: Final = Airlift("airlift")
EVENTS: Final[list[Event[Any]]] = [
    AIRLIFT,
    Forecast("forecast"),
    GovernmentGrant("government-grant"),
    WaitingEvent("one-quiet-night", 0),
    ResilientPopulation(),
]
