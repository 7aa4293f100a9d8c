"""The result of `lazaretto simulate`, for people."""

from collections.abc import Callable, Iterable
from typing import Any

from lazaretto.cli.console import language, say

Data = dict[str, Any]


def title(data: Data) -> str:
    settings = data["settings"]
    return say(
        "simulate-title",
        game=say(f"game-{settings['game']}"),
        players=settings["players"],
        difficulty=say(f"difficulty-{settings['difficulty'] or 'custom'}"),
        games=data["games"],
        seed=str(settings["seed"]),
    )


def show(data: Data) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False)
    sides = [data, data["versus"]] if "versus" in data else [data]
    table = Table("", *(side["bot"] for side in sides), box=None, pad_edge=False, padding=(0, 2))

    def row(label: str, cell: Callable[[Data], str], style: str | None = None) -> None:
        table.add_row(label, *map(cell, sides), style=style)

    def section(heading: str, key: str, name: Callable[[str], str], cell: Callable[[Data, str], str]) -> None:
        table.add_row()
        table.add_row(say(heading), style="bold")
        for item in _union(side[key] for side in sides):
            table.add_row(f"  {name(item)}", *(cell(side, item) for side in sides))

    row(say("simulate-win-rate"), rate, "bold")
    section("plot-outcomes", "outcomes", lambda outcome: say("simulate-outcome", outcome=outcome), _share)
    section(
        "plot-roles", "roles", lambda role: say(f"role-{role}"), lambda side, role: rate(side["roles"][role])
    )
    table.add_row()
    row(say("simulate-turns"), lambda side: number(side["turns"] / side["games"], "0.0"))
    row(say("simulate-cpu"), lambda side: number(1000 * side["cpu_seconds"] / max(side["turns"], 1), "@@#"))
    console.print(title(data), end="\n\n", soft_wrap=True)
    console.print(table)
    if "comparison" in data:
        console.print()
        console.print(_comparison(data))


def _union(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(item for group in groups for item in group))


def number(value: float, pattern: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, pattern, locale=language())


def _percent(share: float) -> str:
    return number(100 * share, "0.0")


def points(difference: float) -> str:
    return number(100 * difference, "+0.0;-0.0")


def rate(counted: Data) -> str:
    low, high = map(_percent, counted["interval"])
    return say("simulate-rate", rate=_percent(counted["win_rate"]), low=low, high=high)


def _share(side: Data, outcome: str) -> str:
    count = side["outcomes"].get(outcome, 0)
    return say("simulate-share", share=_percent(count / side["games"]), count=count)


def _comparison(data: Data) -> str:
    compared = data["comparison"]
    difference, low, high = map(points, (compared["difference"], *compared["interval"]))
    return say(
        "simulate-comparison",
        bot=data["bot"],
        versus=data["versus"]["bot"],
        only_bot=compared["only_bot_won"],
        only_versus=compared["only_versus_won"],
        difference=difference,
        low=low,
        high=high,
        p=f"{compared['p_value']:.2g}",
    )
