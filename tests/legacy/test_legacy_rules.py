"""The open rules, where tests/scenarios/legacy.json leaves off."""

import pytest
from legacy_tables import moves, play, refused, table

import lazaretto

OSAKA = {"osaka": {"red": 3}}


def test_the_set_up_asks_in_the_rulebooks_order():
    world = {"starting_stations": ["atlanta", "cairo"], "bonus": ["government-grant"], "funding": 2}
    game = lazaretto.new("legacy", seed=1, setup="ask", world=world)
    assert len(game.view()["infection_discard"]) == 9 and game.view()["players"][0]["hand"] == []
    asked = []
    for answer in ("airlift", "forecast", "medic", "generalist", "cairo", "lima"):
        asked.append((game.view()["prompt"]["step"], game.seat, len(game.view()["players"][0]["hand"])))
        game.play(f"pick {answer}")
    assert asked == [
        *[("fund-event", 0, 0)] * 2,
        *[("choose-character", seat, 4) for seat in (0, 1)],
        ("start-station", 0, 4),
        ("grant-city", 0, 4),
    ]
    position = game.position()
    cards = position["player_deck"] + [card for player in position["players"] for card in player["hand"]]
    assert len(cards) == 48 + 2 + 5 and {"airlift", "forecast"} <= set(cards)
    assert [player["city"] for player in position["players"]] == ["cairo", "cairo"]
    assert position["stations"] == ["atlanta", "cairo", "lima"] and position["phase"] == "actions"


@pytest.mark.parametrize(
    ("options", "cards"),
    [({}, 57), ({"difficulty": "heroic"}, 57), ({"events": False}, 53), ({"funded": "Airlift"}, 54)],
)
def test_five_epidemics_and_four_events_unless_told(options, cards):
    assert lazaretto.new("legacy", seed=1, **options).view()["player_deck"] == cards - 8


def test_the_first_player_is_drawn_and_the_funding_binds():
    assert {lazaretto.new("legacy", players=3, seed=seed).seat for seed in range(20)} == {0, 1, 2}
    with pytest.raises(lazaretto.InvalidInput, match="pays for 4 events, not 5"):
        lazaretto.new("legacy", funded="airlift, forecast, borrowed-time, flexible-aid, one-quiet-night")


def test_with_nobody_left_civilians_start_in_the_ruins_of_atlanta():
    world = {"bench": [], "starting_stations": [], "panic": {"atlanta": 3}}
    position = lazaretto.new("legacy", seed=1, world=world).position()
    assert [(one["role"], one["city"]) for one in position["players"]] == [("civilian", "atlanta")] * 2


def test_the_warm_up_has_no_panic_or_scars():
    game = table({"city": "osaka"}, cubes=OSAKA, options={"warm_up": True})
    game.play("end")
    position = game.position()
    assert (position["outbreaks"], position["panic"], position["players"][0]["scars"]) == (1, {}, [])


def test_an_isolated_city_panics_and_scars_but_nothing_more():
    game = table({"city": "osaka"}, cubes=OSAKA, isolated=["osaka"])
    play(game, "end", "pick haunted")
    position = game.position()
    assert (position["outbreaks"], position["panic"]) == (0, {"osaka": 1})
    assert position["players"][0]["scars"] == ["haunted:pacific-rim"] and "tokyo" not in position["cubes"]


def test_no_outbreak_enters_an_isolated_city():
    game = table(cubes=OSAKA, isolated=["tokyo"])
    game.play("end")
    assert game.position()["cubes"].keys() == {"osaka", "taipei", "khartoum"}


def test_the_players_choose_which_city_is_the_eighth_outbreak():
    game = table(cubes={city: {"red": 3} for city in ("osaka", "tokyo", "taipei")}, outbreaks=6)
    game.play("end")
    assert moves(game) == ["pick taipei", "pick tokyo"]
    game.play("pick tokyo")
    assert (game.outcome, game.position()["panic"]) == ("lost-outbreaks", {"osaka": 1, "tokyo": 1})


def test_scars_run_out_counting_the_absent_and_the_lost():
    bench = [{"role": "researcher", "scars": ["insomniac", "obsessed"]}]
    game = table({"city": "osaka"}, cubes=OSAKA, bench=bench, scars_gone=["insomniac", "regretful"])
    game.play("end")
    kinds = ("demoralized", "germophobic", "haunted", "intimidated", "overcautious")
    assert moves(game) == [f"pick {kind}" for kind in kinds]


def test_a_fall_ignores_grizzled_and_a_fallen_city_only_scars():
    game = table({"city": "osaka", "upgrades": ["grizzled"]}, cubes=OSAKA, panic={"osaka": 4})
    game.play("end")
    assert [one["role"] for one in game.position()["lost"]] == ["scientist"]
    game = table({"city": "osaka"}, cubes=OSAKA, panic={"osaka": 5})
    play(game, "end", "pick obsessed")
    assert game.position()["lost"] == [] and game.position()["outbreaks"] == 1


def test_a_civilian_takes_no_scar():
    game = table({"role": "civilian", "city": "osaka"}, cubes=OSAKA)
    game.play("end")
    assert game.seat == 1 and game.position()["players"][0]["scars"] == []


def test_the_forecaster_sees_two_cards_and_that_cannot_be_undone():
    second = {"role": "medic", "city": "lima", "upgrades": ["forecaster"]}
    game = table(second=second, infection_deck=["osaka", "khartoum", "paris", "essen", "..."])
    game.play("end")
    assert game.view(0)["known"]["infection_layers"][:2] == [["paris"], ["essen"]]


def test_grassroots_spends_other_cards_for_cubes_of_their_colours():
    cubes = {"paris": {"blue": 1}, "essen": {"blue": 1}, "cairo": {"black": 2}}
    hand = ["lima", "milan", "delhi", "tokyo"]
    game = table({"hand": hand}, cubes=cubes, city_events={"lima": "grassroots-program"})
    game.play("play lima")
    assert moves(game) == ["pick delhi", "pick milan"]
    play(game, "pick milan", "pick essen:blue", "pick delhi")
    assert game.position()["cubes"] == {"paris": {"blue": 1}, "cairo": {"black": 1}}
    alone = table({"hand": ["milan"]}, cubes=cubes, city_events={"milan": "grassroots-program"})
    assert refused(alone, "play milan") == "event-no-effect"


def test_a_free_cure_opens_the_window_before_an_infection():
    second = {"role": "medic", "city": "lima", "hand": ["tokyo", "osaka", "manila", "sydney", "beijing"]}
    game = table(second=second, mutations={"red": 2})
    game.play("end")
    assert moves(game) == ["continue", "cure red 1"]
    game.play("cure red 1")
    assert game.position()["eradicated"] == ["red"] and "osaka" not in game.position()["cubes"]


def test_enough_objectives_win_at_once_but_not_without_the_mandatory_one():
    objectives = [
        {"goal": "treat", "count": 1},
        {"goal": "clear", "count": 6},
        {"goal": "stations", "count": 2, "mandatory": True},
    ]
    first = {"city": "paris", "hand": ["paris"]}
    game = table(first, cubes={"paris": {"blue": 1}}, objectives=objectives, needed=2)
    met = [fact["goal"] for fact in game.play("treat blue") if fact["kind"] == "objective-met"]
    assert met == ["treat", "clear"] and game.outcome is None
    game.play("build")
    assert game.outcome == "won"


def test_an_objective_stays_met():
    objectives = [{"goal": "assemble", "count": 1}, {"goal": "cure", "count": 1}]
    second = {"role": "medic", "city": "atlanta"}
    game = table({"city": "miami"}, second, epidemics=1, objectives=objectives, needed=2)
    play(game, "drive atlanta", "drive miami")
    assert [one["met"] for one in game.view()["objectives"]] == [True, False]


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"panic": {"cairo": 6}}, "panic.cairo"),
        ({"panic": {"cairo": 2}, "stations": ["cairo"]}, "stations"),
        ({"mutations": {"blue": 5}}, "mutations.blue"),
        ({"city_events": {"lima": "airlift"}}, "city_events.lima"),
        ({"first": {"scars": ["haunted"]}}, "players[0].scars"),
        ({"first": {"scars": ["obsessed", "obsessed"]}}, "players[0].scars"),
        ({"first": {"upgrades": ["pilot", "flexible", "grizzled"]}}, "players[0].upgrades"),
        ({"first": {"role": "civilian", "upgrades": ["pilot"]}}, "players[0].upgrades"),
        ({"needed": 2}, "needed"),
    ],
)
def test_an_impossible_position_names_its_field(keys, field):
    with pytest.raises(lazaretto.InvalidInput) as error:
        table(**keys)
    assert error.value.field == field
