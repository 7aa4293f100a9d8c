"""What every map game's view holds, as a row of numbers."""

from typing import TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import count, lowest, rest
from lazaretto.engine.observing import ObservationRow, Observer, ViewPath
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import PHASES, CityState
from lazaretto.games.cities.terms import CARD, USED

S = TypeVar("S", bound=CityState)


class PawnEntries:
    def __init__(self, state: CityState, path: ViewPath) -> None:
        words = state.lexicon().words
        self.role = path.at("role")
        self.city = path.at("city").of_words(words["city"])
        self.size = path.at("hand").entry
        self.cities = path.at("hand").of_words(words["city"])
        self.events = path.at("hand").of_words(words["event"])
        self.shown = path.at("shown").of_words(words["city"])
        self.stored = path.at("stored").of_words(words["card"])


class CityObserver(Observer[S]):
    def __init__(self, state: CityState, root: ViewPath) -> None:
        super().__init__(root)
        words, colours = state.lexicon().words, state.box.colour_ids
        cities, cards, infections = words["city"], words["card"], words["infection-card"]
        self._actions = root.at("actions").entry
        self._outbreaks = root.at("outbreaks").entry
        self._epidemics = root.at("epidemics").entry
        self._rate = root.at("rate").entry
        self._turns_left = root.at("turns_left").entry
        self._player_deck = root.at("player_deck").entry
        self._infection_deck = root.at("infection_deck").entry
        self._cubes = [root.at("cubes").of_keys(cities, colour) for colour in colours]
        self._supply = root.at("supply").of_keys(colours)
        self._pawns = [PawnEntries(state, path) for path in root.at("players").items()]
        self._player_discard = root.at("player_discard").of_words(cards)
        self._infection_discard = root.at("infection_discard").of_words(infections)
        self._waiting = root.at("waiting").of_words(words["event"])
        self._used = root.at("used")
        self._chain = root.at("chain").of_words(cities)
        self._queue = root.at("queue").of_words(cities)
        self._unseen = root.at("known.unseen").of_words(cards)
        self._unseen_events = root.at("known.unseen").of_words(words["event"])
        self._boxed = root.at("known.boxed").entry
        self._player_top = root.at("known.player_top")
        self._layers = [path.of_words(infections) for path in root.at("known.infection_layers").items()]
        piles = root.at("known.player_piles").items()
        self._pile_sizes = [path.at("size").entry for path in piles]
        self._pile_epidemics = [path.at("epidemics").entry for path in piles]

    def phase(self, state: S) -> str:
        return PHASES[state.phase]

    def cures(self, state: S) -> i64:
        return count(state.cured)

    def write_table(self, state: S, seat: i64, row: ObservationRow) -> None:
        row.put(self._actions, state.actions)
        row.put(self._outbreaks, state.outbreaks)
        row.put(self._epidemics, state.epidemics)
        row.put(self._rate, state.rate())
        row.mark_set(self._waiting, state.waiting)
        if state.used:
            row.data(self._used, USED.write(state.lexicon(), state.used))
        row.mark_set(self._chain, state.chain)
        row.count_pile(self._queue, state.queue)
        for colour in state.box.colours:
            row.put(self._supply[colour], state.supply(colour))
            entries, cubes = self._cubes[colour], state.cubes[colour]
            cities = cubes.one
            while cities:
                row.put(entries[lowest(cities)], cubes.at(lowest(cities)))
                cities = rest(cities)
        for pawn in state.pawns:
            self._write_pawn(state, seat, pawn, row)
        self._write_decks(state, seat, row)

    def _write_pawn(self, state: S, seat: i64, pawn: Pawn, row: ObservationRow) -> None:
        entries = self._pawns[pawn.seat]
        row.word(entries.role, pawn.powers.role.id)
        row.mark(entries.city, pawn.city)
        row.mark(entries.stored, pawn.stored)
        row.put(entries.size, pawn.size())
        if knowledge.sees_hand(state, seat, pawn, 0):
            row.mark_set(entries.cities, pawn.hand)
            row.mark_set(entries.events, pawn.events)
        else:
            row.mark_set(entries.shown, knowledge.shown_to(state, seat, pawn))

    def _write_decks(self, state: S, seat: i64, row: ObservationRow) -> None:
        deck = state.player_deck
        row.put(self._player_deck, deck.size())
        row.put(self._turns_left, deck.size() // 2)
        row.put(self._infection_deck, state.infection_deck.size())
        row.count_pile(self._player_discard, state.player_discard)
        row.count_pile(self._infection_discard, state.infection_discard)
        if state.hidden_hands:
            row.count_pile(self._unseen, bytes(knowledge.unseen(state, seat, 0)))
        else:  # The same, without sorting. Epidemics have no entry there.
            row.count_pile(self._unseen, deck.cards[deck.seen :])
            row.mark_set(self._unseen_events, state.boxed)
        row.put(self._boxed, count(state.boxed))
        if deck.seen:
            row.data(self._player_top, CARD.write_pile(state.lexicon(), deck.cards[: deck.seen]))
        for entries, layer in zip(self._layers, state.infection_deck.layers()):  # noqa: B905 (compiles to a loop)
            row.count_pile(entries, layer)
        for place, pile in enumerate(deck.layers()):
            if place < len(self._pile_sizes):
                row.put(self._pile_sizes[place], len(pile))
                row.put(self._pile_epidemics[place], knowledge.epidemics_in(pile))
