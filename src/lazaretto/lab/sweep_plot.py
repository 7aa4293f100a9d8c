"""A sweep as a picture: each value's win rate and difference, or a heat map of the pairs of roles."""

from pathlib import Path
from typing import Any

from lazaretto.engine.texts import text
from lazaretto.lab.plot import COLOURS
from lazaretto.lab.sweep_results import JOIN
from lazaretto.lab.sweep_wording import Data, SweepWording

_PALE = 0.55  # the share of the colour scale that black figures can be read on


def draw(data: Data, path: Path, lang: str) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    words = SweepWording(data, lang)
    with rc_context({"text.parse_math": False}):  # A board's name may hold a dollar sign.
        figure = Figure(layout="constrained")
        figure.suptitle(words.title())
        (_pairs if "roles" in data else _values)(figure, words)
        figure.savefig(path, dpi=110)


def _values(figure: Any, words: SweepWording) -> None:
    from matplotlib.ticker import PercentFormatter

    rows = words.rows()
    figure.set_size_inches(10, 1.7 + 0.36 * len(rows))
    rates, differences = figure.subplots(1, 2, sharey=True)
    for place, row in enumerate(rows):
        rates.barh(place, row["win_rate"], 0.65, color=COLOURS[0])
        rates.hlines(place, *row["interval"], color="black")
    rates.set_yticks(range(len(rows)), [words.name(row["value"]) for row in rows])
    rates.set(xlim=(0, 1), ylabel=words.heading(), title=text("plot-curve", words.lang))
    rates.invert_yaxis()
    rates.xaxis.set_major_formatter(PercentFormatter(1))
    rates.spines[["top", "right"]].set_visible(False)
    _differences(differences, rows, words)


def _differences(axes: Any, rows: list[Data], words: SweepWording) -> None:
    from matplotlib.ticker import MaxNLocator

    axes.axvline(0, color="grey", linewidth=1)
    for place, row in enumerate(rows):
        if row["value"] != words.data["reference"]:
            axes.hlines(place, *(100 * end for end in row["difference_interval"]), color="black")
            axes.plot(100 * row["difference"], place, "o", color=COLOURS[1])
    axes.set(title=words.difference(), xlabel=text("sweep-points", words.lang))
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    axes.tick_params(left=False)
    axes.spines[["top", "right", "left"]].set_visible(False)


def _pairs(figure: Any, words: SweepWording) -> None:
    """The strongest roles come first. Beside each one's row is its average."""
    roles = words.rows("roles")
    order = [role["value"] for role in roles]
    rates = {frozenset(row["value"].split(JOIN)): row["win_rate"] for row in words.data["rows"]}
    grid = [[rates.get(frozenset((one, other)), float("nan")) for other in order] for one in order]
    low, high = min(rates.values()), max(rates.values())

    figure.set_size_inches(6.2 + 0.6 * len(order), 3.2 + 0.45 * len(order))
    heat, averages = figure.subplots(1, 2, sharey=True, width_ratios=(0.6 * len(order), 3.6))
    heat.imshow(grid, cmap="YlGnBu", vmin=low, vmax=high, aspect="auto")
    for down, line in enumerate(grid):
        for across, rate in enumerate(line):
            if across != down:
                ink = "black" if rate - low <= _PALE * (high - low) else "white"
                heat.text(across, down, f"{100 * rate:.0f}", color=ink, ha="center", va="center")
    labels = [words.name(role) for role in order]
    heat.set_yticks(range(len(order)), labels)
    heat.set_xticks(range(len(order)), labels, rotation=35, ha="right", rotation_mode="anchor")
    margin = max(row["interval"][1] - row["interval"][0] for row in words.data["rows"]) / 2
    heat.set_title(text("sweep-heat-map", words.lang, margin=round(100 * margin)))
    heat.spines[:].set_visible(False)
    _differences(averages, roles, words)
