"""Spoilers: the rule modules that the story's second edition brought."""

import pytest
from legacy_tables import moves, play, refused, table

import lazaretto

EPIDEMIC = {"player_deck": ["epidemic", "taipei", "..."], "infection_deck": ["osaka", "...", "essen"]}
FRAIL = {"city": "lima", "scars": ["insomniac", "obsessed"]}


def pieces(game):
    return game.position()["pieces"]


def test_a_carrier_slips_from_one_pawn_and_is_caught_by_two():
    chase = {"modules": ["carriers"], "pieces": {"carrier": ["miami"]}}
    game = table(second={"role": "medic", "city": "lima"}, **chase)
    game.play("drive miami")
    assert pieces(game) == {"carrier": ["atlanta"], "caught": 0}
    assert game.position()["cubes"] == {"atlanta": {"blue": 1}}
    game = table(second={"role": "medic", "city": "bogota"}, **chase)
    game.play("drive miami")
    assert pieces(game) == {"carrier": [], "caught": 1}


def test_a_carrier_at_large_brings_a_cube_at_an_epidemic():
    game = table(modules=["carriers"], pieces={"carrier": ["cairo"]}, **EPIDEMIC)
    game.play("end")
    assert game.position()["cubes"]["cairo"] == {"black": 1}


def test_a_vigil_needs_three_cubes_and_makes_that_cure_cheaper():
    game = table(modules=["vigils"], cubes={"atlanta": {"blue": 3}, "santiago": {"yellow": 2}})
    play(game, "end", "end")
    assert pieces(game) == {"vigil": ["atlanta"]}
    assert game.view()["players"][1]["cure_needs"] == {"black": 5, "blue": 4, "red": 5, "yellow": 5}


def test_what_is_counted_as_the_actions_end_wins_before_the_deck_runs_out():
    last = {"objectives": [{"goal": "vigil", "count": 1}], "player_deck": []}
    game = table(modules=["vigils"], cubes={"atlanta": {"blue": 3}}, **last)
    game.play("end")
    assert game.outcome == "won"


def test_ward_fever_scars_whoever_is_among_three_cubes():
    game = table({"city": "lima"}, modules=["ward-fever"], cubes={"lima": {"yellow": 3}}, **EPIDEMIC)
    facts = play(game, "end", "pick insomniac")
    assert [fact["seat"] for fact in facts if fact["kind"] == "exposed"] == [0]
    assert [player["scars"] for player in game.position()["players"]] == [["insomniac"], []]


@pytest.mark.parametrize(
    ("reason", "keys"),
    [
        ("exposure", {"modules": ["ward-fever"], **EPIDEMIC}),
        ("outbreak", {"infection_deck": ["lima", "osaka", "..."]}),
        ("fall", {"infection_deck": ["lima", "osaka", "..."], "panic": {"lima": 4}}),
    ],
)
def test_a_loss_has_its_city_and_reason(reason, keys):
    game = table(FRAIL, cubes={"lima": {"yellow": 3}}, **keys)
    [fact] = [fact for fact in game.play("end") if fact["kind"] == "character-lost"]
    lost = lazaretto.loads(game.dumps()).position()["fates"]["scientist"]
    assert (fact["city"], fact["reason"]) == (lost["city"], lost["reason"]) == ("lima", reason)


def test_one_cube_shuts_every_fair():
    game = table(modules=["fairs"], pieces={"fair": ["osaka", "paris"]})
    play(game, "end", "end")  # Osaka is infected after the first
    assert pieces(game)["market-days"] == 1


def test_the_ship_waits_for_a_clean_port():
    afloat = {"survey-ship": ["lagos"], "course": ["miami"]}
    game = table(modules=["ports", "passage"], pieces=afloat, cubes={"new-york": {"blue": 1}})
    play(game, "end", "end")
    assert pieces(game).items() >= {"survey-ship": ["miami"], "course": ["new-york"], "legs": 1}.items()


def test_families_go_by_road_one_party_at_a_time():
    waiting = {"stranded": ["atlanta", "washington"], "haven": ["new-york"]}
    game = table({"role": "dispatcher", "hand": ["paris"]}, modules=["evacuation"], pieces=waiting)
    game.play("evacuate")
    assert refused(game, "direct paris") == refused(game, "gather santiago 0") == "escort-goes-by-road"
    assert "direct paris 1" in moves(game)
    game.play("drive washington")
    assert refused(game, "evacuate") == "evacuate-not-here"
    game.play("drive new-york")
    assert (pieces(game)["rescued"], pieces(game)["escorts"]) == (1, []) and "direct paris" in moves(game)


def test_a_bearing_needs_both_posts_at_once():
    posts = {"modules": ["bearings"], "pieces": {"listening-post": ["lima", "miami"]}}
    game = table(**posts)
    game.play("drive miami")
    assert pieces(game)["bearings"] == 0
    game = table(second={"role": "medic", "city": "lima"}, **posts)
    game.play("drive miami")
    assert pieces(game) == {"listening-post": ["miami", "st-petersburg"], "bearings": 1}


@pytest.mark.parametrize(
    ("module", "city", "left"),
    [
        ("chlorine", "miami", 0),
        ("chlorine", "bogota", 2),
        ("committees", "bogota", 0),
        ("committees", "miami", 2),
    ],
)
def test_helpers_clear_a_colour_only_in_their_own_cities(module, city, left):
    game = table({"city": city}, modules=[module], cubes={city: {"yellow": 3}}, panic={"bogota": 2})
    game.play("treat yellow")
    assert game.position()["cubes"].get(city, {}).get("yellow", 0) == left


def test_warehouses_and_all_hands():
    game = table(modules=["warehouses", "all-hands"])
    game.play("end")
    assert (game.view()["actions"], game.view()["players"][0]["hand_limit"]) == (5, 8)
