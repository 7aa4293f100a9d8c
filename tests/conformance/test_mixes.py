"""The conformance suite over random mixes of Pandemic's options. LAZARETTO_SEEDS=N plays 8 N of them."""

import pytest
import test_chance
import test_conformance

import lazaretto
from lazaretto.games.pandemic.expansions.mixes import random_mix


@pytest.mark.parametrize("seed", range(8 * test_conformance.SEEDS))
def test_a_random_mix_conforms(seed):
    test_conformance.test_a_random_game("pandemic", random_mix(seed), seed)


@pytest.mark.parametrize("seed", range(8 * test_conformance.SEEDS))
def test_a_random_mix_plays_alike_when_it_asks(seed):
    test_chance.test_a_seeded_games_draws_give_an_asking_game_the_same_views(
        "pandemic", random_mix(seed) | {"hidden_hands": False}, seed
    )


def test_every_random_mix_can_be_dealt():
    for seed in range(200):
        assert lazaretto.new("pandemic", seed=seed, **random_mix(seed)).moves()
