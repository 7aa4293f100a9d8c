"""Every game can ask for its cards and dice, and then plays as a seeded one does."""

import json
import math
import random
from collections import defaultdict

import pytest
from playouts import choose, joined
from test_conformance import SEEDS, check_copies, check_moves, check_views, state_of

import lazaretto
from lazaretto.games import GAMES, rules_for


def setups(name):
    return [setup for setup in joined(name).SETUPS if not setup.get("hidden_hands")]


CASES = [
    pytest.param(game, setup, seed * 100 + index, id=f"{game}-{index}-{seed}")
    for game in GAMES
    for index, setup in enumerate(setups(game))
    for seed in range(max(1, SEEDS // 2))
]


def seeds_answer(state):
    """The card or die that the game's seed would have given."""
    return next(move for move in state.all_moves() if move.option == state.top().seeded)


def seen(game, seat):
    view = game.view(seat)
    view["options"].pop("chance", None)
    return view


def check_question(game, name, heard, rng):
    odds, state = game.odds(), state_of(game)
    assert list(odds) == [str(move) for move in game.moves()]
    assert len(odds) > 1
    assert min(odds.values()) > 0
    assert math.isclose(sum(odds.values()), 1)
    assert game.view(None)["prompt"]["kind"] == "chance"
    before = state.snapshot()
    resumed = state.rules.restore(json.loads(json.dumps(before)))
    move = rng.choice(game.moves())
    twin = game.copy()
    twin.play(move)
    resumed.apply(next(one for one in resumed.all_moves() if one == move))
    assert resumed.snapshot() == state_of(twin).snapshot()
    if twin.view(None).get("resumed") == game.view(None).get("resumed"):
        twin.undo()
        assert state_of(twin).snapshot() == before
    if rng.random() < 0.1:
        check_moves(game, heard, rng)
        check_copies(game)
        check_views(game, joined(name), rng)


@pytest.mark.parametrize(("name", "setup", "seed"), CASES)
def test_a_seeded_games_draws_give_an_asking_game_the_same_views(name, setup, seed):
    rng, heard = random.Random(seed), set()
    seeded = lazaretto.new(name, seed=seed, **setup)
    # One asking game has the same seed, and so tells the draws. The other has only those to go by.
    witness = lazaretto.new(name, seed=seed, chance="ask", **setup)
    asking = lazaretto.new(name, seed=seed + 1, chance="ask", **setup)
    expected, facts, answers = seeded._record.opening, asking._record.opening.copy(), 0
    while True:
        while asking.odds():
            assert witness.odds() == asking.odds()
            check_question(asking, name, heard, rng)
            if answers == 15:
                asking = lazaretto.loads(asking.dumps())
            answer = str(seeds_answer(state_of(witness)))
            witness.play(answer)
            facts += asking.play(answer)
            answers += 1
        assert facts == expected
        for seat in (None, seeded.seat):
            assert seen(asking, seat) == seen(seeded, seat)
        assert seeded.odds() == {}
        if seeded.outcome:
            break
        move = choose(seeded, rng)
        expected, facts = seeded.play(move), asking.play(move)
        witness.play(move)
    assert answers > 20
    assert lazaretto.loads(asking.dumps()).dumps() == asking.dumps()


@pytest.mark.parametrize("name", GAMES)
def test_the_odds_match_what_seeds_deal(name):
    """Each answer comes up as often as its odds add up to, within five standard deviations."""
    surplus, variance = defaultdict(float), defaultdict(float)
    for seed in range(20 * SEEDS):
        setup, rng = dict(setups(name)[seed % len(setups(name))]), random.Random(seed)
        seats = [setup.pop(key, None) for key in ("players", "difficulty")]
        state = rules_for(name).new(*seats, seed, setup.pop("roles", None), setup | {"chance": "ask"})
        state.facts = None
        while state.outcome is None:
            odds = state.odds()
            if not odds:
                moves = state.all_moves()
                closing = [move for move in moves if move.text in ("end", "continue")]
                state.apply(rng.choice(closing if closing and rng.random() < 0.4 else moves))
                continue
            answer, question = seeds_answer(state), state.top().question.name
            groups = {text: [text] for text in odds}
            groups["events"] = [text for text in odds if text.split()[1] in state.rules.events]
            for label, extreme in (("likeliest", max), ("rarest", min)):
                groups[label] = [text for text in odds if odds[text] == extreme(odds.values())]
            for label, texts in groups.items():
                chance = sum(odds[text] for text in texts)
                surplus[question, label] += (answer.text in texts) - chance
                variance[question, label] += chance * (1 - chance)
            state.apply(answer)
    scores = {key: surplus[key] / math.sqrt(spread) for key, spread in variance.items() if spread > 4}
    assert len(scores) > 10
    assert {key: score for key, score in scores.items() if abs(score) > 5} == {}
