# uncompiled: cold code
"""How near a hand is to the cures that do not simply take cards of their colour."""

from collections.abc import Sequence

from lazaretto.engine.bits import common, count
from lazaretto.engine.definition import Data
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.pandemic import cityless_cure
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.mixed_cures import MixedCurer
from lazaretto.games.pandemic.state import PandemicState


def unusual(state: PandemicState, pawn: Pawn, expansions: Sequence[Expansion]) -> Data:
    """By colour, `held` and `needed`. The hand can pay exactly when `held` reaches `needed`."""
    found: Data = {}
    role = pawn.powers.role
    for colour, name in state.box.named_colours:
        cards = state.board.coloured(colour)
        spared = sum(expansion.cards_spared(state, pawn, colour) for expansion in expansions)
        if not cards:
            infected = cityless_cure.infected_needed(state, colour)
            needed = max(state.cure_needs(pawn, colour) - spared, infected, 1)
            lacking = max(infected - cityless_cure.infected_held(state, pawn, colour), 0)
            held = min(count(pawn.hand), needed - lacking)
        elif isinstance(role, MixedCurer):
            held, needed = role.progress(state, pawn, colour)
        elif spared:
            held, needed = count(common(pawn.hand, cards)), max(state.cure_needs(pawn, colour) - spared, 1)
        else:
            continue
        found[name] = {"held": held, "needed": needed}
    return found
