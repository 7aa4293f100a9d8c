"""The numbers that a story's conditions and score are made of."""

import operator
from collections.abc import Callable, Iterable
from itertools import takewhile

from lazaretto.campaign.ledger import Ledger
from lazaretto.campaign.story import Condition, Story
from lazaretto.engine.domains import COUNT
from lazaretto.games.cities.terms import CITIES
from lazaretto.games.legacy.box import GOALS
from lazaretto.games.legacy.module import PIECES
from lazaretto.games.legacy.panic import FALLEN, RIOTING

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
_PLAIN: dict[str, Callable[[Ledger], int]] = {
    "won": lambda ledger: bool(ledger.calendar and ledger.calendar[-1].won),
    "wins": lambda ledger: sum(game.won for game in ledger.calendar),
    "first-try-wins": lambda ledger: sum(game.won and game.attempt == 1 for game in ledger.calendar),
    "losses": lambda ledger: sum(not game.won for game in ledger.calendar),
    "losing-streak": lambda ledger: len(list(takewhile(lambda game: not game.won, ledger.calendar[::-1]))),
    "funding": lambda ledger: ledger.funding,
    "panic": lambda ledger: sum(ledger.panic.values()),
    "rioting": lambda ledger: sum(level >= RIOTING for level in ledger.panic.values()),
    "fallen": lambda ledger: sum(level >= FALLEN for level in ledger.panic.values()),
    "lost-characters": lambda ledger: sum(one.lost for one in ledger.characters.values()),
    "eradications": lambda ledger: sum(len(game.eradicated) for game in ledger.calendar),
    "objectives": lambda ledger: sum(len(game.met) for game in ledger.calendar),
}
SCORED = (
    *_PLAIN,
    *(f"met:{goal.id}" for goal in GOALS),
    *(f"total:{piece.id}" for piece in PIECES if piece.domain is COUNT),
    *(f"standing:{piece.id}" for piece in PIECES if piece.lasting and piece.domain is CITIES),
)
UNSCORED = ("score", "just-lost", "scars", *(f"last:{goal.id}" for goal in GOALS))


def figure(ledger: Ledger, story: Story, name: str) -> int:
    family, _, which = name.partition(":")
    if name == "score":
        return sum(points for _, _, points in score_parts(ledger, story))
    if name == "just-lost":
        return sum(len(game.lost) for game in ledger.calendar[-1:])
    if name == "scars":
        return sum(len(one.scars) for one in ledger.characters.values() if not one.lost)
    if family == "last":
        return sum(which in game.met for game in ledger.calendar[-1:])
    if family == "chose":
        return any(entry.chosen == which for entry in ledger.journal)
    if family == "met":
        return sum(which in game.met for game in ledger.calendar)
    if family == "total":
        return sum(game.counts.get(which, 0) for game in ledger.calendar)
    if family == "standing":
        return len(ledger.pieces.get(which, []))
    if family in ("card", "dossier", "box"):
        return ledger.has_opened(family, int(which))
    return int(_PLAIN[name](ledger))


def score_parts(ledger: Ledger, story: Story) -> list[tuple[str, int, int]]:
    """Each figure that scores, with its count and its points."""
    counts = {name: figure(ledger, story, name) for name in story.score}
    return [(name, count, count * story.score[name]) for name, count in counts.items()]


def hold(ledger: Ledger, story: Story, conditions: Iterable[Condition]) -> bool:
    return all(
        COMPARISONS[one.comparison](figure(ledger, story, one.figure), one.number) for one in conditions
    )
