"""The chance that a roll loses the game, against the game itself."""

import pytest
from cure_tables import aids, table

QUIET = {"options": {"events": False}}
#: All but three dice are out of the bag.
NEARLY_EMPTY = {"cdc": {"blue": 12, "red": 12, "yellow": 12, "black": 9}}
FULL = {str(region): {"blue": 3, "red": 3} for region in (1, 2, 3)}


def test_an_epidemic_with_too_few_dice_in_the_bag_is_a_defeat():
    rolls = aids(table(track=11, dice=["treat", "treat"], **NEARLY_EMPTY, **QUIET))["odds"]["rolls"]
    assert [roll["defeat"] for roll in rolls] == pytest.approx([0, 1 / 6, 11 / 36])


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ({"track": 11, **NEARLY_EMPTY}, "roll"),
        ({"track": 7, "outbreaks": 7, "regions": FULL, "centre": {"red": 2}}, "roll"),
        (
            {"track": 7, "outbreaks": 7, "regions": FULL, "centre": {"red": 3}, "dice": ["treat"]},
            "reroll treat",
        ),
        ({"track": 3}, "roll"),
    ],
)
def test_the_chance_of_defeat_is_the_share_of_games_lost(keys, move):
    lost = 0
    for seed in range(600):
        game = table(seed=seed, **keys, **QUIET)
        game.play(move)
        lost += game.outcome is not None
    assert aids(table(**keys, **QUIET))["odds"]["rolls"][-1]["defeat"] == pytest.approx(lost / 600, abs=0.045)
