"""Luck must be zero on average, or training and the arena would be led astray by it."""

from collections import Counter

import numpy as np
import pytest

from lazaretto.bots import registry
from lazaretto.bots.native import self_play
from lazaretto.engine.rng import Rng
from lazaretto.games import GAMES, rules_for


def played(game, seed, turns):
    search, state = registry.planner(game, "quick").search, rules_for(game).new(2, "heroic", seed)
    state.facts = None
    team = self_play.Team([registry.planner(game, "casual") for _ in range(state.seats)])
    team.play_until(state, turns, [])
    return search, team, state


@pytest.mark.parametrize("game", GAMES)
def test_other_deals_change_nothing_that_a_player_sees(game):
    search, _, state = played(game, 4, 5)
    deals = [search.evaluator.another_deal(state, number, 6) for number in range(1, 6)]
    assert all(deal.view(0) == state.view(0) for deal in deals)
    assert len({str(deal.snapshot()) for deal in [state, *deals]}) == 6


def test_turned_decks_bring_each_card_of_a_pile_to_the_top_once():
    search, _, state = played("pandemic", 4, 5)
    top = state.infection_deck.layers()[0]
    deals = [search.evaluator.another_deal(state, number, len(top)) for number in range(len(top))]
    assert Counter(deal.infection_deck.cards[0] for deal in deals) == Counter(top)


@pytest.mark.parametrize("game", ["pandemic", "cure"])
def test_luck_is_nothing_on_average_and_explains_most_of_a_turns_swing(game):
    search, team, state = played(game, 4, 5)
    lucks, values = [], []
    for deal in range(60):
        world = state.determinize(0, Rng(deal))
        start, moves = world.copy(), team.play_until(world, state.turns, [])
        lucks.append(sum(search.luck_meter().of_moves(start, moves)))
        meter = search.luck_meter()
        meter.add(world, 0, 1.0)
        values += meter.settle(1)
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / 60**0.5
    assert np.std(np.subtract(values, lucks)) < 0.8 * np.std(values)
