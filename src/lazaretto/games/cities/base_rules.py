# uncompiled: cold code
"""Positions and views of the map games. A game adds its own keys by extending these methods."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from lazaretto.engine import validation
from lazaretto.engine.bits import count, members, minus, set_of
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITY, NO_EVENTS, NONE, City, Colour, Events
from lazaretto.engine.rng import Rng
from lazaretto.engine.rules import Data, Pieces, Rules
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.assistance import move_annotations, routes, stakes
from lazaretto.games.cities.components.cubes import CUBES_PER_COLOUR
from lazaretto.games.cities.components.decks import Deck
from lazaretto.games.cities.components.pawns import HAND_LIMIT, Pawn, Powers
from lazaretto.games.cities.formats import card_reader, piece_counts, piles, realism
from lazaretto.games.cities.formats.card_reader import MOST_EPIDEMICS, CardReader
from lazaretto.games.cities.play import setup, turn
from lazaretto.games.cities.state import (
    ACTING,
    ACTIONS_A_TURN,
    CARDS_TO_CURE,
    LAST_OUTBREAK,
    PHASES,
    CityState,
)
from lazaretto.games.cities.terms import CARD, CITIES, CITY, COLOUR, COLOUR_IDS, COLOUR_NAMES, EVENTS, USED
from lazaretto.games.cities.traits import NO_ROLE

S = TypeVar("S", bound=CityState)
MOST_ACTIONS = 20
CITY_KEYS = (
    *("actions", "cubes", "outbreaks", "epidemics", "waiting", "used", "known", "shuffles"),
    *("player_deck", "player_discard", "infection_deck", "infection_discard", "boxed", "shown"),
)
_KNOWN_KEYS = ("infection_layers", "player_piles", "player_seen")


class CityRules(Rules[S]):
    keys: Sequence[str] = CITY_KEYS
    resume_keys: Sequence[str] = ("chain", "queue")
    turn_steps: Sequence[str] = ("actions", "next-turn", "first-turn")
    player_keys: Sequence[str] = ("role", "city", "hand")
    level_key = "player_deck"
    decks: Mapping[str, str] = {"player_deck": "card", "infection_deck": "city"}
    events_unseen = False  # whether the events left out of a game stay unknown
    extra_actions = 0  # the most that a turn can gain
    removable_cards = 0  # the most infection cards that can leave a game

    # What a game may change

    def events_on_offer(self, state: S) -> Events:
        """The events that could be in this game."""
        return state.box.all_events if (state.options or {}).get("events", True) else NO_EVENTS

    def events_dealt(self, state: S) -> int:
        """How many of them a game starts with."""
        return count(self.events_on_offer(state))

    def write_pawn(self, state: S, pawn: Pawn) -> Data:
        """A player's public keys."""
        return {"role": pawn.powers.role.id or None, "city": CITY.write(state.lexicon(), pawn.city)}

    def read_pawn(self, state: S, pawn: Pawn, data: Data, field: str, cards: CardReader) -> None:
        """A player's keys beyond role, city and hand."""

    def read_board(self, state: S, data: Data, resuming: bool) -> None:
        """The game's own keys. Cubes are read by then; players are not."""

    # Starting

    def prepare(self, state: S, roles: list[str | None]) -> None:
        state.pawns = [self._pawn(state, seat, role) for seat, role in enumerate(roles)]
        state.push(setup.FirstTurn())

    def _pawn(self, state: S, seat: int, role: str | None) -> Pawn:
        return Pawn(
            seat, Powers(NO_ROLE if role is None else state.box.role(role), [], state.table_rules), NO_CITY
        )

    # Writing

    def write_public(self, state: S) -> Data:
        lexicon = state.lexicon()
        cubes: dict[str, dict[str, int]] = {}
        for city in members(state.infected()):
            counts = {name: state.cubes_at(city, colour) for colour, name in COLOUR_NAMES.items()}
            cubes[state.board.ids[city]] = {name: number for name, number in counts.items() if number}
        return {
            "phase": PHASES[state.phase],
            "actions": state.actions,
            "cubes": cubes,
            "outbreaks": state.outbreaks,
            "epidemics": state.epidemics,
            "player_discard": CARD.write_all(lexicon, list(state.player_discard)),
            "infection_discard": CITY.write_all(lexicon, list(state.infection_discard)),
            "waiting": EVENTS.write(lexicon, state.waiting),
            "used": sorted(USED.write(lexicon, state.used)),
            "shuffles": state.shuffles,
        }

    def write_hidden(self, state: S) -> Data:
        lexicon = state.lexicon()
        hands = [{"hand": CARD.write_all(lexicon, pawn.cards())} for pawn in state.pawns]
        data = {
            "players": [self.write_pawn(state, pawn) | hands[pawn.seat] for pawn in state.pawns],
            "player_deck": CARD.write_all(lexicon, list(state.player_deck.cards)),
            "infection_deck": CITY.write_all(lexicon, list(state.infection_deck.cards)),
            "known": {
                "infection_layers": [len(layer) for layer in state.infection_deck.layers()],
                "player_piles": [len(layer) for layer in state.player_deck.layers()],
                "player_seen": state.player_deck.seen,
            },
        }
        if self.events_unseen:
            data["boxed"] = EVENTS.write(lexicon, state.boxed)
        if state.hidden_hands:
            data["shown"] = CITIES.write(lexicon, state.shown)
        return data

    def write_resume(self, state: S) -> Data:
        lexicon = state.lexicon()
        return {
            "chain": CITIES.write(lexicon, state.chain),
            "queue": CITY.write_all(lexicon, list(state.queue)),
        }

    def write_seen(self, state: S, seat: int | None, face_up: int) -> Data:
        lexicon, deck = state.lexicon(), state.player_deck
        viewer = NONE if seat is None else seat
        return {
            "players": [self._seen_pawn(state, pawn, viewer, face_up) for pawn in state.pawns],
            "player_deck": deck.size(),
            "infection_deck": state.infection_deck.size(),
            "known": {
                "infection_layers": [
                    CITY.write_all(lexicon, sorted(layer)) for layer in state.infection_deck.layers()
                ],
                "player_piles": [
                    {"size": len(layer), "epidemics": knowledge.epidemics_in(layer)}
                    for layer in deck.layers()
                ],
                "player_top": CARD.write_all(lexicon, list(deck.cards[: deck.seen])),
                "unseen": CARD.write_all(lexicon, knowledge.unseen(state, viewer, face_up)),
                "boxed": count(state.boxed),
            },
            "supply": {name: state.supply(colour) for colour, name in COLOUR_NAMES.items()},
            "rate": state.rate(),
            "turns_left": deck.size() // 2,
        }

    def _seen_pawn(self, state: S, pawn: Pawn, viewer: int, face_up: int) -> Data:
        lexicon = state.lexicon()
        open_hand = knowledge.sees_hand(state, viewer, pawn, face_up)
        return self.write_pawn(state, pawn) | {
            "hand": CARD.write_all(lexicon, pawn.cards()) if open_hand else pawn.size(),
            "shown": CITIES.write(lexicon, 0 if open_hand else knowledge.shown_to(state, viewer, pawn)),
            "hand_limit": pawn.powers.hand_limit,
            "cure_needs": {name: state.cure_needs(pawn, colour) for colour, name in COLOUR_NAMES.items()},
        }

    def all_see_alike(self, state: S) -> bool:
        return not state.hidden_hands

    def visible(self, state: S, facts: list[Fact], seat: int | None, face_up: int) -> list[Fact]:
        viewer = NONE if seat is None else seat
        seen = [pawn.seat for pawn in state.pawns if knowledge.sees_hand(state, viewer, pawn, face_up)]
        return [
            fact | {"card": None}
            if fact["kind"] == "card-drawn"
            and fact.get("card") != "epidemic"
            and fact.get("seat") not in seen
            else fact
            for fact in facts
        ]

    def move_annotations(self, state: S, seat: int | None) -> Data:
        return move_annotations.move_annotations(state, NONE if seat is None else seat)

    def wasted(self, state: S, move: Move) -> list[Data]:
        return stakes.wasted(state, move)

    def routes(self, state: S, seat: int) -> list[Data]:
        return routes.routes(state, seat)

    def describe(self) -> Data:
        return super().describe() | self.box_data(self.blank())

    def board_data(self, state: S) -> Data:
        return state.board.data | self.box_data(state)

    def box_data(self, state: S) -> Data:
        """The box's colours and figures, so that a client need know none."""
        return {
            "colours": list(COLOUR_IDS),
            "limits": self.limits(state),
            "rates": list(state.board.rates),
            "start": state.board.ids[state.board.start],
        }

    def limits(self, state: S) -> dict[str, int]:
        return {
            "outbreaks": LAST_OUTBREAK,
            "cubes": CUBES_PER_COLOUR,
            "city_cubes": 3,
            "hand": HAND_LIMIT,
            "actions": ACTIONS_A_TURN,
            "cure_cards": CARDS_TO_CURE,
        }

    def secrets(self, state: S) -> Data:
        hidden = self.write_hidden(state)
        return super().secrets(state) | {key: hidden[key] for key in ("player_deck", "infection_deck")}

    # Checking

    def level(self, state: S) -> str | None:
        cards = state.epidemics + knowledge.epidemics_in(state.player_deck.cards)
        return state.difficulty or next(
            (one for one in self.difficulties if setup.EPIDEMICS[one] == cards), None
        )

    def impossibilities(self, state: S) -> Iterator[InvalidInput]:
        most = setup.EPIDEMICS[state.difficulty or self.difficulties[-1]]
        yield from realism.epidemics(state, most, exactly=state.difficulty is not None)
        yield from realism.events(state, self.events_on_offer(state), self.events_dealt(state))
        yield from realism.players(state, self.extra_actions)
        yield from realism.infection_cards(state, self.removable_cards)

    def pieces(self, state: S) -> Pieces | None:
        return piece_counts.pieces(state)

    def pieces_moved(self, state: S, fact: Fact) -> Pieces | None:
        return piece_counts.moved_by(state, fact)

    # Reading

    def from_view(self, view: Mapping[str, Any]) -> S:
        state = super().from_view(view)
        if state.hidden_hands:
            hands = [player["hand"] for player in view["players"]]
            state.face_up = set_of([seat for seat, hand in enumerate(hands) if isinstance(hand, list)])
            knowledge.redeal_hidden(state, NONE if view["seat"] is None else view["seat"], Rng(0))
        return state

    def fill_hidden(self, view: Mapping[str, Any]) -> Data:
        known = view["known"]
        pool = list(known["unseen"])
        boxed = [pool.pop() for _ in range(known["boxed"])]  # events sort last
        players = []
        for player in view["players"]:
            hand = player["hand"]
            if not isinstance(hand, list):
                hand = player["shown"] + [pool.pop() for _ in range(hand - len(player["shown"]))]
            players.append({key: player.get(key) for key in self.player_keys} | {"hand": hand})
        deck = list(known["player_top"])
        for pile in known["player_piles"][len(deck) :]:
            deck += ["epidemic"] * pile["epidemics"]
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

    def read_table(self, state: S, data: Data, resuming: bool) -> None:
        lexicon = state.lexicon()
        phase = validation.choice(data.get("phase"), "phase", "phase", PHASES) if resuming else PHASES[ACTING]
        state.phase = PHASES.index(phase)
        last = LAST_OUTBREAK if resuming else LAST_OUTBREAK - 1
        state.outbreaks = validation.whole(data.get("outbreaks", 0), "outbreaks", 0, last)
        most = 99 if resuming else MOST_EPIDEMICS
        state.epidemics = validation.whole(data.get("epidemics", 0), "epidemics", 0, most)
        state.shuffles = validation.whole(data.get("shuffles", state.epidemics + 1), "shuffles", 0, 9999)
        state.used = USED.read(lexicon, data.get("used"), "used")
        state.waiting = EVENTS.read(lexicon, data.get("waiting"), "waiting")
        for event in members(state.waiting):
            if state.box.events[event].infection_cards == NONE:
                raise InvalidInput("waiting", "event-never-waits", event=state.box.events[event].id)
        state.shown = CITIES.read(lexicon, data.get("shown"), "shown")
        state.chain = CITIES.read(lexicon, data.get("chain"), "chain")
        state.queue = bytes(
            CITY.read(lexicon, city, "queue") for city in validation.listed(data.get("queue"), "queue")
        )
        self._read_cubes(state, data.get("cubes"), 4 if resuming else 3)
        self.read_board(state, data, resuming)
        cards = CardReader(state, CARD)
        self._read_players(state, data["players"], cards, placing=phase == "setup")
        self._read_decks(state, data, cards)
        actions = data["actions"] if "actions" in data else turn.full_turn(state)
        state.actions = validation.whole(actions, "actions", 0, MOST_ACTIONS)
        if not resuming:
            state.push(turn.Actions())
            if state.hidden_hands:
                knowledge.show_takeable(state)

    def _read_cubes(self, state: S, raw: object, most: int) -> None:
        lexicon = state.lexicon()
        named: set[tuple[City, Colour]] = set()
        for city_name, colours in validation.mapping(raw, "cubes").items():
            city = CITY.read(lexicon, city_name, "cubes")
            place = f"cubes.{state.board.ids[city]}"
            for colour_name, number in validation.mapping(colours, place).items():
                colour = COLOUR.read(lexicon, colour_name, place)
                if (city, colour) in named:
                    raise InvalidInput(place, "named-twice", what="colour", value=COLOUR_IDS[colour])
                named.add((city, colour))
                state.set_cubes(
                    city, colour, validation.whole(number, f"{place}.{COLOUR_IDS[colour]}", 0, most)
                )
        for colour, name in COLOUR_NAMES.items():
            if state.supply(colour) < 0:
                total = state.cubes[colour].total
                raise InvalidInput(
                    "cubes", "too-many-cubes", colour=name, count=total, limit=CUBES_PER_COLOUR
                )

    def _read_players(self, state: S, raw: Sequence[object], cards: CardReader, placing: bool) -> None:
        players = [
            validation.keyed(one, f"players[{seat}]", self.player_keys) for seat, one in enumerate(raw)
        ]
        roles = self.read_roles([player.get("role") for player in players], "players[{}].role")
        state.pawns = [self._pawn(state, seat, role) for seat, role in enumerate(roles)]
        for pawn, player in zip(state.pawns, players, strict=True):
            field = f"players[{pawn.seat}]"
            if not placing:
                validation.required(player, "role", field)
                validation.required(player, "city", field)
            if "city" in player:
                pawn.city = CITY.read(state.lexicon(), player["city"], f"{field}.city")
            for card in cards.cards(player.get("hand"), f"{field}.hand"):
                pawn.add(card)
            self.read_pawn(state, pawn, player, field, cards)

    def _read_decks(self, state: S, data: Data, cards: CardReader) -> None:
        known = validation.keyed(data.get("known"), "known", _KNOWN_KEYS)
        card_reader.infection_cards(state, data, known)
        state.player_discard = bytes(cards.cards(data.get("player_discard"), "player_discard"))
        boxed = [
            cards.card(event, "boxed") for event in EVENTS.write(state.lexicon(), self._boxed(state, data))
        ]
        on_offer = self.events_on_offer(state)
        if "player_deck" not in data and state.difficulty is not None:
            unnamed = members(cards.unnamed_events(on_offer))
            cards.rng.shuffle(unnamed)
            named = count(on_offer) - len(unnamed) - len(boxed)
            in_deck = set_of(unnamed[: max(0, self.events_dealt(state) - named)])
            epidemics = setup.EPIDEMICS[state.difficulty]
            state.player_deck = cards.rebuilt_deck(in_deck, self.events_dealt(state), epidemics)
            left_out = minus(cards.unnamed_events(on_offer), in_deck)
        else:
            seen = validation.whole(known.get("player_seen", 0), "known.player_seen", 0, 99)
            state.player_deck = cards.deck(data.get("player_deck"), "player_deck")
            if not card_reader.is_layered(data.get("player_deck")):
                state.player_deck = self._in_piles(state, known)
            state.player_deck = state.player_deck.with_top_seen(seen)
            left_out = cards.unnamed_events(on_offer)
        if self.events_unseen:
            state.boxed = self._boxed(state, data) if "boxed" in data else left_out

    def _in_piles(self, state: S, known: Data) -> Deck:
        typed, level = state.player_deck, self.level(state)
        first = piles.first_piles(state, self.events_dealt(state), setup.EPIDEMICS[level]) if level else []
        deck = card_reader.player_piles(typed, known, [size + 1 for size in first])
        # A level that is only inferred counts if the deck bears it out.
        return deck if state.difficulty or "player_piles" in known or piles.is_real(deck) else typed

    def _boxed(self, state: S, data: Data) -> Events:
        return EVENTS.read(state.lexicon(), data.get("boxed"), "boxed")
