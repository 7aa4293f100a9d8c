"""Tables that follow a game on a real board: what the group is asked next, and their corrections."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from lazaretto.engine import corrections
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import Fact
from lazaretto.engine.record import Entry, find, play
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.tables.errors import Conflict
from lazaretto.tables.play import pacing, playing, undoing
from lazaretto.tables.table import Table

_FEW_ANSWERS = 6
_NAMED_KINDS = ("card", "city", "infection-card", "event", "role")


def guidance(table: Table) -> dict[str, Any]:
    """The next question, seen through the windows before it, so that one tap passes them and answers it."""
    metadata, state = table.metadata, table.state
    told = next((step.before.ply for step in reversed(metadata.trail) if step.by_person), -1)
    found: dict[str, Any] = {
        "since": told,
        "thinking": metadata.due is not None,
        "question": None,
        "facts": [],
    }
    before: list[str] = []
    facts: list[Fact] = []
    offers: dict[str, dict[str, Any]] = {}
    while state.outcome is None and pacing.at_window(state):
        moves = [move for move in state.all_moves() if move.text != "continue"]
        if before and any(metadata.seats[move.seat].bot for move in moves):
            break  # The bots are asked only where the table stands.
        for move in moves:
            if not metadata.seats[move.seat].bot:
                offers.setdefault(move.text, {"seat": move.seat, "moves": [*before, move.text]})
        entry = play(state, "continue")
        assert entry.after is not None
        before.append(entry.move)
        facts += entry.facts
        state = entry.after
        if entry.new_turn:
            break
    if state.awaits_chance():
        return found | {
            "question": _question(state) | _unexpected(table, state),
            "before": before,
            "facts": facts,
            "offers": [*offers.values()],
        }
    here = [offer for offer in offers.values() if len(offer["moves"]) == 1]
    return found | {"before": ["end"] if pacing.bot_has_ended(table) else before[:1], "offers": here}


def _question(state: State) -> dict[str, Any]:
    question: dict[str, Any] = state.rules.prompt(state) or {}
    answers = {move.removeprefix("pick "): odds for move, odds in state.odds().items()}
    question |= {"answers": answers, "next": {}}
    # Where the next question is about this answer, as a face is about a colour, one tap can give both.
    for answer in answers if len(answers) <= _FEW_ANSWERS else ():
        after = play(state, f"pick {answer}").after
        following = after.rules.prompt(after) if after and after.awaits_chance() else None
        if following and following["told"] and following.get(question["of"]) == answer:
            question["next"][answer] = list(following["weights"])
    return question


def _unexpected(table: Table, state: State) -> dict[str, list[str]]:
    """The `impossible` answers, and where one must replace something, what it can be `instead` of."""
    corrector, question = state.rules.corrector(), state.rules.prompt(state) or {}
    if not corrections.setting_up(state):
        instead = corrector.replaceable(state, question)
        return {"impossible": corrections.impossible_answers(state), "instead": instead}
    # The decks are whole, so a card is impossible only if it has been told already.
    told = {step.move for step in table.metadata.trail}
    cards = corrector.impossible_cards(state, question | {"told": []})
    twice = [card for card in cards if f"pick {card}" in told and card not in question["weights"]]
    return {"impossible": twice, "instead": list(question["weights"]) if twice else []}


def retell(connection: sa.Connection, table: Table, card: str, instead: str | None, request: str) -> None:
    """In the set-up, takes a card that was told before, when it was really `instead`."""
    offered = _unexpected(table, table.state) if table.state.awaits_chance() else {"impossible": []}
    if card not in offered["impossible"]:
        raise IllegalMove("card-not-of-deck", value=card)
    if instead not in offered["instead"]:
        raise IllegalMove("correction-instead", value=card)
    trail = table.metadata.trail
    start = max(at for at, step in enumerate(trail) if step.move == f"pick {card}")
    steps = [(step.move or "", step.first) for step in trail[start:]]
    undoing.take_back(connection, table, start, request)
    for move, first in [(f"pick {instead}", steps[0][1]), *steps[1:], (f"pick {card}", True)]:
        playing.commit(table, play(table.state, move), by_person=True, first=first)


def board_extras(state: State) -> dict[str, Any]:
    """How the game can end, and each card's and role's names in every language, folded for typing."""
    lexicon = state.lexicon()
    found: dict[str, set[str]] = {}
    for kind in lexicon.words.keys() & _NAMED_KINDS:
        for spelling, word in lexicon.spellings(kind).items():
            found.setdefault(word, set()).add(spelling)
    spellings = {word: sorted(names) for word, names in sorted(found.items())}
    return {"outcomes": list(state.rules.outcomes), "spellings": spellings}


def require_real(table: Table) -> None:
    table.require_playing()
    if not table.metadata.real:
        raise Conflict("not-a-real-table")


def correct(
    table: Table, seats: Sequence[int], before: Sequence[str], change: Callable[[State], Entry], request: str
) -> None:
    """Plays the moves `before`, and then makes the change. Undo takes them back together."""
    require_real(table)
    if before:
        playing.submit(table, seats, before, request)
        table.require_playing()
    entry = change(table.state)
    playing.commit(table, entry, by_person=True, first=not before, request=None if before else request)


def on_screen(state: State) -> State:
    """A game that goes on from here without the board, with the unseen cards and the dice dealt anew."""
    state = state.determinize(state.seat(), Rng(random.getrandbits(32)))
    while state.awaits_chance():
        answers, odds = zip(*state.odds().items(), strict=True)
        state.apply(find(state, random.choices(answers, odds)[0]))
    asking = ("chance", *state.rules.asking_options)
    options = {name: value for name, value in (state.options or {}).items() if name not in asking}
    dealt: State = state.rules.restore(state.snapshot() | {"options": options})
    return dealt


def sequel(table: Table) -> dict[str, Any]:
    """The choices for the same group's next game, with whatever this one has left behind."""
    metadata, state = table.metadata, table.state
    if not metadata.real:
        raise Conflict("not-a-real-table")
    if metadata.status != "over":
        raise Conflict("not-over")
    seats = [{"name": seat.name, "role": seat.role, "bot": seat.bot} for seat in metadata.seats]
    difficulty = state.rules.level(state) or "standard"
    return {
        "game": metadata.game,
        "difficulty": difficulty,
        "seats": seats,
        "options": state.rules.next_options(state),
    }
