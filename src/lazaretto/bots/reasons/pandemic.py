"""Pandemic's own reasons."""

from collections.abc import Iterator

from lazaretto.bots.reasons import Reason, Remark, cities
from lazaretto.engine.bits import count, has, members, minus
from lazaretto.games.pandemic.state import PandemicState


def reasons(before: PandemicState, after: PandemicState, seat: int) -> Iterator[Reason]:
    yield from cities.reasons(before, after, seat)
    board, city = after.board, after.pawns[seat].city
    for built in members(minus(after.stations, before.stations)):
        distance = min((board.distance(built, other) for other in members(before.stations)), default=0)
        said = {"city": board.ids[built], "count": distance}
        yield Reason(4.4, "reason-station" if distance else "reason-first-station", said)
    for fact in after.facts or []:
        if fact["kind"] == "event-stored":
            yield Reason(4, "reason-retrieve", {"event": fact["event"]})
        elif fact["kind"] == "quarantine-imposed" and fact["city"] in after.position()["quarantines"]:
            yield Reason(4.7, "reason-quarantine", {"city": fact["city"]})
    if (
        has(before.stations & after.stations, city)
        and count(after.stations) > 1
        and city != before.pawns[seat].city
    ):
        yield Remark(1.1, "reason-at-station", {"city": board.ids[city]})
