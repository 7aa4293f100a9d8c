"""`lazaretto simulate`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from lazaretto.cli.console import INTERRUPTED, language, progress, say, tell_once_if_uncompiled, warn
from lazaretto.engine.errors import InvalidInput


def _option(name: str, metavar: str | None = None) -> Any:
    return Option(f"--{name}", metavar=metavar, help=say(f"cli-simulate-{name}"))


def command(
    game: Annotated[str, Argument(metavar="GAME", help=say("cli-simulate-game"))],
    bot: Annotated[str, _option("bot", "NAME")] = "quick",
    games: Annotated[int, _option("games", "N")] = 100,
    players: Annotated[int | None, _option("players", "N")] = None,
    difficulty: Annotated[str, _option("difficulty", "NAME")] = "standard",
    roles: Annotated[str | None, _option("roles", "A,B")] = None,
    options: Annotated[list[str] | None, _option("option", "KEY=VALUE")] = None,
    board: Annotated[Path | None, _option("board", "FILE")] = None,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    versus: Annotated[str | None, _option("versus", "NAME")] = None,
    jobs: Annotated[int | None, _option("jobs", "N")] = None,
    cluster: Annotated[str | None, _option("cluster", "ADDRESS")] = None,
    resume: Annotated[Path | None, _option("resume", "FILE")] = None,
    csv: Annotated[Path | None, _option("csv", "FILE")] = None,
    plot: Annotated[Path | None, _option("plot", "FILE")] = None,
    record: Annotated[Path | None, _option("record", "FOLDER")] = None,
    record_as: Annotated[str, _option("record-as", "FORM")] = "saves",
    overwrite: Annotated[bool, _option("overwrite")] = False,
    as_json: Annotated[bool, _option("json")] = False,
) -> None:
    from lazaretto.cli import simulation_report
    from lazaretto.lab import files, workers
    from lazaretto.lab import plot as plotting
    from lazaretto.lab.plan import RunPlan
    from lazaretto.lab.simulation import Run, run_seed

    chosen = _read_options(options or []) | ({"board": _read_file(str(board), "board")} if board else {})
    earlier = files.Checkpoint(resume) if resume else None
    run = Run(
        RunPlan.read(game, bot, versus, players, difficulty, roles, chosen, run_seed(seed, earlier)),
        games,
        csv,
        earlier,
        overwrite,
    )
    if record:
        run.record(record, record_as, overwrite)
    if plot:
        plotting.check(plot, (csv, resume), overwrite)
    tell_once_if_uncompiled()
    for unknown in run.unknown_bots:
        warn("simulate-unknown-version", bot=unknown, done=run.results.games)

    try:
        with progress(say("simulate-playing"), run.games, run.results.games) as show:
            run.play(workers.cores() if jobs is None else jobs, cluster, show)
    except KeyboardInterrupt:
        warn(
            "simulate-stopped-resumable" if resume else "simulate-stopped",
            done=run.results.games,
            games=games,
        )

    data = run.to_data()
    if as_json:
        print(json.dumps(data))
    elif run.results.games:
        simulation_report.show(data)
    if plot and run.results.games:
        plotting.draw(run.results, simulation_report.title(data), plot, language())
    if not data["complete"]:
        sys.exit(INTERRUPTED)


def _read_file(path: str, kind: str) -> Any:
    """Or an example's name, where no file has it."""
    from lazaretto.engine.file_kinds import read_path_as
    from lazaretto.games import rules_for

    example = (
        kind == "board" and not Path(path).is_file() and rules_for("pandemic").options[kind].example(path)
    )
    return read_path_as(example or path, kind)


def _read_options(pairs: list[str]) -> dict[str, Any]:
    """Values stay text, which each option reads in its own way, unless they are JSON or name such a file.

    `house.actions=5` sets one key of an option.
    """
    from lazaretto.engine.json_input import read_file, read_json
    from lazaretto.engine.validation import brief, fold

    options: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise InvalidInput("option", "option-form", value=brief(pair))
        if key in options:
            raise InvalidInput("option", "key-twice", key=brief(key))
        name, dot, part = key.partition(".")
        if dot:
            parts = options.setdefault(name, {})
            if not isinstance(parts, dict) or part in parts:
                raise InvalidInput("option", "key-twice", key=brief(key))
            parts[part] = value
        elif value.startswith(("[", "{")):
            options[key] = read_json(value, key)
        elif fold(key) in ("board", "box"):
            options[key] = _read_file(value, fold(key))
        else:
            options[key] = read_file(value) if value.lower().endswith(".json") else value
    return options
