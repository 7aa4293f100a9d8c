"""Games that the bot plays to learn from, and reading them again as features."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.lookahead import Effort
from lazaretto.bots.native.luck import LuckMeter
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.search import Plan, Search, follow, team_plan
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_MOST_PLANS: Final = 2000
_RIVALS: Final = 8
_DECIDED: Final = 4.5  # logits: a game so nearly won or lost has little to teach


class Detour:
    """What would have happened, on the same deal, had another plan been played after `ply` moves."""

    def __init__(self, ply: int, moves: list[Move]) -> None:
        self.ply = ply
        self.moves = moves


class Team:
    """Plays for the whole table: as one where all know the same, and otherwise seat by seat."""

    def __init__(self, planners: list[Planner]) -> None:
        self.planners = planners
        self.search = planners[0].search
        self._plans: list[Plan] = []

    def plan(self, state: State) -> Plan:
        search, seat = self.search, state.seat()
        planner, moves = self.planners[seat], state.moves(seat)
        if not search.evaluator.has_secrets(state):
            return team_plan(search, state, planner.effort.width)
        planner.observe(state, seat)
        self._plans = planner.plans(state, seat, moves, _RIVALS, 2) if len(moves) > 1 else []
        return self._plans[0] if self._plans and self._plans[0].moves else Plan(moves[:1], 0.0)

    def rivals(self, state: State, plan: Plan) -> list[Plan]:
        """Of the plan just made."""
        plans = self._plans if self.search.evaluator.has_secrets(state) else self.search.leading(_RIVALS, 2)
        return [one for one in plans if one.moves != plan.moves]

    def play_until(self, state: State, last_turn: i64, log: list[Move]) -> list[Move]:
        for _ in range(_MOST_PLANS):
            if state.outcome is not None or state.turns > last_turn:
                break
            follow(state, self.plan(state).moves, log)
        return log


def explore(
    search: Search, state: State, width: i64, rng: Rng, percent: i64, turns: i64
) -> tuple[list[Move], list[Detour]]:
    """Plays to the end, and at a share of the decisions also tries a rival plan for some turns."""
    team = Team([Planner(search, Effort(width)) for _ in range(state.seats)])
    log: list[Move] = []
    detours: list[Detour] = []
    for _ in range(_MOST_PLANS):
        if state.outcome is not None:
            break
        scored = search.scored
        plan = team.plan(state)
        open_question = search.scored > scored and abs(plan.value) < _DECIDED
        rivals = team.rivals(state, plan) if open_question and rng.below(100) < percent else []
        if rivals:
            other, twins = state.copy(), Team([planner.twin() for planner in team.planners])
            moves: list[Move] = []
            follow(other, rivals[rng.below(len(rivals))].moves, moves)
            detours.append(Detour(len(log), twins.play_until(other, state.turns + turns, moves)))
        follow(state, plan.moves, log)
    return log, detours


def notation(moves: list[Move]) -> list[str]:
    return [f"{move.seat} {move.text}" for move in moves]


def written_move(state: State, written: str) -> Move | None:
    """The legal move that `notation` wrote so."""
    text = written[2:]
    if state.outcome is None:
        for move in state.moves(ord(written[0]) - ord("0")):
            if move.text == text:
                return move
    return None


class Reader:
    """Replays games, and describes the moments to learn from. With a meter, it also notes their luck."""

    def __init__(self, evaluator: Evaluator[Any], meter: LuckMeter | None) -> None:
        self.evaluator = evaluator
        self.meter = meter
        self.bonuses: list[float] = []  # of each row
        self.first: i64 = 0  # the first row of the line that is being read: earlier luck is not its own

    def read(self, state: State, moves: list[str]) -> bool:
        """False if a move is refused."""
        for written in moves:
            move = written_move(state, written)
            if move is None:
                return False
            self._moment(state, move)
            move.action.apply(state, move)
            while state.outcome is None:
                self._moment(state, None)
                if state.top().advance(state):
                    break
        return True

    def _moment(self, state: State, move: Move | None) -> None:
        evaluator = self.evaluator
        if evaluator.studied(state, move):
            evaluator.describe(state)
            self.bonuses.append(evaluator.bonus(state))
        if self.meter is not None and len(self.bonuses) > self.first:
            self.meter.note(state, move, len(self.bonuses) - 1)
