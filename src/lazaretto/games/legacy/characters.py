"""The five characters that a campaign starts with, and the Civilian."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.pandemic.roles import DISPATCHER, MEDIC, RESEARCHER, SCIENTIST


class Generalist(Trait[LegacyTable]):
    def action_bonus(self, state: LegacyTable, pawn: Pawn) -> i64:
        return 1


GENERALIST: Final = Generalist("generalist")
CIVILIAN: Final[Trait[Any]] = Trait("civilian")
FIRST_CHARACTERS: Final[list[Trait[Any]]] = [DISPATCHER, GENERALIST, MEDIC, RESEARCHER, SCIENTIST]


def upgrade_slots(role: str) -> int:
    return 0 if role == CIVILIAN.id else 4 if role == GENERALIST.id else 2
