"""`lazaretto.solve`."""

from lazaretto.api import Game
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.moves import Move

TRIES = 12
MOST_TRIES = 10_000


def solve(game: Game, tries: int = TRIES) -> list[Move] | None:
    """Moves that win this very deal with every card known, or None if so many tries find none.

    They go on from where the game stands. For a game that is over, they start from its beginning.
    """
    from lazaretto.bots.known_deal import find_win  # NumPy is slow to import

    if not isinstance(game, Game):
        raise InvalidInput("game", "solve-not-a-game", value=validation.brief(game))
    record = game._record
    tries = validation.whole(tries, "tries", 1, MOST_TRIES)
    return find_win(record.start if game.outcome else record.state, tries)
