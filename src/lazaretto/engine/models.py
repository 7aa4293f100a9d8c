# uncompiled: Pydantic builds these classes
"""Pydantic models for the files that people write, with faults put into our own texts.

Pydantic is slow to import, so import this module only inside the function that reads a file.

>>> class Town(Model):
...     size: Annotated[int, whole(1, 9)]
...     walled: Flag = False
>>> Town.read({"Size": "3"})
Town(size=3, walled=False)
>>> Town.read({"size": 10}, "towns[0]")
Traceback (most recent call last):
lazaretto.engine.errors.InvalidInput: towns[0].size: This must be from 1 to 9, not 10.
"""

from collections.abc import Callable, Collection
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, FailFast, ValidationError, model_validator

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput

K = TypeVar("K")
T = TypeVar("T")

_CODES = {"missing": "missing", "string_type": "not-text"}


class Model(BaseModel):
    """An object with only these keys, however they are spelt. A null value counts as left out.

    A validator refuses by raising InvalidInput, whose field is relative to the value that it was given.
    """

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, raw: object) -> dict[str, Any]:
        return validation.keyed(raw, "", [field.alias or name for name, field in cls.model_fields.items()])

    @classmethod
    def read(cls, raw: object, field: str = "") -> Self:
        try:
            return cls.model_validate(raw)
        except ValidationError as error:
            raise _first_fault(error, field) from None


def _first_fault(error: ValidationError, field: str) -> InvalidInput:
    """Named by its path, such as `card[3].rules.A`."""
    first = error.errors(include_url=False)[0]
    for part in first["loc"]:
        if isinstance(part, int):
            field += f"[{part}]"
        elif part != "[key]":
            field = validation.inside(field, validation.brief(part))
    ours = first.get("ctx", {}).get("error")
    if isinstance(ours, InvalidInput):
        return InvalidInput(".".join(filter(None, (field, ours.field))), ours.code, **ours.details)
    return InvalidInput(field, _CODES.get(first["type"], "damaged"))


def checked(check: Callable[..., object], *arguments: object) -> BeforeValidator:
    """For `Annotated`: a check in the manner of `validation`, which takes a value, its field and more."""
    return BeforeValidator(lambda value: check(value, "", *arguments))


def whole(low: int, high: int) -> BeforeValidator:
    return checked(validation.whole, low, high)


def choice(kind: str, ids: Collection[str]) -> BeforeValidator:
    return checked(validation.choice, kind, ids)


Flag = Annotated[bool, checked(validation.flag)]
# Each stops at its first fault: wording one for each of thousands of items would be slow.
Items = Annotated[tuple[T, ...], FailFast(), checked(validation.listed)]
Entries = Annotated[dict[K, T], FailFast(), checked(validation.mapping)]
OneOrMore = Annotated[Items[T], BeforeValidator(lambda raw: [raw] if isinstance(raw, str | dict) else raw)]
"""A list, or one item without its brackets."""
