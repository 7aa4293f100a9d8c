# uncompiled: cold code
"""Finds the expansions by their folders, and says what a choice of them adds up to."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import Option
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.pandemic.expansions.expansion import Expansion

EXPANSIONS: list[Expansion] = sorted(
    (
        import_module(f"{__package__}.{path.parent.name}.box").EXPANSION
        for path in Path(__file__).parent.glob("*/box.py")
    ),
    key=lambda expansion: expansion.rank,
)
OPTIONS = {
    option: Option("list", None, tuple(one.id for one in EXPANSIONS if one.option == option), kind)
    for option, kind in (("expansions", "expansion"), ("challenges", "challenge"))
}
KEYS = tuple(dict.fromkeys(key for one in EXPANSIONS for key in one.keys))
PLAYER_KEYS = tuple(dict.fromkeys(key for one in EXPANSIONS for key in one.player_keys))


def chosen(options: Mapping[str, Any] | None) -> tuple[Expansion, ...]:
    if not options or ("expansions" not in options and "challenges" not in options):
        return ()
    return _in_play((*options.get("expansions", ()), *options.get("challenges", ())))


@cache
def _in_play(ids: tuple[str, ...]) -> tuple[Expansion, ...]:
    named = [one for one in EXPANSIONS if one.id in ids]
    return tuple(one for one in named if not any(one.id in other.includes for other in named))


def with_expansions(contents: Contents, options: Mapping[str, Any]) -> Contents:
    expansions = chosen(options)
    ids = [one.id for one in expansions]
    for one in expansions:
        contents = sum((more for other, more in one.beside.items() if other in ids), contents + one.contents)
    return contents


def refuse_stray_keys(options: Mapping[str, Any] | None, data: Data, player: str = "") -> None:
    """Those of a position, or of the `player` in it, that belong to nothing in play."""
    for key in filter(data.get, PLAYER_KEYS if player else KEYS):
        owners = [one for one in EXPANSIONS if key in (one.player_keys if player else one.keys)]
        if set(chosen(options)).isdisjoint(owners):
            field = f"{player}.{key}" if player else key
            raise InvalidInput(field, "key-needs-option", option=owners[0].option, value=owners[0].id)


def describe() -> list[Data]:
    """The roles, events and other cards that come into play once all of `needs` are chosen."""
    return [
        {
            "needs": needs,
            "roles": [role.id for role in contents.roles],
            "events": [event.id for event in contents.events],
            "cards": list(dict.fromkeys(card.id for card in contents.effect_cards())),
        }
        for one in EXPANSIONS
        for needs, contents in (([one.id], one.contents), *(([one.id, o], c) for o, c in one.beside.items()))
        if contents.roles or contents.events or contents.effect_cards()
    ]
