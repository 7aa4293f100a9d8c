"""Decisions that any sound player would make, and the dice's exact solution."""

import pytest
from cure_tables import play, player, table

import lazaretto
from lazaretto.bots import advise
from lazaretto.bots.native.cure.expected_spread import ExpectedSpread
from lazaretto.bots.native.cure.rerolls import hands_of
from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.texts import text
from lazaretto.games.cure import odds
from lazaretto.games.cure.tally import amount, one
from lazaretto.games.cure.terms import COLOUR_IDS, DRAWN, FACE_IDS

LAST = {"cured": ["black", "blue", "yellow"], "track": 20, "outbreaks": 6, "regions": {"6": {"red": 3}}}


def choices(game, count, name="quick"):
    bot, made = lazaretto.bot(name, 1), []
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
    assert hands.before_rolling(rolling) == pytest.approx(chance, abs=1e-3)


def test_the_forecast_of_dice_about_to_land_is_that_of_the_exact_odds():
    state = table(regions={"1": {"red": 3}, "4": {"red": 2}})._record.state
    red = COLOUR_IDS.index("red")
    exact = odds.outbreak_odds(state, 3 * one(red), 0).outbreaks
    state.add(DRAWN, red, 3)
    forecast = ExpectedSpread(state, red, sum(map(one, state.box.pips[red])), 0, FeatureBatch())
    assert forecast.outbreaks == pytest.approx(sum(count * chance for count, chance in enumerate(exact)))
    assert forecast.dice == pytest.approx(5 + 3 * 5 / 6)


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


@pytest.mark.parametrize("name", ["quick", "expert"])
def test_it_buys_a_journey_that_its_dice_lack(name):
    keys = LAST | {"track": 27, "dice": ["treat", "sample"], "events": ["field-transfer"], "cdc": {"blue": 1}}
    game = table(player("researcher", 3, samples={"red": [0, 1, 1]}), rolls=[6] * 4, **keys)
    moves = ["play field-transfer", "pick 0", "pick 6", "treat red", "sample red", "cure red"]
    assert choices(game, 6, name) == moves


def test_it_calls_in_a_whole_pile_of_samples():
    keys = LAST | {"dice": [], "events": ["global-cooperation"], "cdc": {"blue": 2}, "rolls": [6] * 5}
    game = table(
        player("scientist", samples={"red": [0, 0]}), player("medic", 4, samples={"red": [1, 1]}), **keys
    )
    bot = lazaretto.bot("quick", 1)
    while game.outcome is None:
        assert game.seat == 0
        game.play(bot.choose(game.view(0)))
    assert game.outcome == "won"


def test_it_buys_an_event_that_the_current_player_passes_over():
    keys = LAST | {"outbreaks": 7, "dice": [], "events": ["urgent-supplies"], "cdc": {"blue": 1}}
    game, bot = table(draws=["black", "red", "black"], **keys), lazaretto.bot("quick", 1)
    play(game, "end")
    for move in ["play urgent-supplies 1", "pick red"]:
        chosen = bot.choose(game.view(1))
        assert str(chosen) == move
        game.play(chosen)


def test_it_leaves_the_funds_alone_while_another_player_has_dice_to_spend():
    keys = LAST | {"track": 27, "dice": ["treat", "sample"], "events": ["field-transfer"], "cdc": {"blue": 1}}
    game = table(player("researcher", 3, samples={"red": [0, 1, 1]}), **keys)
    assert lazaretto.bot("quick", 1).choose(game.view(1)) is None


def test_a_hint_gives_the_odds_and_promises_no_roll():
    game = table(player("researcher", samples={"red": [0, 0, 0, 1]}), dice=[], **LAST)
    best = advise(game.view(0))[0]
    reasons = [text(reason["id"], **reason["vars"]) for reason in best["reasons"]]
    assert best["moves"] == ["cure red"]
    assert reasons == ["With 4 red samples, the chance of the cure roll is 46%."]
    assert 0.45 < best["win"] < 1
