# uncompiled: cold code
"""Finds the tactics by their files."""

from functools import cache
from importlib import import_module
from pathlib import Path

from lazaretto.bots.native.expansions.tactics import Tactics
from lazaretto.games.pandemic.expansions.registry import chosen
from lazaretto.games.pandemic.state import PandemicState


@cache
def _known() -> list[Tactics]:
    files = sorted(Path(__file__).parent.glob("*_tactics.py"))
    return [import_module(f"{__package__}.{path.stem}").TACTICS for path in files]


def tactics_for(state: PandemicState) -> list[Tactics]:
    ids = {expansion.id for expansion in chosen(state.options)}
    return [one for one in _known() if ids.intersection(one.expansions)]
