"""Deals that others can play too: the day's, and one passed on as a link."""

import hashlib
from datetime import UTC, datetime
from typing import Any

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import is_brief
from lazaretto.games import rules_for
from lazaretto.tables.errors import Conflict
from lazaretto.tables.metadata import Metadata
from lazaretto.tables.table import HistoryStep, restore

DAILY_PLAYERS = 2
DAILY_DIFFICULTY = "standard"


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_seed(game: str, day: str) -> str:
    """The same on every server. Changing this would change every day's deal."""
    return str(int.from_bytes(hashlib.sha256(f"lazaretto {game} {day}".encode()).digest()[:8]))


def deal_of(metadata: Metadata, opening: HistoryStep | None) -> dict[str, Any]:
    """What deals a finished game again. A game from a position, a campaign or one's own board has none."""
    if metadata.status != "over":
        raise Conflict("not-over")
    start = restore(metadata.game, (opening and opening.state) or b"").snapshot()
    options, roles = start["options"], [player.get("role") for player in start["players"]]
    if all(is_brief(name, value) for name, value in options.items()):
        try:
            again = rules_for(start["game"]).new(
                len(roles), start["difficulty"], start["seed"], roles, options
            )
        except InvalidInput:
            raise Conflict("no-deal") from None
        if again.snapshot() == start:
            deal = {key: start[key] for key in ("game", "difficulty", "options")}
            return deal | {"seed": str(start["seed"]), "roles": roles}
    raise Conflict("no-deal")
