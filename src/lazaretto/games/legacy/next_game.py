# uncompiled: cold code
"""What a finished game leaves to the next, for a group that keeps its own campaign in the box."""

from lazaretto.engine.definition import Data
from lazaretto.games.legacy import keys
from lazaretto.games.legacy.characters import CIVILIAN

FUNDING_STEP = 2
_LASTING = ("panic", "starting_stations", "isolated", "mutations", "city_events", "destroyed", "needed")


def funding_after(funding: int, won: bool) -> int:
    return max(0, min(keys.MOST_FUNDING, funding + FUNDING_STEP * (-1 if won else 1)))


def world_after(table: Data) -> Data:
    """The `world` option, from the finished game's snapshot."""
    living = [one for one in [*table["players"], *table["bench"]] if one["role"] not in (None, CIVILIAN.id)]
    return {key: table[key] for key in _LASTING} | {
        "funding": funding_after(table["funding"], table["outcome"] == "won"),
        "bench": [{key: one[key] for key in ("role", "scars", "upgrades")} for one in living],
        "scars_gone": table["scars_gone"] + [scar for one in table["lost"] for scar in one["scars"]],
        "objectives": [objective | {"met": False} for objective in table["objectives"]],
    }
