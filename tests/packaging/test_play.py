"""./play: its parts, and a first start in a copy of the project."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
import psutil
import pytest

import lazaretto
from lazaretto.tables.access.rate_limit import RateLimit
from lazaretto.tables.bot_seats import background_build
from lazaretto.tables.bot_seats.processes import BotProcesses
from scripts import locks, play, stamps
from scripts.commands import Commands
from scripts.installation import Installation


@pytest.mark.parametrize(
    ("line", "command", "extras"),
    [
        ("", "serve", []),
        ("--port 9000", "serve", []),
        ("serve --database=postgresql://me@localhost/games", "serve", ["postgres"]),
        ("backup postgres.db", "backup", []),
        ("simulate cure --plot a.png", "simulate", ["plot"]),
        ("simulate --help", None, []),
    ],
)
def test_what_a_command_line_needs(line, command, extras, monkeypatch):
    monkeypatch.delenv("LAZARETTO_DATABASE", raising=False)
    assert (play.command_of(line.split()), play.extras_for(line.split())) == (command, extras)


def test_a_tool_speaks_only_when_it_fails(tmp_path, capfd):
    Commands().run([sys.executable, "-c", "print('chatter')"], tmp_path, os.environ)
    with pytest.raises(subprocess.CalledProcessError) as failed:
        Commands().run([sys.executable, "-c", "raise SystemExit('no network')"], tmp_path, os.environ)
    assert failed.value.output == "no network\n"
    assert capfd.readouterr() == ("", "")


def test_a_shared_lock_shows_that_something_runs(tmp_path):
    with locks.shared(tmp_path / "lock"), locks.shared(tmp_path / "lock"):
        assert not locks.is_free(tmp_path / "lock")
    assert locks.is_free(tmp_path / "lock")


def test_tidying_keeps_only_what_the_source_needs(tmp_path):
    installation = Installation(Commands(), tmp_path)
    for folder in (installation.package, installation.client, tmp_path / "package-old"):
        folder.mkdir()
    installation.tidy()
    assert set(tmp_path.iterdir()) == {installation.package, installation.client}


def imported_from():
    return Path(lazaretto.__file__).parents[1]


def test_bots_take_up_the_compiled_engine_once_it_is_there(tmp_path, monkeypatch):
    monkeypatch.setenv("LAZARETTO_COMPILED_FOLDER", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)

    async def before_and_after():
        bot_processes = BotProcesses(1, RateLimit(1, 100))
        try:
            (tmp_path / "progress").write_text("0.40")
            before = await bot_processes.run_urgent("visitor", imported_from), background_build.progress()
            shutil.copytree(imported_from() / "lazaretto", tmp_path / "lazaretto")
            return before, (
                await bot_processes.run_urgent("visitor", imported_from),
                background_build.progress(),
            )
        finally:
            bot_processes.close()

    assert asyncio.run(before_and_after()) == ((imported_from(), 0.4), (tmp_path, None))


def heed_ctrl_c():
    """What a shell starts in the background inherits a deaf ear for it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
def start(tmp_path):
    """Starts ./play in a copy of the project, on a machine whose compiler fails."""
    clone, started = tmp_path / "a clone", []
    for name in ("src", "web", "scripts", "requirements"):
        shutil.copytree(stamps.ROOT / name, clone / name, ignore=shutil.ignore_patterns(*stamps.NOT_SOURCES))
    for name in ("play", "pyproject.toml"):
        shutil.copy(stamps.ROOT / name, clone)
    variables = os.environ | {"CC": "false", "LAZARETTO_DATA": str(tmp_path), "LAZARETTO_LANG": "en"}
    variables.pop("LAZARETTO_BUILD_CACHE", None)

    def run(*arguments):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [sys.executable, clone / "play", *arguments]
        started.append(subprocess.Popen(command, env=variables, text=True, preexec_fn=heed_ctrl_c, **pipes))
        return started[-1]

    run.clone = clone
    yield run
    for process in started:
        process.terminate()
        process.communicate()


def read_until(process, *pieces):
    said = ""
    while not all(piece in said for piece in pieces):
        line = process.stdout.readline()
        assert line, said
        said += line
    return said


if sys.platform != "win32":  # There, a test cannot press Ctrl-C or name the compiler.

    def test_a_first_start_survives_ctrl_c_a_failed_compile_and_an_edit(start):
        first = start("--no-browser", "--port", "0")
        while not list(start.clone.glob("build/play/python-*/finished")):
            assert first.poll() is None, first.stdout.read()
            time.sleep(0.1)
        tools = psutil.Process(first.pid).children(recursive=True)
        first.send_signal(signal.SIGINT)
        assert (first.wait(60), psutil.wait_procs(tools, 30)[1]) == (130, [])

        server = start("--no-browser", "--port", "0")
        said = read_until(server, "Ctrl-C", "could not be compiled")
        assert not re.search("pip|npm|vite|Traceback", said.replace(str(start.clone), "").split("/#/key/")[0])
        assert "No working C compiler" in next(start.clone.glob("build/play/*/compiled/*.log")).read_text()

        # The server has not imported this game yet, and a second ./play installs the broken source.
        (start.clone / "src/lazaretto/games/cure/rules.py").write_text("raise SystemExit")
        assert "uncompiled" in start("--version").stdout.read()
        url, key = re.search(r"(http://\S+)/#/key/(\S+)", said).groups()
        with httpx.Client(base_url=url, headers={"Authorization": f"Bearer {key}"}, trust_env=False) as http:
            assert "<script" in http.get("/").text
            assert http.post("/api/v1/tables", json={"game": "cure"}, timeout=60).status_code == 201
            assert http.get("/api/v1/build").json() == {"progress": None}
