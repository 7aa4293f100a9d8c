"""What the search asks about a game. `bots/native/GAME.py` has a subclass, and `evaluator()` to make one."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.bots.native.feature_batch import Columns, FeatureGroup, TokenBatch, hash_combine
from lazaretto.bots.native.steering import Steering
from lazaretto.engine.domains import TAG
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.engine.steps import Step

S = TypeVar("S", bound=State)
PATIENCE: Final = 1_000_000  # positions that the solver may try for a win, so that no table waits for long
_END: Final = TAG.of("end")
_CONTINUE: Final = TAG.of("continue")


def closes(move: Move) -> bool:
    """Whether the move hands the game over to chance. Plans end with one; the search never makes it."""
    return move.action.tag == _END or move.action.tag == _CONTINUE


def listed(move: Move, moves: list[Move]) -> bool:
    """`in`, but quicker: a game makes each move once."""
    return any(move is other for other in moves)


def hash_step(key: i64, step: Step[Any]) -> i64:
    """Adds a step's kind and arguments to a hash."""
    key = hash_combine(key, id(step.form))
    for number in step.numbers():
        key = hash_combine(key, number + 1)
    return key


class Evaluator(Generic[S]):
    """One bot's own, so it may keep caches. It must use only what the players know."""

    def __init__(self, table: Columns, colour: Columns) -> None:
        self.whole = FeatureGroup("table", table)
        self.table = self.whole.batch
        self.groups = [
            FeatureGroup("colour", colour)
        ]  # a game may add others, with as many rows in every position
        self.colours = self.groups[0].batch
        self.tokens = TokenBatch()
        self.token_weights: dict[str, float] = {}  # hand-set, by name or by the word before its first dash
        self.samples: i64 = 4  # outcomes tried for a move that shows something new
        self.patience: i64 = PATIENCE
        self.steering: Steering | None = None  # while the bot plans under a request

    # Valuing

    def describe(self, state: S) -> None:
        """Writes one row to `table` and the rows of each of the `groups`, and may add `tokens`."""
        raise NotImplementedError

    def bonus(self, state: S) -> float:
        """A hand-set term, in logits, that is added to the value of the state just described."""
        return 0.0

    def studied(self, state: S, move: Move | None) -> bool:
        """Whether training learns from this moment: before a move, or (None) before the top step runs."""
        return move is not None and closes(move)

    def chance_follows(self, state: S, move: Move | None) -> bool:
        """Whether cards are drawn or dice rolled at once, with no choice that matters before."""
        return move is not None and closes(move)

    def between_turns(self, state: S) -> bool:
        """Whether the top step is the one that begins the next turn. Only the look-ahead asks."""
        return False

    def another_deal(self, state: S, number: i64, of: i64) -> State:
        """A copy with other luck, as likely as the state's own. `number` goes from 1 to below `of`."""
        return state.determinize(state.turn, Rng(state.seed, state.turns, number))

    # Searching

    def key(self, state: S) -> i64:
        """A hash of all that a turn's moves can change, apart from the stack and the actions left."""
        raise NotImplementedError

    def outcome_hash(self, state: S) -> i64:
        """A hash that is equal for plans that achieve the same, wherever they leave the pawns."""
        return self.key(state)

    def beam_bucket(self, state: S, last: Move) -> i64:
        """The best unfinished plan of each bucket is searched on even if it scores poorly so far."""
        return last.action.index

    def options(self, state: S, moves: list[Move], last: Move | None) -> list[Move]:
        """The moves worth trying, the likeliest first. `last` led here; it is None where the search began."""
        return moves

    def usual_answer(self, state: S, moves: list[Move]) -> Move:
        """To a pick or a full hand, where there is no time for a search."""
        return (self.options(state, moves, moves[0]) or moves)[0]

    def survey(self, state: S) -> bool:
        """Prepares for `move_kind` and `move_cues` here. False if the game gives the guide no cues."""
        return False

    def move_kind(self, state: S, move: Move) -> i64:
        """The tag under which the guide keeps its weights for such moves."""
        return move.action.tag

    def move_cues(self, state: S, move: Move, last: Move | None) -> i64:
        return 0

    def position_cues(self, state: S, last: Move) -> i64:
        """Of a half-finished turn that has just been described."""
        return 0

    def halts(self, state: S) -> bool:
        """Whether the search should value this state rather than let its top step run."""
        return False

    def goes_on(self, state: S) -> bool:
        """Whether a plan can be made longer from here."""
        return state.top().kind == "actions"

    def may_stop(self, state: S) -> bool:
        """Whether a plan can end here."""
        return True

    def offhand(self, state: S, moves: list[Move]) -> Move | None:
        """The awaited seat's move where no search is wanted, as in a set-up."""
        return None

    def stand_in(self, state: S, moves: list[Move], seat: i64) -> list[Move]:
        """The table's best plan, with this seat making the moves that are open to any."""
        return moves

    # What the search must not overlook. Only `seats` play events, and no `barred` move is made.

    def might_win(self, state: S) -> bool:
        """A quick guess at whether `winning_line` is worth asking for. False between a move's picks."""
        return False

    def winning_line(self, state: S, seats: i64, barred: list[Move]) -> list[Move]:
        """Moves that win before anything new is shown; none if no moves do."""
        return []

    def colour_count(self, state: S) -> i64:
        """How many there are to cure, where `curing_line` is supplied."""
        return 0

    def cures(self, state: S) -> i64:
        """The colours that are cured, where `curing_line` is supplied."""
        return 0

    def curing_line(self, state: S, colour: i64, seats: i64, barred: list[Move]) -> list[Move]:
        return []

    # Hidden hands

    def has_secrets(self, state: S) -> bool:
        """Whether the seats know different things."""
        return False

    def in_plain_sight(self, state: S) -> i64:
        """The seats whose holdings every bot knows."""
        return -1

    def guesses(self, state: S, seat: i64) -> list[Move]:
        """The moves that an imagined state may allow, but that the seat (NONE: anyone) cannot be sure of."""
        return []

    def remember(self, state: S, seat: i64, memory: list[int]) -> None:
        """Updates what the seat has been shown of each seat's holdings. The last number is the game's own."""

    def imagine(self, state: S, seat: i64, memory: list[int], rng: Rng, hopeful: bool = False) -> State:
        """Like `determinize`, but with the hands that the seat thinks likely, or `hopeful`ly useful."""
        return state.determinize(seat, rng)

    def foreseen(self, state: S, move: Move) -> State:
        """An imagined state after the move, if that shows its seat nothing new."""
        after = state.determinize(move.seat, Rng(0))
        after.apply(move)
        return after

    def handicap(self, state: S, seat: i64) -> list[float]:
        """The share of the other hands that the seat cannot see, then measures of what that costs."""
        return [0.0]

    def lay_open(self, state: S) -> None:
        """Turns an imagined state into one in which they know the same."""
