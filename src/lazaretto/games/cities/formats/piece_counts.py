# uncompiled: cold code
"""Where the pawns, cards and cubes are, and how each fact moves them: see `Rules.pieces`."""

from lazaretto.engine.bits import count
from lazaretto.engine.definition import Pieces
from lazaretto.engine.facts import Fact
from lazaretto.games.cities.state import SETTING_UP, CityState


def pieces(state: CityState) -> Pieces | None:
    if state.phase == SETTING_UP:
        return None
    found: Pieces = {("deck",): state.player_deck.size(), ("outbreaks",): state.outbreaks}
    for pawn in state.pawns:
        found["pawn", pawn.seat, state.board.ids[pawn.city]] = 1
        found["hand", pawn.seat] = count(pawn.hand)
    return found | {("cubes", name): state.cubes[colour].total for colour, name in state.box.named_colours}


def moved_by(state: CityState, fact: Fact) -> Pieces | None:
    seat, colour = fact.get("seat"), fact.get("colour")
    city_cards = int(fact.get("card") in state.board.ids)
    match fact["kind"]:
        case "moved" if fact["from"] != fact["to"]:
            return {("pawn", seat, fact["from"]): -1, ("pawn", seat, fact["to"]): 1}
        case "card-drawn":
            return {("deck",): -1, ("hand", seat): city_cards}
        case "card-recovered":
            return {("hand", seat): city_cards}
        case "card-discarded" | "city-event-played":
            return {("hand", seat): -city_cards}
        case "card-given":
            return {("hand", seat): -city_cards, ("hand", fact["to"]): city_cards}
        case "cube-placed":
            return {("cubes", colour): 1}
        case "cubes-removed":
            return {("cubes", colour): -fact["count"]}
        case "patient-turned-away":
            return {("cubes", colour): -1}
        case "outbreak":
            return {("outbreaks",): fact.get("cost", 1)}
        case "character-lost":
            return None
    return {}
