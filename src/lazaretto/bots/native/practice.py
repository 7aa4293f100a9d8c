# uncompiled: cold code
"""Drawing the set-up of a training game."""

from random import Random
from typing import Any


def draw_setup(seed: int, shares: list[tuple[int, dict[str, Any]]], levels: list[str]) -> dict[str, Any]:
    """A game that is all but won or lost teaches little, so options that make it harder get easier levels."""
    random = Random(seed)
    options = random.choices([options for _, options in shares], [share for share, _ in shares])[0]
    harder = any(key != "expansions" for key in options)
    odds = [3, 4, 2, 1] if harder else [1, 3, 5, 3]
    return {"difficulty": random.choices(levels, odds[: len(levels)])[0], "options": options}
