"""Spoilers: the rule modules and the characters that a campaign brings."""

import pytest
from legacy_tables import NEVER_MET, moves, play, refused, table

from lazaretto.engine.texts import messages_in
from lazaretto.games.legacy import disclosure
from lazaretto.games.legacy.box import GOALS, MODULES
from lazaretto.games.legacy.modules.newcomers import CHARACTERS

EPIDEMIC = {"player_deck": ["epidemic", "taipei", "..."], "infection_deck": ["osaka", "...", "essen"]}
AT_LAGOS = {
    "modules": ["ports", "wanderer", "hailing"],
    "pieces": {"ship": ["lagos"], "next-call": ["miami"]},
}


def pieces(game):
    return game.position()["pieces"]


def test_the_ship_sails_at_an_epidemic_and_brings_a_cube():
    game = table(**AT_LAGOS, **EPIDEMIC)
    game.play("end")
    assert (pieces(game)["ship"], pieces(game)["next-call"]) == (["miami"], ["new-york"])
    assert game.position()["cubes"]["miami"] == {"yellow": 1}


def test_a_hail_warns_the_next_port_and_brings_back_a_card():
    game = table({"city": "lagos"}, player_discard=["lima", "paris"], **AT_LAGOS, **EPIDEMIC)
    game.play("hail")
    assert moves(game) == ["done", "pick lima"]
    game.play("pick lima")
    assert refused(game, "hail") == "hail-not-here"
    game.play("end")
    assert "miami" not in game.position()["cubes"] and pieces(game)["hails"] == 1


def test_a_rumour_stops_treatment_until_it_is_refuted():
    game = table(
        modules=["rumours"], pieces={"rumour": ["atlanta"]}, cubes={"atlanta": {"blue": 1}}, **EPIDEMIC
    )
    assert refused(game, "treat blue") == "rumour-in-the-way"
    play(game, "refute", "treat blue", "end")
    assert pieces(game) == {"rumour": ["essen"], "refuted": 1}


def test_a_mast_clears_and_guards_its_region():
    rumours = {"rumour": ["milan", "moscow", "cairo"]}
    game = table(
        {"city": "paris", "hand": ["chicago"]}, modules=["rumours", "masts"], pieces=rumours, **EPIDEMIC
    )
    play(game, "mast", "end")
    assert pieces(game) == {"rumour": ["cairo"], "refuted": 2, "mast": ["paris"]}
    assert game.position()["player_discard"] == ["chicago"]


def test_a_lazaretto_holds_its_ports_outbreak():
    keys = {"cubes": {"tokyo": {"red": 3}}, "infection_deck": ["tokyo", "lima", "..."]}
    game = table({"city": "tokyo", "hand": ["manila"]}, modules=["lazarettos"], **keys)
    play(game, "lazaretto", "drive osaka", "end")
    position = game.position()
    assert (position["outbreaks"], position["panic"], len(position["cubes"])) == (0, {"tokyo": 1}, 2)


def test_a_bed_needs_a_clean_port_and_keeps_out_the_third_cube():
    first = {"city": "london", "hand": ["paris"]}
    assert moves(table(first, modules=["beds"], cubes={"london": {"red": 1}}), "seed") == []
    game = table(first, modules=["beds"], **EPIDEMIC | {"infection_deck": ["osaka", "...", "london"]})
    play(game, "seed", "end")
    assert game.position()["cubes"]["london"] == {"blue": 2}


def test_a_sample_makes_up_for_the_hardy_strain():
    marks = {"hardy": ["red"], "bloom": ["tokyo"]}
    game = table({"city": "tokyo"}, modules=["hardy-strain", "blooms"], pieces=marks)
    assert game.view()["players"][1]["cure_needs"] == {"black": 5, "blue": 5, "red": 6, "yellow": 5}
    game.play("sample")
    assert game.view()["players"][1]["cure_needs"]["red"] == 5


def test_a_storm_grounds_flights_and_follows_epidemics():
    game = table({"hand": ["lima", "cairo"]}, modules=["storms"], pieces={"storm": ["lima"]}, **EPIDEMIC)
    assert moves(game, "direct") == ["direct cairo"] and refused(game, "direct lima") == "storm-in-the-way"
    game.play("end")
    assert pieces(game)["storm"] == game._record.state.board.data["regions"]["europe"]


def test_the_spring_tide_spares_beds_and_causes_no_outbreak():
    keys = {"pieces": {"bed": ["london"]}, "cubes": {"new-york": {"blue": 3}}}
    game = table(modules=["beds", "spring-tide"], **keys, **EPIDEMIC)
    placed = [fact["city"] for fact in game.play("end") if fact["kind"] == "cube-placed"]
    assert placed[:5] == ["san-francisco", "st-petersburg", "essen", "essen", "essen"]
    assert "new-york" not in game.position()["panic"]


def test_relief_lowers_panic_and_reaches_a_collapsing_city_from_next_door():
    keys = {"pieces": {"appeal": ["miami", "chicago"]}, "panic": {"miami": 4, "chicago": 2}}
    game = table(modules=["relief"], **keys)
    game.play("relieve")
    assert refused(game, "relieve") == "relieve-not-here"
    play(game, "drive chicago", "relieve")
    assert game.position()["panic"] == {"miami": 3, "chicago": 1}


def test_the_hospital_ship_treats_where_she_calls():
    keys = {"pieces": {"hospital-ship": ["lima"]}, "cubes": {"tokyo": {"red": 2, "blue": 1}}}
    goals = [*NEVER_MET, {"goal": "calls", "count": 2}]
    game = table({"city": "lima"}, modules=["hospital-ship"], objectives=goals, panic={"tokyo": 5}, **keys)
    assert moves(game, "steer") == [
        f"steer {port}" for port in ("buenos-aires", "lagos", "san-francisco", "tokyo")
    ]
    play(game, "steer tokyo", "steer sydney")
    assert game.position()["cubes"] == {"tokyo": {"red": 1}} and game.view()["progress"] == [0, 1]


def test_a_boat_goes_one_port_along():
    game = table({"city": "lagos"}, modules=["boats"], cubes={"miami": {"yellow": 2}})
    assert moves(game, "ferry") == ["ferry buenos-aires", "ferry miami"]
    game.play("ferry miami")
    assert game.position()["cubes"] == {"miami": {"yellow": 1}}


def test_everyone_signs_before_anyone_signs_again():
    second = {"role": "medic", "city": "lima"}
    goals = [{"goal": "sign", "count": 2}]
    game = table({"city": "new-york"}, second, modules=["bills"], objectives=goals, cured=["blue", "yellow"])
    play(game, "sign", "drive london")
    assert refused(game, "sign") == "sign-not-here"
    play(game, "end", "sign")
    assert game.outcome == "won"
    for keys in ({"cured": ["blue"]}, {"cured": ["yellow"], "cubes": {"chicago": {"blue": 2}}}):
        assert moves(table({"city": "miami"}, modules=["bills"], **keys), "sign") == []


def test_the_newcomers():
    game = table({"role": "harbourmaster", "city": "lima"})
    game.play("sail mumbai")
    assert refused(game, "sail lima") == "sail-not-here"
    game = table(
        {"role": "correspondent", "hand": ["miami"]}, modules=["rumours"], pieces={"rumour": ["miami"]}
    )
    play(game, "drive miami", "give miami 1")
    assert pieces(game)["refuted"] == 1
    game = table({"role": "quartermaster", "city": "lima"}, modules=["beds"])
    game.play("seed")
    assert pieces(game)["bed"] == ["lima"] and game.view()["players"][0]["hand_limit"] == 8
    game = table({"role": "surgeon", "city": "tokyo"}, cubes={"osaka": {"red": 3}})
    game.play("end")
    assert "tokyo" not in game.position()["cubes"] and game.view()["players"][0]["cure_needs"]["red"] == 4


@pytest.mark.parametrize("lang", ["en", "it", "fr"])
def test_each_has_its_words_in_its_own_section(lang):
    for trait in [*MODULES, *CHARACTERS]:
        ids = {f"role-{trait.id}", f"role-{trait.id}-power"}
        if trait in MODULES:
            ids = {f"module-{trait.id}", f"module-{trait.id}-rule"}
            ids |= {f"piece-{piece.id}{end}" for piece in trait.pieces for end in ("", "-help")}
            ids |= {f"goal-{goal.id}" for goal in GOALS if goal.module == trait.id}
        for verb in (action.verb for action in trait.actions):
            ids |= {f"map-action-{verb}", f"map-help-{verb}", f"move-{verb}", f"error-{verb}-not-here"}
        found = {
            language: set(messages_in(source)) for language, source in disclosure.texts([trait.id]).items()
        }
        assert ids <= found[lang] == found["en"], trait.id
