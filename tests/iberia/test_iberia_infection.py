"""Tokens, the Nurse, the historical diseases and the patients, where the scenarios do not reach."""

import pytest
from iberia_tables import answers, coloured, cubes, play, refusal, table

IDLE = ("politician", "vigo")
EPIDEMIC = ["epidemic", "..."]


def ended(*players, disease=None, patients=False, **more):
    options = {"diseases": [disease] if disease else [], "patients": patients}
    game = table(*(players or [IDLE]), options=options, **more)
    game.play("end")
    return game


def struck(city, **more):
    """Stopped at the window after an epidemic in that city."""
    holder = ("politician", "vigo", "travel-day-and-night")
    return ended(holder, player_deck=EPIDEMIC, infection_deck=["...", city], **more)


def test_the_nurse_is_asked_before_any_token():
    game = ended(("nurse", "girona"), purification={"r11": 1})
    assert (game.position()["cubes"], game.position()["purification"]) == ({}, {"r11": 1})


def test_the_player_orders_only_the_cities_that_share_tokens():
    game = ended(infect=["cuenca", "porto"], cubes=coloured("yellow", cuenca=3), purification={"r15": 1})
    assert cubes(game, "yellow") == {"cuenca": 3, "albacete": 1, "madrid": 1, "valencia": 1}
    game = ended(infect=["cuenca", "porto"], cubes=coloured("yellow", cuenca=3), purification={"r26": 1})
    assert answers(game) == ["albacete", "valencia"]
    game.play("pick valencia")
    assert cubes(game, "yellow") == {"cuenca": 3, "albacete": 1, "madrid": 1, "teruel": 1}


def test_a_protected_city_does_not_compete():
    keys = {"cubes": coloured("yellow", cuenca=3), "purification": {"r26": 1}, "prevention": "r30"}
    game = ended(("nurse", "jaen"), infect=["cuenca", "porto"], **keys)
    assert cubes(game, "yellow") == {"cuenca": 3, "madrid": 1, "teruel": 1}


def test_one_token_does_not_save_a_city_with_two_from_an_epidemic():
    game = struck("girona", cubes=coloured("yellow", girona=2), purification={"r11": 1})
    assert game.position()["outbreaks"] == 1


def test_malaria_doubles_an_outbreaks_cubes_but_one_token_stops_both():
    keys = {"cubes": coloured("black", cadiz=3), "purification": {"r28": 1}}
    game = ended(disease="malaria", infect=["cadiz", "porto"], **keys)
    assert cubes(game, "black") == {"cadiz": 3, "gibraltar": 2}


def test_malaria_never_doubles_an_epidemic():
    assert cubes(struck("cadiz", disease="malaria", purification={"r31": 2}), "black") == {"cadiz": 1}


def test_typhus_costs_two_actions_even_when_researched():
    keys = {"options": {"diseases": ["typhus"]}, "cubes": {"leon": {"red": 2, "blue": 2}}}
    game = table(("politician", "leon"), researched=["red"], actions=1, **keys)
    assert refusal(game, "treat red") == "too-few-actions"
    game.play("treat blue")
    game = table(("rural-doctor", "leon"), **keys)
    play(game, "treat blue, pick leon:red")
    assert game.position()["actions"] == 3


def test_choleras_second_ring_meets_the_tokens_as_a_batch():
    keys = {"cubes": coloured("blue", albufeira=3), "purification": {"r12": 1}}
    game = ended(disease="cholera", infect=["albufeira", "girona"], **keys)
    assert answers(game) == ["coimbra", "porto"]
    game.play("pick porto")
    assert set(cubes(game, "blue")) == {"albufeira", "lisboa", "huelva", "coimbra", "evora", "sevilla"}


def test_yellow_fever_crosses_dashed_links_and_its_own_cubes_send_none():
    game = ended(disease="yellow-fever", infect=["palma", "porto"])
    assert cubes(game, "yellow") == {"palma": 1, "barcelona": 1, "valencia": 1}


def test_yellow_fever_can_cause_an_outbreak_whose_cubes_send():
    game = ended(disease="yellow-fever", infect=["cartagena", "porto"], cubes=coloured("yellow", almeria=3))
    # Almería's outbreak reaches the ports of Cartagena and Málaga, which send to Alicante and Gibraltar.
    expected = {"almeria": 3, "cartagena": 2, "alicante": 2, "granada": 1, "malaga": 1, "gibraltar": 1}
    assert cubes(game, "yellow") == expected


def test_an_epidemic_sends_yellow_fever_once_and_only_if_it_placed_a_cube():
    game = struck("alicante", disease="yellow-fever")
    assert cubes(game, "yellow") == {"alicante": 3, "cartagena": 1, "valencia": 1}
    assert cubes(struck("palma", disease="yellow-fever", purification={"r22": 3}), "yellow") == {}


def test_the_player_picks_among_the_nearest_patients_and_then_the_fastest_ways():
    game = ended(
        patients=True, hospitals={"red": "madrid"}, cubes=coloured("red", caceres=1, soria=1, gijon=1)
    )
    assert answers(game) == ["caceres", "soria"]
    game.play("pick caceres")
    assert answers(game) == ["salamanca", "toledo"]
    game.play("pick toledo")
    assert cubes(game, "red") == {"toledo": 1, "soria": 1, "gijon": 1}


def test_a_patient_goes_the_long_way_round_when_the_railway_is_faster():
    rails = ["pamplona:vitoria", "vitoria:zaragoza", "madrid:zaragoza", "madrid:valladolid"]
    keys = {"hospitals": {"red": "valladolid"}, "cubes": coloured("red", san_sebastian=1), "railways": rails}
    assert cubes(ended(patients=True, **keys), "red") == {"pamplona": 1}


def test_patients_ignore_tokens_the_nurse_and_malaria():
    keys = {
        "hospitals": {"black": "cadiz"},
        "cubes": coloured("black", sevilla=1),
        "purification": {"r31": 1},
    }
    game = ended(("nurse", "cadiz"), disease="malaria", patients=True, **keys)
    assert (cubes(game, "black"), game.position()["purification"]) == ({"cadiz": 1}, {"r31": 1})


def test_a_fleeing_patient_sets_off_a_full_city_once():
    full = coloured("red", soria=3, burgos=3)
    game = ended(patients=True, hospitals={"red": "soria"}, cubes=full)
    assert game.position()["outbreaks"] == 1
    facts = play(game, "pick burgos, pick burgos, pick burgos, pick zaragoza")
    assert [fact["kind"] for fact in facts].count("patient-turned-away") == 2
    assert cubes(game, "red") == {"burgos": 3, "zaragoza": 1, "valladolid": 1, "vitoria": 1}
    assert game.position()["outbreaks"] == 2


def test_any_hospital_overruns_and_spreads_no_cholera():
    keys = {"hospitals": {"black": "huelva"}, "cubes": coloured("blue", huelva=3, albufeira=3)}
    game = ended(disease="cholera", patients=True, infect=["albufeira", "girona"], **keys)
    play(game, "pick sevilla, pick sevilla, pick evora, pick albufeira")
    expected = {"albufeira": 3, "lisboa": 1, "coimbra": 1, "porto": 1, "evora": 2, "sevilla": 3}
    assert (cubes(game, "blue"), game.position()["outbreaks"]) == (expected, 2)


def test_an_epidemic_puts_no_fifth_cube_in_a_hospital():
    game = struck("soria", patients=True, hospitals={"red": "soria"}, cubes=coloured("red", soria=3))
    assert cubes(game, "red") == {"soria": 4}


def test_the_eighth_overrun_loses_before_its_picks():
    keys = {"hospitals": {"red": "soria"}, "cubes": coloured("red", soria=3, burgos=1), "outbreaks": 7}
    assert ended(patients=True, **keys).outcome == "lost-outbreaks"


@pytest.mark.parametrize(("sick", "step"), [("burgos", "window-patients"), ("soria", "window-infection")])
def test_a_window_opens_before_the_draw_only_if_a_patient_moved(sick, step):
    holder = ("politician", "vigo", "overseas-migration")
    game = ended(holder, patients=True, hospitals={"red": "soria"}, cubes={sick: {"red": 1}})
    assert game.view(0)["prompt"]["step"] == step


def test_a_moved_hospital_clears_its_new_city_and_frees_no_more_tokens():
    keys = {"options": {"patients": True}, "hospitals": {"red": "soria"}, "cubes": coloured("red", leon=3)}
    game = table(("politician", "vigo", "hospital-founding"), **keys)
    play(game, "play hospital-founding, pick leon")
    assert (cubes(game, "red"), game.view(0)["tokens_left"]) == ({}, 8)


def test_the_aids_show_the_patients_next_steps():
    keys = {"hospitals": {"red": "soria"}, "cubes": coloured("red", soria=3, burgos=1, valladolid=2)}
    state = table(IDLE, options={"patients": True}, **keys)._record.state
    assert state.move_annotations(None)["patients"] == [
        {"colour": "red", "from": "burgos", "to": "soria", "causes": "overrun"}
    ]
    assert table(IDLE, **keys)._record.state.move_annotations(0)["patients"] == []
