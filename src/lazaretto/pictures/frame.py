"""A whole picture: the heading, the table, the diseases and the players."""

import textwrap

from lazaretto.pictures import shapes
from lazaretto.pictures.shapes import (
    CARD,
    COLOURS,
    HEIGHT,
    PAPER,
    RULE,
    SEATS,
    SOFT_INK,
    WIDTH,
    at,
    box,
    label,
)
from lazaretto.pictures.summary import PlayerPanel, TableSummary, name_of

_MARGIN, _HEADING, _STRIP, _GAP = 20, 76, 46, 12
_LINE = 26  # of cards
_NOTE_LETTERS = 165


def draw(summary: TableSummary, table: str) -> str:
    parts = [_heading(summary)]
    top: float = _HEADING
    if table:
        parts.append(shapes.element("svg", table, y=top, width=WIDTH, height=HEIGHT))
        parts.append(at(0, top + HEIGHT, _diseases(summary)))
        top += HEIGHT + _STRIP
    players, height = _players(summary)
    parts.append(at(_MARGIN, top, players))
    top += height + 6
    for line in (line for note in summary.notes for line in textwrap.wrap(note, _NOTE_LETTERS)):
        top += 20
        parts.append(label(line, _MARGIN, top, 13, SOFT_INK))
    top += 16
    title = shapes.element("title", shapes.plain_text(f"{summary.title}. {summary.status}"))
    return shapes.element(
        "svg",
        title + box(0, 0, WIDTH, top, PAPER) + "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {top}",
        width=WIDTH,
        style="max-width:100%;height:auto",
        role="img",
        font_family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    )


def _heading(summary: TableSummary) -> str:
    parts = []
    right: float = WIDTH - _MARGIN
    for name, value in reversed(summary.figures):
        width = max(shapes.width_of(name, 13), 56) + 24
        parts.append(shapes.centred(value, right - width / 2, 38, 24, font_weight=700))
        parts.append(shapes.centred(name, right - width / 2, 59, 13, SOFT_INK))
        right -= width
    title = shapes.shortened(summary.title, 26, right - 2 * _MARGIN)
    parts.append(label(title, _MARGIN, 36, 26, font_family="Georgia, serif", font_weight=700))
    return "".join(parts) + label(summary.status, _MARGIN, 60, 15, SOFT_INK)


def _diseases(summary: TableSummary) -> str:
    width = (WIDTH - 2 * _MARGIN + _GAP) / len(summary.diseases)
    tick = shapes.element("path", d="M4 23l4 4 7-8", fill="none", stroke="#fff", stroke_width=2.4)
    return "".join(
        at(
            _MARGIN + place * width,
            0,
            shapes.cube(0, 14, one.colour, 19) + (tick if one.cured else ""),
            label(one.status, 27, 29, 14, font_weight=700 if one.cured else 400),
            title=name_of("colour", one.colour),
        )
        for place, one in enumerate(summary.diseases)
    )


def _players(summary: TableSummary) -> tuple[str, float]:
    width = (WIDTH - 2 * _MARGIN + _GAP) / len(summary.players) - _GAP
    hands = [_items(player, width - 24) for player in summary.players]
    height = 58 + _LINE * max(lines for _, lines in hands)
    panels = []
    for seat, (player, (hand, _)) in enumerate(zip(summary.players, hands, strict=True)):
        awaited = seat == summary.awaited
        parts = (
            box(
                0,
                0,
                width,
                height,
                CARD,
                rx=8,
                stroke=SEATS[seat] if awaited else RULE,
                stroke_width=1 + 1.5 * awaited,
            ),
            shapes.pawn(23, 40, seat),
            label(shapes.shortened(player.role, 14, width - 48), 42, 24, 15, font_weight=700),
            label(shapes.shortened(player.place, 13, width - 48), 42, 42, 13, SOFT_INK),
            at(12, 52, hand),
        )
        panels.append(at(seat * (width + _GAP), 0, *parts))
    return "".join(panels), height


def _items(player: PlayerPanel, room: float) -> tuple[str, int]:
    """The cards, and the lines that they take."""
    parts = []
    x, line = 0.0, 0
    for item in player.items:
        name = shapes.shortened(item.name, 13, room - 14)
        width = shapes.width_of(name, 13) + 14
        if x and x + width > room:
            x, line = 0, line + 1
        ink = "#fff" if item.colour not in ("", "yellow") else shapes.INK
        card = box(0, 0, width, _LINE - 4, COLOURS.get(item.colour, "#e8dfc9"), rx=4)
        parts.append(at(x, line * _LINE, card, shapes.centred(name, width / 2, 15.5, 13, ink)))
        x += width + 4
    return "".join(parts), line + bool(parts)
