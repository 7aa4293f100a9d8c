# uncompiled: cold code
"""The figures that a table or a board may change, and the values that each may have."""

from dataclasses import replace

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.games.cities.components.contents import Figures

RANGES = {
    "hand_limit": (2, 15),
    "actions": (1, 9),
    "cure_cards": (2, 9),
    "cubes": (3, 99),
    "outbreaks": (1, 20),
    "epidemics": (1, 12),
    "stations": (1, 20),
}
KEYS = (*RANGES, "start")


def read_house(raw: object, field: str) -> Data:
    """In our order. `start` is as it was typed, since only a board can tell whether it is a city."""
    given = validation.keyed(raw, field, KEYS, "house")
    house: Data = {
        key: validation.whole(given[key], validation.inside(field, key), low, high)
        for key, (low, high) in RANGES.items()
        if key in given
    }
    return house | ({"start": given["start"]} if "start" in given else {})


def with_house(figures: Figures, house: Data) -> Figures:
    """A number of epidemics holds at every level."""
    if "epidemics" in house:
        figures = replace(figures, levels=dict.fromkeys(figures.levels, int(house["epidemics"])))
    return replace(figures, **house) if house else figures


def describe(figures: Figures) -> Data:
    """For a form. The usual number of epidemics depends on the level."""
    return {
        key: {"low": low, "high": high, "usual": None if key == "epidemics" else getattr(figures, key)}
        for key, (low, high) in RANGES.items()
    }
