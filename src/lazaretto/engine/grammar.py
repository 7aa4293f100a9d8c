# uncompiled: cold code
"""The kinds of thing that a game's moves and facts name, so that a client can word them with no guess."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from lazaretto.engine.domains import TAG
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Action
from lazaretto.engine.naming import KIND_OF
from lazaretto.engine.picks import open_pick
from lazaretto.engine.record import find
from lazaretto.engine.rng import Rng
from lazaretto.engine.rules import Rules
from lazaretto.engine.state import State


@cache
def grammar(rules: Rules[Any]) -> dict[str, Any]:
    """The kinds of each open verb's arguments, of each fact's fields, and of a field anywhere else."""
    moves: dict[str, list[str]] = {}
    for action in rules.blank(options=rules.fullest_options).vocabulary():
        moves[action.verb] = max(moves.get(action.verb, []), argument_kinds(action), key=len)
    facts = {
        fact.name: {
            field.name: KIND_OF.get(field.name, TAG.kind) if field.domain is TAG else field.domain.signature()
            for field in fact.fields
        }
        for fact in facts_of(rules)
    }
    return {"moves": moves, "facts": facts, "fields": KIND_OF}


def facts_of(rules: Rules[Any]) -> Iterator[FactKind]:
    """Those declared in or below the game's package, and in those of the rules that it builds on."""
    packages = {base.__module__.rpartition(".")[0] for base in type(rules).__mro__}
    own = type(rules).__module__.rpartition(".")[0]
    for name, module in list(sys.modules.items()):
        if name.rpartition(".")[0] in packages or name.startswith(f"{own}."):
            yield from (value for value in vars(module).values() if isinstance(value, FactKind))


def argument_kinds(action: Action[Any]) -> list[str]:
    return [domain.signature() for domain in action.arguments.values()]


def kinds_of_moves(state: State, moves: Iterable[str], seat: int | None = None) -> list[list[str]]:
    """The kinds of each move's arguments in a seat's plan: only playing it shows what `pick 1` answers.

    It is played on imagined cards, so that the answer tells nothing hidden.
    """
    state = state.determinize(state.seat() if seat is None else seat, Rng(0))
    kinds = []
    for text in moves:
        try:
            move = find(state, text)
        except IllegalMove:  # it needs a card or a die that was imagined otherwise
            answers = state.picking() and text.startswith("pick ")
            kinds.append(argument_kinds(open_pick(state).form.answer) if answers else [])
            continue
        kinds.append(argument_kinds(move.action))
        state.apply(move)
    return kinds
