"""A run never goes on with another version of its bot, nor with weights that were not asked for."""

import importlib
import json
import shutil
import sys
from pathlib import Path

import pytest

import lazaretto
from lazaretto.bots import registry, weights_files
from lazaretto.bots.native.lookahead import Effort
from lazaretto.cli import main

BOT = """
from taste import PLACE

class Picky:
    def choose(self, view):
        return view["moves"][PLACE]
"""


@pytest.fixture(autouse=True)
def small_bots(monkeypatch):
    effort = Effort(5)
    monkeypatch.setattr(registry, "effort", lambda game, name: effort)
    monkeypatch.delenv("LAZARETTO_WEIGHTS", raising=False)
    Path("picky.py").write_text(BOT)
    Path("taste.py").write_text("PLACE = 0\n")
    importlib.invalidate_caches()
    yield
    for name in ("picky", "taste"):
        sys.modules.pop(name, None)


def run(bot, games):
    return lazaretto.simulate("pandemic", bot, games, seed=1, difficulty="heroic", resume="run.json")


def refusal(bot, games):
    with pytest.raises(lazaretto.InvalidInput) as refused:
        run(bot, games)
    return refused.value.code


@pytest.mark.parametrize("file", ["picky.py", "taste.py"])
def test_an_edited_bot_is_refused_until_it_is_put_back(file):
    run("picky:Picky", 2)
    saved, source = Path("run.json").read_bytes(), Path(file).read_text()
    Path(file).write_text(source + "PLACE = -1\n")
    assert refusal("picky:Picky", 3) == "resume-bot"
    assert Path("run.json").read_bytes() == saved
    assert run("picky:Picky", 2)["games"] == 2  # it can still be read
    assert refusal("picky:Picky", 3) == "resume-bot"
    Path(file).write_bytes(source.replace("\n", "\r\n").encode())
    assert run("picky:Picky", 3)["games"] == 3


def test_a_new_version_is_refused():
    run("picky:Picky", 2)
    sys.modules["picky"].Picky.version = 2
    assert refusal("picky:Picky", 3) == "resume-bot"


def test_a_notebooks_bot_is_known_by_its_methods(monkeypatch):
    def define(place):
        scope = {"__name__": "__main__"}
        exec(BOT.replace("from taste import PLACE", "").replace("PLACE", place), scope)
        monkeypatch.setattr(sys.modules["__main__"], "Picky", scope["Picky"], raising=False)
        return scope["Picky"]

    run(define("0"), 2)
    assert run(define("0"), 3)["games"] == 3
    assert refusal(define("-1"), 4) == "resume-bot"


def test_other_weights_are_refused_and_a_copy_of_the_same_is_not(monkeypatch):
    run("quick", 1)
    monkeypatch.setenv("LAZARETTO_WEIGHTS", ".")
    shutil.copy(weights_files.SHIPPED / "legacy.npz", "pandemic.npz")
    assert refusal("quick", 2) == "resume-bot"
    shutil.copy(weights_files.SHIPPED / "pandemic.npz", "pandemic.npz")
    assert run("quick", 2)["games"] == 2


def test_a_released_file_goes_on_and_says_what_it_cannot_tell():
    data = json.loads(Path(__file__).with_name("progress-1.json").read_text())
    data["settings"] |= {"bots": ["picky:Picky"], "difficulty": "heroic"}
    Path("run.json").write_text(json.dumps(data))
    with pytest.warns(UserWarning, match="which version of picky:Picky played its 5 games"):
        assert run("picky:Picky", 6)["games"] == 6


@pytest.mark.parametrize(("folder", "said"), [("trainnig", "There is no folder"), (".", "holds no weights")])
@pytest.mark.parametrize("command", [["simulate", "pandemic", "--games", "1"], ["serve", "--no-browser"]])
def test_mistyped_weights_stop_a_command(monkeypatch, folder, said, command):
    monkeypatch.setenv("LAZARETTO_WEIGHTS", folder)
    with pytest.raises(SystemExit) as stop:
        main(command)
    assert "LAZARETTO_WEIGHTS" in stop.value.code
    assert said in stop.value.code


def test_a_game_without_weights_of_ones_own_says_so(monkeypatch, caplog):
    shutil.copy(weights_files.SHIPPED / "iberia.npz", "iberia.npz")
    monkeypatch.setenv("LAZARETTO_WEIGHTS", ".")
    run("quick", 1)
    assert caplog.text.count("has no pandemic.npz") == 1
