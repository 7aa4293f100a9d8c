"""A run as a picture: how the win rate settled, how the games ended, and the roles."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.overwriting import require_own_kind
from lazaretto.engine.texts import text
from lazaretto.lab.results import BotTotals, Results
from lazaretto.lab.statistics import wilson

FORMATS = (".png", ".svg", ".pdf")
COLOURS = ("#1f6f8b", "#d9822b")  # Told apart with any kind of colour blindness.


def check(path: Path, others: Iterable[Path | None] = (), overwrite: bool = False) -> None:
    """Refuse, before any game is played, a picture that could not be written afterwards.

    `others` are the run's other outputs.
    """
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise InvalidInput("plot", "needs-extra", extra="plot") from None
    if path.suffix.lower() not in FORMATS:
        raise InvalidInput("plot", "plot-format", choices=", ".join(FORMATS))
    if not path.parent.is_dir():
        raise InvalidInput("plot", "no-folder", folder=str(path.parent))
    if any(other and other.resolve() == path.resolve() for other in others):
        raise InvalidInput("plot", "plot-same-file")
    if not overwrite:
        require_own_kind(path, rb"Matplotlib (v|version)\d", "plot")  # It signs each of the formats.


def draw(results: Results, title: str, path: Path, lang: str) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(13, 4.4), layout="constrained")
    figure.suptitle(title)
    curve, endings, roles = figure.subplots(1, 3)
    tallies = results.tallies
    for tally, colour in zip(tallies, COLOURS, strict=False):
        _curve(curve, tally, colour)
    curve.set(title=text("plot-curve", lang), xlabel=text("plot-games", lang), xscale="log", ylim=(0, 1))
    curve.yaxis.set_major_formatter(PercentFormatter(1))
    curve.legend(frameon=False)

    outcomes = {key: outcome_name(key, lang) for tally in tallies for key in tally.to_data()["outcomes"]}
    _bars(endings, tallies, outcomes, lambda tally, key: (tally.outcomes.get(key, 0), tally.games))
    endings.set_title(text("plot-outcomes", lang))

    names = {role: text(f"role-{role}", lang) for role in sorted(tallies[0].role_games)}
    _bars(
        roles, tallies, names, lambda tally, key: (tally.role_wins.get(key, 0), tally.role_games.get(key, 0))
    )
    roles.set_title(text("plot-roles", lang))

    for axes in (endings, roles):
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=120)


def outcome_name(outcome: str, lang: str) -> str:
    return text("simulate-outcome", lang, outcome=outcome)


def _curve(axes: Any, tally: BotTotals, colour: str) -> None:
    points = [*tally.curve, (tally.games, tally.wins)]
    counts = [games for games, _ in points]
    axes.plot(counts, [wins / games for games, wins in points], color=colour, label=tally.bot)
    lows, highs = zip(*(wilson(wins, games) for games, wins in points), strict=True)
    axes.fill_between(counts, lows, highs, color=colour, alpha=0.15, linewidth=0)


def _bars(
    axes: Any,
    tallies: list[BotTotals],
    labels: dict[str, str],
    count: Callable[[BotTotals, str], tuple[int, int]],
) -> None:
    """A bar with its interval for each label and bot. `count` gives the part and the whole."""
    height = 0.8 / len(tallies)
    for order, tally in enumerate(tallies):
        for row, key in enumerate(labels):
            part, whole = count(tally, key)
            share, (low, high) = part / max(whole, 1), wilson(part, whole)
            place = row - 0.4 + height * (order + 0.5)
            axes.barh(place, share, height, xerr=[[share - low], [high - share]], color=COLOURS[order])
    axes.set_yticks(range(len(labels)), list(labels.values()))
    axes.set_xlim(left=0)
    axes.invert_yaxis()
