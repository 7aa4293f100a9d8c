"""Where the table warns of an outbreak."""

import pytest
from iberia_tables import answers, play, table

import lazaretto


def aids(game):
    return game._record.state.move_annotations(game.seat)


def beside(city):
    regions = table(("sailor", city))._record.state.board_data()["regions"]
    return next(region for region, cities in regions.items() if city in cities)


@pytest.mark.parametrize(
    ("role", "keys", "warned"),
    [
        ("sailor", {}, True),
        ("nurse", {"prevention": beside("madrid")}, False),
        ("sailor", {"purification": {beside("madrid"): 1}}, False),
        ("sailor", {"hospitals": {"red": "madrid"}, "options": {"patients": True}}, True),
    ],
)
def test_a_city_is_marked_only_if_its_card_breaks_out(role, keys, warned):
    game = table((role, "madrid"), infect=["madrid", "girona"], cubes={"madrid": {"red": 3}}, **keys)
    assert aids(game)["brink"] == ({"madrid": ["red"]} if warned else {})
    play(game, "end")
    assert game.position()["outbreaks"] == warned


def test_the_quarantine_specialist_clears_the_mark_too():
    players = [{"role": "quarantine-specialist", "city": "london"}, {"role": "medic", "city": "lima"}]
    cubes = {"paris": {"blue": 3}, "milan": {"blue": 3, "red": 2}}
    game = lazaretto.from_position({"game": "pandemic", "players": players, "cubes": cubes})
    assert aids(game)["brink"] == {"milan": ["blue"]}


def test_a_fleeing_patient_is_warned_of_a_full_city():
    cubes = {"madrid": {"red": 3}, "salamanca": {"red": 3}, "zaragoza": {"red": 3}}
    game = table(("sailor", "vigo"), cubes=cubes, hospitals={"red": "madrid"}, options={"patients": True})
    play(game, "end, pick salamanca")
    assert game.view(0)["prompt"]["step"] == "flee-city"
    steps = {step["to"]: step["causes"] for step in aids(game)["patients"]}
    assert steps == {city: "outbreak" if city == "zaragoza" else None for city in answers(game)}
    assert "zaragoza" in steps
