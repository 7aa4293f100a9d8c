"""Every example runs as printed, in order, in a folder that has the files which its page says to save."""

import configparser
import doctest
import json
import re
import shlex
import sys
import textwrap
import tomllib
from functools import cache
from pathlib import Path

import httpx
import pytest
import typer.main
from fastapi.testclient import TestClient
from manual_pages import PAGES, ROOT, blocks

from lazaretto.cli import application, main
from lazaretto.server.app import create_app
from lazaretto.server.models.problems import Problem
from lazaretto.server.settings import Settings

WALK_THROUGHS = ("docs/architecture.md", "docs/extending.md")
#: Not ours to run: a picture, and another program's settings.
UNCHECKED = ("text", "caddyfile")
#: These flags and commands need a port, a cluster or minutes, and have tests of their own.
ONLY_PARSED = {"serve", "train", "--cluster"}
OTHER_PROGRAMS = {".", "export", "cd", "dask"}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Makes the scratch folder's own server, which needs no port."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LAZARETTO_DATA", str(tmp_path))
    monkeypatch.setenv("LAZARETTO_LANG", "en")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.delitem(sys.modules, "mybot", raising=False)
    return lambda **options: TestClient(create_app(Settings(str(tmp_path / "lazaretto.db"))), **options)


def run(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 0, arguments


def parse(name, *arguments):
    typer.main.get_command(application()).commands[name].make_context(name, list(arguments))


def check_script(script, arguments):
    path = ROOT / script
    source = path.read_text("utf-8")
    neighbours = [
        path.with_name(f"{name}.py") for name in re.findall(r"^from (\w+) import", source, re.MULTILINE)
    ]
    source += "".join(neighbour.read_text("utf-8") for neighbour in neighbours if neighbour.exists())
    assert [flag for flag in arguments if flag.startswith("--") and f'"{flag}"' not in source] == []


def shell(line):
    words = shlex.split(line.strip("()"), comments=True)
    variables = []
    while words and re.match(r"[A-Z_]+=", words[0]):
        variables.append(words.pop(0))
    match words:
        case ["lazaretto" | "./play", *arguments] | ["python", "-m", "lazaretto", *arguments] if arguments:
            # A variable names what an unrun command would have made.
            takes_minutes = "--sweep" in arguments and re.search(r"--games \d{3}", line)
            (parse if variables or takes_minutes or ONLY_PARSED & set(arguments) else run)(*arguments)
        case ["python", "-m", module, *arguments]:
            check_script(f"{module.replace('.', '/')}.py", arguments)
        case ["python", script, *arguments]:
            check_script(script, arguments)
        case ["pytest", path, *_] | [("./play" | "./check") as path]:
            assert (ROOT / path).exists()
        case ["pip", *_]:
            project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
            extras = [extra for found in re.findall(r"\[(.*)\]", line) for extra in found.split(",")]
            assert set(extras) <= set(project["optional-dependencies"])
        case [program, *_]:
            assert program in OTHER_PROGRAMS


def console(text, capsys):
    """`...` is any text, and a bot's figures may move with its weights."""
    command, _, expected = text.partition("\n")
    capsys.readouterr()
    shell(command.removeprefix("$ "))
    printed, expected = (re.sub(r"\d+% to win", "", one) for one in (capsys.readouterr().out, expected))
    assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@cache
def sources():
    folders = ("src", "tests", "web/src")
    kinds = (".py", ".ts", ".svelte", ".ftl", ".json", ".toml")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in kinds]
    return [" ".join(path.read_text("utf-8").split()) for path in paths]


def is_excerpt(text):
    passages = [" ".join(passage.split()) for passage in textwrap.dedent(text).split("\n\n\n")]
    return all(any(passage in source for source in sources()) for passage in passages)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)])
def test_the_examples(page, server, monkeypatch, capsys):
    names, session = {}, ""
    if "lazaretto backup" in PAGES[page]:
        with server(base_url="http://localhost", headers={"Authorization": f"Bearer {'t' * 24}"}) as api:
            api.post("/api/v1/tables", json={"game": "pandemic", "seats": [{}, {}]}).raise_for_status()
    monkeypatch.setattr(httpx, "Client", lambda **options: server(**options).__enter__())
    for file, language, text in blocks(page):
        if file:
            Path(file).write_text(text, "utf-8")
        if language in UNCHECKED or (page in WALK_THROUGHS and is_excerpt(text)):
            continue
        if language == "python":
            exec(text, names)
        elif language == "pycon":
            session += text
        elif language == "sh":
            for line in text.splitlines():
                shell(line)
        elif language == "console":
            console(text, capsys)
        elif language == "ini":
            unit = configparser.ConfigParser()
            unit.read_string(text)
            parse(*shlex.split(unit["Service"]["ExecStart"])[1:])
        elif text.startswith('{"error"'):
            assert Problem.model_validate_json(text).model_dump() == json.loads(text)
        else:
            assert language in ("json", "toml", "csv")
            Path("example").write_text(text, "utf-8")
            run("check", "example")
    if "api" in names:
        assert names["table"]["entries"]
        names["api"].__exit__(None, None, None)
    examples = doctest.DocTestParser().get_doctest(session, names, page, page, 0)
    assert not doctest.DocTestRunner().run(examples).failed
