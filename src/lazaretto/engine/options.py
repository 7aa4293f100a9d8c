# uncompiled: cold code
"""A game's options: their types, defaults and checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import is_sheet, refuse_other_kind
from lazaretto.engine.json_input import Raw, read_bytes, read_json, read_text


@dataclass(frozen=True)
class Option:
    """`type` is "bool", "choice", "list" (of choices) or "data" (JSON, which the game checks itself).

    A "bool" with choices also takes a list of them, in place of all or none.
    A `listed` option is one that a new-game form offers.
    """

    type: str
    default: Any = None
    choices: Sequence[str] = ()
    kind: str = "choice"  # the prefix of the choices' names in names*.ftl
    listed: bool = True
    file: str = ""  # of data: the kind of file that holds it
    examples: Sequence[Path] = ()  # such files, which can be asked for by name

    def read(self, value: object, field: str) -> Any:
        if self.type == "bool" and self.choices and _is_list(value):
            return self._some_or_none(value, field)
        if self.type == "bool":
            return validation.flag(value, field)
        if self.type == "choice":
            return validation.choice(value, field, self.kind, self.choices)
        if self.type == "list":
            return self._some(value, field)
        if self.file:
            return self._file(value, field)
        # Text is typed JSON, unless it is a plain word such as a region's name.
        written = isinstance(value, str) and any(bracket in value for bracket in "[{")
        return read_json(str(value), field) if written else value

    def example(self, name: object) -> Path | None:
        word = validation.fold(name) if isinstance(name, str) else None
        return next((path for path in self.examples if validation.fold(path.stem) == word), None)

    def describe(self) -> dict[str, Any]:
        choices = [*self.choices, *(path.stem for path in self.examples)]
        return {"type": self.type, "default": self.default, "choices": choices}

    def _some(self, value: object, field: str) -> list[str]:
        chosen = {validation.choice(item, field, self.kind, self.choices) for item in split(value, field)}
        return [one for one in self.choices if one in chosen]

    def _some_or_none(self, value: object, field: str) -> list[str] | bool:
        try:
            return self._some(value, field) or False
        except InvalidInput as error:
            if isinstance(value, str) and "," not in value and error.code != "unknown-near":
                raise InvalidInput(field, "not-a-flag-or-list", value=validation.brief(value)) from None
            raise

    def _file(self, value: object, field: str) -> Any:
        """Its data, its contents or a `Path`. A text is never a path, since it may come from a stranger."""
        value = self.example(value) or value
        if isinstance(value, Path):
            value = read_bytes(value)
        if isinstance(value, Raw):
            text = read_text(value, field)
            if self.file == "board" and is_sheet(text):
                return text
            value = read_json(text, field)
        refuse_other_kind(value, self.file, field)
        return value


def _is_list(value: object) -> bool:
    if isinstance(value, str):
        return validation.fold(value) not in ("true", "yes", "on", "false", "no", "off")
    return isinstance(value, list | tuple | set | frozenset)


def split(value: object, field: str) -> Sequence[Any]:
    """A list, or one typed with commas."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return validation.listed(sorted(value, key=str) if isinstance(value, set | frozenset) else value, field)


def is_brief(name: str, value: object) -> bool:
    """Whether an option is small enough to repeat in a link, unlike a board or a box."""
    return name == "house" or not isinstance(value, dict)


def read_options(raw: object, game: str, known: Mapping[str, Option], field: str = "") -> dict[str, Any]:
    """Every option with its value; those whose default is None only where given."""
    for key in validation.mapping(raw, field or "options"):
        if key in known:
            continue
        spellings = {validation.fold(name): name for name in known}
        if validation.fold(str(key)) not in spellings:
            place = validation.inside(field, validation.brief(key))
            error = validation.unknown(place, "option", key, spellings)
            if error.code == "unknown-near":
                raise error
            raise InvalidInput(place, "option-not-in-game", game=game, choices=", ".join(known))
    given = validation.keyed(raw, field, known)
    values = {
        name: option.read(given[name], validation.inside(field, name)) if name in given else option.default
        for name, option in known.items()
    }
    return {name: value for name, value in values.items() if value is not None}


# "ask" turns the choices of the set-up into picks.
SETUP = Option("choice", None, ("auto", "ask"), listed=False)
# "ask" makes the game wait to be told each card and die. Every game has it.
CHANCE = Option("choice", None, ("auto", "ask"), listed=False)


def events_option(events: Sequence[str]) -> Option:
    """All the game's events, none, or a list of those in the deck."""
    return Option("bool", True, tuple(events), "event")


def events_chosen(options: Mapping[str, Any] | None, events: Sequence[str]) -> list[int]:
    """The numbers of those `events` that the option lets into the game."""
    chosen = (options or {}).get("events", True)
    listed = isinstance(chosen, list)
    return [number for number, event in enumerate(events) if (event in chosen if listed else chosen)]
