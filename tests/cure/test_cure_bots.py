"""Decisions that any sound player would make, and the dice's exact solution."""

import pytest
from cure_tables import play, player, table

import lazaretto
from lazaretto.bots import advise
from lazaretto.bots.native.cure.hands import hands_of
from lazaretto.engine.texts import text
from lazaretto.games.cure.tally import amount
from lazaretto.games.cure.terms import FACE_IDS

LAST = {"cured": ["black", "blue", "yellow"], "track": 20, "outbreaks": 6, "regions": {"6": {"red": 3}}}


def choices(game, count):
    bot, made = lazaretto.bot("quick", 1), []
    for _ in range(count):
        made.append(str(bot.choose(game.view(game.seat))))
        game.play(made[-1])
    return made


@pytest.mark.parametrize(("dice", "chance"), [(1, 1 / 2), (2, 3 / 4)])
def test_rolling_for_one_face_until_a_biohazard(dice, chance):
    sides = tuple(map(FACE_IDS.index, ["biohazard", "fly", "sample", "treat", "treat", "sail"]))
    hands = hands_of(sides, dice)
    rolling = hands.solve([float(amount(hand, FACE_IDS.index("sample")) > 0) for hand in hands.tallies])
    assert rolling[hands.starts[dice - 1]] == pytest.approx(chance, abs=1e-3)


def test_it_treats_to_get_a_sample_and_pays_with_the_right_dice():
    holder = player("researcher", 6, samples={"red": [0, 1, 1, 1]})
    game = table(holder, dice=["sail/sample", "treat"], rolls=[6] * 5, **LAST)
    assert choices(game, 3) == ["treat red", "sample red", "cure red"]


def test_it_rolls_a_useless_die_again_unless_that_could_lose_at_once():
    keys = LAST | {"dice": ["sail"], "centre": {"red": 1}, "regions": {}}
    assert choices(table(player("researcher", samples={"red": [0, 0, 0]}), **keys), 1) == ["reroll sail"]
    keys["track"] = 27
    assert choices(table(player("researcher", samples={"red": [1] * 5}), **keys), 1) == ["cure red"]


def test_it_joins_samples_with_the_next_player():
    givers = player("researcher", 3, samples={"red": [0, 0]}), player("scientist", samples={"red": [1, 1]})
    assert choices(table(*givers, dice=[], **LAST), 1) == ["give red 1"]


def test_it_buys_a_second_opinion_that_could_win():
    keys = LAST | {"dice": [], "events": ["second-opinion"], "cdc": {"blue": 2}, "rolls": [6, 6, 0, 1]}
    game = table(player("researcher", samples={"red": [0, 0, 0]}), **keys)
    play(game, "cure red")
    assert choices(game, 2) == ["play second-opinion", "pick 0"]


def test_it_withholds_the_die_that_could_lose():
    keys = LAST | {"outbreaks": 7, "dice": [], "events": ["urgent-supplies"], "cdc": {"blue": 1}}
    game = table(draws=["black", "red", "black"], **keys)
    play(game, "end")
    assert choices(game, 2) == ["play urgent-supplies", "pick red"]


def test_a_hint_gives_the_odds_and_promises_no_roll():
    game = table(player("researcher", samples={"red": [0, 0, 0, 1]}), dice=[], **LAST)
    for seed in range(4):
        best = advise(game.view(0), seed=seed)[0]
        reasons = [text(reason["id"], **reason["vars"]) for reason in best["reasons"]]
        assert (best["moves"], reasons) == (
            ["cure red"],
            ["With 4 red samples, the cure roll has a 46% chance."],
        )
        assert 0.45 < best["win"] < 1
