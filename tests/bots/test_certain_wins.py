"""A win, or a cure, that the turn holds is never overlooked."""

import json
from collections import Counter
from pathlib import Path

import pytest
from endings import MAP_GAMES, Dealer, compare, play_turn, state_of

import lazaretto
from lazaretto.bots import advise, registry
from lazaretto.bots.native.lookahead import Effort

pytestmark = pytest.mark.usefixtures("small_efforts")
CASES = [
    case
    for name in ("wins-in-one-turn", "wins-with-events")
    for case in json.loads((Path(__file__).with_name("cases") / f"{name}.json").read_text())
]


def check_win(table):
    assert play_turn(table, "quick") == play_turn(table, "expert") == "won"
    (plan,) = advise(table.view(table.seat))
    assert plan["win"] == 1
    for move in plan["moves"]:
        table.play(move)
    assert table.outcome == "won"


@pytest.mark.parametrize("case", CASES)
def test_wins_that_were_once_missed(case):
    check_win(lazaretto.from_position(case["position"]))


@pytest.mark.parametrize("game", MAP_GAMES)
def test_the_bots_find_every_win_that_an_exhaustive_search_does(game):
    verdicts = Counter()
    for seed in range(30):
        won, verdict = compare(game, seed, 8000)
        assert verdict != "missed", seed
        verdicts.update([verdict, *(["won"] if won else [])])
        if won:
            check_win(won)
    assert verdicts["agreed"] >= 12
    assert verdicts["won"] >= 12


def test_a_win_that_needs_an_unseen_card_is_not_called_certain():
    case = CASES[2]["position"]  # The last card must be taken in Cairo.
    (plan, *_) = advise(lazaretto.from_position(case | {"options": {"hidden_hands": True}}).view(0))
    assert plan["win"] < 1
    assert "take cairo 1" not in plan["moves"]


@pytest.mark.parametrize("game", ["pandemic", "iberia"])
def test_a_cure_is_weighed_however_narrow_the_search(game, monkeypatch):
    """The same endings with no cure made yet: what won them with the player's own cards now only cures."""
    effort, curable = Effort(1), 0
    monkeypatch.setattr(registry, "effort", lambda game, name: effort)
    for seed in range(30):
        data = Dealer(game, seed).position()
        last = state_of(lazaretto.from_position(data))
        first = state_of(
            lazaretto.from_position(data | {"cured" if game == "pandemic" else "researched": []})
        )
        planner = registry.planner(game, "quick")
        planner.partners = 1
        if planner.winning_line(last, 0, last.moves(0)):
            curable += 1
            assert any(plan.cures for plan in planner.plans(first, 0, first.moves(0), 1, 1)), seed
    assert curable >= 8
