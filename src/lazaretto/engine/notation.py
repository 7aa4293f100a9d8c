# uncompiled: cold code
"""Reads a typed move generously, and says why one is refused."""

from typing import Any

from lazaretto.engine import fields
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.state import State
from lazaretto.engine.words import NONE, SEAT

MAX_LENGTH = 200


def interpret(state: State, typed: str, seat: int | None, legal: list[Move]) -> Move:
    """The move of `legal` that is meant, or IllegalMove with the reason."""
    if state.outcome is not None:
        raise IllegalMove("game-over")
    if len(typed) > MAX_LENGTH:
        raise IllegalMove("move-too-long", limit=MAX_LENGTH)
    verb, *words = typed.lstrip("\ufeff").split() or [""]
    readings: list[tuple[Action[Any], int, int]] = []
    trouble: IllegalMove | None = None
    for action in _actions(state, verb):
        try:
            readings.append((action, *_arguments(state, action, words)))
        except IllegalMove as error:
            trouble = trouble or error
    meant = [state.book.notation(*reading) for reading in readings]
    for move in legal:
        if move.text in meant:
            return move
    # Only a move that everyone can see is open: another seat's could tell what a hidden hand holds.
    if any(move.text in meant and not move.action.first for move in state.all_moves()):
        raise IllegalMove("other-seats-move", seat=state.seat())
    if not readings:
        assert trouble is not None
        raise trouble
    action, a, b = readings[0]
    raise refusal(state, action, state.seat() if seat is None else seat, a, b)


def refusal(state: State, action: Action[Any], seat: int, a: int = NONE, b: int = NONE) -> IllegalMove:
    frame = state.stack
    if frame is None:
        return IllegalMove("game-over")
    return frame.step.refusal(state, frame, action, seat, a, b)


def _actions(state: State, verb: str) -> list[Action[Any]]:
    known: list[Action[Any]] = [*state.vocabulary(), DONE]
    if state.picking():
        known.append(open_pick(state).answer)
    elif fields.fold(verb) == "pick":
        raise IllegalMove("no-pick-open")
    found = [action for action in known if fields.fold(action.verb) == fields.fold(verb)]
    if not found:
        error = fields.unknown("", "move", verb, {fields.fold(one.verb): one.verb for one in known})
        raise IllegalMove(error.code, **error.details)
    return found


def _arguments(state: State, action: Action[Any], words: list[str]) -> tuple[int, int]:
    """Names may hold spaces, so every way to share the words between two arguments is tried."""
    first, second, lexicon = action.first, action.second, state.lexicon()
    if first is None and not words:
        return NONE, NONE
    cuts = list(range(1, len(words))) if second else []
    if words and (second is None or action.optional):
        cuts.append(len(words))
    errors: list[tuple[int, InvalidInput]] = []
    for cut in cuts if first else []:
        assert first is not None
        a = NONE
        try:
            a = first.read(lexicon, " ".join(words[:cut]), "")
            b = second.read(lexicon, " ".join(words[cut:]), "") if second and words[cut:] else NONE
        except InvalidInput as error:
            errors.append((2 * (a != NONE) + (error.code == "unknown-near"), error))
            continue
        for domain, value in ((first, a), (second, b)):
            if domain is SEAT and value >= state.seats:
                raise IllegalMove("no-such-seat", seat=value, last=state.seats - 1)
        return a, b
    if errors:
        closest = max(reversed(errors), key=lambda scored: scored[0])[1]
        raise IllegalMove(closest.code, **closest.details)
    parts = [domain.kind.upper() for domain in (first, second) if domain]
    if action.optional:
        parts[-1] = f"[{parts[-1]}]"
    raise IllegalMove("move-form", form=" ".join([action.verb, *parts]))
