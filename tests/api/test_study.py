"""`evaluate`, `board`, `Game.key`, and pickles."""

import copy
import pickle
import random
from pathlib import Path

import pytest

import lazaretto
from lazaretto.games import GAMES

each_game = pytest.mark.parametrize("name", GAMES)


def moments(name, **options):
    game, rng = lazaretto.new(name, seed=2, **options), random.Random(2)
    while game.outcome is None:
        yield game.copy()
        game.play(rng.choice(game.moves()))
    yield game


def after(game, *moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def test_a_batch_of_any_games_is_valued_as_its_views_are_one_by_one():
    setups = [(name, one) for name in GAMES for one in ({}, {"chance": "ask", "setup": "ask"})]
    setups += [("pandemic", {"hidden_hands": True}), ("pandemic", {"board": "mediterranean"})]
    views = [
        game.view(seat)
        for name, options in setups
        for game, seat in zip(list(moments(name, **options))[::-23], [0, None, 1] * 9, strict=False)
    ]
    random.Random(0).shuffle(views)
    chances = lazaretto.evaluate(views)
    assert chances == pytest.approx([lazaretto.evaluate(view) for view in views], abs=1e-4)
    for view, chance in zip(views, chances, strict=True):
        assert chance == 0 if view["outcome"] else 0 <= chance < 1
    assert lazaretto.evaluate([]) == []


def test_a_cure_counts_from_its_first_card_and_a_win_is_certain():
    hand = ["chicago", "essen", "london", "madrid", "milan", "paris"]
    players = [{"role": "medic", "city": "atlanta", "hand": hand}, {"role": "scientist", "city": "lima"}]
    position = {"game": "pandemic", "difficulty": "heroic", "players": players}
    game = lazaretto.from_position(position | {"cured": ["black", "red", "yellow"]})
    before, during = (one.view(0) for one in (game, after(game, "cure blue", "pick essen")))
    assert lazaretto.evaluate(before) < lazaretto.evaluate(during) == 1
    assert (during["phase"], during["prompt"]["kind"]) == ("actions", "pick")


@pytest.mark.parametrize("bad", [None, 3, "pandemic", [None], {"game": "pandemic"}])
def test_evaluate_takes_only_views(bad):
    with pytest.raises(lazaretto.InvalidInput, match="not a whole view"):
        lazaretto.evaluate(bad)


@pytest.mark.parametrize("name", sorted(set(GAMES) - {"cure"}))
def test_a_map_is_a_board_file(name):
    board = lazaretto.board(name)
    assert board == lazaretto.board(lazaretto.new(name))
    own = lazaretto.new("pandemic", seed=1, board=board)
    assert sorted(map(sorted, board["links"])) == lazaretto.board(own)["links"]
    board["cities"][0]["names"].clear()
    assert lazaretto.board(name)["cities"][0]["names"]


def test_a_games_own_map_deals_the_same_game():
    game = lazaretto.new(seed=1, board="mediterranean")
    assert lazaretto.new(seed=1, board=lazaretto.board(game)).key() == game.key()


def test_the_cures_map_is_a_ring():
    board = lazaretto.board("cure")
    assert [city["id"] for city in board["cities"]] == list("123456")
    assert ["".join(link) for link in board["links"]] == ["12", "16", "23", "34", "45", "56"]


def test_two_ways_to_one_state_have_one_key():
    players = [{"role": "medic", "city": "atlanta"}, {"role": "scientist", "city": "lima"}]
    game = lazaretto.from_position({"game": "pandemic", "difficulty": "standard", "players": players})
    ways = [("drive chicago", "drive atlanta"), ("drive miami", "drive atlanta"), (), ("drive miami",)]
    keys = [after(game, *way).key() for way in ways]
    assert keys[0] == keys[1] and len(set(keys)) == 3


def test_the_order_of_a_cures_cards_is_not_in_the_key():
    hand = ["chicago", "essen", "london", "madrid", "milan"]
    players = [{"role": "scientist", "city": "atlanta", "hand": hand}, {"role": "medic", "city": "lima"}]
    game = lazaretto.from_position({"game": "pandemic", "difficulty": "standard", "players": players})
    picks = [f"pick {card}" for card in hand[:4]]
    assert after(game, "cure blue", *picks).key() == after(game, "cure blue", *picks[::-1]).key()


@each_game
def test_a_key_tells_states_apart_and_outlives_a_save(name):
    games = list(moments(name))
    assert len({game.key() for game in games}) == len(games)
    assert lazaretto.loads(games[20].dumps()).key() == games[20].key()
    assert lazaretto.sample(games[20].view(0), 0).key() != games[20].key()
    assert len({lazaretto.new(name, seed=seed, chance="ask").key() for seed in (1, 2)}) == 1


@each_game
def test_a_pickle_keeps_the_history_and_its_undos(name):
    game = list(moments(name, chance="ask"))[-1]
    for twin in (pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(game)))), copy.deepcopy(game)):
        assert twin.dumps() == game.dumps()
        original = game.copy()
        for _ in range(30):
            twin.undo()
            original.undo()
            assert twin.position() == original.position()


@each_game
def test_a_released_pickle_opens(name):
    save = (Path(__file__).parents[1] / "fixtures" / "saves" / f"{name}-1-pick.json").read_text("utf-8")
    released = b"clazaretto.api\nloads\n" + pickle.dumps((save,), 0)[:-1] + b"R."  # a call of `loads`
    assert pickle.loads(released).dumps() == lazaretto.loads(save).dumps()


def test_options_changed_after_one_game_reach_only_the_next():
    world = {"panic": {"lima": 1}}
    first = lazaretto.new("legacy", seed=1, world=world)
    world["panic"]["lima"] = 3
    assert lazaretto.new("legacy", seed=1, world=world).view()["panic"]["lima"] == 3
    for game in (first, lazaretto.new("legacy", seed=1, world={"panic": {"lima": 1}})):
        assert game.view()["options"]["world"] == {"panic": {"lima": 1}}
