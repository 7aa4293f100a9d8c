"""The rules that the scenarios leave out."""

import pytest
from cure_tables import offered, play, player, refusal, step, table

import lazaretto

CALM = {"draws": ["black", "blue", "red"], "rolls": [3, 2, 1]}


@pytest.mark.parametrize(("difficulty", "track"), [("introductory", 0), ("standard", 4), ("heroic", 8)])
def test_the_set_up(difficulty, track):
    starters = set()
    for seed in range(30):
        now = lazaretto.new("cure", 5, difficulty, seed).position()
        counts = [count for region in now["regions"].values() for count in region.values()]
        assert (sum(counts), now["track"], now["cdc"], now["centre"]) == (12, track, {}, {})
        assert max(counts) <= 3
        assert [one["region"] for one in now["players"]] == [1] * 5
        assert len({one["role"] for one in now["players"]}) == 5
        assert (len(now["events"]), len(now["event_deck"])) == (3, 7)
        starters.add(now["turn"])
    assert starters == set(range(5))


def test_a_die_with_no_region_left_is_drawn_again():
    box = {"infection_dice": {colour: [0, 0, 0, 0, 0, 2] for colour in ("black", "blue", "red", "yellow")}}
    regions = lazaretto.new("cure", seed=1, box=box).position()["regions"]
    assert regions == {"2": {"black": 3, "blue": 3, "red": 3, "yellow": 3}}


def test_a_seed_deals_one_table_whatever_the_roles_and_events():
    usual = lazaretto.new("cure", seed=5).position()
    other = lazaretto.new("cure", seed=5, roles=["medic", "scientist"], events=False).position()
    assert other["regions"] == usual["regions"]
    assert other["events"] == other["event_deck"] == []


def test_each_epidemic_resolves_when_its_space_is_reached():
    rolls = [*["biohazard"] * 5, 3, 3, 4, 2, 2, 4, 5]
    game = table(track=7, draws=["black"] * 3 + ["yellow"] * 4, rolls=rolls)
    kinds = [fact["kind"] for fact in game.play("roll") if fact["kind"] in ("biohazard", "epidemic")]
    assert kinds == ["biohazard", "epidemic", *["biohazard"] * 4, "epidemic"]
    assert sum(game.position()["bag"].values()) == 48 - 3 - 4


@pytest.mark.parametrize(("yellow", "outcome"), [(9, None), (10, "lost-bag")])
def test_an_epidemic_may_empty_the_bag_but_not_overdraw_it(yellow, outcome):
    cdc = {"black": 12, "blue": 12, "red": 12, "yellow": yellow}
    game = table(dice=["sail"], track=3, cdc=cdc, rolls=["biohazard"])
    game.play("reroll sail")
    assert game.outcome == outcome


def test_outbreaks_go_round_again():
    regions = {"6": {"red": 3}, "1": {"red": 3}}
    game = table(dice=[], regions=regions, draws=["red"] * 3, rolls=[1, 6, 6])
    outbreaks = [fact["region"] for fact in game.play("end") if fact["kind"] == "outbreak"]
    assert outbreaks == [1, 6, 1]
    assert game.position()["regions"]["2"] == {"red": 3}


def test_the_medic_forfeits_spare_treats_by_any_other_move():
    game = table("medic", "scientist", dice=["treat-3", "treat-2", "fly"], regions={"1": {"red": 3}})
    assert play(game, "treat red", "pick treat-3")["spare_treats"] == 2
    assert play(game, "treat red")["dice"] == ["fly", "treat-2"]
    assert play(game, "fly 2")["spare_treats"] == 0


def test_a_given_sample_locks_its_collectors_die_until_the_cure():
    giver = player("researcher", samples={"red": [0, 0, 0]})
    game = table(giver, dice=[], draws=CALM["draws"], rolls=[3, 2, 1, *["fly"] * 5, 6, 6, 6])
    play(game, "give red 1", "end", "roll")
    assert game.view(0)["free_dice"] == [2, 5]
    game.play("cure red")
    assert game.view(0)["free_dice"] == [5, 5]


def test_a_player_with_no_free_die_may_skip_the_roll_and_cannot_use_freed_dice():
    game = table(player("researcher", samples={"red": [0] * 5}), rolls=[6] * 5)
    assert offered(game) == ["cure red", "end", "give red 1", "unlock red"]
    game.play("cure red")
    assert offered(game) == ["end"]


def test_unlock_reaches_another_card_only_when_the_own_has_nothing_to_unlock():
    holder = player("medic", samples={"blue": [0] * 4})
    assert offered(table(player("researcher", samples={"red": [0]}), holder), "unlock") == ["unlock red"]
    holder["samples"]["red"] = [0]
    game = table(player("researcher", samples={"black": [1]}), holder)
    assert offered(game, "unlock") == ["unlock blue", "unlock red"]
    assert play(game, "unlock red")["players"][1]["samples"] == {"blue": [0] * 4}


def test_a_helicopter_opens_windows_and_its_lift_counts_as_entering():
    pilot = player("dispatcher", 3, helicopter=True)
    game = table("containment-specialist", pilot, dice=[], regions={"4": {"red": 2}}, **CALM)
    game.play("end")
    assert step(game) == "dice-window-infection"
    assert {move.seat for move in game.moves() if str(move).startswith("lift")} == {1}
    now = play(game, "lift 1 4")
    assert (now["centre"], now["turn"], now["players"][1]["helicopter"]) == ({"red": 1}, 1, False)


def test_rolls_stop_undo_and_spending_does_not():
    game = table(rolls=["sail", "treat", "treat", "sample", "sail"])
    before = play(game, "roll")
    game.play("sail Europe")
    game.undo()
    assert game.position() == before
    with pytest.raises(lazaretto.IllegalMove):
        game.undo()


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("fly 2", "dice-no-face"),
        ("sail 4", "dice-not-adjacent"),
        ("sail -1", "out-of-range"),
        ("sail 7", "out-of-range"),
        ("treat red", "dice-none-in-region"),
        ("cure red", "dice-no-such-sample"),
        ("roll", "dice-already-rolled"),
        ("reroll biohazard", "dice-biohazard-spent"),
        ("lift 1 2", "dice-no-helicopter"),
        ("play near-miss", "dice-event-needs-biohazard"),
        ("play one-quiet-night", "dice-event-too-dear"),
        ("play field-transfer 0", "dice-buyer-needs-no-seat"),
        ("play disinfection", "dice-event-not-up"),
    ],
)
def test_a_refusal_says_why(move, code):
    events = ["near-miss", "one-quiet-night", "field-transfer"]
    assert refusal(table(dice=["sail", "treat"], cdc={"red": 1}, events=events), move) == code


def test_rerolls_do_not_change_the_luck_of_later_turns():
    plain, bold = (table(seed=9, dice=["sail"], rolls=["treat"] * count) for count in (0, 2))
    play(bold, "reroll sail", "reroll treat")
    assert play(bold, "end", "roll") == play(plain, "end", "roll")
