import csv
import json

import numpy as np
import pytest

import lazaretto
from lazaretto.games import GAMES


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def record(folder, games=3, game="pandemic", seed=1, **more):
    return lazaretto.simulate(game, "random", games, seed=seed, record=folder, **more)


@pytest.mark.parametrize("game", GAMES)
def test_both_forms_hold_the_games_that_were_counted(game, tmp_path):
    record(tmp_path / "saves", game=game, players=4, csv=tmp_path / "games.csv")
    record(tmp_path / "arrays", game=game, players=4, record_as="arrays")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert len(rows) == 3
    for row in rows:
        name = f"game-{int(row['game']):06}"
        save = (tmp_path / "saves" / f"{name}.json").read_text()
        assert json.loads(save)["move_count"] == int(row["decisions"])
        arrays, env = dict(np.load(tmp_path / "arrays" / f"{name}.npz")), lazaretto.gym_env(game, players=4)
        seen, info = env.reset(seed=int(arrays["seed"]))
        for step, action in enumerate(arrays["action"]):
            assert (arrays["observation"][step] == seen).all()
            assert (arrays["action_mask"][step] == info["action_mask"]).all()
            assert arrays["seat"][step] == env.view()["seat"]
            seen, *_, info = env.step(action)
        assert info["outcome"] == arrays["outcome"] == row["outcome"]
        assert lazaretto.loads(save).view(env.view()["seat"]) == env.view()


@pytest.mark.parametrize("form", ["saves", "arrays"])
def test_a_run_resumed_with_two_jobs_writes_what_one_run_does(form, tmp_path):
    record(tmp_path / "whole", 6, record_as=form, versus="random")
    for games, jobs in ((2, 1), (6, 2)):
        record(tmp_path / "parts", games, record_as=form, versus="random", jobs=jobs, resume=tmp_path / "run")
    assert contents(tmp_path / "parts") == contents(tmp_path / "whole")
    assert len(contents(tmp_path / "whole")) == 2 * 6 + 1


def test_arrays_are_of_the_first_version_that_can_express_the_game(tmp_path):
    record(tmp_path, 1, record_as="arrays", players=5)
    assert json.loads((tmp_path / "run.json").read_text())["env_version"] == 2
    width = np.load(tmp_path / "game-000001.npz")["observation"].shape[1]
    assert width == len(lazaretto.gym_env("pandemic", 2).observation_names)


def test_another_runs_games_go_only_with_overwrite(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    record(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(lazaretto.InvalidInput) as refused:
        record(tmp_path, 1, seed=2)
    assert (refused.value.code, contents(tmp_path)) == ("record-exists", before)
    record(tmp_path, 1, seed=2, overwrite=True)
    assert sorted(contents(tmp_path)) == ["game-000001.json", "notes.txt", "run.json"]


@pytest.mark.parametrize(
    ("folder", "form", "between"), [("b", "saves", 2), ("a", "arrays", 2), ("a", "saves", 3)]
)
def test_a_resumed_run_leaves_no_gap(folder, form, between, tmp_path):
    record(tmp_path / "a", 2, resume=tmp_path / "run")
    record(None, between, resume=tmp_path / "run")
    with pytest.raises(lazaretto.InvalidInput) as refused:
        record(tmp_path / folder, 4, record_as=form, resume=tmp_path / "run")
    assert refused.value.code == "resume-record"


def test_a_form_needs_a_folder():
    with pytest.raises(lazaretto.InvalidInput) as refused:
        record(None, record_as="arrays")
    assert refused.value.code == "record-needed"
