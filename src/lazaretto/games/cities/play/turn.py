"""The turn: actions, two cards, infections, next player."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Card
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities import knowledge, terms
from lazaretto.games.cities.components.decks import cards_in, pile
from lazaretto.games.cities.play import actions, drawing, infection, windows
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import ACTING, DRAWING, CityState
from lazaretto.games.cities.terms import CARD, EPIDEMIC, NOTHING_USED, goes_to_hand, is_epidemic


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
    """The current player's moves that cost an action, if one is left, and the free ones."""
    powers = state.current().powers
    offered: list[Move] = [] if powers.strict else out
    if state.actions > 0:
        for action in state.box.actions:
            action.offer(state, state.turn, offered)
    for action in powers.actions:
        if state.actions > 0 or action.free:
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
            for own in powers.actions:  # another role's action may have the same notation
                if own.verb == action.verb and own.arguments == action.arguments:
                    return self.refusal(state, state.book.make(own, move.seat, move.first, move.second))
            return IllegalMove("role-lacks", role=powers.role.id, verb=action.verb)
        if state.actions <= 0 and not action.free:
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
            else:
                acting += pile(card)
        if len(acting):
            _push_effects(state, cards_in(acting))


def _push_effects(state: CityState, drawn: list[Card]) -> None:
    """Epidemics act last, in the order drawn. The current player orders two cards of the other kind."""
    due = [card for card in drawn if not is_epidemic(card)] + [card for card in drawn if is_epidemic(card)]
    state.resolved += bytes([card for card in due if card != EPIDEMIC])
    if len(due) == 2 and not is_epidemic(due[1]):
        state.push(EffectOrder(state.turn, min(due), max(due)))
    else:
        _push_in_order(state, due)


def _push_in_order(state: CityState, due: list[Card]) -> None:
    """With a window between one and the next."""
    while due:
        card = due.pop()
        if card == EPIDEMIC:
            state.push(infection.Epidemic())
        elif is_epidemic(card):
            state.push(infection.SpecialEpidemic(card))
        else:
            state.push(infection.CardEffect(card))
        if due and is_epidemic(due[-1]):
            windows.BetweenEpidemics().open(state)
        elif due:
            windows.AfterEffect().open(state)


class EffectOrder(Pick[CityState, Card]):
    """Which of two cards drawn together acts first."""

    form: ClassVar = PickForm("effect-order", CARD, card=CARD, other=CARD)

    def __init__(self, seat: i64, card: Card, other: Card) -> None:
        self.seat = seat
        self.card = card
        self.other = other

    def options(self, state: CityState) -> list[Card]:
        return [self.card] if self.card == self.other else [self.card, self.other]

    def picked(self, state: CityState, first: Card) -> None:
        _push_in_order(state, [first, self.other if first == self.card else self.card])


class NextTurn(Step[CityState]):
    form: ClassVar = Form("next-turn")

    def run(self, state: CityState) -> None:
        start_turn(state, (state.turn + 1) % state.seats)


END: Final = End("end")
