"""The table's odds and warnings under the challenges, against what the engine does."""

from collections import Counter

import pytest
from challenge_tables import QUIET, aids, table

DECK = {
    "infection_deck": [["paris", "lima", "mutation"], ["essen", "tokyo"]],
    "infection_discard": ["cairo", "mutation"],
}
SEEN = [
    *("chronic-effect", "complex-molecular-structure", "government-interference"),
    *("slippery-slope", "unacceptable-loss", "uncounted-populations"),
]


def turned(state, moves, seen=frozenset()):
    """Each city's chance to be turned, by playing out every answer of an asking game."""
    chances = Counter()
    for move in moves:
        share = state.odds().get(move.text, 1)
        after = state.copy()
        after.facts = []
        after.apply(move)
        fresh = (
            {fact["city"] for fact in after.facts if fact["kind"] == "infection-card"} - seen - {"mutation"}
        )
        chances.update(dict.fromkeys(fresh, share))
        if after.turn == 0 and after.outcome is None:
            answers = after.moves(0)
            further = turned(after, answers if after.awaits_chance() else answers[:1], seen | fresh)
            chances.update({city: share * chance for city, chance in further.items()})
    return chances


@pytest.mark.parametrize(
    "keys",
    [
        {"player_deck": QUIET[:2], "in_force": ["rate-effect"]},
        {"player_deck": QUIET[:2], "in_force": ["rate-effect"], "strain": "purple"},
        {"player_deck": ["mutation-threatens", "mutation-spreads", "sydney"]},
        {"player_deck": ["rate-effect", "mutation-threatens", "sydney"], "resolved": SEEN},
    ],
)
def test_the_odds_are_those_of_the_game(keys):
    keys = {"strain": "blue", "options": {"chance": "ask"}} | DECK | keys
    game = table("worldwide-panic", "virulent-strain", **keys)
    state = game._record.state
    exact = turned(state, [move for move in state.moves(0) if move.text == "end"])
    assert aids(game)["odds"]["cities"] == pytest.approx(dict(exact), abs=1e-5)


def test_purple_is_on_the_brink_like_any_colour():
    game = table(
        "mutation",
        cubes={"lima": {"purple": 3, "yellow": 1}, "miami": {"purple": 3}},
        city="miami",
        role="medic",
        cured=["blue"],
    )
    assert aids(game)["brink"] == {"lima": ["purple"], "miami": ["purple"]}


@pytest.mark.parametrize(
    "keys",
    [
        {"cubes": {"paris": {"purple": 3}}, "outbreaks": 7},
        {"cubes": {"paris": {"blue": 3}}, "outbreaks": 6, "strain": "blue", "in_force": ["slippery-slope"]},
    ],
)
def test_the_game_stops_before_a_card_that_could_lose(keys):
    game = table("mutation", "virulent-strain", hand=["airlift"], **keys)
    game.play("end")
    assert aids(game)["stop"] == "defeat"
