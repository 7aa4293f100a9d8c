"""`lazaretto campaign simulate`."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Option, Typer

from lazaretto.cli.console import INTERRUPTED, progress, say, tell_once_if_uncompiled, warn

MOST_CAMPAIGNS = 1_000_000
command = Typer(no_args_is_help=True)


def _option(name: str, metavar: str | None = None) -> Any:
    return Option(f"--{name}", metavar=metavar, help=say(f"cli-campaign-{name}"))


@command.command(help=say("cli-campaign-simulate"))
def simulate(
    bot: Annotated[str, _option("bot", "NAME")] = "quick",
    campaigns: Annotated[int, _option("campaigns", "N")] = 10,
    players: Annotated[int | None, _option("players", "N")] = None,
    story: Annotated[Path | None, _option("story", "FILE")] = None,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    jobs: Annotated[int | None, _option("jobs", "N")] = None,
    as_json: Annotated[bool, _option("json")] = False,
) -> None:
    from lazaretto.campaign import library
    from lazaretto.engine import validation
    from lazaretto.lab import bot_loader, workers
    from lazaretto.lab.campaigns import CampaignPlan, summary

    plan = CampaignPlan(
        bot_loader.checked_name(bot, "bot"),
        validation.read_seed(seed),
        None if players is None else validation.whole(players, "players", 2, 4),
        library.from_file(story).source if story else None,
    )
    numbers = range(validation.whole(campaigns, "campaigns", 1, MOST_CAMPAIGNS))
    processes = workers.cores() if jobs is None else validation.whole(jobs, "jobs", 1, workers.MOST_JOBS)
    tell_once_if_uncompiled()
    years = []
    try:
        with (
            progress(say("campaign-simulating"), len(numbers)) as show,
            contextlib.closing(workers.in_order(plan, numbers, processes)) as played,
        ):
            for year in played:
                years.append(year)
                show(len(years))
    except KeyboardInterrupt:
        warn("campaign-stopped", done=len(years), campaigns=len(numbers))
    if as_json:
        print(json.dumps(summary(plan, years)))
    elif years:
        _show(summary(plan, years))
    if len(years) < len(numbers):
        sys.exit(INTERRUPTED)


def _show(data: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    def rates(shares: dict[str, Any]) -> str:
        return ", ".join(f"{name}\xa0{share['rate']:.0%}" for name, share in shares.items())

    table = Table(box=box.SIMPLE_HEAD)
    for column in ("month", "games", "won", "objectives", "actions"):
        table.add_column(
            say(f"campaign-column-{column}"), justify="right" if column in ("games", "won") else "left"
        )
    for row in [*data["months"], data]:
        name = say(f"month-{row['month']}" if "month" in row else "campaign-whole-year")
        won = f"{row['win_rate']:.0%}"
        table.add_row(name, str(row["games"]), won, rates(row["objectives"]), rates(row["actions"]))
    Console(markup=False, highlight=False).print(table)
    low, high = (f"{bound:.1%}" for bound in data["interval"])
    totals = {key: data[key] for key in ("campaigns", "games", "wins", "seed")}
    print(say("campaign-total", **totals, rate=f"{data['win_rate']:.1%}", low=low, high=high))
    print(say("campaign-scores", **data["scores"]))
    print(say("campaign-losses", campaigns=data["lost_a_character"], characters=data["characters_lost"]))
    print(say("campaign-endings", counts=", ".join(f"{one}: {n}" for one, n in data["endings"].items())))
    if data["unreached"]:
        print(say("campaign-unreached", items=", ".join(data["unreached"])))
