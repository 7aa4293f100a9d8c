"""The odds shown at the table are exact."""

from collections import Counter
from itertools import product

import pytest
from cure_tables import aids, play, player, table

from lazaretto.games.cure.box_file import shipped

PRINTED = {
    "black": [7.41, 46.91, 77.22],
    "yellow": [12.04, 45.76, 73.53],
    "blue": [20.37, 45.06, 67.30],
    "red": [23.15, 45.76, 67.36],
}


def cure_chance(role, colour, samples):
    return aids(table(role, "dispatcher"))["odds"]["cures"][0][colour][samples]


@pytest.mark.parametrize("colour", PRINTED)
def test_cure_rolls(colour):
    assert [round(100 * cure_chance("medic", colour, dice), 2) for dice in (3, 4, 5)] == PRINTED[colour]


def test_the_scientists_bonus_counts():
    assert cure_chance("scientist", "red", 2) == pytest.approx(1 / 9, abs=1e-6)


@pytest.mark.parametrize(
    ("role", "track", "epidemic", "defeat"),
    [
        ("scientist", 3, 11 / 36, 0),
        ("scientist", 2, 1 / 36, 0),
        ("generalist", 3, 1 / 36, 0),
        ("scientist", 27, 0, 11 / 36),
    ],
)
def test_rolling_two_dice_again(role, track, epidemic, defeat):
    rolls = aids(table(role, dice=["sail", "treat"], track=track))["odds"]["rolls"]
    assert rolls[2] == pytest.approx({"biohazard": 11 / 36, "epidemic": epidemic, "defeat": defeat})


def test_the_infection_step_against_every_draw_and_roll():
    box = {"infection_track": {"rates": {"0": 2}}}
    keys = {"regions": {"6": {"red": 3, "blue": 2}, "1": {"red": 3}}, "outbreaks": 6, "dice": []}
    keys |= {"options": {"box": box}, "centre": {"black": 12, "yellow": 11, "blue": 7}}
    bag, sides = {"red": 6, "blue": 3, "yellow": 1}, shipped()["infection_dice"]
    counted = Counter()
    for first, second in product(bag, repeat=2):
        chance = bag[first] / 10 * (bag[second] - (first == second)) / 9 / 36
        for rolls in product(*(sides[colour] for colour in sorted([first, second]))) if chance else []:
            game = table(draws=[first, second], rolls=list(rolls), **keys)
            struck = {str(fact["region"]) for fact in game.play("end") if fact["kind"] == "outbreak"}
            counted.update(dict.fromkeys(struck, chance))
            counted.update({"outbreak": chance * bool(struck), "defeat": chance * bool(game.outcome)})
    odds = aids(table(**keys))["odds"]["infection"]
    assert 0 < odds["defeat"] < odds["outbreak"]
    shown = odds.pop("regions") | odds
    assert shown == pytest.approx({key: counted[key] for key in shown})


def test_a_second_opinion_is_worth_stopping_for_only_if_it_could_cure():
    for rolls, chances, stop in ([6, 4, 0], [1 / 2, 0, 0], "cure"), ([1, 1, 0], [0, 0], None):
        holder = player("researcher", samples={"red": [0, 0, 0]})
        game = table(holder, dice=[], events=["second-opinion"], cdc={"red": 2}, rolls=rolls)
        play(game, "cure red")
        assert (list(aids(game)["odds"]["second_opinion"].values()), aids(game)["stop"]) == (chances, stop)
