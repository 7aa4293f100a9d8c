"""A win that takes one seat's actions and another's event is made, whichever of them is a bot."""

import pytest
from server_process import eventually
from visitors import position

BLUES = ["paris", "essen", "milan", "london"]


def table(new_visitor, bots):
    """Seat 0 must take Montreal there, and then be flown to a station by seat 2."""
    data = position(BLUES, ["montreal"], ["airlift"], roles=["medic", "quarantine-specialist", "scientist"])
    for player, city in zip(data["players"], ["montreal", "montreal", "lima"], strict=True):
        player["city"] = city
    data |= {
        "difficulty": "heroic",
        "outbreaks": 6,
        "cubes": {"montreal": {"blue": 3}, "chicago": {"blue": 3}},
    }
    place = new_visitor().load(
        data | {"cured": ["black", "red", "yellow"], "stations": ["tokyo"], "actions": 2}
    )
    place.patch(pace="instant")
    for seat in sorted(bots, reverse=True):
        place.post(f"/seats/{seat}/bot", bot="quick")
    return place


def over(place):
    return eventually(lambda: place.view()["outcome"])


def test_bots_alone(new_visitor):
    assert over(table(new_visitor, [0, 1, 2])) == "won"


def test_a_bot_plays_its_event_in_the_middle_of_a_persons_turn(new_visitor):
    place = table(new_visitor, [2])
    plan = place.post("/hint")["plans"][0]
    assert (plan["win"], plan["seats"]) == (1, [0, 2, 2, 2, 0])
    place.play("take montreal 1")
    assert eventually(lambda: place.get()["ask"])["moves"] == ["play airlift", "pick 0", "pick tokyo"]
    place.answer(True)
    place.play("cure blue")
    assert over(place) == "won"


@pytest.mark.parametrize("allow", [True, False])
def test_a_bot_asks_a_person_for_the_event(new_visitor, allow):
    place = table(new_visitor, [0, 1])
    ask = eventually(lambda: place.get()["ask"])
    assert ask["moves"] == ["take montreal 1", "play airlift", "pick 0", "pick tokyo", "cure blue"]
    assert (ask["waiting"], ask["why"][0]["id"]) == ([2], "why-win")
    assert place.moves_made() == []
    place.answer(allow)
    if allow:
        assert over(place) == "won"
    else:  # It uses its turn, and leaves the card alone.
        assert eventually(place.moves_made)[0] != "end"
        assert "airlift" in place.view()["players"][2]["hand"]
