# uncompiled: Pydantic builds these classes
"""The keys of a board file, and what each may hold."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, Self

from anyascii import anyascii
from pydantic import model_validator

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.models import Items, Model, checked, choice, whole
from lazaretto.engine.options import split
from lazaretto.games.cities.formats.board_file import FEWEST_COLOURS
from lazaretto.games.cities.formats.house_rules import read_house
from lazaretto.games.cities.terms import KNOWN_COLOURS, MAX_CITIES

_LONGEST_TRACK = 20
_DEGREES = re.compile(r"([+-]?(?:\d{0,3}[.,]\d+|\d{1,3})(?:E[+-]\d\d)?) ?°? ?([NSEWO])?", re.IGNORECASE)


def _text(value: object, field: str, longest: int) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > longest:
        raise InvalidInput(field, "not-a-name", limit=longest)
    composed = unicodedata.normalize("NFC", value)
    return " ".join(
        "".join(letter for letter in composed if letter.isprintable() or letter.isspace()).split()
    )


def _degrees(value: object, field: str, limit: int) -> float:
    if isinstance(value, str) and (typed := _DEGREES.fullmatch(value.strip().replace("\u2212", "-"))):
        value = float(typed[1].replace(",", ".")) * (-1 if (typed[2] or "N").upper() in "SWO" else 1)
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


def _neighbours(value: object, field: str) -> Sequence[object]:
    if isinstance(value, str):
        value = [name.strip() for name in re.split(r"[;|\n\t]", value) if name.strip()]
    return validation.listed(value, field, 2 * MAX_CITIES)


def _infections(value: object, field: str) -> Sequence[object]:
    return validation.listed(split(value, field), field, MAX_CITIES)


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
    id: Name | None = None
    name: Name | None = None
    names: CityNames = CityNames()
    colour: ColourId | None = None
    color: ColourId | None = None
    population: Annotated[int, whole(0, 10**12)] = 0
    lat: Annotated[int | float, checked(_degrees, 90)] | None = None
    lon: Annotated[int | float, checked(_degrees, 180)] | None = None
    links: Annotated[Items[Any], checked(_neighbours)] = ()
    # Of Iberia's map, and ignored, so that what `lazaretto.board` gives can be played.
    port: Any = None
    founded: Any = None
    draw: Any = None

    def english(self) -> str:
        return self.names.en or self.name or self.id or ""

    def plain_id(self) -> str:
        if self.id is None:
            return "-".join(re.findall(r"[a-z0-9]+", anyascii(self.english()).lower()))[:60].strip("-")
        return "-".join(filter(None, map(validation.fold, re.split(r"[\s_-]+", self.id))))

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not self.english():
            raise InvalidInput("name", "missing")
        if not (self.plain_id() and self.plain_id().isascii()):
            raise InvalidInput("id", "not-an-id", value=self.id or self.english())
        if not (self.colour or self.color):
            raise InvalidInput("colour", "missing")
        return self

    def to_data(self) -> dict[str, Any]:
        return {
            "id": self.plain_id(),
            "names": {lang: name or self.english() for lang, name in self.names},
            "colour": self.color or self.colour,
        } | self.model_dump(include={"population", "lat", "lon"}, exclude_none=True)


class BoardFile(Model):
    name: Remark | None = None
    credit: Remark | None = None
    note: Remark | None = None
    colours: Colours | None = None
    colors: Colours | None = None
    infection_rate: Annotated[Items[Annotated[int, whole(1, 9)]], checked(_track)] = ()
    infections: Annotated[tuple[Annotated[int, whole(1, 3)], ...], checked(_infections)] | None = None
    house: Annotated[dict[str, Any], checked(read_house)] | None = None
    start: Any = None
    cities: Annotated[Items[CityEntry], checked(_few_cities)]
    links: Links = ()
    links_across_the_edge: Links = ()
    dashed_links: Any = None  # Like `port`, these two are of other games' maps.
    regions: Any = None
