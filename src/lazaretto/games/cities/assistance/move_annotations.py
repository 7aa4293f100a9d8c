"""What the table shows beside the moves: their costs, why others are unavailable, and when to stop."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine import notation
from lazaretto.engine.bits import has, members
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NO_CITIES, NONE, Card
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Step
from lazaretto.engine.windows import CONTINUE
from lazaretto.games.cities.assistance import odds
from lazaretto.games.cities.assistance.barriers import barriers
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.components.pawns import event_cards
from lazaretto.games.cities.play import decks_only, events, infection, turn, windows
from lazaretto.games.cities.state import SETTING_UP, CityState
from lazaretto.games.cities.terms import CARD, COLOUR, FROM_CARD


class Halt(Step[CityState]):
    """Ends a trial run."""

    def advance(self, state: CityState) -> bool:
        return True


def move_annotations(state: CityState, seat: i64) -> dict[str, Any]:
    data: dict[str, Any] = {
        "costs": {},
        "unavailable": {},
        "odds": None,
        "brink": {},
        "stop": None,
    }
    if state.outcome is None and state.phase != SETTING_UP and decks_only.chosen(state):
        data["odds"] = odds.odds(state)
    elif state.outcome is None and state.phase != SETTING_UP and not state.awaits_chance():
        # Trials run on imagined cards, so they cannot tell anything hidden.
        guess = state.determinize(seat, Rng(0))
        data["odds"] = odds.odds(state)
        data["brink"] = _brink(guess)
        data["stop"] = _stop(guess)
        if seat != NONE:
            moves = guess.moves(seat)
            data["costs"] = {move.text: _cost(guess, move) for move in moves}
            for move in moves:
                if causes := move.action.causes(guess, move):
                    data["costs"][move.text]["causes"] = causes
            data["unavailable"] = _unavailable(guess, seat, moves)
            data["barriers"] = barriers(guess, seat)
    return data


def _cost(state: CityState, move: Move) -> dict[str, Any]:
    if move.action is turn.END or move.action is CONTINUE:
        return {"actions": 0, "cards": [], "choose": 0, "reveals": True}
    after = state.copy()
    after.hidden_hands = False  # whether a move would uncover a hand's card is not for a preview to tell
    if not state.picking() and state.top().below is not None:
        after.push(Halt())
    after.apply(move)
    ran_on = after.turns != state.turns or after.phase != state.phase
    before = state.pawns[move.seat]
    spent = [card for card in before.cards() if not after.pawns[move.seat].holds(card)]
    choose: i64 = 0
    if after.picking() and open_pick(after).pays:
        choose = open_pick(after).needs(after)
    return {
        "actions": 0 if ran_on or after.actions > state.actions else state.actions - after.actions,
        "cards": [] if ran_on else CARD.write_all(state.lexicon(), spent),
        "choose": choose,
        "reveals": after.reveals != state.reveals,
    }


def _unavailable(state: CityState, seat: i64, moves: list[Move]) -> dict[str, Any]:
    pawn, book = state.pawns[seat], state.book
    wishes: list[Move] = []
    for action in state.box.actions + pawn.powers.actions:
        wishes.append(book.get(action, seat))
        if action.first is COLOUR:
            wishes += [book.get(action, seat, colour) for colour in state.box.colours]
    for card in event_cards(pawn.events) + ([] if pawn.stored == NONE else [pawn.stored]):
        wishes.append(book.get(events.PLAY, seat, card))
    return {
        wish.text: notation.refusal(state, wish).to_data()
        for wish in wishes
        if not any(_grants(move, wish) for move in moves)
    }


def _grants(move: Move, wish: Move) -> bool:
    same = wish.colour in (NONE, move.colour) and wish.card in (NONE, move.card)
    return same and move.action.verb == wish.action.verb


def _brink(state: CityState) -> dict[str, list[str]]:
    """By city, the colours in which one more cube would break out, given all that protects it now."""
    found: dict[str, list[str]] = {}
    for colour, name in state.box.named_colours:
        for city in members(state.cubes[colour].three):
            trial = state.copy()
            trial.chain = NO_CITIES
            trial.infect(city, colour, FROM_CARD)
            if has(trial.chain, city):
                found.setdefault(state.board.ids[city], []).append(name)
    return found


def _stop(state: CityState) -> str | None:
    step = state.top()
    if isinstance(step, windows.BeforeIntensify):
        return "intensify"
    if isinstance(step, windows.BetweenEpidemics):
        return "epidemic"
    below = step.below
    if not isinstance(step, windows.BeforeInfection) or not isinstance(below, infection.InfectionCard):
        return None
    event = state.infection_event() if below.left == NONE else None
    if event is not None and event.infection_cards == 0:
        return None
    layers = state.infection_deck.layers() or [state.infection_discard]
    layer = layers[-1 if event is not None and event.from_bottom else 0]
    if any(_could_lose(state, card) for card in cards_in(layer)):
        return "defeat"
    return "epidemic" if below.left == NONE and state.has_used(infection.HAD_EPIDEMIC) else None


def _could_lose(state: CityState, card: Card) -> bool:
    trial = state.copy()
    trial.push(Halt())
    infection.infect_by_card(trial, card)
    trial.settle()
    while trial.picking():
        trial.apply(trial.moves(trial.seat())[0])
    return trial.outcome is not None and trial.outcome != "won"
