"""The turn: actions, two cards, infections, next player."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Card
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import knowledge, terms
from lazaretto.games.cities.components.decks import pile
from lazaretto.games.cities.play import actions, drawing, infection, windows
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import ACTING, DRAWING, CityState
from lazaretto.games.cities.terms import EPIDEMIC, NOTHING_USED, goes_to_hand, is_epidemic


def full_turn(state: CityState) -> i64:
    """The actions that the current player starts with."""
    pawn = state.current()
    total = state.box.actions_a_turn
    for trait in pawn.powers.traits:
        total += trait.action_bonus(state, pawn)
    return total


def start_turn(state: CityState, seat: i64) -> None:
    state.pass_turn_to(seat)
    state.phase = ACTING
    state.used = NOTHING_USED
    state.shown = NO_CITIES
    state.actions = full_turn(state)
    state.push(Actions())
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
    form: ClassVar = Form("actions")
    kind = "actions"

    def advance(self, state: CityState) -> bool:
        if windows.interrupted(state):
            return False
        if state.hidden_hands:
            knowledge.show_takeable(state)
        return True

    def offer(self, state: CityState, seat: i64, out: list[Move]) -> None:
        if seat == state.turn:
            offer_actions(state, out)
            out.append(state.book.get(END, seat))
        state.offer_anytime(seat, out)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        action = move.action
        if not isinstance(action, TurnAction):
            return action.refusal(state, move)
        if move.seat != state.turn:
            return IllegalMove("other-seats-turn", seat=state.turn)
        powers = state.current().powers
        if action not in state.box.actions and action not in powers.actions:
            return IllegalMove("role-lacks", role=powers.role.id, verb=action.verb)
        if state.actions <= 0:
            return IllegalMove("no-actions-left")
        offered: list[Move] = []
        action.offer(state, move.seat, offered)
        for one in offered:
            if move.text in (action.verb, one.text):
                return actions.objected(state, one)
        return action.refusal(state, move)


class End(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.pop()
        state.actions = 0
        state.phase = DRAWING
        state.push(NextTurn())
        state.push(infection.Infections(NONE))
        state.push(Draw())
        for rule in state.table_rules:
            rule.actions_ended(state)


class Draw(Step[CityState]):
    form: ClassVar = Form("draw")

    def run(self, state: CityState) -> None:
        if state.player_deck.size() < 2:
            state.finish("lost-cards")
            return
        acting = b""
        for card in drawing.draw_player_cards(state, state.turn, 2):
            state.emit(terms.CARD_DRAWN, state.turn, card)
            if goes_to_hand(card):
                state.current().add(card)
                continue
            if card != EPIDEMIC:
                state.resolved += pile(card)
            # They act in the order drawn, but epidemics last.
            overtakes = len(acting) > 0 and is_epidemic(Card(acting[0])) and not is_epidemic(card)
            acting = pile(card) + acting if overtakes else acting + pile(card)
        if len(acting) == 2:
            state.push(infection.step_of(Card(acting[1])))
            windows.BetweenEpidemics().open(state)
        if len(acting):
            state.push(infection.step_of(Card(acting[0])))


class NextTurn(Step[CityState]):
    form: ClassVar = Form("next-turn")

    def run(self, state: CityState) -> None:
        start_turn(state, (state.turn + 1) % state.seats)


END: Final = End("end")
