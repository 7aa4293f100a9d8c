"""The usual way of doing what a map game may do differently. Each game's state extends this."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import Cities, City, Colour, Tag
from lazaretto.engine.rng import Rng
from lazaretto.engine.windows import CONTINUE
from lazaretto.games.cities import knowledge, terms
from lazaretto.games.cities.play import events, outbreaks, turn, windows
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import city_numbered


class StandardState(CityState):
    def determinize(self, seat: i64, rng: Rng) -> CityState:
        twin = self.copy()
        knowledge.redeal_hidden(twin, seat, rng)
        return twin

    def vocabulary(self) -> list[Action[Any]]:
        known: list[Action[Any]] = [turn.END, CONTINUE, windows.DISCARD, events.PLAY]
        known += self.box.actions
        for pawn in self.pawns:
            known += pawn.powers.actions
        for role in self.box.roles:
            known += role.actions + role.anytime
        return known

    def infect(self, city: City, colour: Colour, source: Tag) -> None:
        if not outbreaks.prevented(self, city, colour):
            outbreaks.land(self, city, colour, source)

    def next_outbreak(self, colour: Colour) -> None:
        outbreaks.start(self, city_numbered(self.queue[0]), colour)

    def break_out(self, city: City, colour: Colour) -> None:
        outbreaks.raise_marker(self, city, colour)
        self.spread(self.board.links(city), colour)

    def spread(self, cities: Cities, colour: Colour) -> None:
        self.push(outbreaks.Spread(cities, colour, terms.FROM_OUTBREAK))

    def offer_anytime(self, seat: i64, out: list[Move]) -> None:
        events.offer_events(self, seat, out, False)
        for action in self.pawns[seat].powers.anytime:
            action.offer(self, seat, out)
