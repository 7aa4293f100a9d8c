"""A reason as a sentence, for the command line and the library. The browser words its own."""

from collections.abc import Sequence
from typing import Any

from lazaretto.engine.state import State
from lazaretto.engine.texts import attribute, text

_NAMED = ("city", "origin", "card", "event", "colour", "region", "piece")


def sentence(state: State, reason: dict[str, Any], lang: str, names: Sequence[str] = ()) -> str:
    """`names` are those of the seats' people, where they have any."""

    def worded(message: str, **variables: Any) -> str:
        """The game's own wording if it has one, as at the table; nothing for an unknown message."""
        for name in (f"{state.rules.id}-{message}", message):
            if (words := text(name, lang=lang, **variables)) != name:
                return words
        return ""

    cities = {city["id"]: city["names"] for city in state.board_data().get("cities", [])}
    named: dict[str, Any] = {}
    for kind, value in reason["vars"].items():
        if kind in ("city", "origin", "card") and value in cities:
            named[kind] = cities[value].get(lang) or cities[value].get("en", value)
        elif kind == "seat":
            role, person = f"role-{state.role_ids()[value]}", names[value] if value < len(names) else ""
            named |= {"seat": person or attribute(role, "the", lang) or worded(role)}
            named |= {"named": "yes" if person else "no"}
        elif kind == "face":
            a, *b = (worded(f"face-{symbol}") for symbol in value.split("/"))
            named[kind] = worded("dice-face-or", a=a, b=b[0]) if b else a
        elif kind in _NAMED:
            named[kind] = worded(f"{'event' if kind == 'card' else kind}-{value}") or str(value)
    words = worded(reason["id"], **(reason["vars"] | named))
    return words[:1].upper() + words[1:]
