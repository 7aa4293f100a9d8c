"""Virulent Strain: a pawn may have to treat before it can leave."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.expansions.tactics import TRY, USUAL, Bounds, Tactics
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.pandemic.expansions.virulent_strain import continuing
from lazaretto.games.pandemic.expansions.virulent_strain.strain import STRAIN
from lazaretto.games.pandemic.state import PandemicState

_FREEING_VERBS: Final = ["treat", "sample", "purge", "dispense", "quarantine"]
_FREEING_EVENTS: Final = [
    "remote-treatment",
    "mobile-hospital",
    "rapid-vaccine-deployment",
    "local-initiative",
    "new-assignment",
]


class StrainTactics(Tactics):
    def useful_events(self, state: PandemicState) -> list[str]:
        return _FREEING_EVENTS

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        frees = move.action.verb in _FREEING_VERBS and move.colour in (NONE, STRAIN.get(state))
        return TRY if frees and self.needs_removals(aim, state) else USUAL

    def needs_removals(self, aim: Bounds, state: PandemicState) -> bool:
        return continuing.GOVERNMENT_INTERFERENCE in state.table_rules


TACTICS: Final = StrainTactics(["virulent-strain"])
