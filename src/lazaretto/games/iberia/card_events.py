"""The events that deal in cards and time."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.events import WaitingEvent, playable
from lazaretto.games.cities.terms import CARD, FIRST_EVENT
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import ACTIONS_GAINED, EVENT_REPEATED

EXTRA_ACTIONS: Final = 2


def holder(state: IberiaState, card: i64) -> Pawn:
    for pawn in state.pawns:
        if pawn.holds(card):
            return pawn
    raise LookupError(card)


def card_of(state: IberiaState, event: Event[IberiaState]) -> i64:
    return FIRST_EVENT + state.box.events.index(event)


class MailCorrespondence(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        """Two hands must have a card once the one that is played, this or its repeater, has gone."""
        player = state.pawns[seat]
        leaving = player.holds(card_of(state, self)) or player.holds(card_of(state, GOOD_PLANS))
        hands = 0
        for pawn in state.pawns:
            if pawn.size() > (1 if leaving and pawn is player else 0):
                hands += 1
        return hands >= 2

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(MAIL_FIRST, seat)

    def refusal(self) -> IllegalMove:
        return IllegalMove("mail-needs-two-hands")


class MailFirst(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return [card for pawn in state.pawns for card in pawn.cards()]

    def affects(self, state: IberiaState, frame: Frame, option: i64) -> list[int]:
        """With two hands the trade may follow by itself, so this answer can touch both."""
        others = MAIL_SECOND.partners(state, option)
        return [holder(state, card).seat for card in [option, *(others if len(others) == 1 else [])]]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.push(MAIL_SECOND, frame.seat, option)


class MailSecond(Pick[IberiaState]):
    def partners(self, state: IberiaState, first: i64) -> list[int]:
        return [card for pawn in state.pawns if not pawn.holds(first) for card in pawn.cards()]

    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return self.partners(state, frame.a)

    def affects(self, state: IberiaState, frame: Frame, option: i64) -> list[int]:
        return [holder(state, option).seat]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        one, other = holder(state, frame.a), holder(state, option)
        state.hand_over(one, other, frame.a)
        state.hand_over(other, one, option)


class TelegraphMessage(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return any(pawn.hand != 0 for pawn in state.pawns)

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(TELEGRAPH_CARD, seat)


class TelegraphCard(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return [card for pawn in state.pawns for card in members(pawn.hand)]

    def affects(self, state: IberiaState, frame: Frame, option: i64) -> list[int]:
        """With two players the receiver follows by itself."""
        return [0, 1] if state.seats == 2 else [holder(state, option).seat]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.push(TELEGRAPH_SEAT, frame.seat, option)


class TelegraphSeat(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return [pawn.seat for pawn in state.pawns if not pawn.holds(frame.a)]

    def affects(self, state: IberiaState, frame: Frame, option: i64) -> list[int]:
        return [option]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        giver = holder(state, frame.a)
        state.hand_over(giver, state.pawns[option], frame.a)
        state.push(TELEGRAPH_SECOND, frame.seat, giver.seat, option)


class TelegraphSecond(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(state.pawns[frame.a].hand)

    def may_stop(self, state: IberiaState, frame: Frame) -> bool:
        return True

    def affects(self, state: IberiaState, frame: Frame, option: i64) -> list[int]:
        return [frame.a, frame.b]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.hand_over(state.pawns[frame.a], state.pawns[frame.b], option)


class OneMoreDay(Event[IberiaState]):
    def __init__(self) -> None:
        super().__init__("one-more-day")
        self.actions_only = True

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.actions += EXTRA_ACTIONS
        state.emit(ACTIONS_GAINED, state.turn, EXTRA_ACTIONS)


class SecondChance(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return pile(state.pawns[seat].city) in state.player_discard

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.recover(state.pawns[seat], state.pawns[seat].city)

    def refusal(self) -> IllegalMove:
        return IllegalMove("own-city-not-discarded")


class GoodPlans(Event[IberiaState]):
    def repeatable(self, state: IberiaState, seat: i64) -> list[int]:
        found: list[int] = []
        for card in state.player_discard:
            if card >= FIRST_EVENT:
                event = state.box.event(card)
                if event is not self and playable(state, event, seat, False):
                    found.append(card)
        return found

    def useful(self, state: IberiaState, seat: i64) -> bool:
        return len(self.repeatable(state, seat)) > 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(PLANS_EVENT, seat)

    def refusal(self) -> IllegalMove:
        return IllegalMove("no-event-to-repeat")


class PlansEvent(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return GOOD_PLANS.repeatable(state, frame.seat)

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.emit(EVENT_REPEATED, frame.seat, option)
        state.box.event(option).resolve(state, frame.seat)


MAIL_FIRST: Final = MailFirst("mail-first", CARD)
MAIL_SECOND: Final = MailSecond("mail-second", CARD, {"card": CARD})
TELEGRAPH_CARD: Final = TelegraphCard("telegraph-card", CARD)
TELEGRAPH_SEAT: Final = TelegraphSeat("telegraph-seat", SEAT, {"card": CARD})
TELEGRAPH_SECOND: Final = TelegraphSecond("telegraph-second", CARD, {"giver": SEAT, "to": SEAT})
PLANS_EVENT: Final = PlansEvent("plans-event", CARD)

GOOD_SEASON: Final = WaitingEvent("good-season", 1, True)
MAIL_CORRESPONDENCE: Final = MailCorrespondence("mail-correspondence")
ONE_MORE_DAY: Final = OneMoreDay()
SECOND_CHANCE: Final = SecondChance("second-chance")
TELEGRAPH_MESSAGE: Final = TelegraphMessage("telegraph-message")
GOOD_PLANS: Final = GoodPlans("when-the-plans-were-good")
