# uncompiled: cold code
"""Where the pawns, markers and dice are, and how each fact moves them: see `Rules.pieces`."""

from lazaretto.engine.definition import Pieces
from lazaretto.engine.facts import Fact
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import EVERY_REGION


def pieces(state: CureState) -> Pieces:
    found: Pieces = {("track",): state.track, ("outbreaks",): state.outbreaks}
    found |= {("pawn", seat, str(region)): 1 for seat, region in enumerate(state.pawns)}
    return found | {("dice", str(region)): total(state.places[region]) for region in EVERY_REGION}


def moved_by(fact: Fact) -> Pieces:
    origin, end = str(fact.get("from")), str(fact.get("to"))
    match fact["kind"]:
        case "moved" if origin != end:
            return {("pawn", fact["seat"], origin): -1, ("pawn", fact["seat"], end): 1}
        case "die-landed" | "dice-moved":
            dice = fact.get("count", 1)
            return {
                ("dice", place): sign * dice for place, sign in ((origin, -1), (end, 1)) if place.isdigit()
            }
        case "biohazard":
            return {("track",): 1}
        case "outbreak":
            return {("outbreaks",): 1}
    return {}
