import json
import os
import re
import subprocess
import sys
import unicodedata
from importlib.resources import files

import pytest
import typer

import lazaretto
from lazaretto.cli import application, console, main

POSITION = {
    "game": "pandemic",
    "players": [{"role": "medic", "city": "São Paulo"}, {"role": "scientist", "city": "paris"}],
}
WORLD = json.loads(files("lazaretto.games.pandemic").joinpath("world.json").read_text("utf-8"))
SAVE = lazaretto.new("pandemic", seed=1).dumps()


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("LAZARETTO_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LAZARETTO_LANG", "en")
    monkeypatch.delenv("LAZARETTO_DEBUG", raising=False)


def run(*arguments):
    """The exit status: 0, or the message that the process would end with."""
    with pytest.raises(SystemExit) as ended:
        main(arguments)
    return ended.value.code


def check(tmp_path, content, encoding="utf-8"):
    file = tmp_path / "file.json"
    file.write_text(
        content if isinstance(content, str) else json.dumps(content, ensure_ascii=False), encoding
    )
    return run("check", str(file))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("content", "answer"),
    [
        (POSITION, "a sound position of Pandemic for 2 players"),
        (SAVE, "a sound save of Pandemic for 2 players, before the first move"),
        (WORLD, "a sound board of 48 cities and 93 links"),
    ],
    ids=["position", "save", "board"],
)
def test_check_tells_sound_files_apart(tmp_path, capsys, content, answer, encoding):
    assert check(tmp_path, content, encoding) == 0
    assert answer in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (POSITION | {"stations": ["pariss"]}, "did you mean “paris”"),
        (POSITION | {"player_discard": ["lima", "lima"]}, "player_discard"),
        (SAVE[:500], "see line 1"),
        (json.loads(SAVE) | {"format": 99}, "newer"),
        (WORLD | {"links": [["atlanta", "chicago"]]}, "links: "),
        (WORLD | {"cities": WORLD["cities"] * 2}, "60"),
        ('{"game": "pandemic",\n "players": [1 2],\n "turn": 0}', "line 2, column 16"),
        ("{“game”: “pandemic”}", "line 1, column 2"),
        ([1, 2], "not a Lazaretto file"),
        ("[" * 100_000, "32"),
        (" " * 20_000_001, "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_check_names_the_cause(tmp_path, content, cause):
    assert cause in check(tmp_path, content)


def test_files_from_other_tools_read_like_clean_ones():
    assert lazaretto.loads(re.sub(r"(?<=:)(\d+)(?=[,}])", r"\1.0", SAVE)).dumps() == SAVE
    exported = json.loads(unicodedata.normalize("NFD", json.dumps(WORLD, ensure_ascii=False)))
    exported["cities"][0]["lat"] = "33,75"
    clean, other = (lazaretto.new(seed=1, board=board).position() for board in (WORLD, exported))
    assert other == clean


def test_check_names_a_missing_file(tmp_path):
    assert "absent.json" in run("check", str(tmp_path / "absent.json"))


def test_every_command_and_flag_has_its_help():
    def texts(command):
        yield command.help
        yield from (parameter.help for parameter in command.params)
        for inner in getattr(command, "commands", {}).values():
            yield from texts(inner)

    helps = list(texts(typer.main.get_command(application())))
    assert len(helps) > 20
    assert [text for text in helps if not text or text.startswith("cli-")] == []


def test_an_unexpected_error_is_one_message():
    with pytest.raises(SystemExit) as ended, console.reporting_errors():
        raise KeyError("lost")
    assert "KeyError: 'lost'" in ended.value.code


@pytest.mark.parametrize("setting", ["C", "POSIX", "xx_XX.UTF-8", "../x", "en_GB.UTF-8"])
def test_an_unknown_language_is_english(monkeypatch, setting):
    monkeypatch.setenv("LAZARETTO_LANG", setting)
    assert console.language() == "en"


@pytest.mark.uncompiled
def test_an_uncompiled_engine_is_mentioned_once(capsys):
    told = []
    for _ in range(2):
        run("simulate", "pandemic", "--bot", "random", "--games", "1")
        told.append("uncompiled" in capsys.readouterr().err)
    assert told == [True, False]


def test_starting_loads_no_heavy_library():
    started = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "lazaretto", "--version"],
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.split("|")[-1].strip() for line in started.stderr.splitlines()}
    assert started.stdout.startswith("Lazaretto ")
    assert not loaded & {"fastapi", "sqlalchemy", "numpy", "matplotlib", "distributed", "pettingzoo"}


def test_a_terminal_without_accents_gets_no_traceback(tmp_path):
    (tmp_path / "file.json").write_text(json.dumps(POSITION | {"stations": ["Zürich"]}))
    done = subprocess.run(
        [sys.executable, "-m", "lazaretto", "check", tmp_path / "file.json"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
