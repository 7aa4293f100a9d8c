"""Quarantines, and State of Emergency's roles and events, with worked case 24."""

import pytest
from challenge_tables import QUIET, aids, cities, cubes, offered, payments, play, refused, told
from challenge_tables import table as any_table

import lazaretto

FOUR = {"cairo": 2, "delhi": 2, "lima": 1, "tokyo": 2}
SPLICE = ["essen", "paris", "cairo", "lima", "tokyo"]
EPIDEMIC = ["epidemic", *QUIET]


def table(*challenges, **keys):
    return any_table("quarantines", *challenges, **({"expansions": ["state-of-emergency"]} | keys))


def markers(game):
    return game.position()["quarantines"]


def test_a_marker_stops_two_cards_and_returns():
    game = table(expansions=[], infection_deck=["atlanta", "cairo"])
    play(game, "quarantine")
    assert refused(game, "quarantine")["code"] == "already-quarantined"
    assert told(play(game, "end"), "quarantine-held", "count") == [1]
    assert (markers(game), "atlanta" in cubes(game)) == ({"atlanta": 1}, False)
    game = table(quarantines={"atlanta": 1}, infection_deck=["atlanta", "cairo"])
    play(game, "end")
    assert (markers(game), "atlanta" in cubes(game)) == ({}, False)


def test_with_all_out_a_marker_is_moved_but_a_worn_one_is_renewed():
    game = table(quarantines=FOUR)
    play(game, "quarantine", "pick delhi")
    assert markers(game) == {"atlanta": 2, "cairo": 2, "lima": 1, "tokyo": 2}
    game = table(city="lima", quarantines=FOUR)
    play(game, "quarantine")
    assert markers(game) == FOUR | {"lima": 2}


@pytest.mark.parametrize(("neighbour", "left"), [("researcher", 1), ("quarantine-specialist", 2)])
def test_case_24_an_epidemic_counts_once_and_the_specialist_acts_first(neighbour, left):
    game = table(
        role=neighbour,
        quarantines={"miami": 2},
        hand=["one-quiet-night"],
        player_deck=EPIDEMIC,
        infection_deck=["cairo", "miami"],
    )
    play(game, "play one-quiet-night", "end")
    assert (cubes(game), markers(game)) == ({}, {"miami": left})


def test_an_epidemic_and_the_infection_after_it_count_twice():
    game = table(
        quarantines={"miami": 2},
        player_deck=EPIDEMIC,
        infection_deck=["cairo", "miami"],
        infection_discard=[],
    )
    assert told(play(game, "end"), "quarantine-held", "count") == [1, 0]


def test_the_medic_spares_a_marker():
    keys = {"cured": ["blue"], "cubes": {"paris": {"blue": 1}}, "infection_deck": ["atlanta", "cairo"]}
    game = table(role="medic", quarantines={"atlanta": 2}, **keys)
    play(game, "end")
    assert markers(game) == {"atlanta": 2}


@pytest.mark.parametrize(("worth", "left"), [(2, {"london": 1}), (1, {})])
def test_a_whole_chain_counts_once(worth, left):
    full = {city: {"blue": 3} for city in ("paris", "essen", "london")}
    game = table(quarantines={"london": worth}, cubes=full, infection_deck=["paris", "cairo"])
    assert "london" not in aids(game)["brink"]
    assert told(play(game, "end"), "outbreak", "city") == ["paris", "essen"]
    assert markers(game) == left


@pytest.mark.parametrize(("worth", "left"), [(2, {"lima": 1}), (1, {})])
def test_two_colours_from_one_card_count_once(worth, left):
    purple = {"lima": {"purple": 1}}
    game = table("mutation", quarantines={"lima": worth}, cubes=purple, infection_deck=["lima", "cairo"])
    play(game, "end")
    assert (cubes(game)["lima"], markers(game)) == ({"purple": 1}, left)


def test_interference_holds_nobody_in_a_marked_city():
    held = {"strain": "blue", "in_force": ["government-interference"], "cubes": {"atlanta": {"blue": 2}}}
    game = table("virulent-strain", **held)
    assert refused(game, "drive miami")["code"] == "government-interference"
    play(game, "quarantine", "drive miami")


@pytest.mark.parametrize(
    ("quarantines", "code"),
    [
        ({"paris": 3}, "out-of-range"),
        ({"paris": 1, "Parigi": 2}, "named-twice"),
        (FOUR | {"paris": 1}, "too-many-quarantines"),
    ],
)
def test_impossible_markers_are_refused(quarantines, code):
    with pytest.raises(lazaretto.InvalidInput) as error:
        table(expansions=[], quarantines=quarantines)
    assert error.value.code == code


def test_the_colonel_and_his_event_need_quarantines():
    options = {"expansions": ["state-of-emergency"]}
    with pytest.raises(lazaretto.InvalidInput):
        lazaretto.new("pandemic", roles=["colonel", "medic"], **options)
    assert "local-initiative" not in lazaretto.new("pandemic", **options).view(0)["known"]["unseen"]


def test_the_colonel_brings_two_markers_and_renews_on_entering():
    game = table(role="colonel", city="bogota", hand=["essen", "osaka"], quarantines=FOUR)
    assert told(play(game, "drive lima"), "quarantine-imposed", "cause") == ["role:colonel"]
    assert refused(game, "quarantine cairo")["code"] == "already-quarantined"
    play(game, "quarantine paris", "pick osaka", "quarantine milan")
    assert markers(game) == FOUR | {"lima": 2, "paris": 2, "milan": 2}
    assert refused(game, "quarantine madrid")["code"] == "no-city-card"


def test_local_initiative_marks_an_unmarked_city():
    game = table(hand=["local-initiative"], quarantines={"lima": 1})
    play(game, "play local-initiative")
    assert refused(game, "pick lima")["code"] == "not-an-option"
    play(game, "pick paris")
    assert (markers(game), game.position()["actions"]) == ({"lima": 1, "paris": 2}, 4)


def test_the_first_responder_goes_to_any_station():
    game = table(role="first-responder", city="osaka", stations=["atlanta", "cairo"])
    assert offered(game, "respond") == {"respond atlanta", "respond cairo"}
    assert refused(game, "respond lima")["code"] == "no-station"
    play(game, "respond cairo")
    assert cities(game)[0] == "cairo"


def responding(*challenges, **keys):
    keys = {"player_deck": EPIDEMIC, "infection_deck": ["delhi", "cairo"]} | keys
    game = table(*challenges, other={"role": "first-responder"}, **keys)
    return game, [fact["kind"] for fact in play(game, "end")]


def test_she_may_treat_after_anyones_epidemic_before_the_infections():
    game, kinds = responding(cubes={"cairo": {"red": 1}})
    assert (game.seat, kinds[-1]) == (1, "intensified")
    declined = game.copy()
    play(declined, "done")
    assert cities(declined)[1] == "santiago"
    facts = play(game, "pick cairo", "pick cairo:black")
    assert [fact["kind"] for fact in facts[:3]] == ["moved", "cubes-removed", "infection-card"]
    assert cities(game)[1] == "cairo"


def test_interference_keeps_her_from_responding():
    held = {"strain": "yellow", "in_force": ["government-interference"], "cubes": {"santiago": {"yellow": 1}}}
    assert "infection-card" in responding("virulent-strain", **held)[1]


def test_the_gene_splicer_cures_at_a_station_of_the_colour():
    game = table(role="gene-splicer", hand=[*SPLICE, "osaka"])
    assert offered(game, "cure") == {"cure blue"}
    play(game, "cure blue")
    assert payments(game) == {frozenset(SPLICE), frozenset([*SPLICE[:4], "osaka"])}
    assert not offered(table(role="gene-splicer", city="miami", stations=["miami"], hand=SPLICE), "cure")
    assert not offered(table(role="gene-splicer", hand=[*SPLICE[:4], "milan"]), "cure")


def test_she_may_still_pay_in_the_usual_way():
    blue = ["essen", "london", "madrid", "milan", "paris"]
    game = table(role="gene-splicer", city="miami", stations=["miami"], hand=[*blue, "cairo"])
    play(game, "cure blue")
    assert (game.position()["cured"], game.position()["players"][0]["hand"]) == (["blue"], ["cairo"])


def test_a_complex_structure_adds_a_card_of_the_colour_and_a_breakthrough_lets_off_any():
    strain = {"role": "gene-splicer", "strain": "blue", "in_force": ["complex-molecular-structure"]}
    assert not offered(table("virulent-strain", hand=[*SPLICE, "osaka"], **strain), "cure")
    assert offered(table("virulent-strain", hand=[*SPLICE, "milan"], **strain), "cure") == {"cure blue"}
    both = ["in-the-lab", "state-of-emergency"]
    game = table(role="gene-splicer", hand=SPLICE, expansions=both, in_force=["sequencing-breakthrough"])
    play(game, "cure blue")
    assert len(payments(game)) == 5


def test_the_pharmacist_treats_where_he_holds_the_card_and_dispenses_what_is_cured():
    sick = {"paris": {"blue": 2}, "osaka": {"red": 3}, "tokyo": {"red": 1}}
    game = table(role="pharmacist", hand=["paris"], cured=["red"], cubes=sick)
    assert refused(game, "treat red osaka")["code"] == "card-not-held"
    assert refused(game, "dispense paris:blue")["code"] == "dispense-needs-cure"
    play(game, "treat blue paris", "dispense osaka:red")
    assert cubes(game) == sick | {"paris": {"blue": 1}, "osaka": {"red": 2}}
    assert game.position()["players"][0]["hand"] == ["paris"]


def test_resource_planning_shows_and_orders_four_cards():
    game = table(
        hand=["resource-planning"], player_deck=["epidemic", "lima", "paris", "cairo", "osaka", "milan"]
    )
    play(game, "play resource-planning", "pick cairo", "pick lima", "pick paris")
    assert game.view(1)["known"]["player_top"] == ["cairo", "lima", "paris", "epidemic"]
    assert aids(game)["odds"]["epidemic"] == 0
    assert told(play(game, "end"), "card-drawn", "card") == ["cairo", "lima"]


def rumour(*hand, **keys):
    deck = ["lima", "paris", "cairo", "osaka", "milan", "delhi"]
    return table(hand=["infection-rumor", *hand], infection_deck=deck, **keys)


def test_a_rumour_discards_a_card_and_shortens_one_step():
    game = rumour(epidemics=3)
    play(game, "play infection-rumor")
    assert offered(game, "pick") == {"pick lima", "pick paris", "pick cairo"}
    play(game, "pick paris")
    assert aids(game)["odds"]["cities"] == {"cairo": 1, "lima": 1}
    game = lazaretto.from_position(game.position())
    assert told(play(game, "end"), "infection-card", "city") == ["lima", "cairo"]
    assert "paris" in game.position()["infection_discard"]
    assert told(play(game, "end"), "infection-card", "city") == ["osaka", "milan", "delhi"]


def test_a_quiet_night_can_follow_a_rumour():
    game = rumour("one-quiet-night")
    facts = play(game, "play infection-rumor", "pick lima", "play one-quiet-night", "end")
    assert (told(facts, "infection-card", "city"), game.position()["waiting"]) == ([], [])


def test_a_rumour_under_a_travel_ban_leaves_no_card_to_turn():
    game = rumour(expansions=["on-the-brink", "state-of-emergency"], in_force=["commercial-travel-ban"])
    facts = play(game, "play infection-rumor", "end")
    assert (told(facts, "rumour-dismissed", "city"), cubes(game)) == (["lima"], {})
