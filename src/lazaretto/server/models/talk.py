"""Talk with the bots, as it is sent and received."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from lazaretto.bots.talk.messages import KINDS, Kind, Utterance
from lazaretto.bots.talk.topics import require_topics
from lazaretto.server.models.requests import RequestModel, SeatNumber, Word
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting, saying
from lazaretto.tables.talk.stored import StoredRequest

_OF_ONE_BOT = ("keep", "give", "play")


class NewRequest(RequestModel):
    seat: SeatNumber
    """The bot's."""
    kind: Kind
    target: Word
    by: SeatNumber | None = None
    """Which of your seats asks: by default the one whose turn it is, or else your first."""
    insist: bool = False


class _Sent(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True, from_attributes=True)


class RequestCost(_Sent):
    """Nothing was asked yet: it would take about so many percentage points off the chance of winning."""

    cost: int


class BotLine(_Sent):
    """The Fluent message `id`, said by the bot at `seat`."""

    seat: int
    to: int | None
    id: str
    vars: dict[str, str | int]


class BotRequest(_Sent):
    id: int
    seat: int
    by: int
    kind: str
    target: str
    of: str
    """The kind of thing that the target is."""
    state: Literal["open", "waiting", "done", "lapsed"]
    cost: int | None
    """Where it is much."""


class Askable(_Sent):
    seats: list[int]
    kind: Kind
    of: str
    targets: list[str] | None
    """None for every one of its kind."""


class Talk(_Sent):
    lines: list[BotLine]
    requests: list[BotRequest]
    askable: list[Askable]
    due: bool
    """Whether `POST /talk` would let the bots have their say."""


def present_line(line: Utterance) -> BotLine:
    return BotLine.model_validate(line)


def present_talk(table: Table) -> Talk | None:
    """The same for every visitor. None where no person plays beside a bot that can talk."""
    metadata = table.metadata
    if not (bots := requesting.listeners(table)) or not metadata.of_kind("person"):
        return None
    return Talk(
        lines=[present_line(said.line) for said in metadata.talk.lines if said.ended is None],
        requests=[_request(table, stored) for stored in metadata.talk.requests],
        askable=_askable(table, bots),
        due=saying.due(table),
    )


def _request(table: Table, stored: StoredRequest) -> BotRequest:
    request, topics = stored.request, require_topics(table.state)
    there = (
        request.kind in ("go", "meet", "give")
        and topics.place_of(table.state, request.seat) == request.target
    )
    return BotRequest(
        id=stored.id,
        **vars(request),
        of=topics.target_kind(request.kind),
        state=stored.ending or ("waiting" if there else "open"),
        cost=stored.cost if stored.cost >= requesting.DEAR and not stored.ending else None,
    )


def _askable(table: Table, bots: list[int]) -> list[Askable]:
    topics = require_topics(table.state)
    return [
        Askable(
            seats=seats,
            kind=kind,
            of=topics.target_kind(kind),
            targets=None if kind in ("go", "meet") else targets,
        )
        for kind in KINDS
        for seats in ([[bot] for bot in bots] if kind in _OF_ONE_BOT else [bots])
        if (targets := topics.targets(table.state, seats[0], kind))
    ]
