import pytest

import lazaretto
from lazaretto.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_casual_finishes_every_game_and_is_a_bot_of_its_own(game):
    assert lazaretto.simulate(game, "casual", 1, seed=1, jobs=1)["games"] == 1
    table, differs = lazaretto.new(game, seed=1), False
    while not differs and table.outcome is None:
        view = table.view(table.seat)
        casual, quick = (str(lazaretto.bot(name).choose(view)) for name in ("casual", "quick"))
        table.play(casual)
        differs = casual != quick
    assert differs
