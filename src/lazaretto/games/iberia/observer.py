"""Iberia's view as a row of numbers."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.observing import ObservationRow, Observer, ViewPath
from lazaretto.games.cities.observer import CityObserver
from lazaretto.games.iberia.state import IberiaState


class IberiaObserver(CityObserver[IberiaState]):
    def __init__(self, state: IberiaState, root: ViewPath) -> None:
        super().__init__(state, root)
        cities, regions, colours = state.land.ids, state.land.region_ids, state.box.colour_ids
        self._hospitals = [root.at(f"hospitals.{colour}").of_words(cities) for colour in colours]
        self._researched = root.at("researched").of_words(colours)
        # A link has an entry only from its first end.
        self._railways = [
            root.at("railways").of_words([f"{one}:{other}" for other in cities]) for one in cities
        ]
        self._railways_left = root.at("railways_left").entry
        self._purification = root.at("purification").of_keys(regions)
        self._tokens_left = root.at("tokens_left").entry
        self._prevention = root.at("prevention").of_words(regions)

    def write_table(self, state: IberiaState, seat: i64, row: ObservationRow) -> None:
        super().write_table(state, seat, row)
        for colour in state.box.colours:
            row.mark(self._hospitals[colour], state.hospital(colour))
        row.mark_set(self._researched, state.cured)
        for city in members(state.railways.served):
            row.mark_set(self._railways[city], state.railways.tracks_at(city))
        row.put(self._railways_left, state.railways_left())
        for region in members(state.tokens.regions):
            row.put(self._purification[region], state.tokens.at(region))
        row.put(self._tokens_left, state.tokens_left())
        row.mark(self._prevention, state.prevention)


def observer(state: IberiaState, root: ViewPath) -> Observer[Any]:
    return IberiaObserver(state, root)
