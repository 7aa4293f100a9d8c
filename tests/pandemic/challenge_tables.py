"""Positions for the challenges' tests."""

import pytest

import lazaretto

QUIET = ["sydney", "manila", "jakarta", "bangkok"]  # player cards that do nothing


def table(*challenges, role="researcher", city="atlanta", hand=(), other=None, expansions=(), **keys):
    players = [
        {"role": role, "city": city, "hand": list(hand)},
        {"role": "contingency-planner", "city": "santiago"} | (other or {}),
    ]
    options = {"challenges": list(challenges), "expansions": list(expansions)} | keys.pop("options", {})
    position = {"game": "pandemic", "options": options, "players": players, "player_deck": QUIET}
    return lazaretto.from_position(position | keys)


def play(game, *moves):
    """The facts of these moves."""
    return [fact for move in moves for fact in game.play(move)]


def refused(game, move):
    with pytest.raises(lazaretto.IllegalMove) as refusal:
        game.play(move)
    assert not str(refusal.value).startswith("error-")
    return refusal.value.to_data()


def cubes(game):
    return game.position()["cubes"]


def told(facts, kind, field):
    return [fact.get(field) for fact in facts if fact["kind"] == kind]


def aids(game):
    return game._record.state.move_annotations(game.seat)


def offered(game, verb):
    return {str(move) for move in game.moves() if str(move).split()[0] == verb}


def cities(game):
    return [player["city"] for player in game.position()["players"]]


def payments(game):
    """Every set of cards that the open cure can end with."""
    if game.view(0)["prompt"]["kind"] != "pick":
        return {frozenset(game.position()["player_discard"])}
    found = set()
    for move in game.moves():
        after = game.copy()
        after.play(move)
        found |= payments(after)
    return found
