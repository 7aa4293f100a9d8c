"""Runs in real processes: several jobs, Ctrl-C, a kill, and a Dask cluster."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import lazaretto

PATIENCE = 120
QUIET = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
DASK = (*QUIET, "--scheduler-file", "scheduler.json")
WORKER = ("dask", "worker", *DASK, "--no-nanny", "--nthreads", "1")

# Once, in the middle of a run, this bot kills the process that it plays in, as a machine's failure would.
FATAL_BOT = """
import os, signal
import lazaretto

class Fatal:
    games = 0

    def __init__(self, seed):
        self.bot = lazaretto.bot("random", seed)
        Fatal.games += 0.5
        if Fatal.games > 3 and os.environ.get("FATAL"):
            os.kill(os.getpid(), signal.SIGKILL)

    def choose(self, view):
        return self.bot.choose(view)
"""


def totals(result):
    return {key: value for key, value in result.items() if key not in ("cpu_seconds", "complete", "bot")}


def reference(games):
    return totals(lazaretto.simulate("pandemic", "random", games, seed=1))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@contextlib.contextmanager
def started(*arguments, **variables):
    process = subprocess.Popen(
        [sys.executable, "-m", *arguments],
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


def simulating(*arguments, **variables):
    return started("lazaretto", "simulate", "pandemic", "--seed", "1", "--json", *arguments, **variables)


def endless_run():
    return simulating("--bot", "random", "--games", "100000000", "--jobs", "2", "--csv", "games.csv")


def has_rows():
    return Path("games.csv").exists() and Path("games.csv").stat().st_size > 1000


def test_ctrl_c_reports_the_same_games_that_one_process_plays():
    with endless_run() as run:
        until(has_rows)
        os.killpg(run.pid, signal.SIGINT)  # A terminal signals the workers too.
        output, errors = run.communicate(timeout=PATIENCE)
    result = json.loads(output)
    assert (run.returncode, result["complete"]) == (130, False)
    assert "Stopped after" in errors
    assert "Traceback" not in errors
    assert len(Path("games.csv").read_text().splitlines()) == result["games"] + 1
    assert totals(result) == reference(result["games"])


def test_workers_do_not_outlive_a_killed_run():
    with endless_run() as run:
        until(has_rows)
        workers = psutil.Process(run.pid).children()
        run.kill()

    def ended(worker):
        with contextlib.suppress(psutil.NoSuchProcess):
            return worker.status() == psutil.STATUS_ZOMBIE
        return True

    assert len(workers) >= 2
    until(lambda: all(map(ended, workers)))


def test_a_dead_worker_is_explained_and_the_run_resumes():
    Path("fatal.py").write_text(FATAL_BOT)
    flags = ("--bot", "fatal:Fatal", "--games", "20", "--jobs", "2", "--resume", "run.json")
    with simulating(*flags, FATAL="1") as run:
        errors = run.communicate(timeout=PATIENCE)[1]
    assert run.returncode == 1
    assert "A worker process ended" in errors
    with simulating(*flags) as run:
        assert totals(json.loads(run.communicate(timeout=PATIENCE)[0])) == reference(20)


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed():
    from distributed import Client

    Path("fatal.py").write_text(FATAL_BOT)
    with (
        started("dask", "scheduler", *DASK, "--port", "0"),
        started(*WORKER) as survivor,
        started(*WORKER, FATAL="1") as victim,
        Client(scheduler_file="scheduler.json", timeout=PATIENCE, set_as_default=False) as client,
    ):
        client.wait_for_workers(2, timeout=PATIENCE)
        result = lazaretto.simulate("pandemic", "fatal:Fatal", 60, seed=1, cluster=client.scheduler.address)
        assert (victim.wait(PATIENCE), survivor.poll()) == (-signal.SIGKILL, None)
    assert totals(result) == reference(60)


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_lost_scheduler_is_explained_and_the_games_are_kept(stop):
    with started("dask", "scheduler", *DASK, "--port", "0") as scheduler, started(*WORKER):
        until(lambda: Path("scheduler.json").exists() and Path("scheduler.json").read_text().endswith("}"))
        address = json.loads(Path("scheduler.json").read_text())["address"]
        flags = ("--games", "1000000", "--cluster", address, "--resume", "run.json", "--csv", "games.csv")
        with started("lazaretto", "simulate", "pandemic", "--bot", "random", *flags) as run:
            until(lambda: Path("games.csv").exists() and Path("games.csv").stat().st_size > 1000)
            getattr(scheduler, stop)()
            said = run.communicate(timeout=PATIENCE)[1]
    assert (run.returncode, "Traceback" in said) == (1, False)
    assert f"Dask scheduler at {address} was lost" in said.splitlines()[-1]
    assert json.loads(Path("run.json").read_text())["results"]["tallies"][0]["games"] > 0


def test_a_bad_cluster_address_is_explained():
    with pytest.raises(lazaretto.InvalidInput, match="No Dask scheduler"):
        lazaretto.simulate("pandemic", "random", 1, cluster="nonsense://")
