"""What a table keeps of its talk, as part of its metadata."""

from pydantic import BaseModel

from lazaretto.bots.talk.messages import Ending, Request, Utterance


class StoredRequest(BaseModel):
    id: int
    request: Request
    cost: int = 0
    """In points of the chance of winning, as last reckoned."""
    ending: Ending | None = None
    ended: int = 0
    """The ply of the move that ended it, which undo may take back."""


class StoredLine(BaseModel):
    line: Utterance
    ply: int
    ended: int | None = None
    """The ply of the move that did what it asks."""


class Conversation(BaseModel):
    requests: list[StoredRequest] = []
    revision: int = 0
    """Rises when a person makes or withdraws a request, so that no bot plays a plan from before."""
    lines: list[StoredLine] = []
    spoken: int = 0
    """The last turn for which the bots have had their say."""
    said: list[str] = []
    """The gist of every line of the game."""

    def standing(self) -> list[Request]:
        return [stored.request for stored in self.requests if not stored.ending]

    def heeded(self) -> list[Request]:
        """What the bots plan under."""
        done = [stored.request for stored in self.requests if stored.ending == "done"]
        return self.standing() + [sequel for request in done for sequel in request.sequels()]
