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
    difficulty: Annotated[str | None, _option("difficulty", "NAME")] = None,
    roles: Annotated[str | None, _option("roles", "A,B")] = None,
    options: Annotated[list[str] | None, _option("option", "KEY=VALUE")] = None,
    board: Annotated[Path | None, _option("board", "FILE")] = None,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    versus: Annotated[str | None, _option("versus", "NAME")] = None,
    sweep: Annotated[list[str] | None, _option("sweep", "SETTING[=A,B]")] = None,
    position: Annotated[Path | None, _option("position", "FILE")] = None,
    deal: Annotated[str | None, _option("deal", "SEED|FILE")] = None,
    jobs: Annotated[int | None, _option("jobs", "N")] = None,
    cluster: Annotated[str | None, _option("cluster", "ADDRESS")] = None,
    resume: Annotated[Path | None, _option("resume", "FILE")] = None,
    csv: Annotated[Path | None, _option("csv", "FILE")] = None,
    plot: Annotated[Path | None, _option("plot", "FILE")] = None,
    record: Annotated[Path | None, _option("record", "FOLDER")] = None,
    record_as: Annotated[str | None, _option("record-as", "FORM")] = None,
    overwrite: Annotated[bool, _option("overwrite")] = False,
    as_json: Annotated[bool, _option("json")] = False,
) -> None:
    from lazaretto.cli import simulation_report, sweep_report
    from lazaretto.lab import files, sweep_plot, workers
    from lazaretto.lab import plot as plotting
    from lazaretto.lab.plan import RunPlan
    from lazaretto.lab.simulation import Run, run_seed
    from lazaretto.lab.sweep_plan import SweepPlan

    chosen = _read_options(options or []) | ({"board": _read_file(str(board), "board")} if board else {})
    earlier = files.Checkpoint(resume) if resume else None
    start = _read_start(position), deal if deal and deal.lstrip("-").isdecimal() else _read_start(deal)
    plan = RunPlan.read(
        game, bot, versus, players, difficulty, roles, chosen, run_seed(seed, earlier), *start
    )
    if sweep:
        plan = SweepPlan.over(plan, _read_sweep(plan.game, sweep))
    run = Run(plan, games, csv, earlier, overwrite)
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
        (sweep_report if sweep else simulation_report).show(data)
        if plan.start:
            print("", say("simulate-from", start=next(iter(plan.start))), sep="\n")
    if plot and run.results.games and sweep:
        sweep_plot.draw(data, plot, language())
    elif plot and run.results.games:
        plotting.draw(run.results, simulation_report.title(data), plot, language())
    if not data["complete"]:
        sys.exit(INTERRUPTED)


def _read_start(path: Path | str | None) -> Any:
    from lazaretto.engine.file_kinds import read_path_as

    return None if path is None else read_path_as(path, "position", "save")


def _read_sweep(game: str, sweeps: list[str]) -> dict[str, Any]:
    """The values of an option such as `board` are files, unless they name an example."""
    from lazaretto.engine.validation import fold
    from lazaretto.games import rules_for
    from lazaretto.lab.sweep_plan import NONE, split_sweep

    if len(sweeps) > 1:
        raise InvalidInput("sweep", "sweep-form")
    name, values = split_sweep(sweeps[0])
    option = rules_for(game).options.get(fold(name))
    if option and option.file:
        values = [one if fold(one) == NONE or option.example(one) else Path(one) for one in values]
    return {name: values or None}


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
