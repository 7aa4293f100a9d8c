# uncompiled: cold code
"""What a game supplies to the engine."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from lazaretto.engine import validation
from lazaretto.engine.corrections import Corrector
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.options import CHANCE, Option, read_options
from lazaretto.engine.plain_data import Memo
from lazaretto.engine.state import State

S = TypeVar("S", bound=State)
Data = dict[str, Any]
Pieces = dict[tuple[Any, ...], int]

DIFFICULTIES = ("introductory", "standard", "heroic")
OUTCOMES = ("won", "lost-outbreaks", "lost-cubes", "lost-cards", "lost-track", "lost-bag")


class GameDefinition(ABC, Generic[S]):
    id: str
    players: Sequence[int]
    difficulties: Sequence[str] = DIFFICULTIES
    outcomes: Sequence[str] = OUTCOMES
    roles: Sequence[str]
    repeating_roles: Sequence[str] = ()
    events: Sequence[str]
    options: Mapping[str, Option]
    asking_options: Mapping[str, Option] = {"ask_always": Option("bool", listed=False)}  # beside `chance`
    fullest_options: Mapping[str, Any] = {}  # those that bring every verb into play
    keys: Sequence[str]  # of a position, beside the common ones
    level_key: str  # the key that can stand in for a position's `difficulty`
    decks: Mapping[str, Domain[Any]]  # the keys that list a deck, with the kind of their cards
    resume_keys: Sequence[str] = ()  # what a snapshot adds
    unordered_keys: Sequence[str] = ()  # lists whose order has no bearing on play
    turn_steps: Sequence[str]  # the steps that may lie at the bottom of the stack

    @abstractmethod
    def empty(self, options: Data) -> S:
        """A state with nothing on the table."""

    @abstractmethod
    def prepare(self, state: S, roles: list[str | None]) -> None:
        """Seats the players (None: a role still to draw) and pushes the steps of the set-up."""

    @abstractmethod
    def read_table(self, state: S, data: Data, resuming: bool) -> None:
        """Fills in the state from a position and pushes the turn's step; or, resuming, from a snapshot."""

    @abstractmethod
    def write_public(self, state: S) -> Data:
        """The position's keys that everyone may see, `phase` among them."""

    @abstractmethod
    def write_hidden(self, state: S) -> Data:
        """The position's other keys."""

    @abstractmethod
    def write_seen(self, state: S, seat: int | None, face_up: int) -> Data:
        """What a view has in place of the hidden keys, and the figures that follow from the public ones."""

    @abstractmethod
    def fill_hidden(self, view: Mapping[str, Any]) -> Data:
        """Values for the hidden keys that agree with a view."""

    def write_resume(self, state: S) -> Data:
        """Public keys that only a state in the middle of something needs."""
        return {}

    def move_annotations(self, state: S, seat: int | None) -> Data:
        """Costs, odds and reasons for the table, from what that seat knows."""
        return {}

    def board_data(self, state: S) -> Data:
        """What never changes in a game, for drawing it."""
        return {}

    def map_data(self, state: S) -> Data:
        """The places and their links, in the form of a board file."""
        return {"cities": [], "links": []}

    def house_rules(self, state: S) -> Data:
        """How this table departs from the published game. Statistics count such games apart."""
        events = (state.options or {}).get("events")
        return {"events": list(events)} if isinstance(events, list) else {}

    def impossibilities(self, state: S) -> Iterator[InvalidInput]:
        """What a position holds that no real table could. It can be played all the same, as a puzzle."""
        return iter(())

    def pieces(self, state: S) -> Pieces | None:
        """Counts of pieces by place, which the facts must account for. None where they cannot."""
        return None

    def pieces_moved(self, state: S, fact: Fact) -> Pieces | None:
        """How a fact changes those counts. None if it does not say."""
        return None

    def level(self, state: S) -> str | None:
        """The difficulty, as given or as the table shows it."""
        return state.difficulty

    def all_see_alike(self, state: S) -> bool:
        """Whether views differ only in the keys of `write_seat`, so that a server need make just one."""
        return False

    def wasted(self, state: S, move: Move) -> list[Data]:
        """What a move gives up, each with its `kind`. A table asks first if it cannot be undone."""
        return []

    def routes(self, state: S, seat: int) -> list[Data]:
        return []

    def visible(self, state: S, facts: list[Fact], seat: int | None, face_up: int) -> list[Fact]:
        """The facts as that viewer may know them."""
        return facts

    def secrets(self, state: S) -> Data:
        """What the end of the game uncovers."""
        return {"seed": str(state.seed)}

    def corrector(self) -> Corrector:
        """For an asking game that differs from its real table."""
        return Corrector()

    def next_options(self, state: S) -> Data:
        """Those of the same group's next game, after this finished one."""
        return dict(state.options or {})

    def describe(self) -> Data:
        return {
            "id": self.id,
            "players": list(self.players),
            "difficulties": list(self.difficulties),
            "roles": list(self.roles),
            "events": list(self.events),
            "options": {name: option.describe() for name, option in self.options.items() if option.listed},
        }

    # `players`, `difficulties` and `roles` are those of the usual box. Options may have chosen another.

    def players_for(self, state: S) -> Sequence[int]:
        return self.players

    def difficulties_for(self, state: S) -> Sequence[str]:
        return self.difficulties

    def roles_for(self, state: S) -> Sequence[str]:
        return self.roles

    def read_roles(self, given: Sequence[object], field: str, state: S | None = None) -> list[str | None]:
        known = self.roles if state is None else self.roles_for(state)
        roles: list[str | None] = []
        for seat, value in enumerate(given):
            role = None if value is None else validation.choice(value, field.format(seat), "role", known)
            if role is not None and role in roles and role not in self.repeating_roles:
                raise InvalidInput(field.format(seat), "named-twice", what="role", value=role)
            roles.append(role)
        return roles

    def _with_options(self, raw: object, field: str) -> S:
        return cast(S, self._empty_states.get([raw, field]).copy())

    @cached_property
    def _empty_states(self) -> Memo[S]:
        """Checking options, a board above all, takes longer than reading the rest of a position."""
        return Memo(lambda arguments: self._checked_empty(*arguments))

    def _checked_empty(self, raw: object, field: str) -> S:
        options = read_options(raw, self.id, {**self.options, **self.asking_options, "chance": CHANCE}, field)
        state = self.empty(options)
        state.options = copy.deepcopy(state.options)  # The caller may go on to change its own.
        state.asks = options.get("chance") == "ask"
        for name in self.asking_options:
            if options.get(name) and not state.asks:
                raise InvalidInput(validation.inside(field, name), "only-when-asking")
        return state

    def _seats(self, state: S, players: object) -> int:
        seats = validation.whole(players, "players", -(10**9), 10**9)
        allowed = self.players_for(state)
        if seats not in allowed:
            low, high = min(allowed), max(allowed)
            raise InvalidInput("players", "player-count", game=self.id, low=low, high=high, value=seats)
        return seats

    def _difficulty(self, state: S, value: object) -> str:
        return validation.choice(value, "difficulty", "difficulty", self.difficulties_for(state))
