"""Small tables of The Cure, for its tests."""

import pytest

import lazaretto


def player(role, region=1, **more):
    return {"role": role, "region": region, **more}


def table(first="researcher", second="medic", *others, **keys):
    players = [player(one) if isinstance(one, str) else one for one in (first, second, *others)]
    return lazaretto.from_position({"game": "cure", "players": players, **keys})


def play(game, *moves):
    """Returns the position after the moves."""
    for move in moves:
        game.play(move)
    return game.position()


def offered(game, verb=""):
    return sorted(str(move) for move in game.moves() if str(move).startswith(verb))


def refusal(game, move):
    with pytest.raises(lazaretto.IllegalMove) as refused:
        game.play(move)
    return refused.value.code


def step(game):
    return game.view(None)["prompt"]["step"]


def aids(game):
    return game._record.state.move_annotations(game.seat)
