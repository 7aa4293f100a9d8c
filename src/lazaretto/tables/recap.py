"""A game told briefly: its tallies, how close it was, who did what, and the table turn by turn."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from lazaretto.engine.facts import Fact
from lazaretto.tables.review import Moment, moments
from lazaretto.tables.table import HistoryStep, Table, without_undone

Data = dict[str, Any]
_CURES = ("cured", "researched")
_DEEDS = {
    "station-built": "stations",
    "hospital-built": "hospitals",
    "railway-built": "railways",
    "purified": "water",
    "quarantine-imposed": "quarantines",
    "sample-taken": "samples",
    "card-given": "cards",
    "event-played": "events",
    "city-event-played": "events",
    "moved": "journeys",
}


def recap(table: Table) -> Data:
    """It is made from a spectator's views, and names no card."""
    line = moments(table)
    views = [moment.state.view(None, 0) for moment in line]
    steps = without_undone(table.steps)
    board, last = table.state.board_data(), views[-1]
    told = Counter(fact["kind"] for step in steps for fact in step.facts or [])
    return {
        # A game begun from a position has more in its view than in its facts.
        "tallies": {
            "turns": line[-1].turn,
            "cures": len(_cured(last)),
            "epidemics": last.get("epidemics", told["epidemic"]),
            "outbreaks": last.get("outbreaks", told["outbreak"]),
        },
        "margins": list(_margins(views, board)),
        "objectives_short": last.get("to_win"),
        "seats": _seats(steps, len(last["players"])),
        "frames": list(_frames(line, views, steps)),
    }


def _cured(view: Data) -> list[str]:
    return next((list(view[key]) for key in _CURES if key in view), [])


def _margins(views: list[Data], board: Data) -> Iterator[Data]:
    """For each way of losing, the least that was `left` of what there was."""
    last = views[-1]

    def margin(kind: str, left: list[int], whole: int, colour: str | None = None) -> Data:
        return {"kind": kind, "left": max(0, min(left)), "of": max(1, whole), "colour": colour}

    if limit := board.get("limits", {}).get("outbreaks"):
        yield margin("outbreaks", [limit - last["outbreaks"]], limit)
    if "turns_left" in last:
        yield margin("turns", [last["turns_left"]], max(view["turns_left"] for view in views))
    if "supply" in last:
        supplies = (
            margin("cubes", [view["supply"][colour] for view in views], _cubes_in_box(last, colour), colour)
            for colour in last["supply"]
        )
        yield min(supplies, key=lambda supply: supply["left"])
    if "track" in last:
        end = board["infection_track"]["last"]
        yield margin("track", [end - view["track"] for view in views], end)
    if "bag" in last:
        bags = [sum(view["bag"].values()) for view in views]
        yield margin("bag", bags, max(bags))


def _cubes_in_box(view: Data, colour: str) -> int:
    return int(view["supply"][colour] + sum(cubes.get(colour, 0) for cubes in view["cubes"].values()))


def _seats(steps: list[HistoryStep], count: int) -> list[Data]:
    """A deed is that of the seat that its fact names, or else of the one that moved."""
    seats: list[Data] = [{"cures": [], "deeds": Counter()} for _ in range(count)]
    for step in steps[1:]:
        for fact in step.facts or []:
            seat = fact.get("seat", step.seat)
            if seat is None:
                continue
            if fact["kind"] in _CURES:
                seats[seat]["cures"].append(fact["colour"])
            elif _is_treatment(fact):
                seats[seat]["deeds"]["treated"] += fact["count"]
            elif fact["kind"] in _DEEDS:
                seats[seat]["deeds"][_DEEDS[fact["kind"]]] += 1
    return seats


def _is_treatment(fact: Fact) -> bool:
    """Regions go by their numbers, and a die that goes from one to another is an outbreak's."""
    if fact["kind"] == "dice-moved":
        return str(fact["from"]).isdigit() and not str(fact["to"]).isdigit()
    return bool(fact["kind"] == "cubes-removed")


def _frames(line: list[Moment], views: list[Data], steps: list[HistoryStep]) -> Iterator[Data]:
    """The table as each turn began, and at the end, with what befell it since the frame before."""
    since = 0
    for index, (moment, view) in enumerate(zip(line, views, strict=True)):
        begins = moment.turn > (line[index - 1].turn if index else 0)
        if not begins and index < len(line) - 1:
            continue
        facts = [fact for step in steps[since : moment.step.ply + 1] for fact in step.facts or []]
        since = moment.step.ply + 1
        yield {
            "turn": moment.turn,
            "pieces": view.get("cubes", view.get("regions", {})),
            "pawns": [_place(player) for player in view["players"]],
            "cured": _cured(view),
            "outbreaks": [_place(fact) for fact in facts if fact["kind"] == "outbreak"],
            "epidemics": sum(fact["kind"] == "epidemic" for fact in facts),
        }


def _place(thing: Data) -> str:
    return str(thing.get("city") or thing.get("region") or "")
