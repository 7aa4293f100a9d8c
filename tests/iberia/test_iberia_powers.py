"""Actions, roles and events, where the scenarios do not reach."""

import pytest
from iberia_tables import answers, coloured, play, refusal, table, texts

import lazaretto
from lazaretto.engine.record import find
from lazaretto.games.iberia.rules import LAND

SOLID = [":".join(link) for link in LAND.data["links"] if link not in LAND.data["dashed_links"]]


def consent(game, move):
    state = game._record.state
    return state.consent(find(state, move, None))


def test_a_railway_joins_two_networks():
    game = table(("politician", "madrid"), railways=["huesca:zaragoza", "madrid:toledo", "porto:vigo"])
    game.play("railway zaragoza")
    assert texts(game, "train") == ["train huesca", "train toledo", "train zaragoza"]


def test_the_last_railway_cannot_be_doubled_and_ends_an_event():
    game = table(("railwayman", "madrid", "new-rails", "ring-railroads"), railways=SOLID[:19])
    assert refusal(game, "railway zaragoza soria") == "one-railway-left"
    play(game, "play new-rails, pick porto:vigo")
    assert refusal(game, "play ring-railroads") == "event-no-effect"


def test_a_researched_disease_is_not_researched_again():
    hand = ["madrid", "soria", "burgos", "bilbao", "leon"]
    game = table(("politician", "gijon", *hand), hospitals={"red": "gijon"}, researched=["red"])
    assert refusal(game, "research") == "already-researched"


def test_a_nurse_who_is_carried_picks_her_own_region():
    game = table(("sailor", "vigo"), ("nurse", "vigo"))
    assert consent(game, "ship valencia 1") == [1]
    game.play("ship valencia 1")
    assert (game.seat, answers(game)) == (1, ["r20", "r21", "r22", "r26"])


def test_the_nurse_pays_her_fare_before_she_picks_her_region():
    game = table(("nurse", "vigo", "cuenca", "teruel"))
    play(game, "ship valencia, pick teruel, pick r22")
    assert game.position()["prevention"] == "r22"


def test_the_nurse_picks_before_an_events_next_pawn():
    game = table(("politician", "madrid", "ships-arrive"), ("nurse", "soria"), ("sailor", "valencia"))
    play(game, "play ships-arrive, pick valencia")
    assert answers(game) == ["0", "1"]
    play(game, "pick 1, pick r26")
    assert (game.seat, answers(game)) == (0, ["done", "0"])


def test_the_agronomist_is_offered_no_third_token_from_an_empty_supply():
    game = table(("agronomist", "girona", "cuenca"), purification={"r01": 12})
    game.play("purify r11")
    assert refusal(game, "irrigate r11") == "no-tokens-left"


def test_the_doctors_extra_cube_is_optional():
    game = table(("rural-doctor", "girona"), cubes=coloured("yellow", girona=2))
    game.play("treat yellow")
    assert answers(game) == ["done", "girona:yellow"]


def test_foreseeing_two_epidemics_offers_them_as_one_answer():
    game = table(("royal-academy-scientist", "vigo"), player_deck=["epidemic", "epidemic", "leon", "..."])
    game.play("foresee")
    assert answers(game) == ["epidemic", "leon"]
    with pytest.raises(lazaretto.IllegalMove):
        game.undo()
    game.play("pick leon")
    assert game.view(1)["known"]["player_top"] == ["leon", "epidemic", "epidemic"]
    assert game._record.state.move_annotations(0)["odds"]["epidemic"] == 1
    game.play("foresee")
    game.undo()  # nothing new was shown


def test_mobilization_is_free_for_the_sailor_and_by_land():
    game = table(("sailor", "vigo", "government-mobilization"), ("politician", "porto", "braga"))
    facts = play(game, "play government-mobilization, pick palma, pick lisboa")
    assert [fact["by"] for fact in facts if fact["kind"] == "moved"] == ["ship", "carriage"]
    assert game.position()["player_discard"] == ["government-mobilization"]


def test_mail_needs_a_card_in_two_hands_besides_itself():
    game = table(("politician", "vigo", "mail-correspondence"), ("sailor", "leon", "soria"))
    assert refusal(game, "play mail-correspondence") == "mail-needs-two-hands"
    holder = ("politician", "vigo", "when-the-plans-were-good")
    game = table(holder, ("sailor", "leon", "soria"), player_discard=["mail-correspondence"])
    assert refusal(game, "play when-the-plans-were-good") == "no-event-to-repeat"


def test_mail_trades_events_between_two_other_players():
    holder = ("politician", "vigo", "mail-correspondence")
    game = table(holder, ("sailor", "leon", "soria"), ("agronomist", "jaen", "new-rails"))
    game.play("play mail-correspondence")
    assert consent(game, "pick soria") == [1, 2]
    game.play("pick soria")
    assert [player["hand"] for player in game.position()["players"]] == [[], ["new-rails"], ["soria"]]


def test_the_hand_limit_waits_for_the_whole_telegram():
    full = ("sailor", "leon", "soria", "leon", "jaen", "cadiz", "palma", "braga", "evora")
    game = table(("politician", "vigo", "telegraph-message", "vigo", "porto"), full)
    play(game, "play telegraph-message, pick vigo, pick porto")
    assert (game.seat, game.view(1)["prompt"]["count"]) == (1, 2)


def test_good_plans_repeat_only_what_could_be_played_now():
    holder = ("politician", "vigo", "when-the-plans-were-good")
    game = table(holder, player_discard=["one-more-day", "new-rails", "good-season"])
    play(game, "end, play when-the-plans-were-good")
    assert answers(game) == ["good-season", "new-rails"]
    game.play("pick good-season")
    assert len(game.position()["infection_discard"]) == 1


def test_good_season_cannot_wait_twice():
    game = table(("politician", "vigo", "good-season", "when-the-plans-were-good"))
    game.play("play good-season")
    assert refusal(game, "play when-the-plans-were-good") == "no-event-to-repeat"


def test_purify_water_may_repeat_a_region():
    game = table(("politician", "vigo", "purify-water"))
    play(game, "play purify-water, pick r22, pick r22")
    assert game.position()["purification"] == {"r22": 2}


def test_routes_mix_carriage_train_and_ship():
    state = table(("politician", "ourense", "cuenca"), railways=["barcelona:zaragoza", "madrid:zaragoza"])
    ways = {route["city"]: route["ways"][0] for route in state._record.state.routes(0)}
    assert ways["toledo"]["moves"] == [
        f"carriage {city}" for city in ("leon", "salamanca", "caceres", "toledo")
    ]
    assert ways["huesca"]["cards"] == ["cuenca"]
    assert ways["huesca"]["moves"][:2] == ["carriage vigo", "ship barcelona"]
