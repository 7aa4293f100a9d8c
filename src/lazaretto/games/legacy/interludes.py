"""The Legacy deck resuming in the middle of a game."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, count, has, union
from lazaretto.engine.pieces import Cities
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.module import Module
from lazaretto.games.legacy.objectives import Objective
from lazaretto.games.legacy.table import LegacyTable

TRIGGERS: Final = ["epidemic", "cure", "outbreak"]


class Interlude:
    """The rules that hold once so many of `trigger` have happened. `pieces` are values by slot."""

    def __init__(
        self,
        trigger: str,
        after: i64,
        modules: list[Module],
        objectives: list[Objective],
        pieces: dict[int, int],
        isolated: Cities,
    ) -> None:
        self.trigger = trigger
        self.after = after
        self.modules = modules
        self.objectives = objectives
        self.pieces = pieces
        self.isolated = isolated

    def is_due(self, state: LegacyTable) -> bool:
        if self.trigger == "epidemic":
            return state.epidemics >= self.after
        return (count(state.cured) if self.trigger == "cure" else state.outbreaks) >= self.after


def resume(state: LegacyTable) -> None:
    interlude = state.sealed[0]
    state.sealed = state.sealed[1:]
    state.resumed += 1
    state.reveal_secret()
    state.emit(terms.DECK_RESUMED)
    state.isolated = union(state.isolated, interlude.isolated)
    _replace_objectives(state, interlude.objectives)
    pieces = [0] * len(state.pieces)
    for module in interlude.modules:
        for piece in module.pieces:
            pieces[piece.slot] = interlude.pieces.get(piece.slot, state.pieces[piece.slot])
    state.pieces = pieces
    arriving = [module for module in interlude.modules if module not in state.modules]
    state.enact(interlude.modules)
    for module in arriving:
        module.start(state)


def _replace_objectives(state: LegacyTable, objectives: list[Objective]) -> None:
    met: i64 = 0
    for before, old in enumerate(state.objectives):
        for now, new in enumerate(objectives):
            if has(state.met, before) and new.goal is old.goal and new.wanted <= old.wanted:
                met = adding(met, now)
    state.objectives = objectives
    state.met = met
