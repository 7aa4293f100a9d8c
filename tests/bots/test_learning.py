from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import lazaretto
from lazaretto.bots import registry, weights_format
from lazaretto.bots.chances import Calibration, setup_measures
from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.native.feature_batch import Tokens
from lazaretto.bots.network import UNCALIBRATED, feature_names, parts_of, take_rows
from lazaretto.bots.scoring import scorer
from lazaretto.bots.training.calibration import CalibrationGame, calibrations, logistic_fit
from lazaretto.bots.training.replay_buffer import Segment, Segments, sigmoid
from lazaretto.engine.rng import Rng
from lazaretto.games import GAMES, rules_for

FIXTURES = Path(__file__).parents[1] / "fixtures"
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
    return evaluator, weights_format.load(registry.weights_file("pandemic"), evaluator)


@pytest.mark.parametrize(
    ("game", "file", "values"),
    [
        ("pandemic", "weights-1-pandemic.npz", [0.0533, 0.9849, 0.6749, 0.4129]),
        ("cure", "training-2/cure.npz", [-1.5357, 0.1828, -0.2536, -1.5018]),
    ],
)
def test_weights_of_each_format_give_the_values_that_they_gave_then(game, file, values):
    evaluator = registry.new_evaluator(game)
    network = weights_format.load(FIXTURES / file, evaluator)
    for seed in range(4):
        evaluator.describe(rules_for(game).new(2 + seed % 3, seed=seed))
    assert scorer(network)(evaluator) == pytest.approx(values, abs=1e-3)


def test_weights_with_no_guide_are_given_ours():
    theirs = registry.network_in("pandemic", FIXTURES / "weights-1-pandemic.npz")
    assert "drive" in theirs.guide.kinds


def test_a_token_that_training_has_not_met_counts_for_its_hand_set_weight():
    evaluator, network = shipped()
    state, score = next(random_states(1)), scorer(network)
    values = []
    for new in ([], ["event-unheard-of", "role-unheard-of"]):
        evaluator.describe(state)
        (tokens,), _ = evaluator.tokens.cut()
        evaluator.tokens.add(Tokens(tokens.names + new))
        values += score(evaluator)
    assert values[1] - values[0] == pytest.approx(0.3, abs=1e-4)


def blas_threads():
    return {library["num_threads"] for library in threadpool_info() if library["user_api"] == "blas"}


@pytest.mark.skipif(not blas_threads(), reason="This NumPy's BLAS has no threads to limit.")
def test_a_bot_scores_on_one_thread_and_gives_the_callers_setting_back(monkeypatch):
    seen = set()

    def watched(*arguments):
        seen.update(blas_threads())
        return take_rows(*arguments)

    monkeypatch.setattr("lazaretto.bots.scoring.take_rows", watched)
    game = lazaretto.new("pandemic", players=2, seed=1)
    with threadpool_limits(2, "blas"):
        lazaretto.bot("quick", seed=1).choose(game.view(game.seat))
        assert (seen, blas_threads()) == ({1}, {2})


def test_targets_blend_later_values_with_the_result_less_the_luck():
    segments = Segments([(0, Segment(0, 3, 1.0)), (1, Segment(0, 2, None))])
    values, luck = np.array([[0.2, 0.4, 0.6], [0.0, 0.1, 0.2]], np.float32)
    assert segments.returns(values, 0 * luck, 0.5) == pytest.approx([0.6, 0.8, 1.0, 0.6, 0.6])
    assert segments.returns(values, luck, 0.5) == pytest.approx([0.5, 0.6, 0.8, 0.5, 0.6])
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
    table, colours, *others = (take_rows(part) for part in parts_of(evaluator))
    assert (len(table), len(colours), *map(len, others)) == (1, 4, 4, 6)
    assert len(set(feature_names(evaluator))) == sum(part.shape[1] for part in (table, colours, *others))


def test_weights_outlive_a_change_of_features(tmp_path):
    evaluator, network = shipped()
    before = registry.new_evaluator("pandemic")
    before.whole.columns.put = {
        "old" if name == "stored" else name: w for name, w in evaluator.whole.columns.put.items()
    }
    weights_format.save(tmp_path / "old.npz", network, before)
    loaded, place = (
        weights_format.load(tmp_path / "old.npz", evaluator).weights,
        feature_names(evaluator).index("stored"),
    )
    assert not loaded["table_in"][place].any()
    assert np.array_equal(
        np.delete(loaded["table_in"], place, 0), np.delete(network.weights["table_in"], place, 0)
    )


def test_calibration_finds_how_the_results_depart_from_the_logits():
    random = np.random.default_rng(1)
    logits = random.normal(0, 2, 50_000).astype(np.float32)
    results = (random.random(len(logits)) < sigmoid(1.3 * logits + 0.5)).astype(np.float32)
    assert logistic_fit(
        np.column_stack((logits, np.ones_like(logits))), results, np.array([1, 0], np.float32)
    ) == pytest.approx([1.3, 0.5], abs=0.05)


def test_calibration_finds_what_the_set_up_adds_and_keeps_hidden_hands_apart():
    random = np.random.default_rng(2)
    rows = np.column_stack(
        (random.normal(0, 2, 50_000), np.ones(50_000), random.integers(-1, 2, (50_000, 3)))
    )
    fitted = calibrations(
        [CalibrationGame(rows.tolist(), False, sigmoid(rows @ [1, 0.4, 0.25, -0.1, 0]).tolist())]
    )
    assert fitted["calibration"] == pytest.approx([1, 0.4], abs=0.02)
    assert fitted["setup_calibration"] == pytest.approx([0.25, -0.1, 0], abs=0.02)
    assert fitted["hidden_calibration"] == pytest.approx(UNCALIBRATED["hidden_calibration"])


@pytest.mark.parametrize(
    ("game", "settings", "measures"),
    [
        ("pandemic", {"players": 5, "difficulty": "legendary"}, [2, 2, 0]),
        ("iberia", {"players": 2, "difficulty": "introductory", "diseases": ["typhus"]}, [-1, -1, 1]),
        ("iberia", {"players": 3, "diseases": []}, [0, 0, 0]),
        ("cure", {"players": 4, "events": False}, [1, 0, 1]),
    ],
)
def test_a_view_tells_the_set_up_that_a_chance_allows_for(game, settings, measures):
    view = lazaretto.new(game, seed=1, **settings).view(0)
    assert setup_measures(rules_for(game).from_view(view)) == measures


def test_the_same_value_promises_more_to_five_players_than_to_two():
    evaluator, rules = registry.new_evaluator("pandemic"), rules_for("pandemic")
    two, five = (Calibration(evaluator, rules.new(players, seed=1), 0).chance(0.0) for players in (2, 5))
    assert 0.1 < five - two < 0.25
