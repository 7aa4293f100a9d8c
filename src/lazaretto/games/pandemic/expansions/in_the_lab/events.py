"""The three lasting events."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count
from lazaretto.engine.pieces import City, Colour
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.pandemic.expansions.lasting import LastingRule, RoundRule
from lazaretto.games.pandemic.state import PandemicState


class ImprovedSanitation(RoundRule):
    def treat_bonus(self) -> i64:
        return 1


class InfectionZoneBan(RoundRule):
    def protects(self, state: PandemicState, pawn: Pawn, city: City, colour: Colour) -> bool:
        """A full city gets nothing from an outbreak."""
        spreading = count(state.chain) > len(state.queue)
        return spreading and state.cubes_at(city, colour) == CITY_CUBES


class SequencingBreakthrough(LastingRule):
    def cure_discount(self, state: PandemicState, pawn: Pawn, colour: Colour) -> i64:
        return 1

    def disease_cured(self, state: PandemicState, pawn: Pawn, colour: Colour) -> None:
        if self in state.table_rules:
            self.end(state)


IMPROVED_SANITATION: Final = ImprovedSanitation("improved-sanitation")
INFECTION_ZONE_BAN: Final = InfectionZoneBan("infection-zone-ban")
SEQUENCING_BREAKTHROUGH: Final = SequencingBreakthrough("sequencing-breakthrough")
