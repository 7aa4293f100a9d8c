"""Reads the keys that the map games' positions share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lazaretto.engine import validation
from lazaretto.engine.bits import count, members, minus, set_of
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE, City, Colour, Events
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.decks import Deck
from lazaretto.games.cities.formats import card_reader, piles
from lazaretto.games.cities.formats.card_reader import CardReader
from lazaretto.games.cities.play import decks_only, turn
from lazaretto.games.cities.state import (
    ACTING,
    PHASES,
    CityState,
)
from lazaretto.games.cities.terms import CARD, CITIES, CITY, COLOUR, EVENTS, USED

if TYPE_CHECKING:
    from lazaretto.games.cities.base_rules import CityRules

MOST_ACTIONS = 20
_KNOWN_KEYS = ("infection_layers", "player_piles", "player_seen")


def read_table(rules: CityRules[Any], state: CityState, data: Data, resuming: bool) -> None:
    lexicon = state.lexicon()
    phase = validation.choice(data.get("phase"), "phase", "phase", PHASES) if resuming else PHASES[ACTING]
    state.phase = PHASES.index(phase)
    last = state.box.last_outbreak - (0 if resuming else 1)
    state.outbreaks = validation.whole(data.get("outbreaks", 0), "outbreaks", 0, last)
    most = 99 if resuming else state.box.most_epidemics
    state.epidemics = validation.whole(data.get("epidemics", 0), "epidemics", 0, most)
    state.shuffles = validation.whole(data.get("shuffles", state.epidemics + 1), "shuffles", 0, 9999)
    state.used = USED.read(lexicon, data.get("used"), "used")
    state.waiting = EVENTS.read(lexicon, data.get("waiting"), "waiting")
    for event in members(state.waiting):
        if state.box.events[event].infection_cards == NONE and not state.box.events[event].fewer_cards:
            raise InvalidInput("waiting", "event-never-waits", event=state.box.events[event].id)
    state.shown = CITIES.read(lexicon, data.get("shown"), "shown")
    state.chain = CITIES.read(lexicon, data.get("chain"), "chain")
    state.queue = bytes(
        CITY.read(lexicon, city, "queue") for city in validation.listed(data.get("queue"), "queue")
    )
    _read_cubes(state, data.get("cubes"), CITY_CUBES + (1 if resuming else 0))
    rules.read_board(state, data, resuming)
    _read_rules_in_force(state, data.get("in_force"))
    cards = CardReader(state, CARD)
    state.resolved = cards.resolved(data.get("resolved"), "resolved")
    rules.read_cards(state, data, cards)
    _read_players(rules, state, data["players"], cards, placing=phase == "setup" or decks_only.chosen(state))
    _read_decks(rules, state, data, cards)
    actions = data["actions"] if "actions" in data else turn.full_turn(state)
    state.actions = validation.whole(actions, "actions", 0, MOST_ACTIONS)
    if not resuming:
        state.push(turn.Actions())
        if state.hidden_hands:
            knowledge.show_takeable(state)


def _read_cubes(state: CityState, raw: object, most: int) -> None:
    lexicon = state.lexicon()
    named: set[tuple[City, Colour]] = set()
    for city_name, colours in validation.mapping(raw, "cubes").items():
        city = CITY.read(lexicon, city_name, "cubes")
        place = f"cubes.{state.board.ids[city]}"
        for colour_name, number in validation.mapping(colours, place).items():
            colour = COLOUR.read(lexicon, colour_name, place)
            if (city, colour) in named:
                raise InvalidInput(place, "named-twice", what="colour", value=state.colour_id(colour))
            named.add((city, colour))
            state.set_cubes(
                city, colour, validation.whole(number, f"{place}.{state.colour_id(colour)}", 0, most)
            )
    for colour, name in state.box.named_colours:
        if state.supply(colour) < 0:
            total, limit = state.cubes[colour].total, state.box.supplies[colour]
            raise InvalidInput("cubes", "too-many-cubes", colour=name, count=total, limit=limit)


def _read_rules_in_force(state: CityState, raw: object) -> None:
    rules = {rule.id: rule for rule in state.box.lasting_rules}
    for name in validation.listed(raw, "in_force"):
        state.put_in_force(rules[validation.choice(name, "in_force", "card", rules)])


def _read_players(
    rules: CityRules[Any], state: CityState, raw: Sequence[object], cards: CardReader, placing: bool
) -> None:
    players = [validation.keyed(one, f"players[{seat}]", rules.player_keys) for seat, one in enumerate(raw)]
    roles = rules.read_roles([player.get("role") for player in players], "players[{}].role", state)
    state.pawns = [rules.new_pawn(state, seat, role) for seat, role in enumerate(roles)]
    for pawn, player in zip(state.pawns, players, strict=True):
        field = f"players[{pawn.seat}]"
        if not placing:
            validation.required(player, "role", field)
            validation.required(player, "city", field)
        if "city" in player:
            pawn.city = CITY.read(state.lexicon(), player["city"], f"{field}.city")
        for card in cards.cards(player.get("hand"), f"{field}.hand"):
            pawn.add(card)
        if state.hidden_hands:
            pawn.received = CITIES.read(state.lexicon(), player.get("received"), f"{field}.received")
            pawn.spent = CITIES.read(state.lexicon(), player.get("spent"), f"{field}.spent")
        rules.read_pawn(state, pawn, player, field, cards)


def _read_decks(rules: CityRules[Any], state: CityState, data: Data, cards: CardReader) -> None:
    known = validation.keyed(data.get("known"), "known", _KNOWN_KEYS)
    card_reader.infection_cards(state, data, known)
    state.player_discard = bytes(cards.cards(data.get("player_discard"), "player_discard"))
    boxed = [cards.card(event, "boxed") for event in EVENTS.write(state.lexicon(), _boxed(state, data))]
    on_offer = rules.events_on_offer(state)
    if "player_deck" not in data and state.difficulty is not None:
        unnamed = members(cards.unnamed_events(on_offer))
        cards.rng.shuffle(unnamed)
        named = count(on_offer) - len(unnamed) - len(boxed)
        in_deck = set_of(unnamed[: max(0, rules.events_dealt(state) - named)])
        epidemics = state.box.figures.levels[state.difficulty]
        state.player_deck = cards.rebuilt_deck(in_deck, rules.events_dealt(state), epidemics)
        left_out = minus(cards.unnamed_events(on_offer), in_deck)
    else:
        seen = validation.whole(known.get("player_seen", 0), "known.player_seen", 0, 99)
        state.player_deck = cards.deck(data.get("player_deck"), "player_deck")
        if not card_reader.is_layered(data.get("player_deck")):
            state.player_deck = _in_piles(rules, state, known)
        state.player_deck = state.player_deck.with_top_seen(seen)
        left_out = cards.unnamed_events(on_offer)
    if state.box.events_unseen:
        state.boxed = _boxed(state, data) if "boxed" in data else left_out


def _in_piles(rules: CityRules[Any], state: CityState, known: Data) -> Deck:
    typed, level = state.player_deck, rules.level(state)
    first = (
        piles.first_piles(state, rules.events_dealt(state), state.box.figures.levels[level]) if level else []
    )
    deck = card_reader.player_piles(typed, known, [size + 1 for size in first])
    # A level that is only inferred counts if the deck bears it out.
    return deck if state.difficulty or "player_piles" in known or piles.is_real(deck) else typed


def _boxed(state: CityState, data: Data) -> Events:
    return EVENTS.read(state.lexicon(), data.get("boxed"), "boxed")
