"""The bots under Virulent Strain and with purple."""

import pytest
from endings import play_turn

import lazaretto
from lazaretto.bots import advise

pytestmark = pytest.mark.usefixtures("small_efforts")
FOUR = ["black", "blue", "red", "yellow"]
BLACK = ["cairo", "delhi", "tehran", "moscow", "riyadh"]


def table(challenge, city, hand=(), expansions=(), **keys):
    players = [{"role": "researcher", "city": city, "hand": list(hand)}, {"role": "medic", "city": "sydney"}]
    options = {"challenges": [challenge], "expansions": list(expansions)}
    position = {"game": "pandemic", "difficulty": "introductory", "options": options, "players": players}
    return lazaretto.from_position(position | keys)


def purple(**cubes):
    return {city: {"purple": count} for city, count in cubes.items()}


WINS = {
    "clearing": lambda: table("mutation", "atlanta", ["lima"], cured=FOUR, cubes=purple(lima=1, bogota=1)),
    "fourth-cure-and-clearing": lambda: table(
        "mutation", "atlanta", BLACK, cured=FOUR[1:], cubes=purple(miami=2)
    ),
    "fifth-cure": lambda: table(
        "worldwide-panic", "miami", [*BLACK, "lima"], cured=FOUR, cubes=purple(lima=3, cairo=3, tokyo=1)
    ),
    "remote-treatment": lambda: table(
        "mutation",
        "atlanta",
        ["remote-treatment", "mobile-hospital"],
        ["on-the-brink"],
        cured=FOUR,
        actions=2,
        cubes={"algiers": {"black": 2}, "miami": {"black": 1, "purple": 1}}
        | purple(bogota=1, tokyo=1, osaka=1),
    ),
    "treating-to-leave": lambda: table(
        "virulent-strain",
        "lima",
        BLACK,
        cured=FOUR[1:],
        cubes={"lima": {"yellow": 1}},
        stations=["atlanta", "miami"],
        strain="yellow",
        in_force=["government-interference"],
    ),
}


@pytest.mark.parametrize("bot", ["quick", "expert"])
@pytest.mark.parametrize("name", WINS)
def test_a_win_in_the_turn_is_found(name, bot):
    game = WINS[name]()
    assert advise(game.view(0))[0]["win"] == 1
    assert play_turn(game, bot) == "won"


def test_with_four_cures_the_bot_goes_after_purple():
    game = table("mutation", "atlanta", cured=FOUR, cubes=purple(lima=2, tokyo=1), seed=1)
    (plan, *_) = advise(game.view(0))
    assert "treat purple" in plan["moves"]
