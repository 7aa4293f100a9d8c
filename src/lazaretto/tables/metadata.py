"""Everything about a table but the game itself. It is stored as JSON: a new field needs a default."""

from typing import Any, Literal

from pydantic import BaseModel

from lazaretto.bots.talk.messages import Utterance
from lazaretto.tables.talk.stored import Conversation

Pace = Literal["slow", "normal", "fast", "instant"]
Stops = Literal["always", "matters", "never"]
Scope = Literal["move", "turn", "pick"]
Status = Literal["lobby", "playing", "over"]
SeatKind = Literal["person", "bot", "open"]
AskKind = Literal["move", "undo", "look"]
ClockKind = Literal["window", "bot"]


class Seat(BaseModel):
    name: str = ""
    role: str | None = None
    bot: str | None = None
    holders: list[str] = []
    lenders: list[str] = []
    """Who handed the seat to its bot, and may take it back."""
    lender_name: str = ""
    link_digest: str | None = None
    face_up: bool = False
    stops: Stops = "matters"
    stops_chosen: bool = False
    """Chosen for this seat, so that no browser's usual setting replaces it."""
    allow_people: bool = False
    allow_bots: bool = False

    @property
    def kind(self) -> SeatKind:
        return "bot" if self.bot else "person" if self.holders else "open"


class Member(BaseModel):
    name: str = ""
    may_sit: bool = False
    seen: int = 0


class UndoPoint(BaseModel):
    """A stored state that undo can reach."""

    seq: int
    ply: int
    picking: bool = False
    new_turn: bool = False


class Undoable(BaseModel):
    before: UndoPoint
    seat: int
    by_person: bool
    first: bool
    """Whether it began its request: the moves of a route are undone together."""
    move: str = ""
    owed: list[int] = []
    """The seats that it touched, which are asked once its picks are all made."""


class Ask(BaseModel):
    """A request that waits for the word of other seats."""

    id: str
    kind: AskKind
    by: int
    waiting: list[int]
    granted: list[int] = []
    request: str | None = None
    seats: list[int] = []
    """The seats that the asker plays."""
    moves: list[str] = []
    scope: Scope = "move"
    why: list[Utterance] = []
    """A bot's reasons, each for one of those asked."""


class Denial(BaseModel):
    kind: AskKind
    by: int
    seat: int
    request: str | None = None


class Pause(BaseModel):
    """The wait at the present decision. Every move and undo starts a new one."""

    ready: float = 0
    """When the server may act."""
    holding: list[int] = []
    passed: list[int] = []
    bots_asked: bool = False
    ending: bool = False
    """The current seat has said `end`, which is played once the others have had their chance."""
    request: str | None = None
    plan: list[str] = []
    """What the current seat's bot has decided to play next."""


class OpenQuestion(BaseModel):
    """A menu, confirmation or dialog that is open in one tab."""

    seats: list[int]
    until: float


class Clock(BaseModel):
    kind: ClockKind
    waiting: list[int]
    deciding: list[int] = []
    unnamed: list[int] = []
    """The seats that the others are not told of, since their wish for time would suggest an event."""


class Look(BaseModel):
    """What a hidden hand's holder has agreed to show the current player."""

    holder: int
    city: int
    cards: list[int]


class Episode(BaseModel):
    """A game's place in its campaign."""

    name: str
    month: int
    attempt: int


class Metadata(BaseModel):
    format: Literal[1] = 1
    id: str
    owner: str
    game: str
    difficulty: str
    options: dict[str, Any] = {}
    house: dict[str, Any] = {}
    """The house rules in force."""
    seed: str | None = None
    """Only a typed one: a seed that was drawn is in the state alone."""
    drawn_roles: list[int] = []
    """The seats whose role was left to the deal."""
    deal: str = "secret"
    """Any other value says how somebody came to know the deal."""
    helped: bool = False
    """Whether a hint, the coach or the graph was used while the game was on."""
    branch_turn: int | None = None
    """Of a branch: the turn at which it left another game."""
    campaign: str | None = None
    episode: Episode | None = None
    next: str | None = None
    created: float
    updated: float

    seats: list[Seat]
    members: dict[str, Member] = {}
    deputies: list[str] = []
    """Who may hand over the seats of those who are away, as the owner may be one of them."""
    shared: bool = False
    invite: str | None = None
    watch: str | None = None
    messages: int = 0

    status: Status = "lobby"
    outcome: str | None = None
    version: int = 0
    seq: int = 0
    turns: int = 0
    head: UndoPoint = UndoPoint(seq=0, ply=0)
    trail: list[Undoable] = []

    ask: Ask | None = None
    refusal: Denial | None = None
    closed_to_bots: list[int] = []
    """Seats that refused a bot this turn, and are not asked again."""
    looks: list[Look] = []
    """This turn's."""
    talk: Conversation = Conversation()

    pace: Pace = "normal"
    paused: bool = False
    pause: Pause = Pause()
    questions: dict[str, OpenQuestion] = {}
    clock: Clock | None = None
    awaited: list[int] = []
    due: float | None = None
    """When the server next has something to do here."""

    @property
    def real(self) -> bool:
        """Whether it follows a game on a real board, whose players tell it each card and die."""
        return self.status != "lobby" and self.options.get("chance") == "ask"

    @property
    def withholds_deal(self) -> bool:
        """Whether others depend on the hidden cards staying hidden, so that no copy of the game is made."""
        return self.status != "over" and not self.real and (self.shared or self.campaign is not None)

    @property
    def deal_at_stake(self) -> bool:
        """Whether a copy of the game would give away a deal that still counts as secret."""
        return self.status != "over" and self.deal == "secret"

    def held_by(self, visitor: str) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if visitor in seat.holders]

    def of_kind(self, kind: SeatKind) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.kind == kind]
