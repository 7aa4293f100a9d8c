"""What the bots ask about an expansion's roles, events and rules."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.station_aim import StationAim
from lazaretto.bots.native.stations import StationEvaluator
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NO_CITIES, Cities, Colour
from lazaretto.games.pandemic.state import PandemicState

AnyEvaluator = StationEvaluator[PandemicState]
Bounds = StationAim[PandemicState]
# What to do with a move
USUAL: Final = 0  # not this expansion's to say
TRY: Final = 1
SKIP: Final = 2


def verdict(worth: bool) -> i64:
    return TRY if worth else SKIP


class Tactics:
    """Asked only in games with one of its `expansions`. All bots share it, so it keeps nothing."""

    def __init__(self, expansions: list[str]) -> None:
        self.expansions = expansions

    # For the search

    def weigh(self, evaluator: AnyEvaluator, state: PandemicState, move: Move, last: Move | None) -> i64:
        """Of an action or an event, in the actions or at a window."""
        return USUAL

    def answers(self, evaluator: AnyEvaluator, state: PandemicState, moves: list[Move]) -> list[Move] | None:
        """Those worth trying, the best first, if the open pick is its own. Never an empty list."""
        return None

    def bonus(self, evaluator: AnyEvaluator, state: PandemicState) -> float:
        """In logits, for what the network has not learned. An event in hand is counted already."""
        return 0.0

    def shielded(self, state: PandemicState) -> Cities:
        """Cities that it keeps safe for now."""
        return NO_CITIES

    def goes_on(self, state: PandemicState) -> bool:
        """Whether a plan could be made longer with no action left."""
        return False

    def guesses(self, state: PandemicState, pawn: i64, cards: i64, out: list[Move]) -> None:
        """Adds its moves that count on that seat's hidden hand holding one of these cards."""

    # For the solver, whose estimates must never be too high: see `Aim`

    def survey(self, aim: Bounds, state: PandemicState, seats: i64) -> None:
        """Raises what the base game's survey found."""

    def useful_events(self, state: PandemicState) -> list[str]:
        """Those that could help to a cure or the win."""
        return []

    def gifts(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        return 0

    def cards_saved(self, aim: Bounds, state: PandemicState, cures: i64) -> i64:
        """Over so many cures: the cards of any colour that could come, or be let off, for no action."""
        return 0

    def finds(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        return 0

    def recovers(self, aim: Bounds, state: PandemicState) -> bool:
        return False

    def reaches_anywhere(self, aim: Bounds, state: PandemicState) -> bool:
        """Whether an action might take the current pawn farther than the base game's ways do."""
        return False

    def beyond(self, aim: Bounds, state: PandemicState, cities: Cities) -> Cities:
        """Where its own ways might take the current pawn from these, in one action."""
        return NO_CITIES

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        """One TRY outweighs any SKIP. As USUAL, only `treat`, `give` and useless events are skipped."""
        return USUAL

    def to_clear(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        return 0

    def needs_removals(self, aim: Bounds, state: PandemicState) -> bool:
        """Whether it can matter which cubes leave the board, or where a marker goes."""
        return False

    def indifferent(self, aim: Bounds, state: PandemicState, pick: Pick[PandemicState, i64]) -> bool:
        """Whether any answer serves as well as another."""
        return False
