import csv
from importlib.util import find_spec

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import lazaretto
from lazaretto.bots import registry, training
from lazaretto.bots.learning import calibration
from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.network import ValueNetwork, feature_names, take_rows
from lazaretto.bots.replay_buffer import Segment, Segments, sigmoid
from lazaretto.cli import main
from lazaretto.engine.rng import Rng
from lazaretto.games import GAMES, rules_for

pytestmark = pytest.mark.usefixtures("small_efforts")


def random_states(count):
    chance, state = Rng(1), rules_for("pandemic").new(3, seed=2)
    while count and state.outcome is None:
        if state.top().kind == "actions":
            count -= 1
            yield state
        moves = state.moves(state.seat())
        state.apply(moves[chance.below(len(moves))])


def described(evaluator):
    for state in random_states(12):
        evaluator.describe(state)
    return evaluator


def shipped():
    evaluator = registry.new_evaluator("pandemic")
    return evaluator, registry.load(registry.weights_file("pandemic"), evaluator)


def train(folder, games):
    with pytest.raises(SystemExit) as stop:
        main(["train", "Pandemic", "--games", str(games), "--folder", str(folder)])
    return stop.value.code


def test_the_search_scores_as_training_does():
    evaluator, network = shipped()
    expected = network.forward(*take_rows(described(evaluator)))[0]
    assert network.scorer()(described(evaluator)) == pytest.approx(expected, abs=1e-3)


def blas_threads():
    return {library["num_threads"] for library in threadpool_info() if library["user_api"] == "blas"}


@pytest.mark.skipif(not blas_threads(), reason="This NumPy's BLAS has no threads to limit.")
def test_a_bot_scores_on_one_thread_and_gives_the_callers_setting_back(monkeypatch):
    seen = set()

    def watched(*arguments):
        seen.update(blas_threads())
        return take_rows(*arguments)

    monkeypatch.setattr("lazaretto.bots.network.take_rows", watched)
    game = lazaretto.new("pandemic", players=2, seed=1)
    with threadpool_limits(2, "blas"):
        lazaretto.bot("quick", seed=1).choose(game.view(game.seat))
        assert (seen, blas_threads()) == ({1}, {2})


def test_the_gradients_are_the_slopes():
    evaluator, network = shipped()
    rows = take_rows(described(evaluator))
    logits, trace = network.forward(*rows)
    for name, gradient in network.gradients(np.ones_like(logits), trace).items():
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        up, down = (ValueNetwork(network.weights | {name: network.weights[name] + s}) for s in (step, -step))
        change = (up.forward(*rows)[0] - down.forward(*rows)[0]).sum() / 2
        assert change == pytest.approx((gradient * step).sum(), rel=0.1), name


def test_targets_blend_later_values_with_the_result():
    segments = Segments([(0, Segment(0, 3, 1.0)), (1, Segment(0, 2, None))])
    targets = segments.returns(np.array([0.2, 0.4, 0.6], np.float32), 0.5)
    assert targets == pytest.approx([0.6, 0.8, 1.0, 0.6, 0.6])
    assert list(segments.trainable) == [3, 1]


def test_the_bots_odds_for_this_turn_are_those_shown_at_the_table():
    for state in random_states(40):
        shown = state.move_annotations(None)["odds"]["cities"]
        for layer in Outlook(state).layers[:-1]:
            for city, name in enumerate(state.board.ids):
                if layer.cities >> city & 1:  # the epidemic's own city is reckoned apart
                    assert layer.once[1] == pytest.approx(shown.get(name, 0), abs=0.03)


@pytest.mark.parametrize("game", [game for game in GAMES if find_spec(f"lazaretto.bots.native.{game}")])
def test_every_game_writes_the_features_that_it_names(game):
    evaluator = registry.new_evaluator(game)
    evaluator.describe(rules_for(game).new(seed=1))
    table, colours = take_rows(evaluator)
    assert (len(table), len(colours)) == (1, 4)
    assert len(set(feature_names(evaluator))) == table.shape[1] + colours.shape[1]


def test_weights_outlive_a_change_of_features(tmp_path):
    evaluator, network = shipped()
    before = registry.new_evaluator("pandemic")
    before.table_columns.put = {
        "old" if name == "stored" else name: w for name, w in evaluator.table_columns.put.items()
    }
    registry.save(tmp_path / "old.npz", network, before)
    loaded, place = (
        registry.load(tmp_path / "old.npz", evaluator).weights,
        feature_names(evaluator).index("stored"),
    )
    assert not loaded["table_in"][place].any()
    assert np.array_equal(
        np.delete(loaded["table_in"], place, 0), np.delete(network.weights["table_in"], place, 0)
    )


def test_training_resumes_and_its_weights_play(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(training, "DETOURS", 15)
    assert not train(tmp_path, 1)
    games = tmp_path / "pandemic-games.jsonl"
    first = games.read_text()
    games.write_text(first + '{"number": 1, "mo')  # stopped while saving
    assert not train(tmp_path, 2)
    assert "Going on after 1 game." in capsys.readouterr().out
    assert games.read_text().startswith(first)
    assert len(games.read_text().splitlines()) == 2
    with (tmp_path / "pandemic-curve.csv").open() as file:
        assert [row["games"] for row in csv.DictReader(file)] == ["1", "2"]
    monkeypatch.setenv("LAZARETTO_WEIGHTS", str(tmp_path))
    assert registry.weights_file("pandemic") == tmp_path / "pandemic.npz"
    view = lazaretto.from_position(training.deal("pandemic", 0).position() | {"turn": 0}).view(0)
    assert str(lazaretto.bot("quick").choose(view)) in view["moves"]


@pytest.mark.parametrize("name", ["pandemic.npz", "pandemic-curve.csv"])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, name):
    (tmp_path / name).write_text("one\ntwo\n")
    assert name in train(tmp_path, 1)
    assert (tmp_path / name).read_text() == "one\ntwo\n"


def test_games_without_their_curve_are_not_thrown_away(tmp_path):
    (tmp_path / "pandemic-games.jsonl").write_text('{"number":0}\n' * (training.ROUND + 1))
    assert "pandemic-curve.csv" in train(tmp_path, 1)
    assert (tmp_path / "pandemic-games.jsonl").read_text() == '{"number":0}\n' * (training.ROUND + 1)


def test_calibration_finds_how_the_results_depart_from_the_logits():
    random = np.random.default_rng(1)
    logits = random.normal(0, 2, 50_000).astype(np.float32)
    results = (random.random(len(logits)) < sigmoid(1.3 * logits + 0.5)).astype(np.float32)
    assert calibration(logits, results) == pytest.approx([1.3, 0.5], abs=0.05)
