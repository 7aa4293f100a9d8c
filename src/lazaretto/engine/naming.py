# uncompiled: cold code
"""What the details of a refusal or a reason stand for, and their names in a language."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from lazaretto.engine.texts import LOCALES, names, text

_OWN_KIND = "card city colour event face module piece region role scar seat upgrade verb"
KIND_OF = {name: name for name in _OWN_KIND.split()} | {
    "cards": "card",
    "cause": "cause",
    "cities": "city",
    "from": "city",
    "mover": "seat",
    "origin": "city",
    "start": "city",
    "takes": "kind",
    "to": "city",
}
_OF_WHAT = ("value", "near", "choices")  # these are of the kind that the detail `what` gives
_NUMBERED = ("seat", "region")
_EXPLANATIONS = {"role": "power", "module": "rule"}


def kinds_of(details: Mapping[str, Any]) -> dict[str, str]:
    """The kind of each detail that is an id, or several."""
    known = KIND_OF
    if "what" in details:
        known = known | dict.fromkeys(_OF_WHAT, "verb" if details["what"] == "move" else details["what"])
    return {
        key: known[key]
        for key, value in details.items()
        if key in known and (known[key] in _NUMBERED or not isinstance(value, int))
    }


def name(kind: str, value: Any, lang: str) -> Any:
    """English keeps the ids, which are what programs and files use."""
    if isinstance(value, list):
        return ", ".join(str(name(kind, one, lang)) for one in value)
    if kind == "seat" and isinstance(value, int):
        return text("seat-in-file", lang=lang, number=value)
    if isinstance(value, str) and ", " in value:
        return name(kind, value.split(", "), lang)
    if kind == "kind":
        return text(f"kind-{value}", lang=lang)
    if kind in ("city", "card") and lang != "en" and value in _city_names():
        return _city_names()[value].get(lang, value)
    message = f"{'event' if kind == 'card' else kind}-{value}"
    return text(message, lang=lang) if lang != "en" and message in names() else value


@cache
def _city_names() -> dict[str, dict[str, str]]:
    """By id and language, from the boards that we ship. Any other city keeps its id."""
    files = (json.loads(path.read_text("utf-8")) for path in sorted(LOCALES.parent.glob("games/*/*.json")))
    return {city["id"]: city["names"] for data in files for city in data.get("cities", [])}


def explain(cause: str, lang: str) -> str:
    """What a cause such as `scar:insomniac` does."""
    kind, _, word = cause.partition(":")
    effect = text(f"{kind}-{word}-{_EXPLANATIONS.get(kind, 'effect')}", lang=lang)
    return text("cause-explained", lang=lang, cause=text(f"{kind}-{word}", lang=lang), effect=effect)
