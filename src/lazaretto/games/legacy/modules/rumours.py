"""Rumours, which keep the sick from their doctors."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE, Cities, City
from lazaretto.games.cities.components.decks import cities_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.legacy.geography import whole_regions
from lazaretto.games.legacy.module import CityPiece, CountPiece, Errand, ErrandGoal, Module
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

RUMOUR: Final = CityPiece("rumour", "bad")
REFUTED: Final = CountPiece("refuted", "good")
MAST: Final = CityPiece("mast", "good")
_FIRST_RUMOURS: Final = 4


def refute(state: LegacyTable, cities: Cities) -> None:
    for city in members(common(cities, RUMOUR.get(state))):
        RUMOUR.remove(state, city)
        REFUTED.add_one(state)


class Rumours(Module):
    def __init__(self) -> None:
        super().__init__("rumours", [RUMOUR, REFUTED], [REFUTE])
        self.strict = True

    def start(self, state: LegacyTable) -> None:
        for city in cities_in(state.infection_discard[:_FIRST_RUMOURS]):
            self.whisper(state, city)

    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        self.whisper(state, city)

    def whisper(self, state: LegacyTable, city: City) -> None:
        if not has(union(RUMOUR.get(state), whole_regions(MAST.get(state))), city):
            RUMOUR.place(state, city)

    def forbids(self, state: LegacyTable, pawn: Pawn, move: Move) -> str:
        if move.action.verb == "treat" and has(
            RUMOUR.get(state), pawn.city if move.city == NONE else move.city
        ):
            return "rumour-in-the-way"
        return ""

    def progress(self, state: LegacyTable) -> float:
        return -0.8 * float(count(common(RUMOUR.get(state), state.infected())))


class Refute(Errand):
    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return RUMOUR.get(state)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        refute(state, only(pawn.city))


REFUTE: Final = Refute("refute")
MODULES: Final[list[Module]] = [Rumours()]
GOALS: Final[list[Goal]] = [ErrandGoal("refute", 9, 3.0, "rumours", REFUTED, REFUTE)]
