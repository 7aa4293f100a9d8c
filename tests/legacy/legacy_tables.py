"""Short ways to set a Legacy table."""

import lazaretto

FAR_AWAY = {"role": "medic", "city": "santiago"}
NEVER_MET = [{"goal": "cure", "count": 4, "mandatory": True}]


def table(first=None, second=FAR_AWAY, **keys):
    """Nobody draws an epidemic or Osaka's neighbours, unless the keys say so."""
    first = {"role": "scientist", "city": "atlanta"} | (first or {})
    decks = {"player_deck": ["taipei", "seoul", "..."], "infection_deck": ["osaka", "khartoum", "..."]}
    return lazaretto.from_position({"game": "legacy", "players": [first, second]} | decks | keys)


def play(game, *moves):
    return [fact for move in moves for fact in game.play(move)]


def moves(game, verb=""):
    return sorted(str(move) for move in game.moves() if str(move).startswith(verb))


def refused(game, move):
    try:
        game.play(move)
    except lazaretto.IllegalMove as error:
        assert not str(error).startswith("error-")
        return error.code
    raise AssertionError(f"{move} was allowed")
