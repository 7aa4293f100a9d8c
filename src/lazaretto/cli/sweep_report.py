"""The result of `lazaretto simulate --sweep`, for people."""

from lazaretto.cli.console import language, say
from lazaretto.cli.simulation_report import number, points, rate
from lazaretto.lab.sweep_wording import Data, SweepWording

_UNWRAPPED = 1000  # columns, for a file or a pipe


def show(data: Data) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _UNWRAPPED
    words = SweepWording(data, language())
    table = Table(words.heading(), say("simulate-win-rate"), words.difference(), box=None, pad_edge=False)
    for heading in (say("sweep-outbreaks"), say("sweep-cures")):
        table.add_column(heading, justify="right")

    def cells(row: Data) -> list[str]:
        difference, low, high = map(points, (row["difference"], *row["difference_interval"]))
        compared = say("sweep-difference", difference=difference, low=low, high=high)
        return [words.name(row["value"]), rate(row), "" if row["value"] == data["reference"] else compared]

    for row in words.rows():
        table.add_row(
            *cells(row), *(number(row[key] / row["games"], "0.0") for key in ("outbreaks", "cures"))
        )
    if "roles" in data:
        table.add_row()
        table.add_row(say("sweep-each-role"), style="bold")
        for row in words.rows("roles"):
            table.add_row(*cells(row))
    console.print(words.title(), end="\n\n", soft_wrap=True)
    console.print(table)
    console.print()
    console.print(say("sweep-note"), soft_wrap=True)
