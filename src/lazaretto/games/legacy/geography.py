"""The Legacy board and its six regions."""

import json
from pathlib import Path
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine import json_input
from lazaretto.engine.bits import has, set_of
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


def numbered(cities: list[str]) -> list[int]:
    return [BOARD.ids.index(city) for city in cities]


REGION_IDS: Final[list[str]] = sorted(BOARD.data["regions"])
REGIONS: Final[list[int]] = [set_of(numbered(BOARD.data["regions"][name])) for name in REGION_IDS]


def region_of(city: i64) -> i64:
    region: i64 = 0
    while not has(REGIONS[region], city):
        region += 1
    return region


def regions_with(cities: i64) -> i64:
    """How many regions hold one of these cities."""
    found: i64 = 0
    for region in REGIONS:
        if cities & i64(region):
            found += 1
    return found


def whole_regions(cities: i64) -> i64:
    """Every city that shares a region with one of these."""
    found: i64 = 0
    for region in REGIONS:
        if cities & i64(region):
            found |= region
    return found


def _within(origin: int, steps: int) -> int:
    return set_of([city for city, away in enumerate(BOARD.cities[origin].distances) if away <= steps])


FAR: Final = 6
_WITHIN: Final[list[int]] = [
    _within(origin, steps) for origin in range(len(BOARD.ids)) for steps in range(FAR)
]


def steps_to(origin: i64, cities: i64, most: i64) -> i64:
    """The links from a city to the nearest of these, up to `most`, which is FAR at most."""
    steps: i64 = 0
    while steps < most and not i64(_WITHIN[origin * FAR + steps]) & cities:
        steps += 1
    return steps
