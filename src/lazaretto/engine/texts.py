# uncompiled: cold code
"""Fluent messages for Python. A file is parsed on first use, so that importing the library stays quick."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.syntax.ast import Message

LOCALES = Path(__file__).parent.parent / "locales"


@cache
def languages() -> list[str]:
    return sorted({path.parent.name for path in LOCALES.glob("*/*.ftl")})


@cache
def sources(lang: str) -> dict[Path, str]:
    """A game's sealed messages lie apart, where no browser is sent them wholesale."""
    paths = [*(LOCALES / lang).glob("*.ftl"), *LOCALES.parent.glob(f"games/*/sealed/{lang}.ftl")]
    return {path: path.read_text("utf-8") for path in sorted(paths)}


@cache
def messages_in(source: str) -> dict[str, Message]:
    from fluent.syntax import FluentParser, ast

    entries = FluentParser(with_spans=False).parse(source).body
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


@cache
def _bundle(lang: str, source: str) -> FluentBundle:
    from fluent.runtime import FluentBundle
    from fluent.syntax.ast import Resource

    bundle = FluentBundle([lang], use_isolating=False)
    bundle.add_resource(Resource(list(messages_in(source).values())))
    return bundle


@lru_cache(4096)
def _bundle_with(message: str, lang: str) -> FluentBundle | None:
    """Parsing every file would take a tenth of a second, so only those that could define it are parsed."""
    for source in sources(lang).values() if lang in languages() else ():
        if (source.startswith(message) or f"\n{message}" in source) and message in messages_in(source):
            return _bundle(lang, source)
    return None


def text(message: str, /, lang: str = "en", **variables: Any) -> str:
    """A message in `lang`, or in English where that language lacks it."""
    bundle = _bundle_with(message, lang) or _bundle_with(message, "en")
    if bundle and (pattern := bundle.get_message(message).value):
        return str(bundle.format_pattern(pattern, variables)[0])
    return message


def attribute(message: str, name: str, lang: str) -> str:
    """Nothing where that language's message has no such attribute."""
    bundle = _bundle_with(message, lang)
    if bundle and (pattern := bundle.get_message(message).attributes.get(name)):
        return str(bundle.format_pattern(pattern, {})[0])
    return ""


@cache
def names() -> dict[str, list[str]]:
    """Every language's name for each role, event, colour and the like, by message id."""
    from fluent.syntax.ast import Pattern, TextElement

    found: dict[str, list[str]] = {}
    for path in sorted(LOCALES.glob("*/names*.ftl")):
        for name, message in messages_in(path.read_text("utf-8")).items():
            match message.value:
                case Pattern(elements=[TextElement(value=words)]):
                    found.setdefault(name, []).append(words)
    return found
