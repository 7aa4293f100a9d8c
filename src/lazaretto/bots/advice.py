"""Hints: the best distinct plans for a view, with their chances of winning and their reasons."""

from collections.abc import Mapping
from typing import Any

from lazaretto.bots import brains, reasons
from lazaretto.bots.native.judge import closes
from lazaretto.bots.native.lookahead import Effort, play_on
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.search import Plan, logit_of
from lazaretto.bots.planning_bot import read_view
from lazaretto.engine import fields
from lazaretto.engine.chance import Chance
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

MOST_PLANS = 10
_DEALS = 8
_FEW = 3
_CANDIDATES = 3  # for each plan wanted


def plans_for(view: Mapping[str, Any], count: int, seed: int, bot: str) -> list[dict[str, Any]]:
    count = fields.whole(count, "count", 1, MOST_PLANS)
    name = fields.choice(bot, "bot", "bot", ("quick", "expert"))
    if not view["moves"] or view["prompt"]["seat"] != view["seat"]:
        return []
    state, seat, allowed = read_view(view)
    planner = brains.planner(view["game"], name, fields.read_seed(seed))
    offhand = planner.search.judge.offhand(state, allowed)
    if offhand is not None:
        win = _offhand_chance(planner, state, seat, offhand)
        return [{"moves": [offhand.text], "win": win, "reasons": [reasons.SOUND.to_data()]}]
    world = state.imagine(seat, Chance(planner.seed))
    wanted = max(count, planner.effort.plans)
    plans = _distinct(planner, state, seat, allowed, _CANDIDATES * wanted if wanted > 1 else 1)
    # A plan with no reason beyond a better one's pays with another card or does less: it only fills the list.
    told: dict[Plan, set[str]] = {}
    for plan in plans:
        said = set(map(repr, _as_data(planner, world, seat, plan)["reasons"]))
        if not any(said <= better for better in told.values()):
            told[plan] = said
    chosen = list(told)[:wanted]
    chosen += [plan for plan in plans if plan not in chosen][: max(0, count - len(chosen))]
    chosen.sort(key=lambda plan: -plan.value)
    plans = planner.refine(state, seat, chosen, count) if chosen else []
    return [_as_data(planner, world, seat, plan) for plan in plans]


def _distinct(planner: Planner, state: State, seat: int, allowed: list[Move], count: int) -> list[Plan]:
    """Plans that achieve different things; where there are too few, also some that only end elsewhere."""
    plans = planner.plans(state, seat, allowed, count, 1)
    if len(plans) < min(count, _FEW):
        plans = planner.plans(state, seat, allowed, count, count)
    if len(plans) == 1 and plans[0].value == 0.0:  # the search had nothing to compare it with
        plans[0].value = planner.search.value_all(state.imagine(seat, Chance(planner.seed)), plans)[0]
    return list({tuple(_own_moves(plan, seat)): plan for plan in reversed(plans)}.values())[::-1]


def _offhand_chance(planner: Planner, state: State, seat: int, move: Move) -> float:
    """Plays on to the first decision that the search can value."""
    effort, chance = Effort(0, turns=0, narrow=planner.effort.width // 4), Chance(planner.seed)
    total = 0.0
    for _ in range(_DEALS):
        world = state.imagine(seat, chance)
        planner.search.judge.lay_open(world)
        total += play_on(planner.search, world, Plan([move], 0.0), effort)
    return round(brains.win_chance(state.rules.id, logit_of(total / _DEALS)), 3)


def _own_moves(plan: Plan, seat: int) -> list[Move]:
    """Up to where another seat must choose."""
    others = [index for index, move in enumerate(plan.moves) if move.seat != seat]
    return plan.moves[: others[0]] if others else plan.moves


def _as_data(planner: Planner, world: State, seat: int, plan: Plan) -> dict[str, Any]:
    after = world.copy()
    after.facts = []
    moves = _own_moves(plan, seat)
    for move in moves:
        if after.outcome or closes(move) or move not in after.moves(seat):
            break
        planner.search.step(after, move)  # stops before any imagined card is turned
    return {
        "moves": [move.text for move in moves],
        "win": round(brains.win_chance(world.rules.id, plan.value), 3),
        "reasons": reasons.explain(world, after, seat),
    }
