# uncompiled: cold code
"""A game as the rest of the project meets it: how it starts, and how its states read and write as data."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from lazaretto.engine import chance, validation
from lazaretto.engine.domains import SetOf
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.options import CHANCE, Option, read_options, split
from lazaretto.engine.pieces import NONE
from lazaretto.engine.state import State
from lazaretto.engine.steps import Step, step_types

S = TypeVar("S", bound=State)
Data = dict[str, Any]
Pieces = dict[tuple[Any, ...], int]

POSITION_FORMAT = 1
DIFFICULTIES = ("introductory", "standard", "heroic")
OUTCOMES = ("won", "lost-outbreaks", "lost-cubes", "lost-cards", "lost-track", "lost-bag")
_COMMON_KEYS = ("format", "game", "options", "difficulty", "seed", "phase", "players", "turn")
_MAX_STEPS = 200


class Rules(ABC, Generic[S]):
    id: str
    players: Sequence[int]
    difficulties: Sequence[str] = DIFFICULTIES
    outcomes: Sequence[str] = OUTCOMES
    roles: Sequence[str]
    repeating_roles: Sequence[str] = ()
    events: Sequence[str]
    options: Mapping[str, Option]
    keys: Sequence[str]  # of a position, beside the common ones
    level_key: str  # the key that can stand in for a position's `difficulty`
    decks: Mapping[str, str]  # the keys that list a deck, with the kind of their cards
    resume_keys: Sequence[str] = ()  # what a snapshot adds
    turn_steps: Sequence[str]  # the steps that may lie at the bottom of the stack

    # What a game supplies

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

    @abstractmethod
    def move_annotations(self, state: S, seat: int | None) -> Data:
        """Costs, odds and reasons for the table, from what that seat knows."""

    @abstractmethod
    def board_data(self, state: S) -> Data:
        """What never changes in a game, for drawing it."""

    @abstractmethod
    def impossibilities(self, state: S) -> Iterator[InvalidInput]:
        """What a position holds that no real table could. It can be played all the same, as a puzzle."""

    @abstractmethod
    def pieces(self, state: S) -> Pieces | None:
        """Counts of pieces by place, which the facts must account for. None where they cannot."""

    @abstractmethod
    def pieces_moved(self, state: S, fact: Fact) -> Pieces | None:
        """How a fact changes those counts. None if it does not say."""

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

    # Starting

    def describe(self) -> Data:
        return {
            "id": self.id,
            "players": list(self.players),
            "difficulties": list(self.difficulties),
            "roles": list(self.roles),
            "events": list(self.events),
            "options": {name: option.describe() for name, option in self.options.items() if option.listed},
        }

    def blank(
        self, players: object = None, difficulty: object = None, roles: object = None, options: object = None
    ) -> S:
        """A checked state before any chance: copy it and call `begin(seed)` for each game."""
        given = split(roles, "roles")
        state = self._with_options(options, "")
        state.seats = self._seats(players if players is not None else len(given) or 2)
        state.difficulty = self._difficulty("standard" if difficulty is None else difficulty)
        if given and len(given) != state.seats:
            raise InvalidInput("roles", "roles-for-players", roles=len(given), players=state.seats)
        self.prepare(state, self.read_roles(given or [None] * state.seats, "roles[{}]"))
        return state

    def new(
        self,
        players: object = None,
        difficulty: object = None,
        seed: object = None,
        roles: object = None,
        options: object = None,
    ) -> S:
        """A game set up. Its `facts` are those of the set-up."""
        state = self.blank(players, difficulty, roles, options)
        state.facts = []
        state.begin(validation.read_seed(seed))
        return state

    def read_roles(self, given: Sequence[object], field: str) -> list[str | None]:
        roles: list[str | None] = []
        for seat, value in enumerate(given):
            role = None if value is None else validation.choice(value, field.format(seat), "role", self.roles)
            if role is not None and role in roles and role not in self.repeating_roles:
                raise InvalidInput(field.format(seat), "named-twice", what="role", value=role)
            roles.append(role)
        return roles

    def _with_options(self, raw: object, field: str) -> S:
        options = read_options(raw, self.id, {**self.options, "chance": CHANCE}, field)
        state = self.empty(options)
        state.asks = options.get("chance") == "ask"
        return state

    def _seats(self, players: object) -> int:
        seats = validation.whole(players, "players", -(10**9), 10**9)
        if seats not in self.players:
            low, high = self.players[0], self.players[-1]
            raise InvalidInput("players", "player-count", game=self.id, low=low, high=high, value=seats)
        return seats

    def _difficulty(self, value: object) -> str:
        return validation.choice(value, "difficulty", "difficulty", self.difficulties)

    # Writing

    def position(self, state: S) -> Data:
        data = self._head(state) | {"seed": validation.write_seed(state.seed)}
        data |= self.write_public(state) | self.write_hidden(state)
        if state.outcome is not None:
            data["phase"] = "over"
        elif data["phase"] == "actions" and state.top().below is not None:
            data["phase"] = state.top().kind
        return data

    def snapshot(self, state: S) -> Data:
        """A position with the work in hand, so valid at every decision."""
        data = self._head(state) | {"seed": validation.write_seed(state.seed)}
        return data | self.write_public(state) | self.write_hidden(state) | self._work(state)

    def view(self, state: S, seat: int | None, face_up: int = 0) -> Data:
        """What a seat may know. It never calls `write_hidden`."""
        data = self._head(state) | self.write_public(state) | self.write_seen(state, seat, face_up)
        data |= self._work(state) | {"prompt": self.prompt(state)} | self.write_seat(state, seat)
        if state.outcome is not None:
            data["phase"] = "over"
        return data

    def write_seat(self, state: S, seat: int | None) -> Data:
        return {"seat": seat, "moves": [] if seat is None else [move.text for move in state.moves(seat)]}

    def prompt(self, state: S) -> Data | None:
        step = state.stack
        if step is None:
            return None
        return step.write(state.lexicon()) | {"kind": step.kind, "seat": state.seat()} | step.prompt(state)

    def _head(self, state: S) -> Data:
        return {
            "format": POSITION_FORMAT,
            "game": self.id,
            "options": copy.deepcopy(state.options),
            "difficulty": state.difficulty,
            "turn": state.turn,
        }

    def _work(self, state: S) -> Data:
        steps = [step.write(state.lexicon()) for step in state.steps()]
        return self.write_resume(state) | {"steps": steps, "outcome": state.outcome}

    # Reading

    def from_position(self, raw: object) -> S:
        data = self.keyed(raw)
        if validation.fold(str(data.get("phase", "actions"))) != "actions":
            raise InvalidInput("phase", "position-phase", value=validation.brief(data["phase"]))
        return self._read(data, resuming=False)

    def restore(self, raw: object) -> S:
        data = self.keyed(raw, (*self.resume_keys, "steps", "outcome"))
        state = self._read(data, resuming=True)
        if "outcome" in data:
            state.outcome = validation.choice(data["outcome"], "outcome", "outcome", self.outcomes)
            return state
        steps = validation.listed(data.get("steps"), "steps")
        for step in reversed(steps[:_MAX_STEPS]):
            state.push(self._read_step(state, step))
        stack = state.steps()
        if not stack or not stack[0].kind or stack[-1].form.name not in self.turn_steps:
            raise InvalidInput("steps", "damaged")
        return state

    def from_view(self, view: Mapping[str, Any]) -> S:
        """A state that gives this view. Its hidden parts are arbitrary: `determinize` deals them."""
        keys = {*_COMMON_KEYS, *self.keys, *self.resume_keys, "steps", "outcome"}
        return self.restore({key: view[key] for key in view if key in keys} | self.fill_hidden(view))

    def keyed(self, raw: object, more: Sequence[str] = ()) -> Data:
        version = validation.mapping(raw, "position").get("format")
        validation.check_format(POSITION_FORMAT if version is None else version, "format", POSITION_FORMAT)
        return validation.keyed(raw, "", {*_COMMON_KEYS, *self.keys, *more})

    def _read(self, data: Data, resuming: bool) -> S:
        state = self._with_options(data.get("options"), "options")
        state.seats = self._seats(len(validation.listed(validation.required(data, "players"), "players")))
        state.difficulty = self._difficulty(data["difficulty"]) if "difficulty" in data else None
        state.seed = validation.read_seed(data.get("seed", 0))
        state.turn = validation.whole(data.get("turn", 0), "turn", 0, state.seats - 1)
        self.read_table(state, data, resuming)
        return state

    def _read_step(self, state: S, raw: object) -> Step[Any]:
        data = validation.mapping(raw, "steps")
        name = data.get("step")
        known = step_types(name)
        step_type = known[validation.choice(name, "steps", "step", known)]
        validation.whole(data.get("seat", NONE), "steps.seat", NONE, state.seats - 1)
        arguments = {}
        try:
            if step_type is chance.Chance:
                return chance.read_step(state, data)
            for field in step_type.form.fields:
                value, domain = data.get(field.name), field.domain
                missing = value is None and not isinstance(domain, SetOf)
                arguments[field.name] = (
                    NONE if missing else domain.read(state.lexicon(), value, f"steps.{field.name}")
                )
        except KeyError:  # another game's step
            raise InvalidInput("steps", "damaged") from None
        return step_type(**arguments)
