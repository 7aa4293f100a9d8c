"""Positions in which any sound player does the same."""

import pytest

import lazaretto
from lazaretto.bots import registry
from lazaretto.bots.native.lookahead import Effort

BLUES = ["paris", "essen", "milan", "london", "madrid"]
HOT = ["cairo", "algiers"]


@pytest.fixture(autouse=True)
def modest_effort(monkeypatch):
    effort = Effort(120)
    monkeypatch.setattr(registry, "effort", lambda game, name: effort)


def table(*players, **keys):
    seats = [dict(zip(("role", "city", "hand"), player, strict=True)) for player in players]
    deck = {"difficulty": "standard"} if "player_deck" not in keys else {}
    return lazaretto.from_position({"game": "pandemic", "players": seats, **deck, **keys})


def play_turns(game, turns=1):
    """Asks the other seats first at every decision, as a table may."""
    bots = [lazaretto.bot("quick", seat) for seat in range(len(game.position()["players"]))]
    moves = []
    while turns and game.outcome is None:
        seats = [seat for seat in range(len(bots)) if seat != game.seat] + [game.seat]
        move = next(move for seat in seats if (move := bots[seat].choose(game.view(seat))))
        moves.append(str(move))
        turns -= any(fact["kind"] == "turn-started" for fact in game.play(move))
    return moves


def test_it_takes_the_last_card_and_wins():
    game = table(
        ("medic", "washington", [*BLUES[:4]]),
        ("dispatcher", "montreal", ["montreal"]),
        stations=["washington"],
        cured=["black", "red", "yellow"],
    )
    assert play_turns(game) == ["drive montreal", "take montreal 1", "drive washington", "cure blue"]
    assert game.outcome == "won"


def test_it_sets_up_a_hand_over_for_the_next_turn():
    game = table(
        ("medic", "jakarta", ["montreal"]),
        ("dispatcher", "washington", BLUES[:4]),
        stations=["washington", "jakarta"],
        cured=["black", "red", "yellow"],
        actions=2,
        player_deck=["lima", "tokyo", "osaka"],
    )
    play_turns(game, 2)
    assert game.outcome == "won"


def test_another_seat_plays_its_airlift_for_the_win():
    game = table(
        ("medic", "sydney", BLUES),
        ("dispatcher", "lima", ["airlift"]),
        cured=["black", "red", "yellow"],
        actions=1,
    )
    assert play_turns(game) == ["play airlift", "pick 0", "pick atlanta", "cure blue"]


def test_it_treats_the_city_that_is_about_to_break_out():
    game = table(
        ("scientist", "istanbul", []),
        ("researcher", "lima", []),
        cubes={"cairo": {"black": 3}, "milan": {"blue": 2}},
        infection_deck=[["cairo", "lagos"], "..."],
        outbreaks=5,
        actions=2,
    )
    assert play_turns(game)[:2] == ["drive cairo", "treat black"]


def test_it_discards_a_card_of_a_cured_colour():
    hand = [*BLUES[:3], "cairo", "algiers", "tehran", "lima"]
    game = table(
        ("medic", "atlanta", hand),
        ("dispatcher", "atlanta", []),
        cured=["yellow"],
        actions=0,
        player_deck=["madrid", "epidemic", "..."],
    )
    assert play_turns(game) == ["end", "discard lima"]


@pytest.mark.parametrize(("cubes", "played"), [(3, True), (0, False)])
@pytest.mark.parametrize("event", ["one-quiet-night", "forecast"])
def test_an_event_is_played_at_the_window_only_when_it_matters(event, cubes, played):
    game = table(
        ("medic", "lima", []),
        ("scientist", "lima", [event]),
        cubes={city: {"black": cubes} for city in HOT if cubes},
        infection_deck=[[*HOT, "tokyo", "lagos"], "..."],
        player_deck=["paris", "essen", "...", "epidemic"],
        outbreaks=6,
        actions=0,
    )
    assert (f"play {event}" in play_turns(game)) == played
    assert game.position()["outbreaks"] == 6
