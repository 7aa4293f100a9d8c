"""A map game's table as data: the keys of a position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lazaretto.engine.bits import members
from lazaretto.engine.definition import Data
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import PHASES, CityState
from lazaretto.games.cities.terms import CARD, CITIES, CITY, EVENTS, INFECTION, USED

if TYPE_CHECKING:
    from lazaretto.games.cities.base_rules import CityRules


def write_public(state: CityState) -> Data:
    lexicon = state.lexicon()
    cubes: dict[str, dict[str, int]] = {}
    for city in members(state.infected()):
        cubes[state.board.ids[city]] = {
            state.colour_id(colour): state.cubes_at(city, colour)
            for colour in state.box.colours
            if state.cubes_at(city, colour)
        }
    data: Data = {
        "phase": PHASES[state.phase],
        "actions": state.actions,
        "cubes": cubes,
        "outbreaks": state.outbreaks,
        "epidemics": state.epidemics,
        "player_discard": CARD.write_pile(lexicon, state.player_discard),
        "infection_discard": INFECTION.write_pile(lexicon, state.infection_discard),
        "waiting": EVENTS.write(lexicon, state.waiting),
        "used": sorted(USED.write(lexicon, state.used)),
        "shuffles": state.shuffles,
    }
    box = state.box
    if box.special_epidemics or box.drawn_effects:
        data["resolved"] = CARD.write_pile(lexicon, state.resolved)
    if box.lasting_rules:
        data["in_force"] = [rule.id for rule in state.table_rules if rule in box.lasting_rules]
    return data


def write_pawn(state: CityState, pawn: Pawn) -> Data:
    data: Data = {"role": pawn.powers.role.id or None, "city": CITY.write(state.lexicon(), pawn.city)}
    if state.hidden_hands:
        data["received"] = CITIES.write(state.lexicon(), pawn.received)
        data["spent"] = CITIES.write(state.lexicon(), pawn.spent)
    return data


def write_hidden(rules: CityRules[Any], state: CityState) -> Data:
    lexicon = state.lexicon()
    players = [rules.write_pawn(state, pawn) for pawn in state.pawns]
    for pawn in state.pawns:
        players[pawn.seat]["hand"] = CARD.write_all(lexicon, pawn.cards())
    data: Data = {
        "players": players,
        "player_deck": CARD.write_pile(lexicon, state.player_deck.cards),
        "infection_deck": INFECTION.write_pile(lexicon, state.infection_deck.cards),
        "known": {
            "infection_layers": [len(layer) for layer in state.infection_deck.layers()],
            "player_piles": [len(layer) for layer in state.player_deck.layers()],
            "player_seen": state.player_deck.seen,
        },
    }
    if state.box.events_unseen:
        data["boxed"] = EVENTS.write(lexicon, state.boxed)
    if state.hidden_hands:
        data["shown"] = CITIES.write(lexicon, state.shown)
    return data


def write_resume(state: CityState) -> Data:
    lexicon = state.lexicon()
    return {
        "chain": CITIES.write(lexicon, state.chain),
        "queue": CITY.write_pile(lexicon, state.queue),
    }
