"""Hints: the best distinct plans for a view, with their chances of winning and their reasons."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from lazaretto.bots import reasons, registry
from lazaretto.bots.chances import Calibration
from lazaretto.bots.native.evaluator import closes
from lazaretto.bots.native.logits import CERTAIN, chance_of, logit_of
from lazaretto.bots.native.lookahead import first_valued
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.search import Plan, follow
from lazaretto.bots.planning_bot import read_view
from lazaretto.engine import validation
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

MOST_PLANS = 10
_DEALS = 8
_FEW = 3
_CANDIDATES = 8  # for each plan wanted
NEARLY_SURE = 0.99  # 100% is kept for what is certain


def plans_for(view: Mapping[str, Any], count: int, bot: str) -> list[dict[str, Any]]:
    count = validation.whole(count, "count", 1, MOST_PLANS)
    name = validation.choice(bot, "bot", "bot", ("quick", "expert"))
    if not view["moves"]:
        return []
    return Adviser(registry.planner(view["game"], name), *read_view(view)).advice(count)


class Adviser:
    def __init__(self, planner: Planner, state: State, seat: int, allowed: list[Move]) -> None:
        self.planner = planner
        self.evaluator = planner.search.evaluator
        self.state = state
        self.seat = seat
        self.allowed = allowed
        self.world = state.determinize(seat, Rng(0))
        self.calibration = Calibration(self.evaluator, state, seat)

    def advice(self, count: int) -> list[dict[str, Any]]:
        return self.certain_win() or (self.plans(count) if self.state.seat() == self.seat else [])

    def sees_all(self) -> bool:
        """Whether no hand is hidden from this seat."""
        return not self.evaluator.handicap(self.state, self.seat)[0]

    def with_a_team_mate(self) -> dict[str, Any] | None:
        """The table's best plan, if it begins with another seat's move."""
        state, search = self.state, self.planner.search
        others = [move for move in state.all_moves() if move.seat != self.seat]
        if not others or state.seat() != self.seat or not self.sees_all():
            return None
        world = self.world.copy()
        self.evaluator.lay_open(world)
        search.run(world, self.allowed + others, self.planner.effort.width)
        best = search.best(True)
        return self.describe(best) if best and best.moves and best.moves[0].seat != self.seat else None

    def describe(self, plan: Plan) -> dict[str, Any]:
        return self._data(self._own(plan), self._chance(plan.value), self._reasons(plan))

    def certain_win(self) -> list[dict[str, Any]]:
        """The whole line, with the other seats' moves in it; `seats` says whose each is."""
        line = self.planner.winning_line(self.state, self.seat, self.allowed)
        if not line or self.seat not in [self.state.seat(), *(move.seat for move in line)]:
            return []
        return [self._data(line, 1.0, reasons.of_a_win(self.world, line, self.seat))]

    def plans(self, count: int) -> list[dict[str, Any]]:
        """First the plan that the bot would play."""
        offhand = self.evaluator.offhand(self.state, self.allowed)
        if offhand is not None:
            return [self.describe(Plan([offhand], self._played_on(offhand)))]
        best = self.planner.best(self.state, self.seat, self.allowed)
        if best is None:
            return []
        value = best.value or self.planner.search.value_all(self.world, [best])[0]  # 0 if it had no rival
        plans = [Plan(best.moves, value)]
        if count > 1:
            plans += self._rivals(plans[0], count - 1)
        return [self.describe(plan) for plan in plans]

    def _rivals(self, best: Plan, count: int) -> list[Plan]:
        """Each is valued by how far it is behind the best on the same deals."""
        found = self._distinct(_CANDIDATES * (count + 1))
        same = [plan for plan in found if self._own(plan) == self._own(best)]
        others = [plan for plan in found if plan not in same]
        # A plan with no reason beyond a better one's pays with another card or does less: it only fills up.
        told = [set(map(repr, self._reasons(best)))]
        novel: list[Plan] = []
        for plan in others:
            said = set(map(repr, self._reasons(plan)))
            if len(novel) < count and not any(said <= better for better in told):
                told.append(said)
                novel.append(plan)
        curing = [] if best.cures or any(plan.cures for plan in novel) else [p for p in others if p.cures][:1]
        chosen = list(dict.fromkeys([*curing, *novel, *others]))[:count]
        lead = same[0] if same else best
        valued = self.planner.refine(self.state, self.seat, [lead, *chosen], count + 1)
        ahead = next(plan.value for plan in valued if plan.moves == lead.moves)
        rivals = [plan for plan in valued if plan.moves != lead.moves]
        rivals.sort(key=lambda plan: -plan.value)
        return [Plan(plan.moves, best.value - max(0.0, ahead - plan.value)) for plan in rivals]

    def _distinct(self, count: int) -> list[Plan]:
        """Plans that achieve different things; where there are too few, also some that only end elsewhere."""
        plans = self.planner.plans(self.state, self.seat, self.allowed, count, 1)
        if len(plans) < _FEW:
            plans = self.planner.plans(self.state, self.seat, self.allowed, count, count)
        return sorted({tuple(self._own(p)): p for p in reversed(plans)}.values(), key=lambda p: -p.value)

    def _played_on(self, move: Move) -> float:
        """Plays on to the first decision that the search can value."""
        chance, total = Rng(0), 0.0
        for _ in range(_DEALS):
            world = self.state.determinize(self.seat, chance)
            self.evaluator.lay_open(world)
            follow(world, [move])
            total += chance_of(first_valued(self.planner.search, world, self.planner.effort.width // 4).value)
        return logit_of(total / _DEALS)

    def _own(self, plan: Plan) -> list[Move]:
        """Up to where a seat whose hand is hidden must choose."""
        known = self.evaluator.in_plain_sight(self.world) | 1 << self.seat
        others = [index for index, move in enumerate(plan.moves) if not known >> move.seat & 1]
        return plan.moves[: others[0]] if others else plan.moves

    @cached_property
    def _left_out(self) -> float:
        return self.planner.search.left_out(self.world)

    def _chance(self, value: float) -> float:
        if value > CERTAIN / 2 and not self.evaluator.has_secrets(self.state):
            return 1.0
        return min(round(self.calibration.chance(value + self._left_out), 3), NEARLY_SURE)

    def _reasons(self, plan: Plan) -> list[dict[str, Any]]:
        after = self.world.copy()
        after.facts = []
        full: list[int] = []
        for move in self._own(plan):
            if after.outcome or closes(move) or move not in after.moves(move.seat):
                break
            discarding = after.top().kind == "discard"
            self.planner.search.step(after, move)  # stops before any imagined card is turned
            if not (discarding or after.outcome) and after.top().kind == "discard":
                full.append(after.seat())
        helped = reasons.of_partners(self.world, self._own(plan), self.seat)
        return helped + reasons.explain(self.world, after, self.seat) + reasons.of_full_hands(after, full)

    def _data(self, moves: list[Move], win: float, why: list[dict[str, Any]]) -> dict[str, Any]:
        seats = [move.seat for move in moves]
        return {"moves": [move.text for move in moves], "seats": seats, "win": win, "reasons": why}
