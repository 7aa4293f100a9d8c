# uncompiled: cold code
"""Checks that a user's own board holds together, and gives it back in the form of world.json."""

from collections.abc import Sequence
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import split
from lazaretto.games.cities.components.board import UNREACHABLE, Board
from lazaretto.games.cities.formats.board_sheet import BoardSheet
from lazaretto.games.cities.terms import KNOWN_COLOURS, USUAL_COLOURS

FEWEST_COLOURS = 3
_USUAL_RATES = (2, 2, 2, 3, 3, 4, 4)


def check_board(raw: object, reserved: Sequence[str], field: str = "") -> Data:
    """From its data, or a spreadsheet's text. `reserved` are the other cards' ids, which no city may have."""
    if not isinstance(raw, str):
        return _checked(raw, reserved, field)
    sheet = BoardSheet(raw, field)
    try:
        return _checked(sheet.data, reserved, "")
    except InvalidInput as error:
        raise sheet.placed(error) from None


def _checked(raw: object, reserved: Sequence[str], field: str) -> Data:
    from lazaretto.games.cities.formats.board_schema import BoardFile

    def place(key: str) -> str:
        return validation.inside(field, key)

    file = BoardFile.read(raw, field)
    cities = [city.to_data() for city in file.cities]
    spellings = _spellings(cities, reserved, place("cities"))
    colours = _colours(cities, file.colours or file.colors, place("cities"))
    house = dict(file.house or {})
    start = house.pop("start", cities[0]["id"] if file.start is None else file.start)
    links = _links(file.links, place("links"), spellings)
    for index, city in enumerate(file.cities):
        links += _own_links(cities[index]["id"], city.links, place(f"cities[{index}].links"), spellings)
    board: Data = {} if colours == USUAL_COLOURS else {"colours": colours}
    board |= {
        "infection_rate": list(file.infection_rate or _USUAL_RATES),
        "start": _named(start, place("start"), spellings),
        "cities": cities,
        "links": [list(link) for link in sorted(set(map(tuple, links)))],
        "links_across_the_edge": _links(
            file.links_across_the_edge, place("links_across_the_edge"), spellings
        ),
    }
    built = Board(board)
    for name in built.ids:
        if built.distance(built.start, built.city(name)) == UNREACHABLE:
            raise InvalidInput(place("links"), "city-cut-off", city=name, start=board["start"])
    if file.infections is not None:
        board["infections"] = list(file.infections)
    if house:
        board["house"] = house
    return board | file.model_dump(include={"name", "credit", "note"}, exclude_none=True)


def _spellings(cities: list[Data], reserved: Sequence[str], field: str) -> dict[str, str]:
    """Each city's id, by its folded id and names."""
    ids: dict[str, str] = {}
    taken = {validation.fold(word) for word in reserved}
    for index, city in enumerate(cities):
        folded = validation.fold(city["id"])
        if folded in ids or folded in taken:
            raise InvalidInput(f"{field}[{index}].id", "named-twice", value=city["id"])
        ids[folded] = city["id"]
    return {validation.fold(name): city["id"] for city in cities for name in city["names"].values()} | ids


def _colours(cities: list[Data], listed: list[str] | None, field: str) -> list[str]:
    """Those listed, or else those that the cities have. In our order, so that the file's changes no deal."""
    for index, city in enumerate(cities):
        if listed and city["colour"] not in listed:
            raise InvalidInput(f"{field}[{index}].colour", "colour-not-listed", colour=city["colour"])
    used = {city["colour"] for city in cities}
    if len(used) < FEWEST_COLOURS:
        raise InvalidInput(field, "too-few-colours", count=len(used), limit=FEWEST_COLOURS)
    return listed or [colour for colour in KNOWN_COLOURS if colour in used]


def _named(value: object, field: str, spellings: dict[str, str]) -> str:
    if not isinstance(value, str) or validation.fold(value) not in spellings:
        raise validation.unknown(field, "city", value, spellings)
    return spellings[validation.fold(value)]


def _own_links(city: str, given: Sequence[object], field: str, spellings: dict[str, str]) -> list[list[str]]:
    """Commas part them too, unless a city has one in its name."""
    names: list[object] = []
    for one in given:
        names += (
            split(one, field) if isinstance(one, str) and validation.fold(one) not in spellings else [one]
        )
    others = [_named(name, field, spellings) for name in names]
    if city in others:
        raise InvalidInput(field, "not-a-link")
    return [sorted((city, other)) for other in others]


def _links(given: Sequence[tuple[Any, Any]], field: str, spellings: dict[str, str]) -> list[list[str]]:
    links: set[tuple[str, ...]] = set()
    for index, pair in enumerate(given):
        ends = sorted({_named(end, f"{field}[{index}]", spellings) for end in pair})
        if len(ends) != 2:
            raise InvalidInput(f"{field}[{index}]", "not-a-link")
        links.add(tuple(ends))
    return [list(link) for link in sorted(links)]
