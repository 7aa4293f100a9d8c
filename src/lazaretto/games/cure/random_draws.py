"""Draws and rolls: from the seed, unless a position has fixed the next results."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.pieces import (
    Colour,
    Face,
)
from lazaretto.engine.rng import Rng
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import (
    nth,
    total,
)
from lazaretto.games.cure.terms import (
    BAG,
    Pips,
)

FIXED_FACE: Final = 16
_STRETCH: Final = 1000


def skip_ahead(state: CureState) -> None:
    """Starts every stream's next stretch, so that re-rolls never change the luck of later turns."""
    furthest: i64 = 0
    for use in state.uses:
        furthest = use if use > furthest else furthest
    start: int = (furthest // _STRETCH + 1) * _STRETCH
    state.uses = [start, start, start, start]


def stream(state: CureState, which: i64) -> Rng:
    """Chance for one throw or one draw, of however many dice."""
    uses = state.uses.copy()
    use: i64 = uses[which]
    uses[which] = use + 1
    state.uses = uses
    state.reveal()
    return Rng(state.seed, which, use)


def draw_die(state: CureState, rng: Rng) -> Colour:
    """The colour of a die from the bag, which still holds it."""
    fixed = state.fixed_draws
    if fixed and state.at(BAG, fixed[0]):
        state.fixed_draws = fixed[1:]
        return fixed[0]
    bag = state.places[BAG]
    return nth(bag, rng.below(total(bag)))


def roll_pips(state: CureState, colour: Colour, rng: Rng) -> Pips:
    fixed = state.fixed_rolls
    if fixed and fixed[0] < FIXED_FACE:
        state.fixed_rolls = fixed[1:]
        return Pips(fixed[0])
    return state.box.pips[colour][rng.below(6)]


def roll_face(state: CureState, rng: Rng) -> Face:
    faces = state.faces(state.turn)
    fixed = state.fixed_rolls
    if fixed and fixed[0] - FIXED_FACE in faces:
        state.fixed_rolls = fixed[1:]
        return Face(fixed[0] - FIXED_FACE)
    return faces[rng.below(6)]
