"""The turn: actions, two cards, infections, next player."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities import knowledge, terms
from lazaretto.games.cities.play import actions, infection, windows
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import ACTING, ACTIONS_A_TURN, DRAWING, CityState


def full_turn(state: CityState) -> i64:
    """The actions that the current player starts with."""
    pawn = state.current()
    total: i64 = ACTIONS_A_TURN
    for trait in pawn.powers.traits:
        total += trait.action_bonus(state, pawn)
    return total


def start_turn(state: CityState, seat: i64) -> None:
    state.pass_turn_to(seat)
    state.phase = ACTING
    state.used = 0
    state.shown = 0
    state.actions = full_turn(state)
    state.push(ACTIONS)
    pawn = state.current()
    for trait in pawn.powers.traits:
        trait.turn_started(state, pawn)


def offer_actions(state: CityState, out: list[Move]) -> None:
    """The current player's moves that cost an action, if one is left."""
    if state.actions <= 0:
        return
    powers = state.current().powers
    offered: list[Move] = [] if powers.strict else out
    for action in state.box.actions:
        action.offer(state, state.turn, offered)
    for action in powers.actions:
        action.offer(state, state.turn, offered)
    if powers.strict:
        for move in offered:
            if not actions.objection(state, move):
                out.append(move)


class Actions(Step[CityState]):
    def __init__(self) -> None:
        super().__init__("actions")
        self.kind = "actions"

    def advance(self, state: CityState, frame: Frame) -> bool:
        if windows.interrupted(state):
            return False
        if state.hidden_hands:
            knowledge.show_takeable(state)
        return True

    def offer(self, state: CityState, frame: Frame, seat: i64, out: list[Move]) -> None:
        if seat == state.turn:
            offer_actions(state, out)
            out.append(state.book.get(END, seat))
        state.offer_anytime(seat, out)

    def refusal(
        self, state: CityState, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64
    ) -> IllegalMove:
        if not isinstance(action, TurnAction):
            return action.refusal(state, seat, a, b)
        if seat != state.turn:
            return IllegalMove("other-seats-turn", seat=state.turn)
        powers = state.current().powers
        if action not in state.box.actions and action not in powers.actions:
            return IllegalMove("role-lacks", role=powers.role.id, verb=action.verb)
        if state.actions <= 0:
            return IllegalMove("no-actions-left")
        offered: list[Move] = []
        action.offer(state, seat, offered)
        for move in offered:
            if a < 0 or (move.a == a and move.b == b):
                return actions.objected(state, move)
        return action.refusal(state, seat, a, b)


class End(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.pop()
        state.actions = 0
        state.phase = DRAWING
        state.push(NEXT_TURN)
        state.push(infection.INFECTIONS)
        state.push(DRAW)
        for rule in state.table_rules:
            rule.actions_ended(state)


class Draw(Step[CityState]):
    def run(self, state: CityState, frame: Frame) -> None:
        deck = state.player_deck
        if deck.size() < 2:
            state.finish("lost-cards")
            return
        state.player_deck = deck.after_drawing(2)
        state.reveal()
        epidemic_due = False
        for index in range(2):
            card: i64 = deck.cards[index]
            state.emit(terms.CARD_DRAWN, state.turn, card)
            if card != terms.EPIDEMIC:
                state.current().add(card)
                continue
            if epidemic_due:
                windows.BETWEEN_EPIDEMICS.open(state)
            state.push(infection.EPIDEMIC)
            epidemic_due = True


class NextTurn(Step[CityState]):
    def run(self, state: CityState, frame: Frame) -> None:
        start_turn(state, (state.turn + 1) % state.seats)


ACTIONS: Final = Actions()
END: Final = End("end")
DRAW: Final = Draw("draw")
NEXT_TURN: Final = NextTurn("next-turn")
