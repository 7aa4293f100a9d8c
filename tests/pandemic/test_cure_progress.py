"""A cure's counter is full exactly when the hand can pay for it."""

import random

import pytest

import lazaretto
from lazaretto.games import rules_for

CITIES = rules_for("pandemic").blank().board.ids
BOXES = ["on-the-brink", "in-the-lab", "state-of-emergency"]


def table(role, hand, challenge="mutation", cubes=None, **more):
    players = [{"role": role, "city": "atlanta", "hand": hand} | more, {"role": "medic", "city": "lima"}]
    options = {"expansions": BOXES, "challenges": [challenge]}
    data = {"players": players, "options": options, "cubes": cubes or {}, "player_deck": ["..."]}
    return lazaretto.from_position({"game": "pandemic"} | data)


@pytest.mark.parametrize("challenge", ["mutation", "worldwide-panic"])
@pytest.mark.parametrize("role", ["scientist", "virologist", "gene-splicer", "field-operative"])
def test_a_counter_is_full_when_its_cure_is_offered(role, challenge):
    rng, answers = random.Random(1), set()
    more = {"samples": {"blue": 3, "purple": 3}} if role == "field-operative" else {}
    for _ in range(40):
        cubes = {city: {"purple": 1} for city in rng.sample(CITIES, 8)}
        game = table(role, rng.sample(CITIES, rng.randint(2, 7)), challenge, cubes, **more)
        offered = {move.split()[1] for move in game.view(0)["moves"] if move.startswith("cure ")}
        for colour, progress in game.view()["players"][0]["cure_progress"].items():
            assert (progress["held"] >= progress["needed"]) == (colour in offered)
            answers.add(colour in offered)
    assert answers == {True, False}


def test_purple_lacks_a_card_until_one_is_of_a_city_that_has_it():
    game = table(
        "pilot", ["lima", "tokyo", "paris", "cairo", "essen", "milan"], cubes={"osaka": {"purple": 1}}
    )
    assert game.view()["players"][0]["cure_progress"] == {"purple": {"held": 4, "needed": 5}}
