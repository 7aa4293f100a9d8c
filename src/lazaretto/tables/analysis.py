"""How a game went: each turn's chance of winning, parted into play and luck."""

from typing import Any

from lazaretto.bots.review import Stretch
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.errors import Forbidden
from lazaretto.tables.play.previews import preview
from lazaretto.tables.review import Moment, moments
from lazaretto.tables.table import Table, without_undone

Data = dict[str, Any]
_MARKS = {"epidemic": "epidemic", "cured": "cure", "researched": "cure"}


def require_open_hands(table: Table, visitor: str) -> None:
    players = table.state.view(None, Visibility(table, visitor).face_up)["players"]
    if any(not isinstance(player.get("hand", []), list) for player in players):
        raise Forbidden("analysis-hidden-hands")


def stretches(table: Table, visitor: str) -> list[tuple[Moment, Stretch]]:
    """Each run of actions up to a reveal, with the moment at which it began."""
    face_up = Visibility(table, visitor).face_up
    found: list[tuple[Moment, Stretch]] = []
    moves: list[tuple[str, int]] | None = None
    line = moments(table)
    for now, following in zip(line, [*line[1:], None], strict=True):
        if moves is None and now.state.outcome is None and now.state.top().kind == "actions":
            moves = []
            found.append((now, Stretch(now.state.view(now.state.seat(), face_up), moves)))
        if (
            moves is None
            or following is None
            or following.step.ply != now.step.ply + 1
            or following.step.move == "correct"
        ):
            moves = None
            continue
        step = following.step
        moves.append((step.move or "", step.seat or 0))
        if step.final or step.move == "end" or following.state.awaits_chance():
            moves = None
    return found


def analysis(table: Table, starts: list[Moment], appraisals: list[Data | None]) -> Data:
    turns, outcome = _turns(starts, appraisals), table.metadata.outcome
    results = [turn["win"] for turn in turns[1:]] + [None if outcome is None else float(outcome == "won")]
    for turn, result in zip(turns, results, strict=False):
        turn["luck"] = None if result is None else round(result - turn["win"] + turn["cost"], 3)
    marks = [
        {"ply": step.ply, "kind": _MARKS[fact["kind"]], "colour": fact.get("colour")}
        for step in without_undone(table.steps)
        for fact in step.facts or []
        if fact["kind"] in _MARKS
    ]
    return {"turns": turns, "marks": marks, "summary": _summary(turns, outcome) if turns else None}


def _turns(starts: list[Moment], appraisals: list[Data | None]) -> list[Data]:
    """For each turn: the chance of winning at its start, what its choices cost, and a better plan."""
    found: dict[int, Data] = {}
    worst: dict[int, float] = {}
    for start, appraisal in zip(starts, appraisals, strict=True):
        if appraisal is None:
            continue
        plan, cost, verdict = appraisal["plan"], appraisal["cost"], appraisal["verdict"]
        state, ply = start.state, start.step.ply
        # A plan that the bot did not find is as good as it proved to be.
        win = max(plan["win"], verdict["win"] if verdict else 0)
        first = {"turn": start.turn, "ply": ply, "seat": state.turn, "win": win}
        turn = found.setdefault(start.turn, first | {"cost": 0, "better": None, "played": None})
        turn["cost"] = round(turn["cost"] + cost, 3)
        if cost > worst.get(start.turn, 0):
            worst[start.turn] = cost
            turn["better"], turn["played"] = (
                one and one | {"ply": ply} | preview(state, one["moves"], state.seat())
                for one in (plan, verdict)
            )
    return list(found.values())


def _summary(turns: list[Data], outcome: str | None) -> Data:
    """`start` less `cost` plus `luck` is `end`. The game `turned` where it moved most towards its result."""
    cost, luck = (round(sum(turn[part] or 0 for turn in turns), 3) for part in ("cost", "luck"))
    start = turns[0]["win"]
    end = round(min(1, max(0, start - cost + luck)), 3)
    won = outcome == "won" if outcome else end >= start
    turn = (max if won else min)(turns, key=_change)
    cause = "play" if not won and turn["cost"] >= -(turn["luck"] or 0) else "luck"
    turned = {"turn": turn["turn"], "ply": turn["ply"], "change": _change(turn), "cause": cause}
    return {"start": start, "cost": cost, "luck": luck, "end": end, "turned": turned}


def _change(turn: Data) -> float:
    return float(round((turn["luck"] or 0) - turn["cost"], 3))
