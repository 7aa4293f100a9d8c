"""The five events."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import members, set_of
from lazaretto.engine.domains import COUNT
from lazaretto.engine.facts import FactKind
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.decks import pile_without
from lazaretto.games.cities.play.common_picks import LiftPawn
from lazaretto.games.cities.play.events import WaitingEvent
from lazaretto.games.cities.terms import CITIES, CITY
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.research import build_station
from lazaretto.games.pandemic.state import PandemicState

FORECAST_SEEN: Final = FactKind("forecast", {"cities": CITIES})
INFECTION_CARD_REMOVED: Final = FactKind("infection-card-removed", {"city": CITY})
FORECAST_CARDS: Final = 6


class Airlift(Event[PandemicState]):
    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(AIRLIFT_PAWN, seat)


class Forecast(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.infection_deck.size() > 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.infection_deck = state.infection_deck.with_top_seen(FORECAST_CARDS)
        state.reveal()
        state.emit(FORECAST_SEEN, set_of(list(state.infection_deck.cards[:FORECAST_CARDS])))
        state.push(FORECAST_ORDER, seat, 0)


class ForecastOrder(Pick[PandemicState]):
    def options(self, state: PandemicState, frame: Frame) -> list[int]:
        return list(state.infection_deck.cards[frame.a : FORECAST_CARDS])

    def picked(self, state: PandemicState, frame: Frame, option: i64) -> None:
        state.infection_deck = state.infection_deck.with_card_at(option, frame.a)
        state.push(self, frame.seat, frame.a + 1)


class GovernmentGrant(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.building_sites() != 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(GRANT_CITY, seat)


class GrantCity(Pick[PandemicState]):
    def options(self, state: PandemicState, frame: Frame) -> list[int]:
        return members(state.building_sites())

    def picked(self, state: PandemicState, frame: Frame, option: i64) -> None:
        build_station(state, frame.seat, option)


class ResilientPopulation(Event[PandemicState]):
    def __init__(self) -> None:
        super().__init__("resilient-population")
        self.before_intensify = True

    def useful(self, state: PandemicState, seat: i64) -> bool:
        return len(state.infection_discard) > 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(RESILIENT_CARD, seat)


class ResilientCard(Pick[PandemicState]):
    def options(self, state: PandemicState, frame: Frame) -> list[int]:
        return list(state.infection_discard)

    def picked(self, state: PandemicState, frame: Frame, option: i64) -> None:
        state.infection_discard = pile_without(state.infection_discard, option)
        state.emit(INFECTION_CARD_REMOVED, option)


AIRLIFT_PAWN: Final = LiftPawn("airlift")
FORECAST_ORDER: Final = ForecastOrder("forecast-order", CITY, {"placed": COUNT})
GRANT_CITY: Final = GrantCity("grant-city", CITY)
RESILIENT_CARD: Final = ResilientCard("resilient-card", CITY)

EVENTS: Final[list[Event[Any]]] = [
    Airlift("airlift"),
    Forecast("forecast"),
    GovernmentGrant("government-grant"),
    WaitingEvent("one-quiet-night", 0),
    ResilientPopulation(),
]
