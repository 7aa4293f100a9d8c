# uncompiled: cold code
"""A game's options: their types, defaults and checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import refuse_other_kind
from lazaretto.engine.json_input import read_json


@dataclass(frozen=True)
class Option:
    """`type` is "bool", "choice", "list" (of choices) or "data" (JSON, which the game checks itself).

    A `listed` option is one that a new-game form offers.
    """

    type: str
    default: Any = None
    choices: Sequence[str] = ()
    kind: str = "choice"  # the prefix of the choices' names in names*.ftl
    listed: bool = True
    file: str = ""  # of data: the kind of file that holds it

    def read(self, value: object, field: str) -> Any:
        if self.type == "bool":
            return validation.flag(value, field)
        if self.type == "choice":
            return validation.choice(value, field, self.kind, self.choices)
        if self.type == "list":
            chosen = {validation.choice(item, field, self.kind, self.choices) for item in split(value, field)}
            return [one for one in self.choices if one in chosen]
        # Text is a file's contents or typed JSON, unless it is a plain word such as a region's name.
        written = isinstance(value, str) and (self.file or any(bracket in value for bracket in "[{"))
        data = read_json(str(value), field) if written else value
        if self.file:
            refuse_other_kind(data, self.file, field)
        return data

    def describe(self) -> dict[str, Any]:
        return {"type": self.type, "default": self.default, "choices": list(self.choices)}


def split(value: object, field: str) -> Sequence[Any]:
    """A list, or one typed with commas."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return validation.listed(sorted(value, key=str) if isinstance(value, set | frozenset) else value, field)


def read_options(raw: object, game: str, known: Mapping[str, Option], field: str = "") -> dict[str, Any]:
    """Every option with its value; those whose default is None only where given."""
    spellings = {validation.fold(name): name for name in known}
    for key in validation.mapping(raw, field or "options"):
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
EVENTS = Option("bool", True)
