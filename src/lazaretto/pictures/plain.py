"""A table as text."""

import textwrap

from lazaretto.pictures.summary import Chip, TableSummary

_WIDTH = 100


def write(summary: TableSummary) -> str:
    title = "".join(letter if letter.isprintable() else " " for letter in summary.title)
    figures = " | ".join(f"{label} {value}" for label, value in summary.figures)
    diseases = [[one.colour, one.status, ", ".join(one.places)] for one in summary.diseases]
    players = [
        [f"{'>' if seat == summary.awaited else ' '} {seat} {one.role}", one.place, _names(one.items)]
        for seat, one in enumerate(summary.players)
    ]
    notes = [_wrapped("", note, "  ") for note in summary.notes]
    blocks = [[f"{title}. {summary.status}", figures], _columns(diseases), _columns(players), notes]
    return "\n\n".join("\n".join(filter(None, block)) for block in blocks if block)


def _names(items: list[Chip]) -> str:
    return ", ".join(item.name for item in items)


def _columns(rows: list[list[str]]) -> list[str]:
    """The last one wraps."""
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    starts = ["".join(map(str.ljust, row[:-1], widths)) for row in rows]
    return [_wrapped(start, row[-1], " " * len(start)) for start, row in zip(starts, rows, strict=True)]


def _wrapped(start: str, words: str, indent: str) -> str:
    if len(start) + len(words) <= _WIDTH:
        return (start + words).rstrip()
    return textwrap.fill(
        words, _WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )
