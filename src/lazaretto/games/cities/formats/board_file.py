# uncompiled: cold code
"""Checks that a user's own board holds together, and gives it back in the form of world.json."""

from collections.abc import Sequence
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cities.components.board import UNREACHABLE, Board
from lazaretto.games.cities.terms import USUAL_COLOURS

FEWEST_OF_A_COLOUR = 5  # a cure takes five cards
_USUAL_RATES = (2, 2, 2, 3, 3, 4, 4)


def check_board(raw: object, reserved: Sequence[str], field: str = "") -> Data:
    """`reserved` are the other cards' ids, which no city may have."""
    from lazaretto.games.cities.formats.board_schema import BoardFile

    def place(key: str) -> str:
        return validation.inside(field, key)

    file = BoardFile.read(raw, field)
    cities = [city.to_data() for city in file.cities]
    spellings = _spellings(cities, reserved, place("cities"))
    colours = file.colours or file.colors
    _check_colours(cities, colours or USUAL_COLOURS, place("cities"))
    board: Data = {"colours": colours} if colours else {}
    board |= {
        "infection_rate": list(file.infection_rate or _USUAL_RATES),
        "start": _named(cities[0]["id"] if file.start is None else file.start, place("start"), spellings),
        "cities": cities,
        "links": _links(file.links, place("links"), spellings),
        "links_across_the_edge": _links(
            file.links_across_the_edge, place("links_across_the_edge"), spellings
        ),
    }
    built = Board(board)
    for name in built.ids:
        if built.distance(built.start, built.city(name)) == UNREACHABLE:
            raise InvalidInput(place("links"), "city-cut-off", city=name, start=board["start"])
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


def _check_colours(cities: list[Data], colours: list[str], field: str) -> None:
    for index, city in enumerate(cities):
        if city["colour"] not in colours:
            raise InvalidInput(f"{field}[{index}].colour", "colour-not-listed", colour=city["colour"])
    for colour in colours:
        found = sum(city["colour"] == colour for city in cities)
        if found < FEWEST_OF_A_COLOUR:
            raise InvalidInput(field, "too-few-cities", colour=colour, count=found, limit=FEWEST_OF_A_COLOUR)


def _named(value: object, field: str, spellings: dict[str, str]) -> str:
    if not isinstance(value, str) or validation.fold(value) not in spellings:
        raise validation.unknown(field, "city", value, spellings)
    return spellings[validation.fold(value)]


def _links(given: Sequence[tuple[Any, Any]], field: str, spellings: dict[str, str]) -> list[list[str]]:
    links: set[tuple[str, ...]] = set()
    for index, pair in enumerate(given):
        ends = sorted({_named(end, f"{field}[{index}]", spellings) for end in pair})
        if len(ends) != 2:
            raise InvalidInput(f"{field}[{index}]", "not-a-link")
        links.add(tuple(ends))
    return [list(link) for link in sorted(links)]
