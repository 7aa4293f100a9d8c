"""Scoring plans beside the one that the bot would play."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from lazaretto.bots import registry
from lazaretto.bots.advice import NEARLY_SURE, Adviser
from lazaretto.bots.coach import comparing
from lazaretto.bots.coach.comparing import TriedPlan
from lazaretto.bots.coach.lines import completed, read_line
from lazaretto.bots.coach.lookahead import Lookahead
from lazaretto.bots.native.search import Plan
from lazaretto.bots.planning_bot import read_view
from lazaretto.bots.reasons import Reason
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import written

Data = dict[str, Any]
PLANS = 3
_MISTAKE = 0.05
_BLUNDER = 0.10


def consult(view: Mapping[str, Any], plan: Sequence[object] | None = None, count: int = PLANS) -> Data:
    """The best `plans`, and with a plan of the player's also `yours`."""
    prompt = view["prompt"]
    if prompt is None or prompt["kind"] == "chance" or view["seat"] is None:
        if plan is not None:
            code = "game-over" if prompt is None else "chance-awaited"
            raise IllegalMove("advise-no-seat" if view["seat"] is None else code)
        return {"plans": []}
    judge = Judge(view, "expert")
    trial = None if plan is None else judge.trial(plan)  # a bad plan is refused before any search
    plans = judge.hints(count)
    return {"plans": plans} if trial is None else {"plans": plans, "yours": judge.verdict(trial)}


class Judge:
    def __init__(self, view: Mapping[str, Any], bot: str) -> None:
        game = view["game"]
        self.adviser = Adviser(registry.planner(game, bot), *read_view(view))
        own = f"{__package__}.{game}"
        self.ahead: Lookahead = (import_module(own).LOOKAHEAD if find_spec(own) else Lookahead)(self.adviser)
        self._hinted: list[tuple[Data, TriedPlan]] = []

    def trial(self, plan: Sequence[object]) -> TriedPlan:
        line = read_line(self.adviser, plan)
        return TriedPlan(self.ahead, line, completed(self.adviser, line))

    def hints(self, count: int) -> list[Data]:
        """Best first. A plan that begins with a team-mate's event leads only if it is clearly ahead."""
        found = self.adviser.advice(count) if self.adviser.allowed else []
        self._hinted = hinted = [(plan, self._trial_of(plan)) for plan in found]
        if not found or found[0]["win"] == 1:
            return found
        found[0]["win"] = self.ahead.first_chance(hinted[0][1].whole, found[0]["win"])
        helped = self.adviser.with_a_team_mate()
        if helped is not None:
            trial = self._trial_of(helped)
            helped["win"] = self._win(trial)
            if helped["win"] > found[0]["win"]:
                hinted.insert(0, (helped, trial))
            elif helped["win"] == found[0]["win"]:
                hinted.insert(1, (helped, trial))
            del hinted[count:]
        for plan, trial in hinted[1:]:
            plan["win"] = min(hinted[0][0]["win"], self._win(trial))
        hinted.sort(key=lambda pair: -pair[0]["win"])
        for plan, trial in hinted:
            other, against = hinted[trial is hinted[0][1] and len(hinted) > 1]
            told = _data(self.ahead.own_reasons(trial.given, trial.whole))
            if against is not trial:
                gap = abs(plan["win"] - other["win"])
                told += self._compared(trial, against, gap, "best" if trial is hinted[0][1] else "rival")
            plan["reasons"] = _joined(plan["reasons"], told)
        return [plan for plan, _ in hinted]

    def verdict(self, trial: TriedPlan) -> Data:
        """The player's plan beside the best of the last `hints`, with its `grade`."""
        plan = self.adviser.describe(Plan(trial.given.moves, 0.0))
        alike = next((hint for hint, other in self._hinted if trial.comes_to(other)), None)
        plan["win"] = alike["win"] if alike else self._win(trial)
        if not self._hinted:
            return plan | {"grade": None}
        best, against = self._hinted[0]
        gap = best["win"] - plan["win"]
        if alike is best:
            grade, told = "best", [Reason(0, "compare-same").to_data()]
        else:
            grade = _grade(best["win"], gap, self._noise(trial, against))
            told = self._compared(trial, against, gap, "yours")
        if not trial.given.finished:
            told.append(Reason(0, "compare-unfinished").to_data())
        # What is said in praise of a hint need not be so of any plan.
        deeds = [reason for reason in plan["reasons"] if reason["id"] not in _PRAISE]
        return plan | {"grade": grade, "reasons": told + deeds}

    def rough_cost(self, trial: TriedPlan) -> float:
        """What the network alone says that the plan loses: a quick test of whether to look closer."""
        if not self._hinted or trial.comes_to(self._hinted[0][1]):
            return 0.0
        best, mine = (self.ahead.glance(one.whole) for one in (self._hinted[0][1], trial))
        return max(0.0, best - mine)

    def _trial_of(self, plan: Data) -> TriedPlan:
        return self.trial([written(*move) for move in zip(plan["moves"], plan["seats"], strict=True)])

    def _win(self, trial: TriedPlan) -> float:
        """The best plan keeps the chance that was calibrated; another is placed by the look-ahead."""
        if trial.whole.state.outcome is not None:
            return float(trial.whole.state.outcome == "won")
        win = mine = trial.future.mean
        if self._hinted:
            best, against = self._hinted[0]
            theirs = against.future.mean
            if mine < theirs:
                win = best["win"] * mine / theirs
            elif mine - theirs > self._noise(trial, against):
                win = best["win"] + (1 - best["win"]) * (mine - theirs) / (1 - theirs)
            else:
                win = best["win"]
        return min(round(win, 3), NEARLY_SURE)

    def _noise(self, trial: TriedPlan, against: TriedPlan) -> float:
        return comparing.noise(trial.future, against.future)

    def _compared(self, trial: TriedPlan, against: TriedPlan, gap: float, whose: str) -> list[Data]:
        noise = self._noise(trial, against)
        close = abs(gap) <= noise and against.whole.state.outcome is None
        found = comparing.differences(trial, against, counts=whose == "yours" or not close)
        if close:
            found.append(Reason(0, "compare-noise", {"points": round(100 * noise)}))
        return [{"id": one.id, "vars": one.variables | {"whose": whose}} for one in found]


_PRAISE = {
    f"reason-{name}"
    for name in [
        "sound",
        "event",
        "event-calm",
        "hold-events",
        "discard",
        "token",
        "hospital-moved",
        "station",
        "dice-reroll",
        "dice-reroll-brink",
        "dice-reroll-free",
        "dice-stop",
    ]
}


def _grade(best: float, gap: float, noise: float) -> str:
    if gap <= noise and best < 1:
        return "better" if gap < 0 else "good"
    if gap >= _BLUNDER or gap >= max(_MISTAKE, best / 2):
        return "blunder"
    return "mistake" if gap >= _MISTAKE else "slip"


def _data(reasons: list[Reason]) -> list[Data]:
    return [reason.to_data() for reason in reasons]


def _joined(deeds: list[Data], comparisons: list[Data]) -> list[Data]:
    """What a plan does, then how it compares; but which die to roll comes before all else."""
    dice = [reason for reason in comparisons if reason["id"].startswith("compare-dice-")]
    return dice + deeds + [reason for reason in comparisons if reason not in dice]
