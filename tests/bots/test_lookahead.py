"""`expert`'s look-ahead sees what the next player can do with the table that a plan leaves."""

import pytest

import lazaretto
from lazaretto.bots import registry
from lazaretto.bots.native.logits import chance_of
from lazaretto.bots.native.lookahead import Effort, look_ahead
from lazaretto.bots.native.search import Plan
from lazaretto.bots.planning_bot import read_view
from lazaretto.engine.record import find
from lazaretto.engine.rng import Rng

LAST_TURNS = {
    "game": "pandemic",
    "cured": ["yellow", "black", "red"],
    "players": [
        {"role": "medic", "city": "atlanta", "hand": ["atlanta"]},
        {"role": "dispatcher", "city": "atlanta", "hand": ["paris", "essen", "milan", "london"]},
    ],
    "player_deck": ["lima", "cairo"],
}


def ranked(lines):
    state, seat, _ = read_view(lazaretto.from_position(LAST_TURNS).view(0))
    plans = [Plan([find(state, text, seat) for text in line], value) for line, value in lines]
    planner, effort = registry.planner("pandemic", "quick"), Effort(0, 2, 2, 2, 20, 1.0, 1.0)
    found = look_ahead(planner.search, state, seat, planner.memory, plans, effort, Rng(0), 2)
    return [(plan.moves[0].text, chance_of(plan.value)) for plan in found]


def test_a_plan_that_lets_the_next_player_win_beats_one_that_the_search_preferred():
    (first, good), (second, bad) = ranked([(["charter sydney", "end"], 0.5), (["end"], 0.0)])
    assert (first, second) == ("end", "charter sydney")
    assert good == pytest.approx(1, abs=0.2)
    assert bad == pytest.approx(0, abs=0.2)
