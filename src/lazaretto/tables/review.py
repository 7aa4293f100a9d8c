"""Looking back at a game: its moments, what each turn's choices cost, and playing on from one."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lazaretto.bots.review import Stretch
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import agree
from lazaretto.engine.record import Record, play
from lazaretto.engine.state import State
from lazaretto.tables import saves
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.errors import Conflict, Damaged, Forbidden, NotFound
from lazaretto.tables.metadata import Seat
from lazaretto.tables.play.previews import preview
from lazaretto.tables.table import HistoryStep, Table, restore, without_undone

MOST_MOMENTS = 1_500
"""Three times a long game of The Cure. Of a longer, made-up history, only the end is shown."""


@dataclass
class Moment:
    step: HistoryStep
    state: State
    turn: int


def moments(table: Table) -> list[Moment]:
    """The game after each move whose state is known."""
    if table.metadata.status == "lobby":
        raise Conflict("not-started")
    line = without_undone(table.steps)
    found: list[Moment] = []
    state: State | None = None
    turn = 0
    for index, step in enumerate(line):
        turn += any(fact.get("kind") == "turn-started" for fact in step.facts or [])
        if index < len(line) - MOST_MOMENTS:
            continue
        state = restore(table.metadata.game, step.state) if step.state else _filled_in(state, step)
        if state is not None:
            # A game that starts from a position is in a turn that no fact began.
            turn += index == 0 and turn == 0 and not state.picking()
            found.append(Moment(step, state, turn))
    if not found:
        raise Damaged
    return found


def _filled_in(before: State | None, step: HistoryStep) -> State | None:
    """A save keeps few states. Another is used only if today's rules give the saved facts."""
    with suppress(IllegalMove):
        if before is not None:
            entry = play(before, step.move or "", step.seat)
            return entry.after if agree(entry.facts, step.facts or []) else None
    return None


def replay(table: Table, visitor: str) -> list[dict[str, Any]]:
    """Each moment as the visitor may see it now."""
    face_up = Visibility(table, visitor).face_up
    return [
        {
            "ply": moment.step.ply,
            "turn": moment.turn,
            "view": moment.state.view(None, face_up),
            "aids": moment.state.move_annotations(None),
        }
        for moment in moments(table)
    ]


def stretches(table: Table, visitor: str) -> list[tuple[Moment, Stretch]]:
    """Each run of actions up to a reveal, with the moment at which it began."""
    face_up = Visibility(table, visitor).face_up
    if any(
        not isinstance(player.get("hand", []), list) for player in table.state.view(None, face_up)["players"]
    ):
        raise Forbidden("analysis-hidden-hands")
    found: list[tuple[Moment, Stretch]] = []
    start: Moment | None = None
    line = moments(table)
    for now, following in zip(line, [*line[1:], None], strict=True):
        if start is None and now.state.outcome is None and now.state.top().kind == "actions":
            start = now
        if start is None or (following is not None and not _closes(now, following)):
            continue
        first = start.state.view(start.state.seat(), face_up)
        last = now.state.view(now.state.seat(), face_up) if now.state.outcome is None else first
        adjoining = following is not None and following.step.ply == now.step.ply + 1
        move = following.step.move if following is not None and adjoining else None
        found.append((start, Stretch(first, last, move or "")))
        start = None
    return found


def _closes(now: Moment, following: Moment) -> bool:
    return following.step.final or following.step.move == "end" or following.step.ply != now.step.ply + 1


def turns(starts: list[Moment], appraisals: list[dict[str, Any] | None]) -> list[dict[str, Any]]:
    """For each turn: the chance of winning at its start, what its choices cost, and a better plan."""
    found: dict[int, dict[str, Any]] = {}
    worst: dict[int, float] = {}
    for start, appraisal in zip(starts, appraisals, strict=True):
        if appraisal is None:
            continue
        plan, ply = appraisal["plan"], start.step.ply
        # A plan that the bot did not find is as good as it proved to be.
        win = max(plan["win"], appraisal["played"])
        cost = win - appraisal["played"]
        turn = found.setdefault(
            start.turn,
            {"turn": start.turn, "ply": ply, "seat": start.state.turn, "win": win, "cost": 0, "better": None},
        )
        turn["cost"] = round(turn["cost"] + cost, 3)
        if cost > worst.get(start.turn, 0):
            worst[start.turn] = cost
            turn["better"] = plan | {"ply": ply} | preview(start.state, plan["moves"], start.state.seat())
    return list(found.values())


def branch(table: Table, visitor: str, ply: int) -> Table:
    """A game of the visitor's own that goes on from a moment. Bots keep their seats."""
    metadata = table.metadata
    if metadata.withholds_deal:
        raise Forbidden("branch-unfinished")
    moment = next((moment for moment in moments(table) if moment.step.ply == ply), None)
    if moment is None or moment.state.outcome is not None:
        raise NotFound("no-moment")
    whole = saves.record_of(table, every_state=True)
    record = Record(whole.start, whole.opening)
    for entry in whole.entries[:ply]:
        record.add(entry)
    if record.entries:
        record.entries[-1].after = moment.state
    seats = [
        Seat(name=seat.name, bot=seat.bot, holders=[] if seat.bot else [visitor], lenders=[visitor])
        for seat in metadata.seats
    ]
    made = saves.table_from_record(
        visitor, record, "lesson" if metadata.deal == "lesson" else "branched", seats
    )
    made.metadata.branch_turn = max(1, moment.turn)
    return made
