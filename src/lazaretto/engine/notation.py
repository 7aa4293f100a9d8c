# uncompiled: cold code
"""Reads a typed move generously, and says why one is refused."""

from contextlib import suppress
from typing import Any

from lazaretto.engine import phrases, validation
from lazaretto.engine.chance import Chance
from lazaretto.engine.domains import SEAT, Domain
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.state import State

MAX_LENGTH = 200
_LONGEST_VERB = 3  # in words
_LONGEST_PHRASE = 14  # in words; the ways to drop fillers from more are too many


def interpret(state: State, typed: str, seat: int | None, legal: list[Move]) -> Move:
    """The move of `legal` that is meant, or IllegalMove with the reason."""
    if state.outcome is not None:
        raise IllegalMove("game-over")
    if len(typed) > MAX_LENGTH:
        raise IllegalMove("move-too-long", limit=MAX_LENGTH)
    actions = _actions(state, phrases.words_of(typed.lstrip("\ufeff")) or [""])
    asker = state.seat() if seat is None else seat
    readings: list[Move] = []
    trouble: IllegalMove | None = None
    for action, words in actions:
        try:
            readings.append(state.book.make(action, asker, *_arguments(state, action, words)))
        except IllegalMove as error:
            trouble = trouble or error
    meant = [reading.text for reading in readings]
    for move in legal:
        if move.text in meant:
            return move
    # Only a move that everyone can see is open: another seat's could tell what a hidden hand holds.
    if any(move.text in meant and not move.action.first for move in state.all_moves()):
        raise IllegalMove("other-seats-move", seat=state.seat())
    if not readings:
        assert trouble is not None
        action, words = actions[0]
        if not words and not any(move.action.verb == one.verb for one, _ in actions for move in legal):
            raise refusal(state, state.book.make(action, asker))
        raise trouble
    # A verb that is also another's spelling, as `fly`, is meant as itself by a role that has it.
    for reading in readings[1:]:
        if typed.lower().startswith(reading.action.verb):
            reason = refusal(state, reading)
            if reason.code != "role-lacks" and reading.action.verb != readings[0].action.verb:
                raise reason
    raise refusal(state, readings[0])


def refusal(state: State, move: Move) -> IllegalMove:
    return IllegalMove("game-over") if state.stack is None else state.stack.refusal(state, move)


def _actions(state: State, words: list[str]) -> list[tuple[Action[Any], list[str]]]:
    """Each action that the words may begin with, longest spelling first, and the words left for it."""
    known: list[Action[Any]] = [*state.vocabulary(), DONE]
    if state.picking():
        known.append(open_pick(state).form.answer)
    elif isinstance(state.stack, Chance):
        known.append(state.stack.question.answer)
    elif validation.fold(words[0]) in phrases.spellings("pick"):
        raise IllegalMove("no-pick-open")
    found = [
        (action, words[cut:])
        for cut in range(min(len(words), _LONGEST_VERB), 0, -1)
        for action in known
        if validation.fold("".join(words[:cut])) in phrases.spellings(action.verb)
    ]
    if not found:
        spellings = {spelling: one.verb for one in known for spelling in sorted(phrases.spellings(one.verb))}
        error = validation.unknown("", "move", words[0], spellings)
        raise IllegalMove(error.code, **error.details)
    return found


def _arguments(state: State, action: Action[Any], words: list[str]) -> tuple[int, int]:
    """Names may hold spaces, so every way to share the words between two arguments is tried."""
    first, second = action.first, action.second
    fillers = phrases.fillers(action.verb) if len(words) <= _LONGEST_PHRASE else frozenset()
    if first is None and all(validation.fold(word) in fillers for word in words):
        return NONE, NONE
    shares = [(words[:cut], words[cut:]) for cut in range(1, len(words))] if second else []
    if second is SEAT and fillers:  # "Drive the Medic to Paris"
        shares += [(two, one) for one, two in shares]
    if words and (second is None or action.optional):
        shares.append((words, []))
    errors: list[tuple[int, InvalidInput]] = []
    for one, two in shares if first else []:
        assert first is not None
        a = NONE
        try:
            a = _read(state, first, one, fillers)
            return a, _read(state, second, two, fillers) if second and two else NONE
        except InvalidInput as error:
            errors.append((2 * (a != NONE) + (error.code == "unknown-near"), error))
    if errors:
        closest = max(reversed(errors), key=lambda scored: scored[0])[1]
        raise IllegalMove(closest.code, **closest.details)
    kinds = [domain.kind for domain in (first, second) if domain]
    parts = [kind.upper() for kind in kinds]
    if action.optional:
        parts[-1] = f"[{parts[-1]}]"
        kinds.pop()
    form = " ".join([action.verb, *parts])
    raise IllegalMove("move-form", form=form, verb=action.verb, takes=kinds, count=len(kinds))


def _read(state: State, domain: Domain[Any], words: list[str], fillers: frozenset[str]) -> int:
    """A name may itself begin with a filler, as "Il Cairo" does, so they are dropped one by one."""
    weighty = [index for index, word in enumerate(words) if validation.fold(word) not in fillers]
    start, end = (weighty[0], weighty[-1] + 1) if weighty else (len(words) - 1, len(words))
    *wider, narrowest = dict.fromkeys(
        " ".join(words[low:high]) for high in (len(words), end) for low in range(start + 1)
    )
    for name in wider:
        with suppress(InvalidInput):
            return _value(state, domain, name)
    return _value(state, domain, narrowest)


def _value(state: State, domain: Domain[Any], name: str) -> int:
    name = name.rstrip(": ")
    if domain is not SEAT:
        return int(domain.read(state.lexicon(), name, ""))
    if not name.removeprefix("-").isdecimal():
        roles = state.role_ids()
        return roles.index(validation.choice(name, "", "role", [role for role in roles if role]))
    seat = SEAT.read(state.lexicon(), name, "")
    if seat >= state.seats:
        raise IllegalMove("no-such-seat", seat=seat, last=state.seats - 1)
    return seat
