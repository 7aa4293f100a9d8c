"""What clients send."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from fastapi import Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt

from lazaretto.tables.metadata import Pace, Scope, Stops

# Control characters, and those that would turn the text around them back to front.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LARGEST = 2**31 - 1


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text)).strip()


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("it is blank")
    return text


Name = Annotated[str, Field(max_length=40), AfterValidator(_one_line)]
Language = Annotated[str, Query(pattern="^[a-z]{2}$", description="Of the story's text.")]
Word = Annotated[str, Field(max_length=100)]
Seq = Annotated[StrictInt, Field(ge=0, le=_LARGEST)]
SeatNumber = Annotated[StrictInt, Field(ge=0, le=7)]
Cursor = Annotated[int, Query(ge=-1, le=_LARGEST)]
OptionalCursor = Annotated[int | None, Query(ge=-1, le=_LARGEST)]


class RequestModel(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSession(RequestModel):
    key: Word | None = None


class QrText(RequestModel):
    text: Annotated[str, Field(min_length=1, max_length=300)]


class NewSeat(RequestModel):
    name: Name = ""
    role: Word | None = None
    bot: Word | None = None
    open: bool = False


class NewTable(RequestModel):
    game: Word
    difficulty: Word = "standard"
    seats: Annotated[list[NewSeat], Field(max_length=8)] = [NewSeat(), NewSeat()]
    seed: Word | StrictInt | None = None
    options: dict[Word, Any] = {}
    lobby: bool = False
    pace: Pace = "normal"


class Join(RequestModel):
    token: Word
    name: Name = ""


class Chosen(RequestModel):
    seq: Seq = Field(description="The table's `seq` when this was chosen.")
    request: str = Field(
        min_length=1, max_length=64, description="Fresh for each choice; the same for a resend."
    )


class Moves(Chosen):
    seat: SeatNumber | None = None
    moves: Annotated[list[Annotated[str, Field(max_length=200)]], Field(min_length=1, max_length=40)]
    careful: bool = Field(False, description="Play nothing, and answer 202, if a move should ask first.")


class Undo(Chosen):
    scope: Scope = "move"


class Consent(RequestModel):
    ask: Word
    allow: bool
    always: bool = False


class ClockAction(RequestModel):
    action: Literal["hold", "go", "wait", "resume"]
    seq: Seq | None = None
    tab: Word = Field("", description="Tells one visitor's waits apart.")


class HintRequest(RequestModel):
    seat: SeatNumber | None = None


class Again(RequestModel):
    same_deal: bool = True


class TableChanges(RequestModel):
    pace: Pace | None = None
    paused: bool | None = None


class Share(RequestModel):
    renew: bool = False
    keep: bool = Field(default=False, description="With `renew`: those who have no seat stay too.")


class NewLink(RequestModel):
    sign_out: bool = Field(
        default=False, description="Your other devices lose what an earlier link gave them."
    )


class Start(RequestModel):
    fill: Word | None = None


class TakeSeat(RequestModel):
    name: Name = ""


class BotSeat(RequestModel):
    bot: Word


class SeatChanges(RequestModel):
    name: Name | None = None
    role: Word | None = Field(None, description="In the lobby; null leaves it to the deal.")
    face_up: bool | None = None
    stops: Stops | None = None
    usual_stops: Stops | None = Field(
        None, description="Taken as `stops` unless the seat has chosen its own."
    )
    allow_people: bool | None = None
    allow_bots: bool | None = None


class Seen(RequestModel):
    seq: Seq


class Say(RequestModel):
    text: Annotated[str, Field(max_length=500), AfterValidator(_one_line), AfterValidator(_not_blank)]


class SocketMessage(BaseModel):
    type: Literal["ping", "point"]
    target: Name = ""
