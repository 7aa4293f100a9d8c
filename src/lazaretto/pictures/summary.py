"""What a table's text and its picture both say in words."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lazaretto.engine.texts import languages, text

Data = dict[str, Any]


def language() -> str:
    lang = os.environ.get("LAZARETTO_LANG", "")[:2].lower()
    return lang if lang in languages() else "en"


def say(message: str, **variables: Any) -> str:
    return text(message, language(), **variables)


def name_of(kind: str, word: str) -> str:
    message = f"{kind}-{word}"
    name = say(message)
    return word if name == message else name


def city_name(city: Data) -> str:
    names: dict[str, str] = city["names"]
    return names.get(language()) or names.get("en") or city["id"]


class Chip(NamedTuple):
    """A card, die or sample."""

    name: str
    colour: str = ""


class Disease(NamedTuple):
    colour: str
    status: str
    places: list[str]
    cured: bool


@dataclass
class PlayerPanel:
    role: str
    place: str = ""
    items: list[Chip] = field(default_factory=list)


@dataclass
class TableSummary:
    """`named` is for a picture. Text keeps the ids, which are what moves are typed with."""

    named: bool
    title: str
    status: str
    awaited: int | None
    players: list[PlayerPanel] = field(default_factory=list)
    figures: list[tuple[str, str]] = field(default_factory=list)
    diseases: list[Disease] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def word(self, kind: str, word: str) -> str:
        return name_of(kind, word) if self.named else word

    def note(self, label: str, words: Iterable[object]) -> None:
        """Left out where there is nothing to list."""
        if listed := ", ".join(map(str, words)):
            self.notes.append(say("picture-note", label=label, words=listed))


def summarise(view: Data, board: Data, named: bool) -> TableSummary:
    parts = [board.get("name") or name_of("game", view["game"])]
    if view["difficulty"]:
        parts.append(name_of("difficulty", view["difficulty"]))
    prompt = view["prompt"]
    summary = TableSummary(named, ", ".join(parts), _status(view), prompt and prompt["seat"])
    summary.players = [
        PlayerPanel(summary.word("role", one["role"]) if one["role"] else "?") for one in view["players"]
    ]
    return summary


def _status(view: Data) -> str:
    prompt = view["prompt"]
    if prompt is None:
        return say("picture-won" if view["outcome"] == "won" else "picture-lost", outcome=view["outcome"])
    if prompt["kind"] == "actions" and "actions" in view:
        return say("picture-actions", number=prompt["seat"], count=view["actions"])
    step = prompt.get("question", prompt["step"])
    return say("picture-prompt", kind=prompt["kind"], number=prompt["seat"], step=step)
