# uncompiled: cold code
"""Describes opened rules to a client, which knows none of them beforehand."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from lazaretto.engine.definition import Data
from lazaretto.engine.domains import SetOf
from lazaretto.engine.grammar import argument_kinds
from lazaretto.games.legacy import drawings
from lazaretto.games.legacy.keys import pieces_of
from lazaretto.games.legacy.module import Module, Piece
from lazaretto.games.legacy.modules.ship import Voyage
from lazaretto.games.legacy.table import LegacyTable

_SEALED = Path(__file__).with_name("sealed")


@cache
def _sections() -> dict[str, dict[str, str]]:
    """By language, the messages under each `## ID`."""
    return {path.stem: _split(path.read_text("utf-8")) for path in sorted(_SEALED.glob("*.ftl"))}


def _split(source: str) -> dict[str, str]:
    from fluent.syntax import ast, parse, serialize  # slow to import

    groups: dict[str, list[ast.EntryType]] = {}
    entries: list[ast.EntryType] = []
    for entry in parse(source, with_spans=False).body:
        if isinstance(entry, ast.GroupComment):
            entries = groups.setdefault(entry.content or "", [])
        else:
            entries.append(entry)
    return {name: serialize(ast.Resource(group)) for name, group in groups.items()}


def texts(opened: Iterable[str]) -> dict[str, str]:
    """By language, the Fluent messages of these modules and characters."""
    ids = list(dict.fromkeys(opened))
    return {lang: "".join(found.get(one, "") for one in ids) for lang, found in _sections().items()}


def opened_in(state: LegacyTable) -> list[str]:
    roles = [*(pawn.powers.role for pawn in state.pawns), *(one.role for one in state.bench + state.lost)]
    # The modules at the start too: the log still speaks of one that has since retired.
    world = (state.options or {}).get("world")
    first = world.get("modules") if isinstance(world, dict) else None
    earlier = [one for one in first if isinstance(one, str)] if isinstance(first, list) else []
    return [*earlier, *(module.id for module in state.modules), *sorted(role.id for role in roles)]


def legend(modules: Sequence[Module]) -> Data:
    """How to draw each piece."""
    return {piece.id: _drawing(piece) for piece in pieces_of(modules)}


def _drawing(piece: Piece[Any]) -> Data:
    layers = drawings.PIECES[piece.id]
    return {
        "of": piece.domain.kind if isinstance(piece.domain, SetOf) else "count",
        "icon": "".join(path for _, path in layers),
        "layers": [list(layer) for layer in layers],
        "tone": piece.tone,
        "route": drawings.ROUTES.get(piece.id),
    }


def verbs(state: LegacyTable) -> Data:
    """The actions that opened rules and characters add, and whether each takes a pawn to a city."""
    traits = [*state.modules, *(pawn.powers.role for pawn in state.pawns)]
    return {
        action.verb: {
            "travel": isinstance(action, Voyage),
            "kinds": argument_kinds(action),
            "icon": drawings.ACTIONS[action.verb],
        }
        for trait in traits
        if trait.id in _sections().get("en", {})
        for action in trait.actions
    }
