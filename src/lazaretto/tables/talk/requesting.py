"""Requests to bots: making and withdrawing them, and following them through moves and undos."""

from lazaretto.bots.talk.messages import Kind, Request
from lazaretto.bots.talk.topics import event_asked_for, require_topics, topics_of
from lazaretto.engine.record import Entry
from lazaretto.engine.state import State
from lazaretto.tables.errors import Conflict, NotFound
from lazaretto.tables.metadata import Metadata
from lazaretto.tables.table import Table
from lazaretto.tables.talk.stored import StoredRequest

DEAR = 5
"""The cost, in points of the chance of winning, from which a bot asks whether you mean it."""
_LACKING = {"treat": "request-healthy", "collect": "request-no-cure", "leave": "request-no-cure"}


def listeners(table: Table) -> list[int]:
    """The seats of the bots that plan, and so can be talked to."""
    metadata = table.metadata
    seats = [n for n in metadata.of_kind("bot") if metadata.seats[n].bot != "random"]
    return seats if seats and metadata.status == "playing" and topics_of(table.state) else []


def checked(table: Table, visitor: str, seat: int, by: int | None, kind: Kind, target: str) -> Request:
    """It turns only on the board and on the bot's own hand, which all can see."""
    table.require_playing()
    held, state = table.require_seated(visitor), table.state
    table.seat(seat)
    if by is None:
        by = state.turn if state.turn in held else held[0]
    table.own_seat(visitor, by)
    if seat not in listeners(table):
        raise Conflict("request-no-bot")
    topics = require_topics(state)
    named, lexicon = topics.target_kind(kind), state.lexicon()
    target = lexicon.words[named][lexicon.number(named, target, "target")]
    if target not in topics.targets(state, seat, kind):
        begun = topics.targets(state, seat, "go")
        raise Conflict(_LACKING.get(kind, "request-not-held") if begun else "request-too-soon")
    return Request(seat, by, kind, target)


def beside(metadata: Metadata, request: Request) -> list[Request]:
    """The requests that would go on standing with this one."""
    return [other for other in metadata.talk.standing() if not request.replaces(other)]


def make(table: Table, request: Request, cost: int) -> None:
    metadata, talk = table.metadata, table.metadata.talk
    _think_again(metadata, request.seat)
    talk.requests = [other for other in talk.requests if not request.replaces(other.request)]
    talk.requests.append(StoredRequest(id=talk.revision, request=request, cost=cost))
    metadata.closed_to_bots = [n for n in metadata.closed_to_bots if n != request.by]


def withdraw(table: Table, visitor: str, number: int) -> None:
    """Any player may, as any could replace it with another."""
    table.require_seated(visitor)
    talk = table.metadata.talk
    stored = next((one for one in talk.requests if one.id == number), None)
    if stored is None:
        raise NotFound("no-request")
    talk.requests.remove(stored)
    if not stored.ending:
        _think_again(table.metadata, stored.request.seat)


def _think_again(metadata: Metadata, seat: int) -> None:
    metadata.talk.revision += 1
    metadata.pause.plan, metadata.pause.bots_asked = [], False
    if metadata.ask and metadata.ask.by == seat:
        metadata.ask = None


def event_due(table: Table) -> int | None:
    """The bot that has been asked for an event which it can play now, unless somebody has just refused it."""
    metadata = table.metadata
    requests = [request for request in metadata.talk.standing() if request.kind == "play"]
    if not requests or metadata.status != "playing" or metadata.closed_to_bots or metadata.ask:
        return None
    seats = [one.seat for one in requests if event_asked_for(requests, one.seat, table.state.moves(one.seat))]
    return seats[0] if seats else None


def give_up_events(table: Table, seat: int) -> None:
    """The bot found no way to play one, and the table must not wait for it for ever."""
    for stored in table.metadata.talk.requests:
        if (stored.request.seat, stored.request.kind) == (seat, "play") and not stored.ending:
            stored.ending = "lapsed"


def follow(table: Table, before: State, entry: Entry) -> None:
    """After a move. What is over stays in sight until a person's turn has ended."""
    metadata, talk = table.metadata, table.metadata.talk
    if not (talk.requests or talk.lines):
        return
    topics, ply = require_topics(before), metadata.head.ply
    if entry.new_turn and not metadata.seats[before.turn].bot:
        talk.lines, talk.requests = [], [stored for stored in talk.requests if not stored.ending]
    for stored in talk.requests:
        if not stored.ending and (ending := topics.ending(stored.request, before, entry)):
            stored.ending, stored.ended = ending, ply
    for said in talk.lines:
        if said.ended is None and said.line.wish and topics.ending(said.line.wish, before, entry):
            said.ended = ply


def take_back(table: Table) -> None:
    """After an undo. A request is a word and no move, so it stands, or stands again, where it still can."""
    talk, ply = table.metadata.talk, table.metadata.head.ply
    talk.lines = [said for said in talk.lines if said.ply <= ply]
    for said in talk.lines:
        said.ended = None if (said.ended or 0) > ply else said.ended
    for stored in talk.requests.copy():
        undone = stored.ending is not None and stored.ended > ply
        stored.ending = None if undone else stored.ending
        # An event that came back would be played again at once.
        again = undone and stored.request.kind == "play"
        if again or not (stored.ending or require_topics(table.state).possible(table.state, stored.request)):
            talk.requests.remove(stored)


def forget_seat(metadata: Metadata, number: int) -> None:
    """When a seat changes hands."""
    talk = metadata.talk
    talk.requests = [one for one in talk.requests if number not in (one.request.seat, one.request.by)]
    talk.lines = [said for said in talk.lines if number not in (said.line.seat, said.line.to)]
