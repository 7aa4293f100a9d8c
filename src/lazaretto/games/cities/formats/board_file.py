# uncompiled: cold code
"""Checks a user's own board, and gives it back in the form of world.json."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cities.components.board import UNREACHABLE, Board
from lazaretto.games.cities.terms import COLOUR_IDS, MAX_CITIES

FEWEST_OF_A_COLOUR = 5  # a cure takes five cards
_KEYS = ("name", "credit", "note", "infection_rate", "start", "cities", "links", "links_across_the_edge")
_CITY_KEYS = ("id", "name", "names", "colour", "color", "population", "lat", "lon")
_USUAL_RATES = [2, 2, 2, 3, 3, 4, 4]


def check_board(raw: object, reserved: Sequence[str] = (), field: str = "") -> dict[str, Any]:
    """`reserved` are the other cards' ids, which no city may have."""
    data = validation.keyed(raw, field, _KEYS)
    place = validation.inside(field, "cities")
    given = validation.listed(validation.required(data, "cities", field), place)
    if len(given) > MAX_CITIES:
        raise InvalidInput(place, "too-many-cities", count=len(given), limit=MAX_CITIES)
    cities = [_city(city, f"{place}[{index}]") for index, city in enumerate(given)]
    spellings: dict[str, str] = {}
    taken = {validation.fold(word) for word in (*reserved, "epidemic")}
    for index, city in enumerate(cities):
        if validation.fold(city["id"]) in spellings or validation.fold(city["id"]) in taken:
            raise InvalidInput(f"{place}[{index}].id", "named-twice", value=city["id"])
        spellings[validation.fold(city["id"])] = city["id"]
    spellings = {
        validation.fold(name): one["id"] for one in cities for name in one["names"].values()
    } | spellings
    for colour in COLOUR_IDS:
        found = sum(city["colour"] == colour for city in cities)
        if found < FEWEST_OF_A_COLOUR:
            raise InvalidInput(place, "too-few-cities", colour=colour, count=found, limit=FEWEST_OF_A_COLOUR)
    board = {
        "infection_rate": _rates(data.get("infection_rate"), validation.inside(field, "infection_rate")),
        "start": _named(data.get("start", cities[0]["id"]), validation.inside(field, "start"), spellings),
        "cities": cities,
        "links": _links(
            validation.required(data, "links", field), validation.inside(field, "links"), spellings
        ),
        "links_across_the_edge": _links(
            data.get("links_across_the_edge"), validation.inside(field, "links_across_the_edge"), spellings
        ),
    }
    built = Board(board)
    for name in built.ids:
        if built.distance(built.start, built.city(name)) == UNREACHABLE:
            raise InvalidInput(
                validation.inside(field, "links"), "city-cut-off", city=name, start=board["start"]
            )
    return board | {
        key: _text(data[key], validation.inside(field, key), 300) for key in _KEYS[:3] if key in data
    }


def _text(value: object, field: str, longest: int = 60) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > longest:
        raise InvalidInput(field, "not-a-name", limit=longest)
    composed = unicodedata.normalize("NFC", value)
    return " ".join(
        "".join(letter for letter in composed if letter.isprintable() or letter.isspace()).split()
    )


def _city(raw: object, field: str) -> dict[str, Any]:
    data = validation.keyed(raw, field, _CITY_KEYS)
    typed = _text(validation.required(data, "id", field), f"{field}.id")
    name = "-".join(filter(None, map(validation.fold, re.split(r"[\s_-]+", typed))))
    if not name or not name.isascii():
        raise InvalidInput(f"{field}.id", "not-an-id", value=typed)
    names = {"en": _text(data.get("name", typed), f"{field}.name")}
    for lang, value in validation.keyed(data.get("names"), f"{field}.names", ("en", "it", "fr")).items():
        names[lang] = _text(value, f"{field}.names.{lang}")
    colour = data["color"] if "color" in data else validation.required(data, "colour", field)
    city = {
        "id": name,
        "names": {lang: names.get(lang, names["en"]) for lang in ("en", "it", "fr")},
        "colour": validation.choice(colour, f"{field}.colour", "colour", COLOUR_IDS),
        "population": validation.whole(data.get("population", 0), f"{field}.population", 0, 10**12),
    }
    for key, limit in (("lat", 90), ("lon", 180)):
        value = data.get(key)
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?\d{1,3}([.,]\d+)?\s*", value):
            value = float(value.replace(",", "."))  # as a spreadsheet exports it
        if value is not None:
            if isinstance(value, bool) or not isinstance(value, int | float):
                raise InvalidInput(f"{field}.{key}", "not-a-decimal", value=validation.brief(value))
            if not -limit <= value <= limit:
                raise InvalidInput(
                    f"{field}.{key}", "out-of-range", value=validation.brief(value), low=-limit, high=limit
                )
            city[key] = value
    return city


def _named(value: object, field: str, spellings: dict[str, str]) -> str:
    if not isinstance(value, str) or validation.fold(value) not in spellings:
        raise validation.unknown(field, "city", value, spellings)
    return spellings[validation.fold(value)]


def _links(raw: object, field: str, spellings: dict[str, str]) -> list[list[str]]:
    links: set[tuple[str, ...]] = set()
    for index, link in enumerate(validation.listed(raw, field)):
        place = f"{field}[{index}]"
        pair = link.split(":") if isinstance(link, str) else validation.listed(link, place)
        ends = sorted({_named(end, place, spellings) for end in pair})
        if len(pair) != 2 or len(ends) != 2:
            raise InvalidInput(place, "not-a-link")
        links.add(tuple(ends))
    return [list(link) for link in sorted(links)]


def _rates(raw: object, field: str) -> list[int]:
    return [
        validation.whole(rate, field, 1, 9) for rate in validation.listed(raw, field)[:20]
    ] or _USUAL_RATES.copy()
