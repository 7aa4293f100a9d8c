# uncompiled: Pydantic builds these classes
"""The keys of a board file, and what each may hold."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import model_validator

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.models import Items, Model, checked, choice, whole
from lazaretto.engine.options import split
from lazaretto.games.cities.terms import KNOWN_COLOURS, MAX_CITIES

FEWEST_COLOURS = 3
_LONGEST_TRACK = 20


def _text(value: object, field: str, longest: int) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > longest:
        raise InvalidInput(field, "not-a-name", limit=longest)
    composed = unicodedata.normalize("NFC", value)
    return " ".join(
        "".join(letter for letter in composed if letter.isprintable() or letter.isspace()).split()
    )


def _degrees(value: object, field: str, limit: int) -> float:
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?\d{1,3}([.,]\d+)?\s*", value):
        value = float(value.replace(",", "."))  # as a spreadsheet exports it
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InvalidInput(field, "not-a-decimal", value=validation.brief(value))
    if not -limit <= value <= limit:
        raise InvalidInput(field, "out-of-range", value=validation.brief(value), low=-limit, high=limit)
    return value


def _few_cities(value: object, field: str) -> Sequence[object]:
    cities = validation.listed(value, field)
    if len(cities) > MAX_CITIES:
        raise InvalidInput(field, "too-many-cities", count=len(cities), limit=MAX_CITIES)
    return cities


def _colours(value: object, field: str) -> list[str]:
    """In our order, so that the file's changes no deal."""
    named = {validation.choice(one, field, "colour", KNOWN_COLOURS) for one in split(value, field)}
    if len(named) < FEWEST_COLOURS:
        raise InvalidInput(field, "too-few-colours", count=len(named), limit=FEWEST_COLOURS)
    return [colour for colour in KNOWN_COLOURS if colour in named]


def _ends(value: object, field: str) -> Sequence[object]:
    ends = value.split(":") if isinstance(value, str) else validation.listed(value, field)
    if len(ends) != 2:
        raise InvalidInput(field, "not-a-link")
    return ends


def _track(value: object, field: str) -> Sequence[object]:
    return validation.listed(value, field)[:_LONGEST_TRACK]


Name = Annotated[str, checked(_text, 60)]
Remark = Annotated[str, checked(_text, 300)]
ColourId = Annotated[str, choice("colour", KNOWN_COLOURS)]
Colours = Annotated[list[str], checked(_colours)]
Links = Items[Annotated[tuple[Any, Any], checked(_ends)]]


class CityNames(Model):
    en: Name | None = None
    it: Name | None = None
    fr: Name | None = None


class CityEntry(Model):
    id: Name
    name: Name | None = None
    names: CityNames = CityNames()
    colour: ColourId | None = None
    color: ColourId | None = None
    population: Annotated[int, whole(0, 10**12)] = 0
    lat: Annotated[int | float, checked(_degrees, 90)] | None = None
    lon: Annotated[int | float, checked(_degrees, 180)] | None = None

    def plain_id(self) -> str:
        return "-".join(filter(None, map(validation.fold, re.split(r"[\s_-]+", self.id))))

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not (self.plain_id() and self.plain_id().isascii()):
            raise InvalidInput("id", "not-an-id", value=self.id)
        if not (self.colour or self.color):
            raise InvalidInput("colour", "missing")
        return self

    def to_data(self) -> dict[str, Any]:
        english = self.names.en or self.name or self.id
        return {
            "id": self.plain_id(),
            "names": {lang: name or english for lang, name in self.names},
            "colour": self.color or self.colour,
        } | self.model_dump(include={"population", "lat", "lon"}, exclude_none=True)


class BoardFile(Model):
    name: Remark | None = None
    credit: Remark | None = None
    note: Remark | None = None
    colours: Colours | None = None
    colors: Colours | None = None
    infection_rate: Annotated[Items[Annotated[int, whole(1, 9)]], checked(_track)] = ()
    start: Any = None
    cities: Annotated[Items[CityEntry], checked(_few_cities)]
    links: Links
    links_across_the_edge: Links = ()
