"""Help that the story gives, most of it at a price."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.pieces import Cities, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.legacy.module import Module
from lazaretto.games.legacy.modules.ship import PORTS
from lazaretto.games.legacy.table import LegacyTable


class Ally(Module):
    def progress(self, state: LegacyTable) -> float:
        return 0.0  # no move changes it


class Warehouses(Ally):
    def hand_bonus(self) -> i64:
        return 1


class AllHands(Ally):
    def action_bonus(self, state: LegacyTable, pawn: Pawn) -> i64:
        return 1


class Helpers(Ally):
    """From certain cities, a treat clears its colour."""

    def cities(self, state: LegacyTable) -> Cities:
        raise NotImplementedError

    def treats_all(self, state: LegacyTable, pawn: Pawn, colour: Colour) -> bool:
        return pawn.city >= 0 and has(self.cities(state), pawn.city)


class Committees(Helpers):
    def cities(self, state: LegacyTable) -> Cities:
        return state.panic.rioting


class Chlorine(Helpers):
    def cities(self, state: LegacyTable) -> Cities:
        return PORTS


MODULES: Final[list[Module]] = [
    Warehouses("warehouses", []),
    Committees("committees", []),
    Chlorine("chlorine", [], None, ["ports"]),
    AllHands("all-hands", []),
]
