"""Each event, and how events are bought."""

from cure_tables import offered, play, player, refusal, step, table


def with_event(event, funds, *players, **keys):
    return table(*players, **{"dice": [], "events": [event], "cdc": {"blue": funds}, **keys})


def test_any_seat_buys_picks_the_payment_and_the_card_is_replaced_after_its_last_pick():
    keys = {"cdc": {"red": 1, "blue": 1}, "event_deck": ["near-miss"]}
    game = with_event("field-transfer", 0, **keys)
    game.play("play field-transfer 1")
    assert (game.seat, offered(game)) == (1, ["pick blue", "pick red"])
    assert play(game, "pick red", "pick 0")["events"] == ["field-transfer"]
    now = play(game, "pick 4")
    assert (now["events"], now["cdc"], now["players"][0]["region"]) == (["near-miss"], {"blue": 1}, 4)
    assert game.view(0)["known"] == {"unseen": [], "bottom": ["field-transfer"]}


def test_a_payment_of_the_whole_cdc_is_not_asked():
    game = with_event("one-quiet-night", 0, cdc={"red": 1, "blue": 2})
    assert play(game, "play one-quiet-night")["waiting"] == ["one-quiet-night"]


def test_one_quiet_night_is_too_late_after_end():
    game = with_event("one-quiet-night", 3, events=["one-quiet-night", "field-transfer"])
    game.play("end")
    assert refusal(game, "play one-quiet-night") == "dice-event-before-end"


def test_change_of_plans_sets_up_to_three_different_dice():
    game = with_event("change-of-plans", 3, dice=["sail", "treat", "treat", "treat"])
    play(game, "play change-of-plans", "pick sail")
    assert offered(game) == ["pick sail/sample", "pick sample", "pick treat"]
    game.play("pick sample")
    assert offered(game) == ["done", "pick treat"]
    now = play(game, "pick treat", "pick sample", "pick treat", "pick sail")
    assert (now["dice"], now["phase"]) == (["sail", "treat", "sample", "sample"], "actions")


def test_second_opinion_can_turn_a_failure_into_a_cure():
    game = with_event(
        "second-opinion", 2, player("scientist", samples={"red": [0, 0, 0]}), rolls=[4, 0, 1, 6]
    )
    assert refusal(game, "play second-opinion") == "dice-event-needs-failure"
    play(game, "cure red", "play second-opinion")
    assert offered(game) == ["pick 0", "pick 1", "pick 4"]
    assert play(game, "pick 0")["cured"] == ["red"]


def test_mobile_hospital_moves_single_dice_of_a_cured_colour_too():
    game = with_event("mobile-hospital", 2, cured=["red"], regions={"4": {"red": 3}, "6": {"blue": 1}})
    now = play(game, "play mobile-hospital", "pick 4:red", "pick 6:blue")
    assert (now["regions"], now["centre"]) == ({"4": {"red": 2}}, {"blue": 1, "red": 1})


def test_community_support_serves_its_buyer_until_the_turn_ends():
    regions = {"2": {"blue": 1, "yellow": 1}, "3": {"black": 1}}
    game = with_event("community-support", 2, dice=["sail", "sail"], regions=regions, event_deck=[])
    now = play(game, "play community-support", "sail 2", "pick 2:yellow", "sail 3")
    assert now["centre"] == {"black": 1, "yellow": 1}
    assert play(game, "end")["supported"] == []


def test_global_cooperation_passes_any_samples_anywhere():
    giver = player("medic", 4, samples={"red": [0, 1], "blue": [1]})
    game = with_event("global-cooperation", 2, "scientist", giver)
    now = play(game, "play global-cooperation", "pick red", "pick blue", "done")
    assert [one["samples"] for one in now["players"]] == [{"blue": [1], "red": [0]}, {"red": [1]}]


def test_near_miss_rolls_a_biohazard_again_before_it_acts():
    game = with_event("near-miss", 1, dice=["sail"], track=3, rolls=["biohazard", "sample"])
    assert play(game, "reroll sail")["track"] == 3
    now = play(game, "play near-miss")
    assert (now["track"], now["dice"], now["phase"]) == (3, ["sample"], "actions")


def test_urgent_supplies_withholds_a_drawn_die():
    game = with_event("urgent-supplies", 1, draws=["red", "black", "red"], rolls=[1, 4])
    now = play(game, "end", "play urgent-supplies", "pick black")
    assert now["regions"] == {"1": {"red": 1}, "4": {"red": 1}}


def test_in_an_epidemic_the_whole_centre_is_about_to_be_rolled():
    keys = {"dice": ["sail"], "track": 3, "centre": {"yellow": 1}, "draws": ["red"] * 3}
    game = with_event("urgent-supplies", 1, rolls=["biohazard", 1, 4, 6], **keys)
    game.play("reroll sail")
    assert step(game) == "dice-window-epidemic"
    now = play(game, "play urgent-supplies", "pick yellow")
    assert (now["centre"], now["bag"]["yellow"], now["bag"]["red"]) == ({}, 12, 9)


def test_disinfection_bags_at_most_four():
    game = with_event("disinfection", 1, centre={"red": 5})
    now = play(game, "play disinfection", "pick red", "pick red", "pick red")
    assert (now["centre"], now["phase"]) == ({"red": 1}, "actions")
