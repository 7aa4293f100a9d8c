"""How the first release set up its training games, for migrating its folders. This must never change."""

from typing import Any

from lazaretto.bots import campaigning
from lazaretto.bots.training.deals import FIRST_SEED, Setup
from lazaretto.campaign import library

_DIFFICULTIES = ("introductory", "standard", "heroic")
_PLAYERS = {"pandemic": (2, 3, 4), "iberia": (2, 3, 4, 5), "cure": (2, 3, 4, 5)}
_IBERIA: list[dict[str, Any]] = [
    *({}, {"patients": True}),
    *({}, {"diseases": ["malaria", "typhus", "cholera", "yellow-fever"]}),
    *({}, {"patients": True, "diseases": ["malaria", "cholera"]}),
    *({}, {"diseases": ["typhus", "yellow-fever"]}),
]


def setup_at_first_release(game: str, number: int) -> Setup:
    if game == "legacy":
        return campaigning.practice_setup(number, FIRST_SEED + number, library.released("a-clean-bill", 1))
    rest, players = divmod(number, len(_PLAYERS[game]))
    rest, difficulty = divmod(rest, len(_DIFFICULTIES))
    options = _IBERIA[rest % len(_IBERIA)] if game == "iberia" else {}
    return {"players": _PLAYERS[game][players], "difficulty": _DIFFICULTIES[difficulty], "options": options}
