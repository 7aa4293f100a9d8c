# uncompiled: cold code
"""Refusing a role or card of an expansion that is not in the game."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.pandemic.expansions.registry import EXPANSIONS, chosen, describe


def refuse_if_left_out(options: Mapping[str, Any] | None, field: str, word: str) -> None:
    """Refuses a role or card that other options would bring, and names them."""
    in_play = {name for one in chosen(options) for name in (one.id, *one.includes)}
    for added in describe():
        missing = [f"{one.option}={one.id}" for one in EXPANSIONS if one.id in set(added["needs"]) - in_play]
        for kind in ("role", "event", "card") if missing else ():
            try:
                found = validation.choice(word, field, kind, added[f"{kind}s"])
            except InvalidInput:
                continue
            raise InvalidInput(field, "needs-options", value=found, missing=", ".join(missing)) from None


@contextmanager
def naming_missing_options(options: Mapping[str, Any] | None) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        if error.code.startswith("unknown") and error.details.get("what") in ("role", "event", "card"):
            refuse_if_left_out(options, error.field, error.details["value"])
        raise
