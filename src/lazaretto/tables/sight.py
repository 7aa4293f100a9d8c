"""What one visitor may see of a game. Nothing of the state reaches a client but through here."""

from dataclasses import replace
from typing import Any

from .table import Step, Table, standing


class Sight:
    def __init__(self, table: Table, visitor: str) -> None:
        sheet = table.sheet
        self.table = table
        self.seats = sheet.held_by(visitor)
        self.face_up = sum(
            1 << n
            for n, seat in enumerate(sheet.seats)
            if seat.face_up or seat.bot or n in self.seats or sheet.status == "over"
        )

    def views(self) -> list[dict[str, Any]]:
        return [self._shown(seat)[0] for seat in self._viewers()]

    def aids(self) -> list[dict[str, Any]]:
        return [self._shown(seat)[1] for seat in self._viewers()]

    def steps(self, since: int) -> list[Step]:
        return [self._censored(step) for step in standing(self.table.steps) if step.seq > since]

    def secrets(self) -> dict[str, Any] | None:
        return self.table.state.secrets() if self.table.sheet.status == "over" else None

    def _viewers(self) -> list[int | None]:
        return [] if self.table.sheet.status == "lobby" else [*self.seats] or [None]

    def _shown(self, seat: int | None) -> tuple[dict[str, Any], dict[str, Any]]:
        shown, state, key = self.table.shown, self.table.state, (seat, self.face_up)
        if key not in shown:
            if shown and state.rules.all_see_alike(state):
                view = next(iter(shown.values()))[0] | state.rules.write_seat(state, seat)
            else:
                view = state.view(seat, self.face_up)
            shown[key] = view, state.aids(seat)
        return shown[key]

    def _censored(self, step: Step) -> Step:
        viewer = step.seat if step.seat in self.seats else next(iter(self.seats), None)
        return replace(step, facts=self.table.state.visible(step.facts or [], viewer, self.face_up))
