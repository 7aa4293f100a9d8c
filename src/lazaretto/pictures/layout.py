"""Where a board's cities stand: on one of our charts, by their coordinates, or by their links."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lazaretto.engine.plain_data import Memo
from lazaretto.pictures.shapes import HEIGHT, WIDTH, Point
from lazaretto.pictures.summary import Data

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Floats = NDArray[np.float64]

_MARGINS = (80, 55)
_ROOM = (112, 72)  # that a city takes, with its name and pieces
_ROUNDS = 200


class Chart(NamedTuple):
    places: dict[str, Point]
    land: str = ""  # a path


def chart_of(board: Data) -> Chart:
    ids = {city["id"] for city in board["cities"]}
    return next((chart for chart in _ours() if chart.places.keys() == ids), None) or _OWN.get(
        [[[city["id"], city.get("lon"), city.get("lat")] for city in board["cities"]], board["links"]]
    )


@cache
def _ours() -> list[Chart]:
    """The browser's, which web/scripts/maps draws."""
    paths = sorted(Path(__file__).with_name("charts").glob("*.json"))
    return [Chart(**json.loads(path.read_text("utf-8"))) for path in paths]


def _lay_out(cities: list[tuple[str, float | None, float | None]], links: list[list[str]]) -> Chart:
    import numpy as np  # slow to import

    ids = [city[0] for city in cities]
    points = np.array([city[1:] for city in cities], float)  # None becomes NaN
    if np.isnan(points).any() or not np.ptp(points, axis=0).all():
        points = _by_links(ids, links)
    else:
        points[:, 1] *= -1
    low, high = np.array(_MARGINS), np.array([WIDTH, HEIGHT]) - _MARGINS
    spans = np.ptp(points, axis=0)
    points = (points - (points.min(axis=0) + spans / 2)) / np.maximum(spans, spans.max() / 20)
    points = points * (high - low) + (high + low) / 2 + np.random.default_rng(0).normal(0, 0.5, points.shape)
    for _ in range(_ROUNDS):  # Cities that crowd each other step apart.
        gaps = (points[:, None] - points) / _ROOM
        lengths = np.maximum(np.linalg.norm(gaps, axis=2, keepdims=True), 1e-9)
        points = np.clip(
            points + (gaps / lengths * np.maximum(1 - lengths, 0)).sum(axis=1) * _ROOM / 4, low, high
        )
    return Chart({city: (x, y) for city, (x, y) in zip(ids, points.round(1).tolist(), strict=True)})


def _by_links(ids: list[str], links: list[list[str]]) -> "Floats":
    """Stress majorization: distances in the picture come near those along the links."""
    import numpy as np

    steps = np.full((len(ids), len(ids)), np.inf)
    for one, other in links:
        steps[ids.index(one), ids.index(other)] = steps[ids.index(other), ids.index(one)] = 1
    np.fill_diagonal(steps, 0)
    for via in range(len(ids)):
        steps = np.minimum(steps, steps[:, via, None] + steps[via])
    centring = np.eye(len(ids)) - 1 / len(ids)
    sizes, axes = np.linalg.eigh(-centring @ steps**2 @ centring / 2)
    points: Floats = axes[:, :-3:-1] * np.sqrt(np.abs(sizes[:-3:-1]))
    points += np.random.default_rng(0).normal(0, 0.05, points.shape)
    weights = (np.where(steps > 0, steps, np.inf) ** -2)[..., None]
    for _ in range(_ROUNDS):
        gaps = points[:, None] - points
        wanted = points + steps[..., None] * gaps / np.maximum(
            np.linalg.norm(gaps, axis=2, keepdims=True), 1e-9
        )
        points = (points + (weights * wanted).sum(axis=1) / weights.sum(axis=1)) / 2
    return points


_OWN: Memo[Chart] = Memo(lambda board: _lay_out(*board))
