"""What the bots say at a table. They think in their processes, from what a spectator sees."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lazaretto.bots.talk.messages import Request, Utterance
from lazaretto.bots.talk.topics import Course, require_topics, topics_of
from lazaretto.engine.bits import members
from lazaretto.engine.record import Entry
from lazaretto.engine.state import State
from lazaretto.tables.access import hidden_hands
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting
from lazaretto.tables.talk.stored import StoredLine


class Thoughts(NamedTuple):
    lines: list[Utterance]
    costs: dict[Request, int]


def public_view(table: Table) -> dict[str, Any]:
    return table.state.view(None, hidden_hands.face_up(table.metadata, []))


def due(table: Table) -> bool:
    """Whether a person's turn has begun, and the bots have not had their say."""
    metadata = table.metadata
    if metadata.talk.spoken == metadata.turns or not requesting.listeners(table):
        return False
    state = table.state
    return metadata.seats[state.turn].kind == "person" and require_topics(state).ready_to_talk(state)


def cost(view: dict[str, Any], request: Request, others: list[Request]) -> int:
    from lazaretto.bots.talk.thinking import Thinker  # NumPy is slow to import

    return Thinker(view).cost(request, others)


def think(view: dict[str, Any], bots: list[int], requests: list[Request], said: list[str]) -> Thoughts:
    """The turn's lines, and what each request costs by now."""
    from lazaretto.bots.talk.thinking import Thinker

    thinker = Thinker(view)
    costs = {one: thinker.cost(one, [other for other in requests if other != one]) for one in requests}
    return Thoughts(thinker.lines(bots, requests, said), costs)


def say(table: Table, thoughts: Thoughts) -> None:
    metadata, talk = table.metadata, table.metadata.talk
    talk.spoken = metadata.turns
    talk.lines = [StoredLine(line=line, ply=metadata.head.ply) for line in thoughts.lines]
    talk.said += [line.gist() for line in thoughts.lines]
    for stored in talk.requests:
        stored.cost = thoughts.costs.get(stored.request, stored.cost)


def why(table: Table, seat: int, moves: Sequence[str], people: Sequence[int]) -> list[Utterance]:
    """For each person whose word the bot's plan needs: its reasons, which only that person is to hear."""
    metadata, state = table.metadata, table.state
    topics = topics_of(state)
    if topics is None or seat not in requesting.listeners(table):
        return []
    course = Course(state, [], state)
    for move in moves:
        entry = hidden_hands.play(course.end, move, seat)
        assert entry.after is not None
        if move == "end" or entry.after.awaits_chance() or _reveals(course.end, entry):
            break
        course.add(entry)
    if course.end.outcome == "won" and not hidden_hands.hidden(state):
        return winning(seat, people)
    seen = members(hidden_hands.face_up(metadata, [])) if hidden_hands.hidden(state) else range(state.seats)
    asked = [one for one in metadata.talk.standing() if one.seat == seat and one.kind == "give"]
    lines: list[Utterance] = []
    for person in people:
        serves = any(one.by == person and topics.course_ending(one, course) == "done" for one in asked)
        found = [Utterance(seat, "why-asked")] if serves else []
        found = found or [*topics.why(course, seat, person, list(seen))] or [Utterance(seat, "why-best")]
        lines += [Utterance(seat, line.id, line.vars, person) for line in found]
    return lines


def winning(seat: int, people: Sequence[int]) -> list[Utterance]:
    return [Utterance(seat, "why-win", to=person) for person in people]


def _reveals(before: State, entry: Entry) -> bool:
    """A reason must not tell what a roll or a draw is about to show."""
    return entry.final and entry.after is not None and entry.after.reveals != before.reveals
