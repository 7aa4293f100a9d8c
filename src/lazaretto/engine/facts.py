"""Facts: typed records of what happened. They drive the log, the animation and the replay."""

from typing import Any, Final

from lazaretto.engine.words import SEAT, TAG, Domain, declare

Fact = dict[str, Any]


class FactKind:
    """A kind of fact, and what each of its numbers stands for. Its log line is the message `fact-KIND`."""

    def __init__(self, name: str, domains: dict[str, Domain]) -> None:
        self.name = name
        self.fields = declare(domains)
        KINDS.append(self)


KINDS: Final[list[FactKind]] = []
TURN_STARTED: Final = FactKind("turn-started", {"seat": SEAT})
GAME_ENDED: Final = FactKind("game-ended", {"outcome": TAG})
