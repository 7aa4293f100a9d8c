# uncompiled: cold code
"""What an expansion or a challenge tells the game."""

from collections.abc import Iterator, Mapping, Sequence

from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import Colour
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.pandemic.state import PandemicState


class Expansion:
    """One choice of the option `expansions` or `challenges`. Its methods are called only in games with it."""

    id: str
    option = "expansions"
    rank: int  # its place in menus and in the box: changing it changes deals
    contents = Contents()
    beside: Mapping[str, Contents] = {}  # what it adds only when that other one is chosen too
    includes: Sequence[str] = ()  # others that add nothing beside it
    keys: Sequence[str] = ()  # of a position
    player_keys: Sequence[str] = ()
    extra_actions = 0  # the most that it can add to a turn

    def write(self, state: PandemicState) -> Data:
        """Its `keys`. All are public."""
        return {}

    def read(self, state: PandemicState, data: Data, resuming: bool) -> None:
        """Cubes, stations and cures are read by then; rules in force and players are not."""

    def check(self, state: PandemicState) -> None:
        """Refuses a position whose parts do not agree, once all are read."""

    def write_pawn(self, state: PandemicState, pawn: Pawn) -> Data:
        return {}

    def read_pawn(self, state: PandemicState, pawn: Pawn, data: Data, field: str) -> None:
        pass

    def cards_spared(self, state: PandemicState, pawn: Pawn, colour: Colour) -> int:
        """The cards of that cure which the player could now pay for with something else."""
        return 0

    def limits(self, state: PandemicState) -> dict[str, int]:
        """Its figures, as a client is told them."""
        return {}

    def impossibilities(self, state: PandemicState) -> Iterator[InvalidInput]:
        return iter(())
