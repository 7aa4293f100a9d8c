# uncompiled: cold code
"""What the map games' rules share. A game adds its own keys by extending these methods."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from lazaretto.engine.bits import count, set_of
from lazaretto.engine.definition import Data, Pieces
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.options import Option, events_chosen
from lazaretto.engine.pieces import NO_CITY, NONE, EventId, Events
from lazaretto.engine.rng import Rng
from lazaretto.engine.rules import Rules
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.assistance import move_annotations, routes, stakes
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.components.pawns import Pawn, Powers
from lazaretto.games.cities.formats import (
    piece_counts,
    position_reader,
    position_writer,
    realism,
    views,
)
from lazaretto.games.cities.formats.card_reader import CardReader
from lazaretto.games.cities.formats.corrections import CityCorrector
from lazaretto.games.cities.play import decks_only, setup
from lazaretto.games.cities.state import (
    CityState,
)
from lazaretto.games.cities.terms import CARD, INFECTION
from lazaretto.games.cities.traits import NO_ROLE

S = TypeVar("S", bound=CityState)
CITY_KEYS = (
    *("actions", "cubes", "outbreaks", "epidemics", "waiting", "used", "known", "shuffles"),
    *("player_deck", "player_discard", "infection_deck", "infection_discard", "boxed", "shown"),
    *("resolved", "in_force"),
)


class CityRules(Rules[S]):
    keys: Sequence[str] = CITY_KEYS
    resume_keys: Sequence[str] = ("chain", "queue")
    turn_steps: Sequence[str] = ("actions", "next-turn", "first-turn", "decks-next-turn")
    asking_options: Mapping[str, Option] = {
        **Rules.asking_options,
        "decks_only": Option("bool", listed=False),
    }
    unordered_keys: Sequence[str] = ("player_discard", "infection_discard")
    player_keys: Sequence[str] = ("role", "city", "hand")
    level_key = "player_deck"
    decks: Mapping[str, Domain[Any]] = {"player_deck": CARD, "infection_deck": INFECTION}
    extra_actions = 0  # the most that a turn can gain
    removable_cards = 0  # the most infection cards that can leave a game

    # What a game may change

    def events_on_offer(self, state: S) -> Events:
        """The events that could be in this game."""
        chosen = events_chosen(state.options, state.lexicon().words["event"])
        return set_of([EventId(event) for event in chosen])

    def events_dealt(self, state: S) -> int:
        """How many of them a game starts with."""
        on_offer = count(self.events_on_offer(state))
        return min(on_offer, state.box.figures.events_dealt.get(state.seats, on_offer))

    def extra_actions_for(self, state: S) -> int:
        return self.extra_actions

    def write_pawn(self, state: S, pawn: Pawn) -> Data:
        """A player's public keys."""
        return position_writer.write_pawn(state, pawn)

    def read_pawn(self, state: S, pawn: Pawn, data: Data, field: str, cards: CardReader) -> None:
        """A player's keys beyond role, city and hand."""

    def read_board(self, state: S, data: Data, resuming: bool) -> None:
        """The game's own keys. Cubes are read by then; players are not."""

    def read_cards(self, state: S, data: Data, cards: CardReader) -> None:
        """Player cards that lie in no hand and no pile. The rules in force are read by then."""

    # Starting

    def blank(
        self, players: object = None, difficulty: object = None, roles: object = None, options: object = None
    ) -> S:
        state = super().blank(players, difficulty, roles, options)
        if decks_only.chosen(state):
            decks_only.prepare(state, self.events_dealt(state))
        return state

    def players_for(self, state: S) -> Sequence[int]:
        return list(state.box.figures.first_hands)

    def difficulties_for(self, state: S) -> Sequence[str]:
        return list(state.box.figures.levels)

    def roles_for(self, state: S) -> Sequence[str]:
        return state.lexicon().words["role"]

    def prepare(self, state: S, roles: list[str | None]) -> None:
        state.pawns = [self.new_pawn(state, seat, role) for seat, role in enumerate(roles)]
        state.push(setup.FirstTurn())

    def new_pawn(self, state: S, seat: int, role: str | None) -> Pawn:
        trait = NO_ROLE if role is None else state.box.role(role)
        return Pawn(seat, Powers(trait, [], state.table_rules, state.box.hand_limit), NO_CITY)

    # Writing

    def write_public(self, state: S) -> Data:
        return position_writer.write_public(state)

    def write_hidden(self, state: S) -> Data:
        return position_writer.write_hidden(self, state)

    def write_resume(self, state: S) -> Data:
        return position_writer.write_resume(state)

    def write_seen(self, state: S, seat: int | None, face_up: int) -> Data:
        return views.write_seen(self, state, seat, face_up)

    def all_see_alike(self, state: S) -> bool:
        return not state.hidden_hands

    def visible(self, state: S, facts: list[Fact], seat: int | None, face_up: int) -> list[Fact]:
        return views.visible(state, facts, seat, face_up)

    def move_annotations(self, state: S, seat: int | None) -> Data:
        return move_annotations.move_annotations(state, NONE if seat is None else seat)

    def wasted(self, state: S, move: Move) -> list[Data]:
        return stakes.wasted(state, move)

    def routes(self, state: S, seat: int) -> list[Data]:
        return routes.routes(state, seat)

    def describe(self) -> Data:
        return super().describe() | self.box_data(self.blank())

    def board_data(self, state: S) -> Data:
        box = state.box
        cards = {
            "epidemic_cards": [
                "epidemic",
                *(box.effects[card].id for card in cards_in(box.special_epidemics)),
            ],
            "effect_cards": [box.effects[card].id for card in cards_in(box.drawn_effects)],
            "infection_effects": [box.effects[card].id for card in cards_in(box.infection_effects)],
            "lasting_rules": [rule.id for rule in box.lasting_rules],
        }
        return state.board.data | self.box_data(state) | {"house": self.house_rules(state)} | cards

    def map_data(self, state: S) -> Data:
        return state.board.data

    def box_data(self, state: S) -> Data:
        """The box's colours and figures, so that a client need know none."""
        return {
            "colours": list(state.box.colour_ids),
            "limits": self.limits(state),
            "rates": list(state.box.rates),
            "start": state.board.ids[state.board.start],
        }

    def limits(self, state: S) -> dict[str, int]:
        return state.box.limits()

    def secrets(self, state: S) -> Data:
        hidden = self.write_hidden(state)
        return super().secrets(state) | {key: hidden[key] for key in ("player_deck", "infection_deck")}

    def corrector(self) -> CityCorrector:
        return CityCorrector()

    # Checking

    def level(self, state: S) -> str | None:
        cards = state.epidemics + knowledge.epidemics_in(state.player_deck.cards)
        levels = state.box.figures.levels
        return state.difficulty or next((one for one in levels if levels[one] == cards), None)

    def impossibilities(self, state: S) -> Iterator[InvalidInput]:
        levels = state.box.figures.levels
        most = levels[state.difficulty] if state.difficulty else max(levels.values())
        yield from realism.epidemics(state, most, exactly=state.difficulty is not None)
        yield from realism.events(state, self.events_on_offer(state), self.events_dealt(state))
        yield from realism.players(state, self.extra_actions_for(state))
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

    def sample(self, known: S, seat: int | None, rng: Rng) -> S:
        state = super().sample(known, seat, rng)
        state.face_up = 0
        if state.hidden_hands and state.outcome is None and state.top().kind == "actions":
            knowledge.show_takeable(state)
        return state

    def fill_hidden(self, view: Mapping[str, Any]) -> Data:
        return views.fill_hidden(self, view)

    def read_table(self, state: S, data: Data, resuming: bool) -> None:
        position_reader.read_table(self, state, data, resuming)
