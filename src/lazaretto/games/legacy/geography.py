"""The Legacy board and its six regions."""

import json
from pathlib import Path
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine import json_input
from lazaretto.engine.bits import common, has, members, set_of, union
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Place, Region
from lazaretto.games.cities.components.board import Board


def _data() -> dict[str, Any]:
    games = Path(json_input.__file__).parent.parent / "games"  # a compiled module has no path as it loads
    world: dict[str, Any] = json.loads((games / "pandemic" / "world.json").read_text("utf-8"))
    changes = json.loads((games / "legacy" / "legacy.json").read_text("utf-8"))
    removed = [sorted(link) for link in changes["links_removed"]]
    world["links"] = [link for link in world["links"] if sorted(link) not in removed] + changes["links_added"]
    world["infection_rate"] = changes["infection_rate"]
    world["regions"] = changes["regions"]
    return world


BOARD: Final = Board(_data())


def numbered(cities: list[str]) -> list[City]:
    return [BOARD.city(city) for city in cities]


REGION_IDS: Final[list[str]] = sorted(BOARD.data["regions"])
REGIONS: Final[list[Cities]] = [set_of(numbered(BOARD.data["regions"][name])) for name in REGION_IDS]


def region_of(city: City) -> Region:
    return next(Region(Place(number)) for number, cities in enumerate(REGIONS) if has(cities, city))


def regions_with(cities: Cities) -> i64:
    """How many regions hold one of these cities."""
    found: i64 = 0
    for region in REGIONS:
        if common(cities, region):
            found += 1
    return found


def whole_regions(cities: Cities) -> Cities:
    """Every city that shares a region with one of these."""
    found = NO_CITIES
    for region in REGIONS:
        if common(cities, region):
            found = union(found, region)
    return found


def _within(origin: City, steps: int) -> Cities:
    return set_of([city for city in members(BOARD.everywhere) if BOARD.distance(origin, city) <= steps])


FAR: Final = 6
_WITHIN: Final[list[Cities]] = [
    _within(origin, steps) for origin in members(BOARD.everywhere) for steps in range(FAR)
]


def steps_to(origin: City, cities: Cities, most: i64) -> i64:
    """The links from a city to the nearest of these, up to `most`, which is FAR at most."""
    steps: i64 = 0
    while steps < most and not common(_WITHIN[origin * FAR + steps], cities):
        steps += 1
    return steps
