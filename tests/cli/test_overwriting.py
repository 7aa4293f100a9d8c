"""No command writes over its own input, or over a file of another kind."""

import shutil
from importlib.resources import files
from pathlib import Path

import pytest

import lazaretto
from lazaretto.bots.training.run import Training
from lazaretto.cli import main
from lazaretto.engine.errors import InvalidInput

WORLD = files("lazaretto.games.pandemic").joinpath("world.json").read_bytes()
SIMULATE = "simulate pandemic --bot random --games 1 --jobs 1 --seed 1"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LAZARETTO_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LAZARETTO_LANG", "en")


def ending(command):
    with pytest.raises(SystemExit) as stopped:
        main(command.split())
    return stopped.value.code


@pytest.mark.parametrize(
    ("name", "content", "command"),
    [
        ("b.json", WORLD, f"{SIMULATE} --board b.json --csv b.json"),
        ("b.json", WORLD, f"{SIMULATE} --option board=b.json --csv ./b.json"),
        ("b.json", WORLD, f"{SIMULATE} --board b.json --resume b.json"),
        ("b.svg", WORLD, f"{SIMULATE} --board b.svg --plot b.svg"),
        ("rent.csv", b"month,rent\n", f"{SIMULATE} --csv rent.csv"),
        ("cat.png", b"\x89PNG\r\n\x1a\n", f"{SIMULATE} --plot cat.png"),
        ("pandemic-games.jsonl", b'{"mine": 1}\n', "train pandemic --games 1 --folder ."),
        ("pandemic-curve.csv", b"day,cases\n", "train pandemic --games 1 --folder ."),
        ("pandemic.npz", b"mine", "train pandemic --games 1 --folder ."),
    ],
    ids=lambda value: value[-36:] if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_left_alone(name, content, command):
    Path(name).write_bytes(content)
    assert name in ending(command)
    assert Path(name).read_bytes() == content


@pytest.mark.parametrize("output", ["--csv a.csv", "--plot a.png", "--plot a.svg", "--plot a.pdf"])
def test_it_is_replaced_when_told_and_an_earlier_output_always(output):
    file = Path(output.split()[1])
    file.write_text("mine")
    assert ending(f"{SIMULATE} {output} --overwrite") == 0
    assert file.read_bytes() != b"mine"
    assert ending(f"{SIMULATE} {output}") == 0


def test_two_outputs_cannot_share_a_file():
    assert "of its own" in ending(f"{SIMULATE} --csv a.png --plot a.png")
    assert "of its own" in ending(f"{SIMULATE} --resume a.png --plot a.png")
    assert not Path("a.png").exists()


def test_a_resumed_run_cuts_no_other_file_to_its_tables_length():
    lazaretto.simulate("pandemic", "random", 1, csv="a.csv", resume="run.json")
    Path("b.json").write_bytes(WORLD)
    with pytest.raises(InvalidInput, match="left alone"):
        lazaretto.simulate("pandemic", "random", 2, csv="b.json", resume="run.json")
    assert Path("b.json").read_bytes() == WORLD


def test_the_weights_that_training_starts_from_are_kept(monkeypatch):
    def overwrite(training, *_):
        training.folder.weights_file.write_bytes(b"trained")

    monkeypatch.setattr(Training, "run", lambda *_: [])
    monkeypatch.setattr(Training, "calibrate", overwrite)
    Path("pandemic-start-1.npz").write_bytes(b"older")
    start = Path(shutil.copy(files("lazaretto.bots") / "weights" / "pandemic.npz", ".")).read_bytes()
    assert ending("train pandemic --folder .") == 0
    assert [Path(f"pandemic-start-{n}.npz").read_bytes() for n in (1, 2)] == [b"older", start]
