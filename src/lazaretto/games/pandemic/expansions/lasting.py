"""Events that stay in force. Their card is in no hand and no pile until they end."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Action
from lazaretto.engine.pieces import NONE, Card
from lazaretto.games.cities.components.decks import pile, pile_without
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import CARD
from lazaretto.games.cities.traits import Event, Trait
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.state import PandemicState

EVENT_ENDED: Final = FactKind("event-ended", {"event": CARD})


class EventRule(Trait[PandemicState]):
    """A table rule that the event of the same id puts in force."""

    def cause(self) -> str:
        return "event:" + self.id

    def card(self, state: PandemicState) -> Card:
        return Card(state.lexicon().numbers["card"][self.id])

    def end(self, state: PandemicState) -> None:
        state.set_table_rules([rule for rule in state.table_rules if rule is not self])


class TurnRule(EventRule):
    """One for the rest of the actions. Its card is discarded as usual."""

    def actions_ended(self, state: PandemicState) -> None:
        self.end(state)


class LastingRule(EventRule):
    """One that keeps its card until it calls `end`."""

    def __init__(self, name: str, actions: list[Action[Any]] | None = None) -> None:
        super().__init__(name, actions)
        self.since: Slot[i64] = Slot(NONE)  # the seat in whose turn it was played
        self.stored: Slot[i64] = Slot(0)  # 1 if the card will then leave the game

    def begin(self, state: PandemicState, seat: i64, stored: bool) -> None:
        self.since.set(state, seat)
        self.stored.set(state, 1 if stored else 0)
        state.put_in_force(self)

    def end(self, state: PandemicState) -> None:
        super().end(state)
        if not self.stored.get(state):
            state.player_discard += pile(self.card(state))
        self.since.set(state, NONE)
        self.stored.set(state, 0)
        state.emit(EVENT_ENDED, self.card(state))


class RoundRule(LastingRule):
    """One that ends as the same player's next turn starts."""

    def turn_started(self, state: PandemicState, pawn: Pawn) -> None:
        if pawn.seat == self.since.get(state):
            self.end(state)


class LastingEvent(Event[PandemicState]):
    """List it in `Contents.events`, and its rule in `Contents.lasting_rules`."""

    def __init__(self, rule: LastingRule) -> None:
        super().__init__(rule.id)
        self.rule = rule

    def resolve(self, state: PandemicState, seat: i64) -> None:
        card = self.rule.card(state)
        discarded = card in state.player_discard  # as it was played, unless it was a stored one
        if discarded:
            state.player_discard = pile_without(state.player_discard, card)
        self.rule.begin(state, state.turn, not discarded)
