"""What a seat sees of a map game, and hidden cards that agree with it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING, Any

from lazaretto.engine.bits import count
from lazaretto.engine.definition import Data
from lazaretto.engine.facts import Fact
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.decks import in_order
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CITIES, INFECTION

if TYPE_CHECKING:
    from lazaretto.games.cities.base_rules import CityRules


def write_seen(rules: CityRules[Any], state: CityState, seat: int | None, face_up: int) -> Data:
    deck = state.player_deck
    viewer = NONE if seat is None else seat
    return {
        "players": [_seen_pawn(rules, state, pawn, viewer, face_up) for pawn in state.pawns],
        "player_deck": deck.size(),
        "infection_deck": state.infection_deck.size(),
        "known": _known(state, viewer, face_up),
        "supply": {name: state.supply(colour) for colour, name in state.box.named_colours},
        "rate": state.rate(),
        "turns_left": deck.size() // 2,
    }


def _known(state: CityState, viewer: int, face_up: int) -> Data:
    lexicon, deck = state.lexicon(), state.player_deck
    known: Data = {
        "infection_layers": [
            INFECTION.write_all(lexicon, in_order(layer)) for layer in state.infection_deck.layers()
        ],
        "player_piles": [
            {"size": len(layer), "epidemics": knowledge.epidemics_in(layer)} for layer in deck.layers()
        ],
        "player_top": CARD.write_pile(lexicon, deck.cards[: deck.seen]),
        "unseen": CARD.write_all(lexicon, knowledge.unseen(state, viewer, face_up)),
        "boxed": count(state.boxed),
    }
    if state.box.special_epidemics:
        known["unseen_epidemics"] = CARD.write_all(lexicon, knowledge.unseen_epidemics(state))
    if state.box.drawn_effects:
        known["unseen_effects"] = CARD.write_all(lexicon, knowledge.unseen_drawn_effects(state))
    return known


def _seen_pawn(rules: CityRules[Any], state: CityState, pawn: Pawn, viewer: int, face_up: int) -> Data:
    lexicon = state.lexicon()
    open_hand = knowledge.sees_hand(state, viewer, pawn, face_up)
    data = rules.write_pawn(state, pawn)
    data["hand"] = CARD.write_all(lexicon, pawn.cards()) if open_hand else pawn.size()
    data["shown"] = CITIES.write(lexicon, 0 if open_hand else knowledge.shown_to(state, viewer, pawn))
    data["hand_limit"] = pawn.powers.hand_limit
    data["cure_needs"] = {name: state.cure_needs(pawn, colour) for colour, name in state.box.named_colours}
    return data


def visible(state: CityState, facts: list[Fact], seat: int | None, face_up: int) -> list[Fact]:
    viewer = NONE if seat is None else seat
    seen = [pawn.seat for pawn in state.pawns if knowledge.sees_hand(state, viewer, pawn, face_up)]
    public = {"epidemic", *(card.id for card in state.box.effects.values())}
    return [
        fact | {"card": None}
        if fact["kind"] == "card-drawn" and fact.get("card") not in public and fact.get("seat") not in seen
        else fact
        for fact in facts
    ]


def fill_hidden(rules: CityRules[Any], view: Mapping[str, Any]) -> Data:
    known = view["known"]
    pool = list(known["unseen"])
    boxed = [pool.pop() for _ in range(known["boxed"])]  # events sort last
    players = []
    for player in view["players"]:
        hand = player["hand"]
        if not isinstance(hand, list):
            hand = player["shown"] + [pool.pop() for _ in range(hand - len(player["shown"]))]
        players.append({key: player.get(key) for key in rules.player_keys} | {"hand": hand})
    pool += known.get("unseen_effects", [])
    epidemics = chain(known.get("unseen_epidemics", []), repeat("epidemic"))
    deck = list(known["player_top"])
    for pile in known["player_piles"][len(deck) :]:
        deck += islice(epidemics, pile["epidemics"])
        deck += [pool.pop() for _ in range(pile["size"] - pile["epidemics"])]
    return {
        "players": players,
        "player_deck": deck,
        "infection_deck": [city for layer in known["infection_layers"] for city in layer],
        "boxed": boxed,
        "shown": [card for player in view["players"] for card in player["shown"]],
        "known": {
            "infection_layers": [len(layer) for layer in known["infection_layers"]],
            "player_piles": [pile["size"] for pile in known["player_piles"]],
            "player_seen": len(known["player_top"]),
        },
    }
