"""The bots find what In the Lab's and State of Emergency's powers make possible."""

import pytest
from endings import play_turn, state_of

import lazaretto
from lazaretto.bots import registry

RED = ["beijing", "osaka", "seoul", "shanghai", "taipei"]
OPTIONS = {"expansions": ["in-the-lab", "state-of-emergency"], "challenges": ["quarantines"]}


def table(one, other, **keys):
    players = [dict(zip(("role", "city", "hand"), player, strict=True)) for player in (one, other)]
    position = {"game": "pandemic", "difficulty": "standard", "options": OPTIONS, "players": players}
    return lazaretto.from_position(position | keys)


FAR = ("medic", "santiago", [])
# Each needs every action, and its power.
WINS = {
    "flight": (("pilot", "tokyo", RED), FAR, 2),
    "passenger": (("pilot", "manila", RED[:4]), ("medic", "manila", ["tokyo"]), 4),
    "escort": (("field-director", "tokyo", RED[:4]), ("medic", "san-francisco", ["tokyo"]), 2),
    "escorted researcher": (("field-director", "atlanta", RED[:4]), ("researcher", "miami", ["tokyo"]), 2),
    "pairs": (("virologist", "miami", [*RED[:3], "paris", "essen", "lima", "lagos"]), FAR, 2),
    "half a pair": (("virologist", "atlanta", [*RED[:4], "paris"]), ("medic", "atlanta", ["atlanta"]), 2),
    "response": (("first-responder", "cairo", RED), FAR, 2),
    "breakthrough": (("colonel", "miami", RED[:4]), ("medic", "lima", ["sequencing-breakthrough"]), 2),
    "splice": (("gene-splicer", "tokyo", [*RED[:2], "tokyo", "paris", "lima", "cairo"]), FAR, 2),
}


@pytest.mark.parametrize("name", WINS)
def test_a_win_in_the_turn_is_seen_and_played(name):
    one, other, actions = WINS[name]
    game = table(
        one,
        other,
        actions=actions,
        stations=["atlanta", "tokyo"] if name == "escort" else ["atlanta"],
        cured=["black", "blue", "yellow"],
    )
    state = state_of(game)
    assert registry.planner("pandemic", "quick").winning_line(state, 0, state.moves(0))
    assert play_turn(game, "quick") == "won"


def chosen(game):
    """The moves of the first seat's bot, until the turn passes."""
    bot, moves = lazaretto.bot("quick"), []
    while game.outcome is None and game.position()["turn"] == 0:
        moves.append(str(bot.choose(game.view(game.seat))))
        game.play(moves[-1])
    return moves


def peril(role, hand, **keys):
    """Tokyo is full, far away and next to be drawn, and one more outbreak loses."""
    position = {"cubes": {"tokyo": {"red": 3}}, "outbreaks": 7, "actions": 1, "epidemics": 5}
    position["infection_deck"] = [["tokyo", "lima"], ["cairo", "delhi", "milan", "essen", "bogota"]]
    position["player_deck"] = ["paris", "essen", "milan", "madrid", "london", "delhi", "cairo", "moscow"]
    return table((role, "lagos", hand), FAR, **position | keys)


@pytest.mark.parametrize(
    ("role", "hand", "keys", "move"),
    [
        ("colonel", ["bogota"], {}, "quarantine tokyo"),
        ("virologist", ["sydney"], {}, "purge sydney"),
        ("pharmacist", ["tokyo"], {}, "treat red tokyo"),
        ("pharmacist", [], {"cured": ["red"]}, "dispense tokyo:red"),
        ("scientist", ["local-initiative"], {}, "play local-initiative"),
        ("scientist", ["infection-rumor"], {}, "play infection-rumor"),
        (
            "scientist",
            ["infection-zone-ban"],
            {"outbreaks": 6, "cubes": {"tokyo": {"red": 3}, "osaka": {"red": 3}}},
            "play infection-zone-ban",
        ),
    ],
)
def test_a_power_or_event_saves_the_game(role, hand, keys, move):
    game = peril(role, hand, **keys)
    assert move in chosen(game)
    assert game.outcome is None


def test_the_liaison_completes_a_partners_set():
    game = table(
        ("local-liaison", "sydney", ["tokyo"]), ("medic", "manila", RED[:4]), actions=1, stations=["manila"]
    )
    assert chosen(game)[0] == "send tokyo 1"
