"""What the server sends."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from lazaretto.server.hosting.network import Reach
from lazaretto.server.models.talk import BotLine, Talk
from lazaretto.tables.metadata import AskKind, ClockKind, Episode, Pace, SeatKind, Status, Stops

Json = dict[str, Any]


class ResponseModel(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True, from_attributes=True)


class Session(ResponseModel):
    host: bool
    name: str
    addresses: list[str]
    reach: Reach


class Catalogue(ResponseModel):
    games: list[Json]
    bots: list[str]
    languages: list[str]


class QrCode(ResponseModel):
    rows: list[str]


class SeatSummary(ResponseModel):
    name: str
    role: str | None
    kind: SeatKind
    yours: bool


class Summary(ResponseModel):
    id: str
    game: str
    difficulty: str
    owner: bool
    created: float
    updated: float
    status: Status = "playing"
    outcome: str | None = None
    shared: bool = False
    deal: str = "secret"
    branch_turn: int | None = None
    campaign: str | None = None
    episode: Episode | None = None
    begun: bool = False
    turns: int = 0
    seats: list[SeatSummary] = []
    your_turn: bool = False
    damaged: bool = False


class TableList(ResponseModel):
    tables: list[Summary]
    next: str | None


class You(ResponseModel):
    owner: bool
    seats: list[int]
    may_sit: bool
    name: str
    seen: int


class Seat(SeatSummary):
    bot: str | None
    connected: bool
    devices: int = 0
    may_take: bool = False
    may_hand_over: bool = False
    may_free: bool = False
    face_up: bool
    stops: Stops
    allow_people: bool
    allow_bots: bool


class Entry(ResponseModel):
    seq: int
    ply: int
    seat: int | None
    move: str | None
    facts: list[Json]


class Log(ResponseModel):
    entries: list[Entry]


class UndoReach(ResponseModel):
    undo: bool
    restart: bool
    cancel: bool


class Ask(ResponseModel):
    id: str
    kind: AskKind
    by: int
    moves: list[str]
    kinds: list[list[str]]
    why: list[BotLine]
    """A bot's reasons for asking you."""
    waiting: list[int]


class Refusal(ResponseModel):
    kind: AskKind
    by: int
    seat: int


class Clock(ResponseModel):
    kind: ClockKind
    ms: int | None
    waiting: list[int]
    deciding: list[int]


class Confirmation(ResponseModel):
    """Nothing was played: the move cannot be undone, and these things are at stake."""

    move: str
    stakes: list[Json]


class Links(ResponseModel):
    invite: str
    watch: str


class Guidance(ResponseModel):
    """What a real table is asked next."""

    question: Json | None
    """A prompt of chance, with its `answers` and their odds, and the `impossible` ones."""
    before: list[str]
    """The moves that lead there, to be sent with the answer; with no question, what goes on."""
    facts: list[Json]
    """What those moves will bring about."""
    offers: list[Json]
    """The events and powers that a `seat` could use first, each with the `moves` that do it."""
    since: int
    """The log's entries after this ply came with the group's last word, or later."""
    thinking: bool
    """Whether a bot may still play before the question."""


class Table(ResponseModel):
    """A table as one visitor may see it."""

    id: str
    game: str
    difficulty: str
    options: Json
    house: Json
    """The house rules in force, a board's own among them."""
    status: Status
    shared: bool
    deal: str
    campaign: str | None
    next: str | None
    version: int
    seq: int
    ply: int
    you: You
    seats: list[Seat]
    spectators: int
    views: list[Json]
    aids: list[Json]
    active: int
    pass_device: bool
    entries: list[Entry]
    since: int | None
    undo: UndoReach
    spent: bool
    awaited: list[int]
    ask: Ask | None
    talk: Talk | None
    refused: Refusal | None
    clock: Clock | None
    pace: Pace
    paused: bool
    links: Links | None
    secrets: Json | None
    real: Guidance | None


class Routes(ResponseModel):
    seq: int
    routes: list[Json]


class Hint(ResponseModel):
    seq: int
    plans: list[Json]


class Joined(ResponseModel):
    table: str | None = None
    campaign: str | None = None


class SeatLink(ResponseModel):
    token: str


class Message(ResponseModel):
    n: int
    name: str
    seat: int | None
    text: str
    at: float
    yours: bool


class Chat(ResponseModel):
    messages: list[Message]


class Fault(ResponseModel):
    code: str
    details: Json
    kinds: dict[str, str]
    field: str | None
    message: str


class Problem(ResponseModel):
    error: Fault
    table: Table | None = None
