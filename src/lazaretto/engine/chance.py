"""Chance: what the seed decides at once, a game with `chance="ask"` waits to be told.

Rules pass each card or die through `outcome`, with what else it could have been, and are written as if the
answer were always at hand. In an asking game each move and step is first tried on a copy. Where it lacks an
answer, a `Chance` step waits on top of the stack; it then starts again, with all the answers so far.
So dice rolled together, or cards drawn together, take effect together.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import gcd
from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeVar, cast

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.domains import SEAT, Domain, Lexicon, Word, declare
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step

if TYPE_CHECKING:
    from lazaretto.engine.state import State

T = TypeVar("T", bound=i64)
_HEAVIEST: Final = 10**6
_QUESTIONS: Final[dict[str, ChanceQuestion]] = {}


class ChanceQuestion:
    """Something that chance decides, as in `ChanceQuestion("infection-die", PIPS, colour=COLOUR)`.

    `of` is the kind of its outcomes, and the one further argument, if any, says what it is about.
    Saves hold these names, so they never change.
    """

    def __init__(self, name: str, of: Domain[Any], /, **about: Domain[Any]) -> None:
        assert name not in _QUESTIONS, name
        _QUESTIONS[name] = self
        self.name = name
        self.of = of
        self.about = declare(about)
        self.answer: Action[Any] = Action("pick", option=of)


class CardQuestion(ChanceQuestion):
    """With `ask_always` it is asked even if only one answer is possible: a real deck may give another."""


# For the rules


def outcome(state: State, question: ChanceQuestion, seeded: T, ways: Iterable[Any], about: i64 = NONE) -> T:
    """`seeded`, or in an asking game the one that is told of `ways`: equally likely, and with repeats."""
    if not state.asks:
        return seeded
    weights: dict[int, int] = {}
    for way in ways:
        weights[way] = weights.get(way, 0) + 1
    return weighted_outcome(state, question, seeded, weights, about)


def weighted_outcome(
    state: State, question: ChanceQuestion, seeded: T, weights: dict[int, int], about: i64 = NONE
) -> T:
    """`outcome`, with each possible one as likely as its weight."""
    if not state.asks:
        return seeded
    if len(weights) == 1 and not (
        isinstance(question, CardQuestion) and (state.options or {}).get("ask_always")
    ):
        return seeded
    if state.told:
        word, state.told = state.told[0], state.told[1:]
        for option in weights:
            if str(question.of.write(state.lexicon(), option)) == word:
                return cast(T, i64(option))
        raise InvalidInput("steps", "damaged")
    raise Unanswered(Chance(state.turn, question, about, weights, seeded))


def draw_lot(state: State, question: ChanceQuestion, among: list[T], rng: Rng, about: i64 = NONE) -> T:
    """One of equally likely things."""
    return outcome(state, question, among[rng.below(len(among))], among, about)


def draw_role(state: State, spare: list[int], seat: i64) -> int:
    """Takes one of the shuffled roles: the seed's is the last."""
    role: int = outcome(state, _ROLE, i64(spare[-1]), spare, seat)
    spare.remove(role)
    return role


def draw_first_player(state: State, rng: Rng) -> i64:
    return outcome(state, _FIRST_PLAYER, rng.below(state.seats), range(state.seats))


_ROLE: Final = ChanceQuestion("role", Word("role"), pawn=SEAT)
_FIRST_PLAYER: Final = ChanceQuestion("first-player", SEAT)


# Waiting


class Chance(Step["State"]):
    """Waits for the answer to a question. Then `move` starts again, or else the step below."""

    form: ClassVar = Form("chance", seat=SEAT)
    kind = "chance"

    def __init__(
        self, seat: i64, question: ChanceQuestion, about: i64, weights: dict[int, int], seeded: i64 = NONE
    ) -> None:
        self.seat = seat
        self.question = question
        self.about = about
        unit = gcd(*weights.values())
        self.weights = {option: weights[option] // unit for option in sorted(weights)}
        self.seeded = seeded  # what the seed gives; hidden, so never written
        self.move: str | None = None  # of the seat's
        self.told: list[str] = []  # the earlier answers to that move or step

    def advance(self, state: State) -> bool:
        return True

    def awaited(self, state: State) -> i64:
        return self.seat

    def offer(self, state: State, seat: i64, out: list[Move]) -> None:
        if seat == self.seat:
            for option in self.weights:
                out.append(state.book.get(self.question.answer, seat, option))

    def odds(self, state: State) -> dict[str, float]:
        total = sum(self.weights.values())
        return {move.text: self.weights[move.option] / total for move in state.moves(self.seat)}

    def refusal(self, state: State, move: Move) -> IllegalMove:
        if move.seat != self.seat:
            return IllegalMove("other-seats-move", seat=self.seat)
        if move.action is not self.question.answer or move.option == NONE:
            return IllegalMove("chance-awaited")
        of = self.question.of
        return IllegalMove(
            "chance-impossible", what=of.signature(), value=of.write(state.lexicon(), move.option)
        )

    def prompt(self, state: State) -> dict[str, Any]:
        question = self.question
        kinds = {field.name: field.domain.signature() for field in question.about}
        return {"of": question.of.kind, "kinds": kinds | {"pick": question.of.signature()}}

    def write(self, lexicon: Lexicon) -> dict[str, Any]:
        question = self.question
        data = super().write(lexicon) | {
            "question": question.name,
            "move": self.move,
            "told": self.told.copy(),
        }
        for field in question.about:
            data[field.name] = field.domain.write(lexicon, self.about)
        data["weights"] = {str(question.of.write(lexicon, one)): ways for one, ways in self.weights.items()}
        return data


def read_step(state: State, data: Mapping[str, Any]) -> Chance:
    """The reverse of `Chance.write`."""
    lexicon = state.lexicon()
    question = _QUESTIONS[validation.choice(data.get("question"), "steps.question", "step", _QUESTIONS)]
    weights: dict[int, int] = {}
    for word, ways in validation.mapping(data.get("weights"), "steps.weights").items():
        option: int = question.of.read(lexicon, word, "steps.weights")
        weights[option] = validation.whole(ways, "steps.weights", 1, _HEAVIEST)
    about: i64 = NONE
    for field in question.about:
        about = field.domain.read(lexicon, data.get(field.name), f"steps.{field.name}")
    seat = validation.whole(data.get("seat"), "steps.seat", 0, state.seats - 1)
    step = Chance(seat, question, about, weights)
    step.move = None if data.get("move") is None else str(data["move"])
    step.told = [str(word) for word in validation.listed(data.get("told"), "steps.told")]
    if not state.asks or state.stack is None:
        raise InvalidInput("steps", "damaged")
    return step


class Unanswered(Exception):
    def __init__(self, step: Chance) -> None:
        super().__init__()
        self.step = step


def proceed(state: State, move: Move | None) -> None:
    """In an asking game: makes the move, if any, and runs on to the next decision or question."""
    told: list[str] = []
    waiting = state.top()
    if move is not None and isinstance(waiting, Chance):
        state.pop()
        told = [*waiting.told, str(waiting.question.of.write(state.lexicon(), move.option))]
        move = _interrupted_move(state, waiting)
    while state.outcome is None:
        try:
            _work(state.copy(), move, told)
        except Unanswered as unanswered:
            step = unanswered.step
            step.told = told
            if move is not None:
                step.seat, step.move = move.seat, move.text
            state.push(step)
            return
        if _work(state, move, told):
            return
        move, told = None, []
    state.stack = None


def _interrupted_move(state: State, waiting: Chance) -> Move | None:
    if waiting.move is None:
        return None
    for move in state.moves(waiting.seat):
        if move.text == waiting.move:
            return move
    raise InvalidInput("steps", "damaged")


def _work(state: State, move: Move | None, told: list[str]) -> bool:
    """The move, or else the top step. True where the game must now wait."""
    state.told = told
    if move is None:
        return state.top().advance(state)
    move.action.apply(state, move)
    return False


def refuse_asking(state: State) -> None:
    """For whatever has nobody to answer the questions."""
    if state.asks:
        raise InvalidInput("chance", "chance-not-asked-here")
