"""Legacy's own reasons."""

from collections.abc import Iterator

from lazaretto.bots.reasons import Reason, pandemic
from lazaretto.engine.bits import has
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
    city = before.pawns[seat].city
    if city >= 0 and has(after.full(), city) and not has(after.full(), after.pawns[seat].city):
        yield Reason(1.5, "reason-avoid-scar", {"city": before.board.ids[city]})
