"""Every kind of file, at every door: it is taken, or told what it is and where it goes."""

import json
from importlib.resources import files
from pathlib import Path

import pytest
from visitors import position

import lazaretto
from lazaretto.cli import main

PACKAGE = files("lazaretto")
TESTS = Path(__file__).parents[1]
NOT_OURS = "This is not a Lazaretto file, or it is damaged"
SAVE = lazaretto.new(seed=1).dumps().encode()
FILES = {
    "save": SAVE,
    "position": json.dumps(position([], [], difficulty="standard")).encode(),
    "board": PACKAGE.joinpath("games/pandemic/world.json").read_bytes(),
    "box": PACKAGE.joinpath("games/cure/box.json").read_bytes(),
    "story": PACKAGE.joinpath("campaign/stories/a-clean-bill-1.toml").read_bytes(),
    "campaign": (TESTS / "fixtures/campaigns/a-clean-bill-1-summer.json").read_bytes(),
    "backup": (TESTS / "server/samples/games-0.1.db").read_bytes(),
    "weights": PACKAGE.joinpath("bots/weights/cure.npz").read_bytes(),
    "progress": (TESTS / "lab/progress-1.json").read_bytes(),
    "results": json.dumps(lazaretto.simulate("pandemic", "random", 1, seed=1)).encode(),
}
TOLD = {
    "save": "This is a saved game.",
    "position": "This is a position.",
    "board": "This is a board",
    "box": "This is a box file",
    "story": "This is a campaign’s story.",
    "campaign": "This is a campaign.",
    "backup": "lazaretto restore",
    "weights": "LAZARETTO_WEIGHTS",
    "progress": "--resume",
    "results": "the results of a command",
}
STRANGERS = [
    b"",
    b"{}",
    b"[1, 2]",
    b"Dear Ada,\nshall we play on Thursday?",
    b'{"name": "a-package", "version": "1.0.0"}',
    b'[project]\nname = "a-package"\n',
    b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    b"PK\3\4" + bytes(range(256)),
    SAVE[:500],
]
ROUTES = {
    "/tables/import": {"save", "position"},
    "/positions/import": {"save", "position"},
    "/campaigns/import": {"campaign", "story"},
    "/options/board/import": {"board"},
    "/options/box/import": {"box"},
}
ONE_GAME = "--bot random --games 1 --jobs 1"
COMMANDS = {
    "check FILE": {"save", "position", "board", "box", "story", "campaign"},
    "advise FILE": {"save", "position"},
    "restore FILE": {"backup"},
    f"simulate pandemic {ONE_GAME} --board FILE": {"board"},
    f"simulate cure {ONE_GAME} --option box=FILE": {"box"},
    f"simulate pandemic {ONE_GAME} --resume FILE": {"progress"},
    "campaign simulate --bot random --campaigns 1 --jobs 1 --story FILE": {"story"},
}


@pytest.mark.parametrize("route", ROUTES)
def test_every_import_route(new_visitor, route):
    visitor = new_visitor()
    for kind, content in FILES.items():
        answer = visitor.send("POST", route, content=content)
        assert answer.is_success == (kind in ROUTES[route]), answer.text
        if not answer.is_success:
            assert answer.json()["error"]["details"] == {"found": kind}
            assert TOLD[kind] in answer.json()["error"]["message"]
    for content in STRANGERS:
        assert visitor.send("POST", route, content=content).json()["error"]["message"].startswith(NOT_OURS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LAZARETTO_DATA", "data")
    monkeypatch.setenv("LAZARETTO_LANG", "en")

    def said(content):
        Path("FILE").write_bytes(content)
        with pytest.raises(SystemExit) as ended:
            main(command.split())
        assert Path("FILE").read_bytes() == content
        return str(ended.value.code).removeprefix("FILE: ")

    for kind in FILES.keys() - COMMANDS[command]:
        assert TOLD[kind] in said(FILES[kind])
    for content in STRANGERS:
        assert said(content).startswith(NOT_OURS)
    # The sample of progress is another run's, and a whole story or a hint would take long.
    for kind in COMMANDS[command] & {"board", "box", "backup"}:
        assert said(FILES[kind]) == "0"


def test_the_python_api_names_the_kind():
    for read, kind in [
        (lazaretto.loads, "campaign"),
        (lazaretto.Campaign.loads, "save"),
        (lambda content: lazaretto.from_position(json.loads(content)), "board"),
        (lambda content: lazaretto.new("cure", box=json.loads(content)), "position"),
    ]:
        with pytest.raises(lazaretto.InvalidInput, match=TOLD[kind]):
            read(FILES[kind])
