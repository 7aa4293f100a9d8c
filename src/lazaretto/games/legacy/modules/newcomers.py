"""Characters who join during a campaign."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, only
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import ONCE
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy.modules.rumours import refute
from lazaretto.games.legacy.modules.ship import PORTS, Voyage
from lazaretto.games.legacy.modules.structures import Construct
from lazaretto.games.legacy.table import LegacyTable

_SAILED: Final = ONCE.of("sail")


class Sail(Voyage):
    def reach(self, state: LegacyTable, port: City) -> Cities:
        return NO_CITIES if state.has_used(_SAILED) else PORTS

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        state.use(_SAILED)
        super().perform(state, pawn, move)


class Correspondent(Trait[LegacyTable]):
    def gives_afar(self) -> bool:
        return True

    def entered(self, state: LegacyTable, pawn: Pawn) -> None:
        refute(state, only(pawn.city))


class Quartermaster(Trait[LegacyTable]):
    def hand_bonus(self) -> i64:
        return 1

    def waives_card(self, action: Action[Any]) -> bool:
        return isinstance(action, Construct)


class Surgeon(Trait[LegacyTable]):
    def protects(self, state: LegacyTable, pawn: Pawn, city: City, colour: Colour) -> bool:
        return city == pawn.city

    def cure_discount(self, state: LegacyTable, pawn: Pawn, colour: Colour) -> i64:
        here = pawn.city >= 0 and has(common(PORTS, state.board.coloured(colour)), pawn.city)
        return 1 if here else 0


CHARACTERS: Final[list[Trait[Any]]] = [
    Trait("harbourmaster", [Sail("sail")]),
    Correspondent("correspondent"),
    Quartermaster("quartermaster"),
    Surgeon("surgeon"),
]
