"""The two events that look into a deck."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import Card
from lazaretto.games.cities.components.decks import cards_in, pile
from lazaretto.games.cities.play import drawing
from lazaretto.games.cities.play.common_picks import OrderPlayerCards
from lazaretto.games.cities.terms import CARD, INFECTION
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.state import PandemicState

PLANNED_CARDS: Final = 4
RESOURCES_SEEN: Final = FactKind("resources-seen", {"seat": SEAT})
RUMOUR_DISMISSED: Final = FactKind("rumour-dismissed", {"city": INFECTION})


class ResourcePlanning(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.player_deck.size() > 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        drawing.look_at_player_cards(state, PLANNED_CARDS)
        state.emit(RESOURCES_SEEN, seat)
        state.push(PlanningOrder(seat, 0))


class PlanningOrder(OrderPlayerCards):
    form: ClassVar = PickForm("planning-order", CARD, placed=COUNT)

    def depth(self) -> i64:
        return PLANNED_CARDS


class InfectionRumor(Event[PandemicState]):
    def __init__(self) -> None:
        super().__init__("infection-rumor")
        self.fewer_cards = 1

    def useful(self, state: PandemicState, seat: i64) -> bool:
        return state.infection_deck.size() > 0 and not has(state.waiting, state.box.number(self))

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.waiting = adding(state.waiting, state.box.number(self))
        drawing.look_at_infection_cards(state, state.rate())
        state.push(RumourCard(seat, state.rate()))

    def refusal(self, state: PandemicState) -> IllegalMove:
        return IllegalMove("no-rumour-now")


class RumourCard(Pick[PandemicState, Card]):
    form: ClassVar = PickForm("rumour-card", INFECTION, count=COUNT)

    def __init__(self, seat: i64, count: i64) -> None:
        self.seat = seat
        self.count = count

    def options(self, state: PandemicState) -> list[Card]:
        return list(dict.fromkeys(cards_in(state.infection_deck.cards[: self.count])))

    def picked(self, state: PandemicState, card: Card) -> None:
        state.infection_deck = state.infection_deck.without_card_at(state.infection_deck.place_of(card, 0))
        state.infection_discard += pile(card)
        state.emit(RUMOUR_DISMISSED, card)


RESOURCE_PLANNING: Final = ResourcePlanning("resource-planning")
INFECTION_RUMOR: Final = InfectionRumor()
