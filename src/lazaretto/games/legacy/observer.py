"""Legacy's view as a row of numbers."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.observing import ObservationRow, Observer, ViewPath
from lazaretto.games.legacy.scars import SCARS, Scar, copies_left
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.pandemic.observer import StationObserver


class LegacyObserver(StationObserver[LegacyTable]):
    def __init__(self, state: LegacyTable, root: ViewPath) -> None:
        super().__init__(state, root)
        self._panic = root.at("panic").of_keys(state.board.ids)
        self._scars_left = root.at("scars_left").of_keys([scar.kind for scar in SCARS])
        self._scars = [path.at("scars") for path in root.at("players").items()]

    def is_single_game(self, state: LegacyTable) -> bool:
        return not state.modules and not state.sealed

    def write_table(self, state: LegacyTable, seat: i64, row: ObservationRow) -> None:
        super().write_table(state, seat, row)
        if state.panic.total:
            for city in range(i64(len(self._panic))):
                row.put(self._panic[city], state.panic.levels[city])
        for place, scar in enumerate(SCARS):
            row.put(self._scars_left[place], copies_left(state, scar))
        for pawn in state.pawns:
            for mark in pawn.powers.modifiers:
                if isinstance(mark, Scar):
                    row.word(self._scars[pawn.seat], mark.id)


def observer(state: LegacyTable, root: ViewPath) -> Observer[Any]:
    return LegacyObserver(state, root)
