"""What one visitor may see of a game. Nothing of the state reaches a client but through here."""

from dataclasses import replace
from typing import Any

from lazaretto.tables.access import hidden_hands
from lazaretto.tables.table import Step, Table, standing


class Visibility:
    def __init__(self, table: Table, visitor: str) -> None:
        sheet = table.sheet
        self.table = table
        self.seats = sheet.held_by(visitor)
        self.face_up = hidden_hands.face_up(sheet, self.seats)

    def views(self) -> list[dict[str, Any]]:
        return [self._shown(seat)[0] for seat in self._viewers()]

    def move_annotations(self) -> list[dict[str, Any]]:
        return [self._shown(seat)[1] for seat in self._viewers()]

    def view_of(self, seat: int) -> dict[str, Any]:
        return self._shown(seat)[0]

    def steps(self, since: int) -> list[Step]:
        return [self._censored(step) for step in standing(self.table.steps) if step.seq > since]

    def secrets(self) -> dict[str, Any] | None:
        return self.table.state.secrets() if self.table.sheet.status == "over" else None

    def _viewers(self) -> list[int | None]:
        return [] if self.table.sheet.status == "lobby" else [*self.seats] or [None]

    def _shown(self, seat: int | None) -> tuple[dict[str, Any], dict[str, Any]]:
        shown, state, key = self.table.shown, self.table.state, (seat, self.face_up)
        if key not in shown and seat is not None and hidden_hands.hidden(state):
            veil = hidden_hands.Veil(self.table.sheet, state, seat, self.face_up)
            shown[key] = veil.view(), veil.move_annotations()
        elif key not in shown:
            if shown and state.rules.all_see_alike(state):
                view = next(iter(shown.values()))[0] | state.rules.write_seat(state, seat)
            else:
                view = state.view(seat, self.face_up)
            shown[key] = view, state.move_annotations(seat)
        return shown[key]

    def _censored(self, step: Step) -> Step:
        return replace(step, facts=self.table.state.visible(step.facts or [], None, self.face_up))
