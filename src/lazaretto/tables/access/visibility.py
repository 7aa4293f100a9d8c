"""What one visitor may see of a game. Nothing of the state reaches a client but through here."""

from dataclasses import replace
from typing import Any

from lazaretto.tables.access import hidden_hands
from lazaretto.tables.table import HistoryStep, Table, without_undone


class Visibility:
    def __init__(self, table: Table, visitor: str) -> None:
        metadata = table.metadata
        self.table = table
        self.seats = metadata.held_by(visitor)
        self.face_up = hidden_hands.face_up(metadata, self.seats)

    def views(self) -> list[dict[str, Any]]:
        return [self._shown(seat)[0] for seat in self._viewers()]

    def move_annotations(self) -> list[dict[str, Any]]:
        return [self._shown(seat)[1] for seat in self._viewers()]

    def view_of(self, seat: int) -> dict[str, Any]:
        return self._shown(seat)[0]

    def steps(self, since: int) -> list[HistoryStep]:
        return [self._censored(step) for step in without_undone(self.table.steps) if step.seq > since]

    def secrets(self) -> dict[str, Any] | None:
        metadata = self.table.metadata
        return self.table.state.secrets() if metadata.status == "over" and not metadata.real else None

    def _viewers(self) -> list[int | None]:
        return [] if self.table.metadata.status == "lobby" else [*self.seats] or [None]

    def _shown(self, seat: int | None) -> tuple[dict[str, Any], dict[str, Any]]:
        shown, state, key = self.table.shown, self.table.state, (seat, self.face_up)
        if key not in shown and seat is not None and hidden_hands.hidden(state):
            masked = hidden_hands.MaskedState(self.table.metadata, state, seat, self.face_up)
            shown[key] = masked.view(), masked.move_annotations()
        elif key not in shown:
            if shown and state.rules.all_see_alike(state):
                view = next(iter(shown.values()))[0] | state.rules.write_seat(state, seat)
            else:
                view = state.view(seat, self.face_up)
            shown[key] = view, state.move_annotations(seat)
        return shown[key]

    def _censored(self, step: HistoryStep) -> HistoryStep:
        return replace(step, facts=self.table.state.visible(step.facts or [], None, self.face_up))
