# uncompiled: cold code
"""Pandemic's box, as it is sold and as options change it."""

import json
from functools import lru_cache
from pathlib import Path

from lazaretto.engine.definition import Data
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.play.actions import GIVE, TAKE, TREAT
from lazaretto.games.pandemic.events import EVENTS
from lazaretto.games.pandemic.research import BUILD, CURE
from lazaretto.games.pandemic.roles import ROLES
from lazaretto.games.pandemic.travel import CHARTER, DIRECT, DRIVE, SHUTTLE

CONTENTS = Contents(
    roles=tuple(ROLES),
    events=tuple(EVENTS),
    actions=(DRIVE, DIRECT, CHARTER, SHUTTLE, BUILD, TREAT, GIVE, TAKE, CURE),
)
FIGURES = Figures(
    levels={**Figures().levels, "legendary": 7},
    first_hands={**Figures().first_hands, 5: 2},
)
EVENTS_WITH_EXPANSIONS = {players: 2 * players for players in FIGURES.first_hands}


def world() -> Data:
    data: Data = json.loads(Path(__file__).with_name("world.json").read_text("utf-8"))
    return data


@lru_cache(maxsize=32)
def box_of(board: str | None, contents: Contents, figures: Figures) -> Box:
    """`board` is a checked one as JSON, or None for the world."""
    data = world() if board is None else json.loads(board)
    return Box(Board(data | {"start": figures.start or data["start"]}), contents, figures)
