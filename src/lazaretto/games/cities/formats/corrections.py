# uncompiled: cold code
"""Correcting a map game, with all that is known of its decks kept."""

from collections.abc import Iterator
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any, cast

from lazaretto.engine.corrections import Corrector, Data, corrected, counts_changed
from lazaretto.engine.facts import Fact
from lazaretto.engine.state import State
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.formats import piles
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, EVENTS, INFECTION, is_epidemic

if TYPE_CHECKING:
    from lazaretto.games.cities.base_rules import CityRules

Layers = list[list[str]]
_PLAIN_EPIDEMIC = "epidemic"


def _cut(cards: list[str], sizes: list[int]) -> Layers:
    rest = iter(cards)
    return [list(islice(rest, size)) for size in sizes]


def _infection_layers(data: Data) -> Layers:
    return _cut(data["infection_deck"], data["known"]["infection_layers"])


def _player_places(data: Data) -> dict[str, Fact]:
    """Where each player card lies that is out of the deck, as the fact of its being put there."""
    places = {card: corrected("discard", card=card) for card in data["player_discard"]}
    for seat, player in enumerate(data["players"]):
        held = filter(None, [*player["hand"], player.get("stored")])
        places |= {card: corrected("hand", card=card, seat=seat) for card in held}
    return places


def _named_cards(data: Data) -> list[str]:
    return list(dict.fromkeys([*_player_places(data), *data.get("resolved", []), *data.get("in_force", [])]))


def _infection_places(data: Data) -> dict[str, object]:
    """A layer goes by its height, and the discards by 0."""
    layers = reversed(_infection_layers(data))
    places: dict[str, object] = {card: height for height, layer in enumerate(layers, 1) for card in layer}
    return places | dict.fromkeys(data["infection_discard"], 0)


class _PlayerDeck:
    """The piles of a snapshot's player deck. Only their sizes and epidemics are known, and the seen cards."""

    def __init__(self, state: CityState) -> None:
        data = state.snapshot()
        layers, seen = _cut(data["player_deck"], data["known"]["player_piles"]), data["known"]["player_seen"]
        self.state = state
        self.seen: list[str] = data["player_deck"][:seen]
        self.piles = layers[seen:]
        self.boxed: list[str] = data.get("boxed", [])

    def is_epidemic(self, card: str) -> bool:
        return is_epidemic(CARD.read(self.state.lexicon(), card, ""))

    def holder(self, card: str) -> list[str] | None:
        return next((cards for cards in (self.seen, *self.piles, self.boxed) if card in cards), None)

    def some_event(self) -> str | None:
        events = self.state.lexicon().words["event"]
        return next((card for pile in self.piles for card in pile if card in events), None)

    def nearest(self, epidemic: bool, start: int = 0) -> str | None:
        """Takes out the first card of that sort, from that pile down."""
        for pile in self.piles[start:]:
            for card in pile:
                if self.is_epidemic(card) == epidemic:
                    pile.remove(card)
                    return card
        return None

    def take(self, card: str, instead: str | None) -> None:
        """A card that was drawn after all: in place of another, or as one more from the top."""
        if card in self.boxed:  # then another event was left in the box
            other = self.some_event()
            self.boxed.remove(card)
            if other is None:
                self.put_back(instead)
                return
            self.boxed.append(other)
            card = other
        cards = self.holder(card)
        assert cards is not None
        if instead is None and cards is not self.seen:
            instead = self.nearest(epidemic=False)
        if card in cards:
            at = cards.index(card)
            cards[at : at + 1] = [] if instead is None else [instead]

    def put_back(self, card: str | None) -> None:
        """On top, where it starts a pile if the one below has not been touched."""
        if card is None:
            return
        state = self.state
        level = state.rules.level(state)
        dealt = cast("CityRules[Any]", state.rules).events_dealt(state)
        first = piles.first_piles(state, dealt, state.box.figures.levels[level]) if level else []
        borders = [0, *accumulate(size + 1 for size in reversed(first[1:]))]
        self.piles = [pile for pile in self.piles if pile]
        if sum(map(len, self.piles)) in borders:
            self.piles.insert(0, [])
        self.piles[0].append(card)

    def written(self, data: Data) -> Data:
        layers = [[card] for card in self.seen] + [pile for pile in self.piles if pile]
        known = {"player_piles": [len(layer) for layer in layers], "player_seen": len(self.seen)}
        deck: Data = {"player_deck": [card for layer in layers for card in layer]}
        deck |= {"boxed": self.boxed} if "boxed" in data else {}
        return data | deck | {"known": data["known"] | known}


class CityCorrector(Corrector):
    hidden_keys: tuple[str, ...] = ("player_deck", "boxed", "known", "sealed")
    itemised_keys = (
        "cubes",
        "player_discard",
        "infection_deck",
        "infection_discard",
        "city",
        "hand",
        "stored",
    )

    def draft(self, state: State) -> Data:
        layers = _infection_layers(state.snapshot())
        return super().draft(state) | {"infection_deck": [sorted(layer) for layer in layers]}

    def fit_decks(self, state: State, data: Data) -> Data:
        assert isinstance(state, CityState)
        before = state.snapshot()
        # Reading it without a player deck spells its cards our way.
        after = state.rules.restore(data | {"player_deck": [], "known": {}, "boxed": []}).snapshot()
        deck, old, new = _PlayerDeck(state), _named_cards(before), _named_cards(after)
        back = [card for card in old if card not in new and not deck.is_epidemic(card)]
        for card in new:
            cards = deck.holder(card)
            if cards is not None and deck.is_epidemic(card):
                cards[cards.index(card)] = self._spare_epidemic(state, deck, new)
            elif cards is not None:
                deck.take(card, back.pop(0) if back else None)
        for card in back:
            deck.put_back(card)
        for _ in range(after["epidemics"] - before["epidemics"]):
            deck.nearest(epidemic=True)
        for _ in range(before["epidemics"] - after["epidemics"]):
            deck.put_back(self._spare_epidemic(state, deck, new))
        return deck.written(after)

    def _spare_epidemic(self, state: CityState, deck: _PlayerDeck, named: list[str]) -> str:
        special = CARD.write_all(state.lexicon(), list(state.box.special_epidemics))
        return next(
            (card for card in special if card not in named and not deck.holder(card)), _PLAIN_EPIDEMIC
        )

    def changes(self, before: Data, after: Data) -> Iterator[Fact]:
        for details in counts_changed(before["cubes"], after["cubes"], "city"):
            yield corrected("cubes", **details)
        for seat, player in enumerate(after["players"]):
            if player["city"] != before["players"][seat]["city"]:
                yield corrected("pawn", seat=seat, city=player["city"])
        old, new = _player_places(before), _player_places(after)
        yield from (fact for card, fact in new.items() if fact != old.get(card))
        yield from (corrected("unseen", card=card) for card in old if card not in new)
        was, now = _infection_places(before), _infection_places(after)
        # A layer that comes or goes renumbers those above it, whose cards have not moved.
        layers = [set(layer) for layer in _infection_layers(before)]
        unmoved = {card for layer in _infection_layers(after) if set(layer) in layers for card in layer}
        for card in sorted({*was, *now} - unmoved):
            if was.get(card) != now.get(card):
                part = "infection-out" if card not in now else "infection-deck" if now[card] else "infected"
                yield corrected(part, city=card)
        yield from super().changes(before, after)

    def impossible_cards(self, state: State, question: Data) -> list[str]:
        assert isinstance(state, CityState)
        lexicon, name = state.lexicon(), question["question"]
        cards: list[Any] = []
        if name == "epidemics-drawn":
            return ["0", "1", "2"]
        if "infection-card" in name:
            cards = [*state.board.ids, *INFECTION.write_all(lexicon, list(state.box.infection_effects))]
        elif "player-card" in name:
            epidemics = knowledge.unseen_epidemics(state)
            cards = [*(CARD.write_all(lexicon, epidemics) or [_PLAIN_EPIDEMIC]), *state.board.ids]
            cards += CARD.write_all(lexicon, knowledge.unseen_drawn_effects(state))
            cards += EVENTS.write(lexicon, state.box.all_events)
            fixed = {*state.snapshot().get("in_force", []), *_PlayerDeck(state).seen}
            cards = [card for card in cards if card not in fixed]
        return [card for card in cards if card == _PLAIN_EPIDEMIC or card not in question["told"]]

    def making_possible(self, state: State, question: Data, card: str) -> Iterator[Data]:
        assert isinstance(state, CityState)
        if "infection-card" in question["question"]:
            return self._moving_infection_card(state, card)
        if "player-card" in question["question"]:
            return self._moving_player_card(state, card)
        return self._moving_epidemics(state)

    def _moving_infection_card(self, state: CityState, card: str) -> Iterator[Data]:
        for target in range(max(1, len(state.infection_deck.layers()))):
            data = state.snapshot()
            layers = _infection_layers(data) or [[]]
            source = next((cards for cards in (*layers, data["infection_discard"]) if card in cards), [card])
            source.remove(card)
            layers[target].append(card)
            yield data | {"infection_deck": [layer for layer in layers if layer]}

    def _moving_player_card(self, state: CityState, card: str) -> Iterator[Data]:
        for target in range(len(_PlayerDeck(state).piles)):
            data, deck = state.snapshot(), _PlayerDeck(state)
            if deck.is_epidemic(card):
                moved = deck.nearest(True, target + 1) or (_PLAIN_EPIDEMIC if deck.holder(card) else card)
            elif card in deck.boxed and deck.some_event() is None:  # More events were shuffled in.
                deck.boxed.remove(card)
                moved = card
            elif deck.holder(card):  # The pile was thought to have only its epidemic left.
                moved = deck.nearest(False, target + 1) or ""
            else:
                moved = card
                data["player_discard"] = [one for one in data["player_discard"] if one != card]
                for player in data["players"]:
                    player["hand"] = [one for one in player["hand"] if one != card]
                    if player.get("stored") == card:
                        del player["stored"]
            if moved:
                deck.piles[target].append(moved)
                yield deck.written(data)

    def _moving_epidemics(self, state: CityState) -> Iterator[Data]:
        """Where only the number of epidemics in a draw is told."""
        decks = {epidemic: _PlayerDeck(state) for epidemic in (False, True)}
        for _ in cards_in(state.player_deck.cards[:2]):
            for epidemic, deck in decks.items():
                if moved := deck.nearest(epidemic, 1) or (epidemic and _PLAIN_EPIDEMIC):
                    deck.piles[0].append(moved)
                    yield deck.written(state.snapshot())
