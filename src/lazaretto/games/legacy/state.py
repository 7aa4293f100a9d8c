"""Legacy's state: its table, with the rules that differ from Pandemic's."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import City, Colour
from lazaretto.engine.rng import Rng
from lazaretto.engine.windows import CONTINUE
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.play import turn, windows
from lazaretto.games.legacy import events, interludes, objectives, outbreaks
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.legacy.upgrades import SWAP, TREAT_NEXT_DOOR
from lazaretto.games.pandemic.roles import GATHER


class LegacyState(LegacyTable):
    def copy(self) -> LegacyState:
        twin = LegacyState(self.rules, self.box)
        twin.copy_from(self)
        return twin

    def determinize(self, seat: i64, rng: Rng) -> LegacyState:
        twin = self.copy()
        twin.sealed = []
        knowledge.redeal_hidden(twin, seat, rng)
        return twin

    def vocabulary(self) -> list[Action[Any]]:
        """It leaves out what is still sealed, since a mistyped move is answered with the known ones."""
        known: list[Action[Any]] = [turn.END, CONTINUE, windows.DISCARD, events.PLAY_CITY]
        known += self.box.actions
        known += [GATHER, SWAP, TREAT_NEXT_DOOR, events.FREE_CURE]
        for pawn in self.pawns:
            known += pawn.powers.actions
        return known

    def offer_anytime(self, seat: i64, out: list[Move]) -> None:
        super().offer_anytime(seat, out)
        events.PLAY_CITY.offer(self, seat, out)
        events.FREE_CURE.offer(self, seat, out)

    def next_outbreak(self, colour: Colour) -> None:
        outbreaks.next_outbreak(self, colour)

    def break_out(self, city: City, colour: Colour) -> None:
        outbreaks.break_out(self, city, colour)

    def is_won(self) -> bool:
        return objectives.suffice(self, objectives.standing(self))

    def take_stock(self) -> None:
        objectives.record(self)
        if objectives.suffice(self, self.met):
            self.finish("won")
        elif self.sealed and self.sealed[0].is_due(self):
            interludes.resume(self)
            self.take_stock()

    def finish(self, outcome: str) -> None:
        if outcome == "won":
            objectives.record(self)
        super().finish(outcome)
