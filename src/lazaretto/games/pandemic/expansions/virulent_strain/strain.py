"""Which disease is the strain, and what all its cards share."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.chance import ChanceQuestion
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import NO_COLOUR, NONE, Colour
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.state import EFFECT_STREAM
from lazaretto.games.cities.terms import COLOUR
from lazaretto.games.cities.traits import EffectCard, Trait
from lazaretto.games.pandemic.expansions.mutation.purple import PurpleDisease, purple
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.state import PandemicState

STRAIN: Final[Slot[Colour]] = Slot(NO_COLOUR)
STRAIN_CHOSEN: Final = FactKind("strain-chosen", {"colour": COLOUR})
STRAIN_EFFECT: Final = FactKind("strain-effect", {"colour": COLOUR})
_TIE: Final = ChanceQuestion("strain", COLOUR)
_TIE_USE: Final[i64] = 1  # of the stream, apart from the deal


def candidates(state: PandemicState) -> list[Colour]:
    """The diseases that can become the strain."""
    mild = any(isinstance(rule, PurpleDisease) and not rule.virulent for rule in state.table_rules)
    return [colour for colour in state.box.colours if not (mild and colour == purple(state))]


def leaders(state: PandemicState) -> list[Colour]:
    """Those of them with the most cubes on the board."""
    colours = candidates(state)
    most = max([state.cubes[colour].total for colour in colours])
    return [colour for colour in colours if state.cubes[colour].total == most]


def _choose(state: PandemicState) -> None:
    tied = leaders(state)
    colour = chance.draw_lot(state, _TIE, tied, Rng(state.seed, EFFECT_STREAM, _TIE_USE))
    STRAIN.set(state, colour)
    state.emit(STRAIN_CHOSEN, colour)


class StrainCard(EffectCard[PandemicState]):
    def affect(self, state: PandemicState, strain: Colour) -> None:
        raise NotImplementedError

    def resolve(self, state: PandemicState) -> None:
        if STRAIN.get(state) == NONE:
            _choose(state)
        self.affect(state, STRAIN.get(state))


class ContinuingCard(StrainCard):
    def __init__(self, rule: Trait[Any]) -> None:
        super().__init__(rule.id)
        self.rule = rule

    def affect(self, state: PandemicState, strain: Colour) -> None:
        assert self.rule is not None
        state.put_in_force(self.rule)
        state.emit(STRAIN_EFFECT, strain)
        state.qualify("cause", self.cause())
