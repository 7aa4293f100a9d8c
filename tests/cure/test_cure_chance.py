"""The Cure, told its dice."""

import json

import pytest

import lazaretto


def table(**keys):
    players = [{"role": "medic", "region": 1, "samples": {"red": [0, 0]}}, {"role": "scientist", "region": 1}]
    return lazaretto.from_position({"game": "cure", "options": {"chance": "ask"}, "players": players} | keys)


def prompt(game):
    return game.view(game.seat)["prompt"]


def test_the_set_up_asks_for_roles_dice_events_and_the_first_player():
    game = lazaretto.new("cure", roles=["medic", None], chance="ask")
    assert game.view(0)["phase"] == "setup"
    assert game.view(0)["players"][1]["role"] is None
    assert prompt(game)["pawn"] == 1
    assert "pick medic" not in game.odds()
    asked = []
    while game.odds():
        asked.append(prompt(game)["question"])
        game.play(game.moves()[0])
    assert list(dict.fromkeys(asked)) == ["role", "die-drawn", "infection-die", "event-card", "first-player"]
    view = game.view(0)
    assert view["events"] == ["change-of-plans", "community-support", "disinfection"]
    assert sum(sum(dice.values()) for dice in view["regions"].values()) == 12


def test_dice_rolled_together_take_effect_with_the_last_answer():
    game = table()
    assert game.play("roll") == []
    sides = game._record.state.board_data()["role_dice"]["medic"]["faces"]
    assert game.odds() == {f"pick {face}": sides.count(face) / 6 for face in sides}
    game.play("pick treat-2")
    assert (prompt(game)["move"], prompt(game)["told"]) == ("roll", ["treat-2"])
    game.play("pick treat-2")
    assert game.play("pick biohazard")[0] == {
        "kind": "dice-rolled",
        "seat": 0,
        "faces": ["treat-2", "treat-2"],
        "biohazards": 1,
    }
    for _ in range(4):
        game.undo()
    assert game.position() == table().position()


def test_a_die_drawn_is_no_longer_in_the_bag():
    game = table(dice=[], centre={"black": 12, "blue": 11, "yellow": 9})
    game.play("end")
    assert game.odds() == {"pick blue": 1 / 14, "pick red": 10 / 14, "pick yellow": 3 / 14}
    game.play("pick blue")
    assert game.odds() == {"pick red": 10 / 13, "pick yellow": 3 / 13}
    with pytest.raises(lazaretto.IllegalMove, match="“blue” cannot come up now"):
        game.play("pick blu")
    with pytest.raises(lazaretto.IllegalMove, match="waiting to be told"):
        game.play("end")


def test_a_cross_is_told_as_0_or_by_name():
    for cross in ("0", "cross", "Croce"):
        game = table(dice=[])
        game.play("cure red")
        game.play(f"pick {cross}")
        assert game.play("pick 6")[0]["pips"] == [0, 6]


def test_a_positions_fixed_rolls_are_asked_for_all_the_same():
    game = table(dice=["treat-2"], rolls=["biohazard"])
    game.play("reroll treat-2")
    assert game.play("pick treat-3")[0]["result"] == "treat-3"


def test_an_event_seen_to_go_under_the_deck_is_not_asked_for():
    keys = {"dice": [], "cdc": {"red": 9}, "events": ["one-quiet-night"], "known": {"events_seen": 1}}
    game = table(event_deck=["near-miss", "disinfection", "field-transfer"], **keys)
    game.play("play one-quiet-night")
    assert game.odds() == {"pick disinfection": 0.5, "pick near-miss": 0.5}
    game.play("pick disinfection")
    assert game.view(0)["known"] == {"unseen": ["near-miss"], "bottom": ["field-transfer", "one-quiet-night"]}
    game = table(event_deck=["near-miss", "field-transfer"], **keys)
    game.play("play one-quiet-night")
    assert game.view(0)["events"] == ["near-miss"]


def test_an_answer_that_loses_the_game_can_be_taken_back():
    game = table(dice=["treat-2"], track=table()._record.state.box.last - 1)
    game.play("reroll treat-2")
    game.play("pick biohazard")
    assert game.outcome == "lost-track"
    game = lazaretto.loads(game.dumps())
    game.undo()
    game.play("pick treat-3")
    assert game.outcome is None


@pytest.mark.parametrize(
    "edit",
    [
        {"question": "weather"},
        {"move": "fly 3"},
        {"told": ["lima"]},
        {"weights": {}},
        {"weights": {"fly": 0}},
    ],
)
def test_a_damaged_question_is_refused(edit):
    game = table()
    game.play("roll")
    save = json.loads(game.dumps())
    save["moves"][-1]["state"]["steps"][0] |= edit
    with pytest.raises(lazaretto.InvalidInput, match="steps"):
        lazaretto.loads(json.dumps(save))
