"""The strain and purple beside the expansions' roles and events."""

import sys
from pathlib import Path

import pytest
from challenge_tables import cubes, play, refused, table, told

import lazaretto

sys.path.append(str(Path(__file__).parents[1] / "conformance"))
from own_boards import five_colours, three_colours

ALL = ["on-the-brink", "in-the-lab", "state-of-emergency"]
BLUE = ["chicago", "essen", "london", "madrid"]


def under(*cards, more=(), **keys):
    return table("virulent-strain", *more, expansions=ALL, strain="blue", in_force=list(cards), **keys)


def held(game, move):
    return refused(game, move)["code"] == "government-interference"


def test_case_15_the_containment_specialist_must_still_treat():
    keys = {"role": "containment-specialist", "hand": ["airlift"]}
    game = under("government-interference", cubes={"miami": {"blue": 3}, "santiago": {"blue": 1}}, **keys)
    game.play("drive miami")
    assert cubes(game)["miami"] == {"blue": 2} and held(game, "drive atlanta")
    assert refused(game, "play airlift")["details"]["causes"] == ["event:government-interference"]
    play(game, "treat blue", "play airlift", "pick tokyo")
    assert game.position()["players"][0]["city"] == "tokyo"


def test_mobile_hospital_counts_as_the_treat():
    game = under("government-interference", hand=["mobile-hospital"], cubes={"miami": {"blue": 3}})
    play(game, "play mobile-hospital", "drive miami", "drive bogota")
    assert cubes(game) == {"miami": {"blue": 2}}


@pytest.mark.parametrize(
    ("role", "before", "move"),
    [
        ("field-operative", ["sample blue"], "drive miami"),
        ("researcher", ["play remote-treatment", "done"], "drive miami"),
        ("researcher", ["play special-orders"], "drive miami 1"),
        ("field-director", [], "escort miami 1"),
        ("pilot", [], "fly lima"),
        ("first-responder", [], "respond paris"),
        ("operations-expert", [], "deploy paris"),
    ],
)
def test_interference_stops_every_way_out(role, before, move):
    keys = {"hand": ["remote-treatment", "special-orders", "lima"], "stations": ["atlanta", "paris"]}
    game = under(
        "government-interference",
        role=role,
        other={"city": "atlanta"},
        cubes={"atlanta": {"blue": 3}},
        **keys,
    )
    play(game, *before)
    assert held(game, move)


def test_interference_holds_nobody_in_a_quarantined_city():
    game = under("government-interference", more=["quarantines"], cubes={"atlanta": {"blue": 3}})
    play(game, "quarantine", "drive miami")
    assert game.position()["players"][0]["city"] == "miami"


def test_a_distant_treat_is_dearer_too():
    game = under("resistant-to-treatment", role="field-director", cubes={"miami": {"blue": 3}})
    game.play("treat blue miami")
    assert game.position()["actions"] == 2


def test_rate_effect_adds_to_a_travel_ban():
    game = under("rate-effect", "commercial-travel-ban", infection_deck=["paris", "essen", "..."])
    assert told(play(game, "end"), "infection-card", "city") == ["paris", "essen"]


def test_a_zone_ban_lets_a_contagious_outbreak_only_fill_its_neighbours():
    start = {"atlanta": {"blue": 3}, "washington": {"blue": 2}}
    game = under(
        "highly-contagious", "infection-zone-ban", cubes=start, infection_deck=["atlanta", "lima", "..."]
    )
    game.play("end")
    assert (game.position()["outbreaks"], cubes(game)["washington"]) == (1, {"blue": 3})


def with_samples(game, colour):
    position = game.position()
    position["players"][0]["samples"] = {colour: 3}
    return lazaretto.from_position(position)


def test_samples_cure_a_complex_strain_with_four_cards():
    short = under("complex-molecular-structure", role="field-operative", hand=BLUE[:3])
    refused(with_samples(short, "blue"), "cure blue samples")
    game = with_samples(under("complex-molecular-structure", role="field-operative", hand=BLUE), "blue")
    game.play("cure blue samples")
    assert game.position()["cured"] == ["blue"]


@pytest.mark.parametrize(("city", "cured"), [("lima", True), ("miami", False)])
def test_purple_samples_still_need_a_purple_city(city, cured):
    keys = {"role": "field-operative", "hand": ["lima", "paris", "cairo"], "cubes": {city: {"purple": 1}}}
    game = with_samples(table("mutation", expansions=ALL, **keys), "purple")
    assert ("cure purple samples" in map(str, game.moves())) == cured


@pytest.mark.parametrize("role", ["virologist", "gene-splicer"])
def test_roles_that_mix_colours_cure_purple_as_anyone(role):
    hand = [*BLUE, "lima"]
    game = table("mutation", expansions=ALL, role=role, hand=hand, cubes={"lima": {"purple": 1}})
    game.play("cure purple")
    assert game.position()["cured"] == ["purple"] and not game.position()["players"][0]["hand"]


def test_two_colours_from_one_card_wear_a_marker_once():
    keys = {"cubes": {"lima": {"purple": 1}}, "quarantines": {"lima": 1}, "infection_deck": ["lima", "..."]}
    game = table("mutation", "quarantines", **keys)
    game.play("end")
    assert cubes(game)["lima"] == {"purple": 1} and not game.position()["quarantines"]


def test_purple_joins_any_board_that_has_none():
    game = lazaretto.new("pandemic", board=three_colours(), challenges=["worldwide-panic"], seed=1)
    assert game.view(0)["supply"]["purple"] < 24
    with pytest.raises(lazaretto.InvalidInput) as refusal:
        lazaretto.new("pandemic", board=five_colours(), challenges=["mutation"])
    assert refusal.value.code == "board-colour-taken"
