import pytest

import lazaretto
from lazaretto.bots.native.loop import Driver, Viewer, play_out
from lazaretto.engine.record import find
from lazaretto.games import GAMES, load_position, rules_for

CITIES = ["lima", "paris", "essen", "milan", "tokyo", "osaka", "seoul"]


def table(hand=(), others=(["one-quiet-night"], [], ["government-grant"])):
    roles = ["medic", "scientist", "researcher", "dispatcher"]
    players = [
        {"role": role, "city": "atlanta", "hand": list(cards)}
        for role, cards in zip(roles, [hand, *others], strict=True)
    ]
    return Driver(load_position({"game": "pandemic", "players": players}))


def take(driver, *moves):
    """Makes the choices, and returns the seats that made them."""
    seats = []
    for move in moves:
        seats.append(driver.seat)
        driver.take(move and find(driver.state, move, driver.seat))
    return seats


def test_seats_with_a_move_are_asked_before_the_first_action_and_before_end():
    driver = table()
    assert take(driver, None, None, "drive miami", "drive bogota", "end", None) == [1, 3, 0, 0, 0, 1]
    assert driver.state.view(0)["phase"] == "actions"
    assert take(driver, None) == [3]
    assert driver.state.view(0)["prompt"]["kind"] == "window"
    assert driver.decisions == 3


def test_they_are_asked_before_a_discard_and_a_continue():
    driver = table(CITIES)
    take(driver, None, None, "end")
    assert take(driver, "discard lima", None, None) == [0, 1, 3]
    assert take(driver, "discard paris", None, None, "continue", None, None) == [0, 1, 3, 0, 1, 3]
    assert len(driver.state.view(0)["infection_discard"]) == 1


def test_a_seat_that_steps_in_drops_the_held_move():
    driver = table()
    take(driver, None, None, "drive miami", "end")
    assert take(driver, None, "play government-grant", "pick lima") == [1, 3, 3]
    assert (driver.seat, driver.held, driver.state.view(0)["actions"]) == (0, None, 3)


def test_the_others_are_asked_again_after_an_event_at_the_start_of_a_turn():
    driver = table()
    assert take(driver, None, "play government-grant", "pick lima", None, "drive miami") == [1, 3, 3, 1, 0]


@pytest.mark.parametrize("game", GAMES)
def test_the_random_bot_chooses_in_the_loop_as_it_does_from_views(game):
    def through_views(bot):
        def choose(state, seat):
            move = bot.choose(state.view(seat))
            return move and find(state, move, seat)

        return Viewer(choose)

    for seed in range(5):
        ends = []
        for wrap in (lambda bot: bot.player, through_views):
            state = rules_for(game).new(players=3, seed=seed)
            decisions = play_out(state, [wrap(lazaretto.bot("random", seat)) for seat in range(3)])
            ends.append((decisions, state.position()))
        assert ends[0] == ends[1]
