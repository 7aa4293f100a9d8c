"""How Pandemic joins the conformance suite. Each game has a file with these three names."""

from map_games import check_cards_and_cubes, reshuffle_hidden
from own_boards import five_colours, three_colours

# Keywords for lazaretto.new
SETUPS = [
    {"players": 2, "difficulty": "introductory"},
    {"players": 3, "roles": ["contingency-planner", "dispatcher", "operations-expert"]},
    {"players": 4, "difficulty": "heroic", "events": False},
    {"players": 3, "hidden_hands": True, "roles": ["researcher", "medic", "contingency-planner"]},
    {"players": 2, "board": three_colours()},
    {"players": 4, "board": five_colours()},
]


def check_pieces(now, start):
    """Both are snapshots: positions with the unfinished work."""
    check_cards_and_cubes(now, start)
    assert len(set(now["stations"])) == len(now["stations"]) <= 6


def disguise(snapshot, seat, rng):
    """Changes, in place, everything that this seat cannot know."""
    reshuffle_hidden(snapshot, seat, rng)
