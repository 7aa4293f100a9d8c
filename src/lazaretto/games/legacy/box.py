"""Everything in the Legacy box, sealed or not."""

from typing import Any, Final

from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.play.actions import GIVE, TAKE, TREAT
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy.characters import CIVILIAN, FIRST_CHARACTERS
from lazaretto.games.legacy.events import FUNDED, UNFUNDED
from lazaretto.games.legacy.geography import BOARD, REGION_IDS
from lazaretto.games.legacy.module import PIECES, Module
from lazaretto.games.legacy.modules import (
    allies,
    carriers,
    newcomers,
    recovery,
    rescues,
    rumours,
    ship,
    structures,
    tides,
    watches,
)
from lazaretto.games.legacy.objectives import OPEN_GOALS, Goal
from lazaretto.games.legacy.scars import SCARS
from lazaretto.games.legacy.travel import CHARTER, DIRECT, DRIVE
from lazaretto.games.legacy.upgrades import UPGRADES
from lazaretto.games.pandemic.research import BUILD, CURE
from lazaretto.games.pandemic.travel import SHUTTLE

MODULES: Final[list[Module]] = [
    *ship.MODULES,
    *rumours.MODULES,
    *structures.MODULES,
    *tides.MODULES,
    *recovery.MODULES,
    *carriers.MODULES,
    *watches.MODULES,
    *rescues.MODULES,
    *allies.MODULES,
]
GOALS: Final[list[Goal]] = [
    *OPEN_GOALS,
    *ship.GOALS,
    *rumours.GOALS,
    *structures.GOALS,
    *tides.GOALS,
    *recovery.GOALS,
    *carriers.GOALS,
    *watches.GOALS,
    *rescues.GOALS,
]
ROLES: Final[list[Trait[Any]]] = [*FIRST_CHARACTERS, CIVILIAN, *newcomers.CHARACTERS]
FIGURES: Final = Figures(levels={"standard": 5})
BOX: Final = Box(
    BOARD,
    Contents(
        roles=tuple(ROLES),
        events=tuple(FUNDED),
        actions=(DRIVE, DIRECT, CHARTER, SHUTTLE, BUILD, TREAT, GIVE, TAKE, CURE),
    ),
    FIGURES,
    {
        "scar": [scar.kind for scar in SCARS],
        "upgrade": [upgrade.id for upgrade in UPGRADES],
        "sticker": [event.id for event in UNFUNDED],
        "module": [module.id for module in MODULES],
        "goal": [goal.id for goal in GOALS],
        "piece": [piece.id for piece in PIECES],
        "region": REGION_IDS,
    },
)
