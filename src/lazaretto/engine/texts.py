# uncompiled: cold code
"""Fluent messages for Python. Loaded on first use, so that importing the library stays quick."""

import re
from functools import cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).parent.parent / "locales"
_ONE_LINE = re.compile(r"^([a-z][a-z0-9-]*) *= *([^{\n]+)$", re.MULTILINE)
_MESSAGE_ID = re.compile(r"^([a-zA-Z][\w-]*) *=", re.MULTILINE)


@cache
def languages() -> list[str]:
    return sorted({path.parent.name for path in LOCALES.glob("*/*.ftl")})


@cache
def _files(lang: str) -> dict[str, Path]:
    """Which file holds each message: parsing them all would take most of a second."""
    if not lang.isalpha():
        return {}
    # A game's sealed messages lie apart, where no browser is sent them wholesale.
    paths = sorted([*(LOCALES / lang).glob("*.ftl"), *LOCALES.parent.glob(f"games/*/sealed/{lang}.ftl")])
    return {name: path for path in paths for name in _MESSAGE_ID.findall(path.read_text("utf-8"))}


@cache
def _bundle(lang: str, path: Path) -> Any:
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([lang], use_isolating=False)
    bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle


def text(message: str, /, lang: str = "en", **variables: Any) -> str:
    """A message in `lang`, or in English where that language lacks it."""
    for language in (lang, "en"):
        path = _files(language).get(message)
        if path is not None:
            bundle = _bundle(language, path)
            return str(bundle.format_pattern(bundle.get_message(message).value, variables)[0])
    return message


def attribute(message: str, name: str, lang: str) -> str:
    """Nothing where that language's message has no such attribute."""
    path = _files(lang).get(message)
    pattern = path and _bundle(lang, path).get_message(message).attributes.get(name)
    return str(_bundle(lang, path).format_pattern(pattern, {})[0]) if pattern else ""


@cache
def names() -> dict[str, list[str]]:
    """Every language's name for each role, event, colour and the like, by message id."""
    found: dict[str, list[str]] = {}
    for path in sorted(LOCALES.glob("*/names*.ftl")):
        for message, name in _ONE_LINE.findall(path.read_text("utf-8")):
            found.setdefault(message, []).append(name.strip())
    return found
