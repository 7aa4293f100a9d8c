"""`lazaretto train`, its folder, and what it fits."""

import csv
import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import lazaretto
from lazaretto.bots import registry, weights_format
from lazaretto.bots.native import self_play
from lazaretto.bots.native.guide import POSITION, with_cue
from lazaretto.bots.network import ValueNetwork
from lazaretto.bots.scoring import scorer
from lazaretto.bots.training import fitting, guide_lessons, jobs, model
from lazaretto.bots.training.deals import deal, setup_of
from lazaretto.bots.training.folder import TrainingFolder
from lazaretto.bots.training.guide_fitting import fit_guide
from lazaretto.bots.training.guide_lessons import Lessons
from lazaretto.bots.training.replay_buffer import ReplayBuffer, sigmoid
from lazaretto.cli import main
from lazaretto.engine.domains import TAG
from lazaretto.games import GAMES

pytestmark = pytest.mark.usefixtures("small_efforts")
FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "training-1"


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(jobs, "DETOURS", 15)
    monkeypatch.setattr(guide_lessons, "WIDTH", 30)


def train(folder, games, *more, game="Pandemic"):
    with pytest.raises(SystemExit) as stop:
        main(["train", game, "--games", str(games), "--folder", str(folder), "--jobs", "1", *more])
    return stop.value.code


def stored(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def shipped(game="pandemic"):
    return registry.network_in(game, registry.weights_file(game))


def test_training_resumes_after_a_kill_and_its_weights_play(tmp_path, monkeypatch, capsys):
    assert not train(tmp_path, 1)
    games = tmp_path / "pandemic-games.jsonl"
    first = games.read_text()
    games.write_text(first + '{"number":1,"mo')
    assert not train(tmp_path, 2)
    assert "Going on after 1 game." in capsys.readouterr().out
    assert games.read_text().startswith(first)
    assert [game["number"] for game in stored(games)] == [0, 1]
    with (tmp_path / "pandemic-curve.csv").open() as file:
        assert [row["games"] for row in csv.DictReader(file)] == ["1", "2"]
    monkeypatch.setenv("LAZARETTO_WEIGHTS", str(tmp_path))
    assert registry.weights_file("pandemic") == tmp_path / "pandemic.npz"
    view = lazaretto.new(seed=1).view(0)
    assert str(lazaretto.bot("quick").choose(view)) in view["moves"]


def test_games_played_before_a_kill_are_learned_from_and_not_played_again(tmp_path):
    record, _ = jobs.Jobs("pandemic", shipped()).play(0)
    TrainingFolder("pandemic", tmp_path).add_game(record)
    assert not train(tmp_path, 1, "--from-shipped")
    assert stored(tmp_path / "pandemic-games.jsonl") == [record]
    start, end = (registry.network_in("pandemic", tmp_path / f"pandemic{n}.npz") for n in ("-start-1", ""))
    assert np.array_equal(start.weights["deep_in"], shipped().weights["deep_in"])
    assert 0 < np.abs(end.weights["deep_in"] - start.weights["deep_in"]).max() < 0.001


def test_a_run_from_our_weights_plays_new_deals_and_is_fitted_anew_from_them(tmp_path):
    assert not train(tmp_path, 1, "--from-shipped")
    (tmp_path / "pandemic.npz").unlink()
    assert not train(tmp_path, 2)
    first, second = (game["number"] for game in stored(tmp_path / "pandemic-games.jsonl"))
    assert second == first + 1 > 100_000
    end = registry.network_in("pandemic", tmp_path / "pandemic.npz")
    assert np.abs(end.weights["deep_in"] - shipped().weights["deep_in"]).max() < 0.001


@pytest.mark.parametrize("game", GAMES)
def test_a_folder_of_the_first_release_keeps_its_games_and_is_fitted_anew(game, tmp_path, capsys):
    folder = Path(shutil.copytree(FIRST_RELEASE, tmp_path / "run"))
    assert not train(folder, 2, game=game)
    said = capsys.readouterr()
    assert "first release" in said.out
    assert "today’s rules" not in said.err
    old, new = (stored(one / f"{game}-games.jsonl") for one in (FIRST_RELEASE, folder))
    assert [{key: value for key, value in one.items() if key != "setup"} for one in new] == old
    assert (folder / f"{game}-start-1.npz").read_bytes() == (FIRST_RELEASE / f"{game}.npz").read_bytes()
    assert weights_format.is_current(folder / f"{game}.npz", registry.new_evaluator(game))


def test_a_folder_of_the_second_format_goes_on(tmp_path, capsys):
    folder = Path(shutil.copytree(FIRST_RELEASE.with_name("training-2"), tmp_path / "run"))
    before = stored(folder / "cure-games.jsonl")
    assert not train(folder, 3, game="cure")
    assert "today’s rules" not in capsys.readouterr().err
    assert stored(folder / "cure-games.jsonl")[:-1] == before


def test_a_game_that_the_rules_refuse_is_kept_and_counted(tmp_path, capsys):
    record = {"number": 0, "setup": setup_of("pandemic", 0), "moves": ["0 drive nowhere"]}
    TrainingFolder("pandemic", tmp_path).add_game(record)
    assert not train(tmp_path, 2)
    assert "One stored game" in capsys.readouterr().err
    assert stored(tmp_path / "pandemic-games.jsonl")[0] == record


@pytest.mark.parametrize("name", ["pandemic.npz", "pandemic-curve.csv", "pandemic-games.jsonl"])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, name):
    (tmp_path / name).write_text("one\ntwo\n")
    assert name in train(tmp_path, 1)
    assert (tmp_path / name).read_text() == "one\ntwo\n"


def test_without_pytorch_the_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("lazaretto.cli.train.find_spec", lambda _: None)
    assert 'pip install ".[train]"' in train(tmp_path, 1)


def test_neither_playing_nor_a_worker_imports_pytorch():
    code = "import sys, lazaretto.bots.training.jobs, lazaretto.bots.advice; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_training_meets_every_table_level_and_kind_of_option():
    setups = [setup_of("pandemic", number) for number in range(200)]
    assert {one["players"] for one in setups} == {2, 3, 4, 5}
    assert len({one["difficulty"] for one in setups}) == 4
    assert {key for one in setups for key in one["options"]} == {
        "events",
        "hidden_hands",
        "expansions",
        "challenges",
    }


@pytest.mark.parametrize("game", ["pandemic", "cure"])
def test_the_search_scores_as_pytorch_does(game):
    record, trajectory = jobs.Jobs(game, shipped(game)).play(12)
    reader = self_play.Reader(registry.new_evaluator(game), None)
    assert reader.read(deal(game, 12, record["setup"]), record["moves"])
    scored = np.add(scorer(shipped(game))(reader.evaluator), reader.bonuses)
    fitted = model.episode_logits(shipped(game), ReplayBuffer([trajectory]), reader.evaluator)
    assert scored == pytest.approx(fitted, abs=1e-3)


def test_stored_luck_is_read_back_and_measured_anew_if_it_does_not_fit():
    player = jobs.Jobs("pandemic", shipped())
    record, played = player.play(3)
    assert np.abs(played.luck).max() > 0.01
    assert player.read(record | {"luck": [5000] * len(played.luck)}).luck == pytest.approx(0.5)
    for luck in (record["luck"], record["luck"][1:], ["much"], None):
        assert player.read(record | {"luck": luck}).luck == pytest.approx(played.luck, abs=1e-4)


def test_widening_the_first_releases_network_changes_no_preference():
    evaluator = registry.new_evaluator("pandemic")
    old = registry.network_in("pandemic", FIRST_RELEASE.with_name("weights-1-pandemic.npz"))
    buffer = ReplayBuffer([jobs.Jobs("pandemic", old).play(1)[1]])
    new = model.prepared(old, buffer, evaluator)
    before, after = (model.episode_logits(network, buffer, evaluator) for network in (old, new))
    assert new.weights["deep_in"].shape == shipped().weights["deep_in"].shape
    assert np.ptp(after - before) < 1e-3


def test_fitting_lowers_the_error(monkeypatch):
    for name, value in {"LAMBDA": 1.0, "PAIR_WEIGHT": 0.0, "SINGLES": 64, "PAIRS": 8}.items():
        monkeypatch.setattr(fitting, name, value)
    evaluator = registry.new_evaluator("pandemic")
    games = [jobs.Jobs("pandemic", shipped()).play(number)[1] for number in range(6)]
    games = [replace(game, luck=0 * game.luck) for game in games]
    buffer = ReplayBuffer(games)
    start = model.prepared(ValueNetwork.untrained(evaluator), buffer, evaluator)
    before, after = (
        np.mean((sigmoid(model.episode_logits(network, buffer, evaluator)) - buffer.results()) ** 2)
        for network in (start, fitting.fit(start, games, evaluator, 5000))
    )
    assert after < 0.7 * before


def test_the_guide_learns_which_cue_marks_the_best_move():
    drive, good, bad = TAG.of("drive"), with_cue(1, 5, 3), with_cue(1, 5, 4)
    moves, positions = Lessons(), Lessons()
    moves.add([drive] * 2, [bad, good], [0.0, 0.0], [0.0, 1.0])
    positions.add([POSITION] * 2, [bad, good], [0.0, -0.1], [1.0, 0.0])
    guide = fit_guide([(moves, positions)] * 25).guide()
    assert guide.logit(drive, good) > guide.logit(drive, bad) + 1
    assert guide.logit(POSITION, good) < guide.logit(POSITION, bad)
    assert not guide.knows(TAG.of("treat"))
