"""Facts: typed records of what happened. They drive the log, the animation and the replay."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.domains import SEAT, TAG, Domain, Lexicon, declare

Fact = dict[str, Any]


class FactKind:
    """A kind of fact, and what each of its numbers stands for. Its log line is the message `fact-KIND`.

    A `remark` only says why other things happen.
    """

    def __init__(self, name: str, domains: dict[str, Domain[Any]], remark: bool = False) -> None:
        self.name = name
        self.remark = remark
        self.fields = declare(domains)
        self._blank: Fact = {"kind": name} | dict.fromkeys(domains)  # It is quicker to copy than to build.
        KINDS.append(self)

    def write(self, lexicon: Lexicon, a: i64, b: i64, c: i64, d: i64) -> Fact:
        fact = self._blank.copy()
        for field in self.fields:
            fact[field.name] = field.domain.write(lexicon, a)
            a, b, c = b, c, d
        return fact


def agree(told: list[Fact], stored: list[Fact]) -> bool:
    """Whether the same things happened. Stored facts may be older than some remarks and fields."""
    remarks = {kind.name for kind in KINDS if kind.remark}
    new = [fact for fact in told if fact["kind"] not in remarks]
    old = [fact for fact in stored if fact["kind"] not in remarks]
    return len(new) == len(old) and all(now | then == now for now, then in zip(new, old, strict=True))


KINDS: Final[list[FactKind]] = []
TURN_STARTED: Final = FactKind("turn-started", {"seat": SEAT})
FIRST_PLAYER: Final = FactKind("first-player", {"seat": SEAT, "by": TAG}, remark=True)
BY_LOT: Final = TAG.of("lot")
GAME_ENDED: Final = FactKind("game-ended", {"outcome": TAG})
