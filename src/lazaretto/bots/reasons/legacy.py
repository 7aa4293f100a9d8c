"""Legacy's own reasons."""

from collections.abc import Iterator

from lazaretto.bots.reasons import Reason, Remark, pandemic
from lazaretto.engine.bits import has
from lazaretto.games.cities.state import ACTING
from lazaretto.games.legacy.modules.watches import Watch
from lazaretto.games.legacy.objectives import CURES
from lazaretto.games.legacy.state import LegacyState


def reasons(before: LegacyState, after: LegacyState, seat: int) -> Iterator[Reason]:
    yield from pandemic.reasons(before, after, seat)
    for index, objective in enumerate(before.objectives):
        goal, wanted = objective.goal, objective.wanted
        if goal is CURES or has(before.met, index) or after.objectives is not before.objectives:
            continue
        if has(after.met, index):
            yield Reason(9, "reason-objective-met")
        elif goal.done(after) > goal.done(before) and goal.effort > 1:
            yield Reason(5, "reason-objective", {"count": goal.done(after), "wanted": wanted})
        elif isinstance(goal, Watch) and after.phase == ACTING and goal.due(after):
            yield Reason(5, "reason-objective-due", {"count": goal.done(after) + 1, "wanted": wanted})
    for fact in after.facts or []:
        if fact["kind"] in ("piece-placed", "piece-removed"):
            yield Reason(3.5, f"reason-{fact['kind']}", {"piece": fact["piece"], "city": fact["city"]})
        elif fact["kind"] == "city-event-played":
            yield Reason(3, "reason-event", {"event": fact["event"]})
    city, scarring = before.pawns[seat].city, 0 if before.setting.warm_up else after.full()
    if city >= 0 and has(scarring, city) and not has(scarring, after.pawns[seat].city):
        yield Remark(1.5, "reason-avoid-scar", {"city": before.board.ids[city]})
