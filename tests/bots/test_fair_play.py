"""What every game's bots must do: see nothing hidden, choose legal moves, and finish."""

from importlib.util import find_spec

import pytest

import lazaretto
from lazaretto.bots.native.loop import Driver
from lazaretto.engine.rng import Rng
from lazaretto.games import GAMES, rules_for

pytestmark = pytest.mark.usefixtures("small_efforts")
PLAYED = [game for game in GAMES if find_spec(f"lazaretto.bots.native.{game}")]
TABLES = [(game, {}) for game in PLAYED] + [("pandemic", {"hidden_hands": True})]


@pytest.mark.parametrize(("name", "turns"), [("quick", 99), ("expert", 5)])
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_reshuffling_what_is_hidden_never_changes_a_choice(game, options, name, turns):
    """Three bots a seat: given the true state, that state reshuffled, and only the view."""
    state = rules_for(game).new(3, "introductory", 11, None, options)
    true, reshuffled, viewing = ([lazaretto.bot(name, seat) for seat in range(3)] for _ in range(3))
    driver = Driver(state)
    while state.outcome is None and state.turns <= turns:
        seat = driver.seat
        other = state.determinize(seat, Rng(driver.decisions + 77))
        move = true[seat].player.decide(state, seat)
        assert reshuffled[seat].player.decide(other, seat) == move
        assert viewing[seat].choose(state.view(seat)) == move
        assert move in state.moves(seat) or (move is None and seat != state.seat())
        driver.take(move)
        assert driver.decisions < 3000
    assert driver.decisions > 15


@pytest.mark.parametrize("game", PLAYED)
def test_a_bot_takes_over_at_any_decision_of_a_random_game(game):
    options = {"setup": "ask"} if "setup" in rules_for(game).options else {}
    table = lazaretto.new(game, players=4, seed=5, **options)
    random = lazaretto.bot("random", 1)
    while table.outcome is None:
        view = table.view(table.seat)
        assert str(lazaretto.bot("quick", 1).choose(view)) in view["moves"]
        table.play(random.choose(view))


@pytest.mark.parametrize("game", PLAYED)
def test_a_refused_move_is_not_chosen_again(game):
    table = lazaretto.new(game, seed=3)
    view, bot = table.view(table.seat), lazaretto.bot("quick", 1)
    for _ in range(min(4, len(view["moves"]))):
        view["moves"].remove(str(bot.choose(view)))


def test_a_view_without_moves_gets_none():
    assert lazaretto.bot("quick").choose(lazaretto.new("pandemic", seed=1).view(None)) is None
