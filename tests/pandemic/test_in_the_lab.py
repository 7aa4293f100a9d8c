"""In the Lab's roles and events, with worked cases 21 to 23."""

import itertools

import pytest
from challenge_tables import aids, cities, cubes, offered, payments, play, refused, told
from challenge_tables import table as any_table

import lazaretto

RED = ["beijing", "osaka", "seoul", "shanghai", "taipei", "tokyo"]
BLUE = ["essen", "london", "madrid", "milan", "paris"]
YELLOW = ["bogota", "lagos", "lima"]


def table(*challenges, **keys):
    return any_table(*challenges, **({"expansions": ["in-the-lab"]} | keys))


def test_the_field_director_treats_a_linked_city():
    game = table(role="field-director", cubes={"chicago": {"blue": 2}, "montreal": {"blue": 1}})
    assert offered(game, "treat") == {"treat blue chicago"}
    assert refused(game, "treat blue montreal")["code"] == "not-linked"
    assert refused(game, "treat red chicago")["code"] == "no-such-cube"
    assert refused(game, "treat blue atlanta")["code"] == "own-city-needs-no-name"
    play(game, "treat blue chicago")
    assert (cubes(game)["chicago"], game.position()["actions"]) == ({"blue": 1}, 3)


def test_treating_afar_is_a_treat():
    keys = {"role": "field-director", "cubes": {"chicago": {"blue": 3}}}
    game = table(cured=["blue"], **keys)
    play(game, "treat blue chicago")
    assert game.position()["eradicated"] == ["blue"]
    game = table("virulent-strain", strain="blue", in_force=["resistant-to-treatment"], **keys)
    assert aids(game)["costs"]["treat blue chicago"]["actions"] == 2


def test_an_escort_is_free_once_a_turn_and_asks_consent():
    game = table(role="field-director", other={"city": "miami"}, actions=0)
    state = game._record.state
    assert [state.consent(move) for move in game.moves() if str(move) == "escort bogota 1"] == [[1]]
    assert refused(game, "escort chicago 1")["code"] == "not-linked"
    assert refused(game, "escort miami 0")["code"] == "nobody-to-escort"
    play(game, "escort bogota 1")
    assert (cities(game), game.position()["actions"]) == (["atlanta", "bogota"], 0)
    assert refused(game, "escort miami 1")["code"] == "once-a-turn"


def test_neither_the_pilot_nor_a_distant_pawn_is_escorted():
    game = table(role="field-director", other={"role": "pilot", "city": "atlanta"})
    assert refused(game, "escort miami 1")["code"] == "pilot-needs-no-escort"
    assert not offered(table(role="field-director"), "escort")


def test_the_liaison_sends_one_card_within_a_colour():
    game = table(role="local-liaison", hand=["paris", "essen", "lima"], other={"city": "milan"})
    assert offered(game, "send") == {"send paris 1", "send essen 1"}
    assert refused(game, "send lima 1")["code"] == "send-needs-colour"
    play(game, "send paris 1")
    assert (game.position()["players"][1]["hand"], game.position()["actions"]) == (["paris"], 3)
    assert refused(game, "send essen 1")["code"] == "once-a-turn"
    assert not offered(table(role="local-liaison", hand=["paris", "lima"]), "send")


def test_the_pilot_has_no_other_way_to_travel_and_cannot_build():
    game = table(role="pilot", city="miami", hand=["miami", "cairo"])
    assert {str(move).split()[0] for move in game.moves()} == {"fly", "end"}
    for move in ("drive atlanta", "direct cairo", "charter paris"):
        assert refused(game, move)["code"] == "pilot-only-flies"
    assert refused(game, "build")["code"] == "pilot-cannot-build"
    assert refused(game, "fly cairo")["code"] == "too-far-to-fly"
    assert refused(game, "fly lima 1")["code"] == "passenger-elsewhere"


def test_case_22_only_the_flights_destination_is_entered():
    blue = {city: {"blue": 1} for city in ("chicago", "san-francisco", "tokyo")}
    game = table(role="pilot", other={"role": "medic", "city": "atlanta"}, cured=["blue"], cubes=blue)
    play(game, "fly tokyo 1")
    assert cities(game) == ["tokyo", "tokyo"]
    assert cubes(game) == {"chicago": {"blue": 1}, "san-francisco": {"blue": 1}}


def test_the_dispatcher_moves_the_pilot_by_ordinary_moves():
    game = table(role="dispatcher", other={"role": "pilot"})
    assert not offered(game, "fly")
    play(game, "drive lima 1")
    assert cities(game) == ["atlanta", "lima"]


@pytest.mark.parametrize(("role", "move"), [("pilot", "fly lima 1"), ("field-director", "escort miami 1")])
def test_interference_holds_a_passenger(role, move):
    held = {"strain": "blue", "in_force": ["government-interference"], "cubes": {"atlanta": {"blue": 2}}}
    game = table("virulent-strain", role=role, other={"city": "atlanta"}, **held)
    assert refused(game, move)["code"] == "government-interference"
    play(game, "treat blue", move)


def test_case_21_two_pairs_complete_the_virologists_cure():
    game = table(role="virologist", hand=RED[:3] + BLUE[:2] + YELLOW[:2])
    assert offered(game, "cure") == {"cure red"}
    assert aids(game)["costs"]["cure red"]["cards"] == sorted(RED[:3] + BLUE[:2] + YELLOW[:2])
    play(game, "cure red")
    assert (game.position()["cured"], game.position()["players"][0]["hand"]) == (["red"], [])


def test_the_virologist_may_pay_in_every_exact_way_and_no_other():
    game = table(role="virologist", hand=RED[:4] + BLUE[:3])
    play(game, "cure red")
    assert payments(game) == {frozenset([*RED[:4], *pair]) for pair in itertools.combinations(BLUE[:3], 2)}
    assert not offered(table(role="virologist", hand=[*RED[:4], BLUE[0], YELLOW[0]]), "cure")
    away = table(role="virologist", city="miami", hand=RED[:4] + BLUE[:2])
    assert refused(away, "cure red")["code"] == "no-station"


def test_a_cure_half_paid_is_saved():
    game = table(role="virologist", hand=RED[:5] + BLUE[:2])
    play(game, "cure red", "pick essen")
    again = lazaretto.loads(game.dumps())
    assert {len(cards) for cards in payments(again)} == {6}


def test_a_purge_takes_a_cube_of_the_cards_colour_anywhere():
    game = table(
        role="virologist",
        hand=["tokyo", "lima"],
        cubes={"cairo": {"red": 1, "black": 1}, "osaka": {"red": 2}},
    )
    assert refused(game, "purge lima")["code"] == "nothing-to-purge"
    play(game, "purge tokyo")
    assert offered(game, "pick") == {"pick cairo:red", "pick osaka:red"}
    play(game, "pick osaka:red")
    assert (cubes(game)["osaka"], game.position()["player_discard"]) == ({"red": 1}, ["tokyo"])


def test_sanitation_doubles_treats_only_and_lasts_a_round():
    game = table(
        role="virologist",
        hand=["improved-sanitation", "paris"],
        cubes={"atlanta": {"blue": 3}, "santiago": {"yellow": 3}, "essen": {"blue": 3}},
        infection_deck=["cairo", "delhi", "moscow", "tehran"],
    )
    play(
        game,
        "play improved-sanitation",
        "treat blue",
        "purge paris",
        "pick essen:blue",
        "end",
        "treat yellow",
    )
    assert [cubes(game)[city] for city in ("atlanta", "essen", "santiago")] == [
        {"blue": 1},
        {"blue": 2},
        {"yellow": 1},
    ]
    assert "improved-sanitation" not in game.position()["player_discard"]
    play(game, "end")
    assert (game.position()["in_force"], game.position()["player_discard"][-1]) == ([], "improved-sanitation")


def test_case_23_a_zone_ban_stops_the_chain_but_not_the_outbreak():
    game = table(
        hand=["infection-zone-ban"],
        cubes={"paris": {"blue": 3}, "essen": {"blue": 3}, "milan": {"blue": 2}},
        infection_deck=["paris", "cairo"],
    )
    facts = play(game, "play infection-zone-ban", "end")
    assert told(facts, "outbreak", "city") == ["paris"]
    assert told(facts, "cube-prevented", "cause") == ["event:infection-zone-ban"]
    assert cubes(game)["essen"] == cubes(game)["milan"] == {"blue": 3}


def test_under_a_zone_ban_each_card_still_has_its_first_outbreak():
    full = {"paris": {"blue": 3}, "essen": {"blue": 3}}
    game = table(in_force=["infection-zone-ban"], cubes=full, infection_deck=["paris", "essen"])
    assert aids(game)["brink"] == {"essen": ["blue"], "paris": ["blue"]}
    assert told(play(game, "end"), "outbreak", "city") == ["paris", "essen"]


def test_a_breakthrough_serves_the_next_cure_only_and_adds_to_a_discount():
    game = table(role="scientist", hand=RED[:3] + BLUE[:3], other={"hand": ["sequencing-breakthrough"]})
    assert not offered(game, "cure")
    play(game, "play sequencing-breakthrough")
    assert offered(game, "cure") == {"cure red", "cure blue"}
    play(game, "cure red")
    assert not offered(game, "cure")
    assert game.position()["player_discard"].count("sequencing-breakthrough") == 1


def test_a_breakthrough_does_not_let_off_purples_own_city():
    keys = {"in_force": ["sequencing-breakthrough"], "hand": RED[:2] + BLUE[:2]}
    assert offered(table("mutation", cubes={"essen": {"purple": 1}}, **keys), "cure") == {"cure purple"}
    assert not offered(table("mutation", cubes={"lima": {"purple": 1}}, **keys), "cure")
