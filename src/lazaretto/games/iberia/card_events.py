"""The events that deal in cards and time."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import Card, City
from lazaretto.games.cities.components.decks import event_cards_in, pile
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.events import WaitingEvent, playable
from lazaretto.games.cities.terms import CARD
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import EVENT_REPEATED

EXTRA_ACTIONS: Final = 2


def holder(state: IberiaState, card: Card) -> Pawn:
    for pawn in state.pawns:
        if pawn.holds(card):
            return pawn
    raise LookupError(card)


def _holds(state: IberiaState, pawn: Pawn, event: Event[IberiaState]) -> bool:
    return has(pawn.events, state.box.number(event))


def _cards_of_others(state: IberiaState, card: Card) -> list[Card]:
    """What is in the hands that do not hold this card."""
    return [other for pawn in state.pawns if not pawn.holds(card) for other in pawn.cards()]


class MailCorrespondence(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        """Two hands must have a card once the one that is played, this or its repeater, has gone."""
        player = state.pawns[seat]
        leaving = _holds(state, player, self) or _holds(state, player, GOOD_PLANS)
        hands = 0
        for pawn in state.pawns:
            if pawn.size() > (1 if leaving and pawn is player else 0):
                hands += 1
        return hands >= 2

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(MailFirst(seat))

    def refusal(self, state: IberiaState) -> IllegalMove:
        return IllegalMove("mail-needs-two-hands")


class MailFirst(Pick[IberiaState, Card]):
    form: ClassVar = PickForm("mail-first", CARD)

    def options(self, state: IberiaState) -> list[Card]:
        return [card for pawn in state.pawns for card in pawn.cards()]

    def affects(self, state: IberiaState, card: Card) -> list[int]:
        """With two hands the trade may follow by itself, so this answer can touch both."""
        others = _cards_of_others(state, card)
        return [holder(state, one).seat for one in [card, *(others if len(others) == 1 else [])]]

    def picked(self, state: IberiaState, card: Card) -> None:
        state.push(MailSecond(self.seat, card))


class MailSecond(Pick[IberiaState, Card]):
    form: ClassVar = PickForm("mail-second", CARD, card=CARD)

    def __init__(self, seat: i64, card: Card) -> None:
        self.seat = seat
        self.card = card

    def options(self, state: IberiaState) -> list[Card]:
        return _cards_of_others(state, self.card)

    def affects(self, state: IberiaState, second: Card) -> list[int]:
        return [holder(state, second).seat]

    def picked(self, state: IberiaState, second: Card) -> None:
        one, other = holder(state, self.card), holder(state, second)
        state.hand_over(one, other, self.card)
        state.hand_over(other, one, second)


class TelegraphMessage(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return any(pawn.hand != 0 for pawn in state.pawns)

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(TelegraphCard(seat))


class TelegraphCard(Pick[IberiaState, City]):
    form: ClassVar = PickForm("telegraph-card", CARD)

    def options(self, state: IberiaState) -> list[City]:
        return [card for pawn in state.pawns for card in members(pawn.hand)]

    def affects(self, state: IberiaState, card: City) -> list[int]:
        """With two players the receiver follows by itself."""
        return [0, 1] if state.seats == 2 else [holder(state, card).seat]

    def picked(self, state: IberiaState, card: City) -> None:
        state.push(TelegraphSeat(self.seat, card))


class TelegraphSeat(Pick[IberiaState, i64]):
    form: ClassVar = PickForm("telegraph-seat", SEAT, card=CARD)

    def __init__(self, seat: i64, card: Card) -> None:
        self.seat = seat
        self.card = card

    def options(self, state: IberiaState) -> list[i64]:
        return [pawn.seat for pawn in state.pawns if not pawn.holds(self.card)]

    def affects(self, state: IberiaState, seat: i64) -> list[int]:
        return [seat]

    def picked(self, state: IberiaState, seat: i64) -> None:
        giver = holder(state, self.card)
        state.hand_over(giver, state.pawns[seat], self.card)
        state.push(TelegraphSecond(self.seat, giver.seat, seat))


class TelegraphSecond(Pick[IberiaState, City]):
    form: ClassVar = PickForm("telegraph-second", CARD, giver=SEAT, to=SEAT)

    def __init__(self, seat: i64, giver: i64, to: i64) -> None:
        self.seat = seat
        self.giver = giver
        self.to = to

    def options(self, state: IberiaState) -> list[City]:
        return members(state.pawns[self.giver].hand)

    def may_stop(self, state: IberiaState) -> bool:
        return True

    def affects(self, state: IberiaState, card: City) -> list[int]:
        return [self.giver, self.to]

    def picked(self, state: IberiaState, card: City) -> None:
        state.hand_over(state.pawns[self.giver], state.pawns[self.to], card)


class OneMoreDay(Event[IberiaState]):
    def __init__(self) -> None:
        super().__init__("one-more-day")
        self.actions_only = True

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.gain_actions(EXTRA_ACTIONS)


class SecondChance(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return pile(state.pawns[seat].city) in state.player_discard

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.recover(state.pawns[seat], state.pawns[seat].city)

    def refusal(self, state: IberiaState) -> IllegalMove:
        return IllegalMove("own-city-not-discarded")


class GoodPlans(Event[IberiaState]):
    def repeatable(self, state: IberiaState, seat: i64) -> list[Card]:
        found: list[Card] = []
        for card in event_cards_in(state.player_discard):
            event = state.box.event(card)
            if event is not self and playable(state, event, seat, False):
                found.append(card)
        return found

    def useful(self, state: IberiaState, seat: i64) -> bool:
        return len(self.repeatable(state, seat)) > 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(PlansEvent(seat))

    def refusal(self, state: IberiaState) -> IllegalMove:
        return IllegalMove("no-event-to-repeat")


class PlansEvent(Pick[IberiaState, Card]):
    form: ClassVar = PickForm("plans-event", CARD)

    def options(self, state: IberiaState) -> list[Card]:
        return GOOD_PLANS.repeatable(state, self.seat)

    def picked(self, state: IberiaState, card: Card) -> None:
        state.emit(EVENT_REPEATED, self.seat, card)
        state.box.event(card).resolve(state, self.seat)


GOOD_SEASON: Final = WaitingEvent("good-season", 1, True)
MAIL_CORRESPONDENCE: Final = MailCorrespondence("mail-correspondence")
ONE_MORE_DAY: Final = OneMoreDay()
SECOND_CHANCE: Final = SecondChance("second-chance")
TELEGRAPH_MESSAGE: Final = TelegraphMessage("telegraph-message")
GOOD_PLANS: Final = GoodPlans("when-the-plans-were-good")
