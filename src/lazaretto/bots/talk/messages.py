"""What passes between a bot and a person."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["go", "meet", "treat", "keep", "give", "play", "collect", "leave"]
KINDS: tuple[Kind, ...] = ("go", "meet", "treat", "keep", "give", "play", "collect", "leave")
Ending = Literal["done", "lapsed"]
JOURNEYS = ("go", "meet", "treat", "give", "take", "build")


@dataclass(frozen=True)
class Request:
    """What `by` asks of `seat`. Only a bot asks for a `take` or a `build`."""

    seat: int
    by: int
    kind: Kind | Literal["take", "build", "given"]
    target: str

    def sequels(self) -> list["Request"]:
        """What it still asks once it is done: a gift is not taken straight back."""
        return [Request(self.seat, self.by, "given", self.target)] if self.kind == "give" else []

    def replaces(self, other: "Request") -> bool:
        """A pawn makes one journey at a time, and a thing has one use."""
        if self.seat != other.seat:
            return False
        kinds = {self.kind, other.kind}
        if kinds <= set(JOURNEYS):
            return True
        alike = kinds <= {"keep", "give", "play"} or kinds <= {"collect", "leave"}
        return self.target == other.target and (alike or kinds == {"keep", "leave"})


@dataclass(frozen=True)
class Utterance:
    """A sentence of the bot at `seat`: the Fluent message `id`, with `vars`."""

    seat: int
    id: str
    vars: dict[str, str | int] = field(default_factory=dict)
    to: int | None = None
    wish: Request | None = None
    """What it asks of the listener."""

    def gist(self) -> str:
        """Lines with the same gist repeat each other, whoever says them and whatever the odds are by then."""
        things = [str(value) for name, value in sorted(self.vars.items()) if name not in ("chance", "cost")]
        return " ".join([self.id, *things])
