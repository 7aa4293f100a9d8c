"""What every game's state has: seats, the step stack, chance and facts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.domains import TAG, Lexicon
from lazaretto.engine.facts import GAME_ENDED, TURN_STARTED, Fact, FactKind
from lazaretto.engine.moves import Action, Move, MoveBook
from lazaretto.engine.pieces import NONE
from lazaretto.engine.plain_data import copy_data
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Step

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules

POSITION_FORMAT: Final = 1
_NOTHING_TOLD: Final[list[str]] = []


class State:
    """A game at one moment. Its lists and dicts are replaced, not changed, unless `copy_from` copies them."""

    def __init__(self, rules: Rules[Any], book: MoveBook) -> None:
        self.rules = rules
        self.book = book
        self.options: dict[str, Any] | None = None
        self.difficulty: str | None = None
        self.seed: int = 0
        self.asks = False  # chance is told to the game, and not taken from the seed
        self.told = _NOTHING_TOLD  # the answers still to use; none at a decision
        self.seats: i64 = 0
        self.turn: i64 = 0
        self.outcome: str | None = None
        self.stack: Step[Any] | None = None
        self.facts: list[Fact] | None = None  # None while searching
        # Only a change in these two matters, so they are not saved.
        self.reveals: i64 = 0
        self.turns: i64 = 0

    def copy(self) -> State:
        """An independent state, with facts switched off."""
        raise NotImplementedError

    def copy_over(self, spare: State) -> State:
        """`copy`, which may reuse a state of the same game that nobody needs any more."""
        return self.copy()

    def copy_core_from(self, other: State) -> None:
        self.book = other.book
        self.options = other.options
        self.difficulty = other.difficulty
        self.seed = other.seed
        self.asks = other.asks
        self.told = other.told
        self.seats = other.seats
        self.turn = other.turn
        self.outcome = other.outcome
        self.stack = other.stack
        self.reveals = other.reveals
        self.turns = other.turns

    def determinize(self, seat: i64, rng: Rng) -> State:
        """A copy with all that the seat cannot know dealt anew. It depends only on that seat's view."""
        raise NotImplementedError

    def reseed(self, rng: Rng) -> None:
        """For `determinize`: what is imagined rolls its own dice, unless a question is open already."""
        self.seed = rng.seed()
        self.asks = self.asks and self.awaits_chance()

    def vocabulary(self) -> list[Action[Any]]:
        """Every action that this game's notation knows, apart from picks."""
        raise NotImplementedError

    def offer_anytime(self, seat: i64, out: list[Move]) -> None:
        """Adds the moves that are legal whenever an event is."""
        raise NotImplementedError

    def role_ids(self) -> list[str]:
        """Each seat's role. A game may have a quicker way than this."""
        return [player["role"] for player in self.rules.write_public(self)["players"]]

    # Playing

    def begin(self, seed: int) -> None:
        """Sets up a state from `Rules.blank`."""
        self.seed = seed
        if self.asks:
            chance.proceed(self, None)
        else:
            self.settle()

    def seat(self) -> i64:
        """The seat that the game is waiting for."""
        step = self.stack
        return self.turn if step is None else step.awaited(self)

    def moves(self, seat: i64) -> list[Move]:
        out: list[Move] = []
        step = self.stack
        if step is not None:
            step.offer(self, seat, out)
        return out

    def all_moves(self) -> list[Move]:
        """Every seat's moves, the awaited seat's first."""
        out: list[Move] = []
        step = self.stack
        if step is not None:
            seat = step.awaited(self)
            for _asked in range(self.seats):
                step.offer(self, seat, out)
                seat = seat + 1 if seat + 1 < self.seats else 0
        return out

    def apply(self, move: Move) -> None:
        """Makes a move from `moves`, unchecked, and runs on to the next decision."""
        if self.asks:
            chance.proceed(self, move)
        else:
            move.action.apply(self, move)
            self.settle()

    def settle(self) -> None:
        while self.outcome is None:
            if self.top().advance(self):
                return
        self.stack = None

    def picking(self) -> bool:
        step = self.stack
        return step is not None and step.kind == "pick"

    def awaits_chance(self) -> bool:
        return isinstance(self.stack, chance.Chance)

    def odds(self) -> dict[str, float]:
        """Of each answer to an open question."""
        step = self.stack
        return step.odds(self) if isinstance(step, chance.Chance) else {}

    def consent(self, move: Move) -> list[int]:
        return sorted({seat for seat in move.action.touches(self, move) if seat != move.seat})

    # For the rules

    def push(self, step: Step[Any]) -> None:
        """Adds work to do next: the last pushed runs first."""
        assert step.below is None, "Copies share their steps, so each push needs a new one."
        step.below = self.stack
        self.stack = step

    def top(self) -> Step[Any]:
        step = self.stack
        assert step is not None
        return step

    def pop(self) -> None:
        self.stack = self.top().below

    def steps(self) -> list[Step[Any]]:
        """The stack, top first."""
        found: list[Step[Any]] = []
        step = self.stack
        while step is not None:
            found.append(step)
            step = step.below
        return found

    def emit(self, kind: FactKind, a: i64 = NONE, b: i64 = NONE, c: i64 = NONE, d: i64 = NONE) -> None:
        facts = self.facts
        if facts is not None:
            facts.append(kind.write(self.book.lexicon, a, b, c, d))

    def qualify(self, field: str, value: object) -> None:
        """Gives the fact just told a field that only some of its kind have, such as its `cause`."""
        facts = self.facts
        if facts is not None:
            facts[-1][field] = value

    def reveal(self) -> None:
        """Someone has seen a new card or die. Undo stops here, unless the game was told which."""
        if not self.asks:
            self.reveals += 1

    def reveal_secret(self) -> None:
        """Someone has seen what the game alone knew. Undo stops here."""
        self.reveals += 1

    def pass_turn_to(self, seat: i64) -> None:
        self.turn = seat
        self.turns += 1
        self.emit(TURN_STARTED, seat)

    def finish(self, outcome: str) -> None:
        if self.outcome is None:
            self.outcome = outcome
            if self.facts is not None:
                self.emit(GAME_ENDED, TAG.of(outcome))

    def lexicon(self) -> Lexicon:
        return self.book.lexicon

    # As data; see Rules

    def write_head(self) -> dict[str, Any]:
        """The keys that every game's position, snapshot and view begin with."""
        return {
            "format": POSITION_FORMAT,
            "game": self.rules.id,
            "options": copy_data(self.options),
            "difficulty": self.difficulty,
            "turn": self.turn,
        }

    def write_work(self) -> dict[str, Any]:
        lexicon = self.book.lexicon
        return {"steps": [step.write(lexicon) for step in self.steps()], "outcome": self.outcome}

    def write_prompt(self) -> dict[str, Any] | None:
        step = self.stack
        if step is None:
            return None
        prompt = step.write(self.book.lexicon)
        prompt["kind"], prompt["seat"] = step.kind, self.seat()
        prompt.update(step.prompt(self))
        return prompt

    def move_texts(self, seat: i64) -> list[str]:
        return [move.text for move in self.moves(seat)]

    def position(self) -> dict[str, Any]:
        return self.rules.position(self)

    def snapshot(self) -> dict[str, Any]:
        return self.rules.snapshot(self)

    def view(self, seat: int | None, face_up: int = 0) -> dict[str, Any]:
        return self.rules.view(self, seat, face_up)

    def visible(self, facts: list[Fact], seat: int | None, face_up: int = 0) -> list[Fact]:
        return self.rules.visible(self, facts, seat, face_up)

    def move_annotations(self, seat: int | None) -> dict[str, Any]:
        return self.rules.move_annotations(self, seat)

    def routes(self, seat: int) -> list[dict[str, Any]]:
        return self.rules.routes(self, seat)

    def board_data(self) -> dict[str, Any]:
        return self.rules.board_data(self)

    def secrets(self) -> dict[str, Any]:
        return self.rules.secrets(self)
