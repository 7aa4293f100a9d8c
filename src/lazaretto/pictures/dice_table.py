"""The Cure's table: six regions round the treatment centre, with the CDC, the bag and the player's dice."""

import math
import textwrap

from lazaretto.pictures import shapes
from lazaretto.pictures.shapes import (
    CARD,
    COAST,
    HEIGHT,
    INK,
    LAND,
    SEA,
    SOFT_INK,
    WIDTH,
    at,
    box,
    centred,
    element,
)
from lazaretto.pictures.summary import Data, name_of, say

_RING, _REGION, _CENTRE = 206, 84, 100  # radii
_DIE, _PANEL = 22, 270
_ALARM = "#c2362b"


def draw(view: Data, board: Data) -> str:
    ring = [element("circle", r=_RING, fill="none", stroke=COAST, stroke_width=12)]
    ring.append(element("circle", r=_CENTRE, fill=CARD, stroke=COAST, stroke_width=3))
    ring += [centred(say("dice-centre"), 0, -52, 14, font_weight=700), _dice(view["centre"], 7, 14)]
    for place, region in enumerate(board["regions"]):
        angle = math.tau * (place - 0.5) / len(board["regions"])
        ring.append(at(_RING * math.sin(angle), -_RING * math.cos(angle), _region(view, region)))
    right = WIDTH - _PANEL - 30
    return "".join(
        [
            box(0, 0, WIDTH, HEIGHT, SEA),
            at(WIDTH / 2, HEIGHT / 2, *ring),
            at(30, 30, _panel(say("picture-track"), 250, _track(view["track"], board["infection_track"]))),
            at(30, 300, _panel(say("dice-bag-short"), 270, at(_PANEL / 2, 150, _dice(view["bag"], 8, 0)))),
            at(right, 30, _panel(say("dice-cdc"), 250, at(_PANEL / 2, 140, _dice(view["cdc"], 8, 0)))),
            at(right, 300, _panel(say("picture-dice"), 270, _faces(view["dice"] or [], view["turn"]))),
        ]
    )


def _panel(title: str, height: float, inner: str) -> str:
    return (
        box(0, 0, _PANEL, height, CARD, rx=10, stroke=COAST)
        + shapes.label(title, 16, 28, 15, font_weight=700)
        + inner
    )


def _region(view: Data, region: str) -> str:
    seats = [seat for seat, player in enumerate(view["players"]) if str(player["region"]) == region]
    return "".join(
        [
            element("circle", r=_REGION, fill=LAND, stroke=COAST, stroke_width=3),
            centred(region, 0, -58, 18, SOFT_INK, font_weight=700),
            centred(name_of("region", region), 0, -39, 14, font_weight=700),
            _dice(view["regions"].get(region, {}), 6, 4),
            shapes.pawns(0, 70, seats),
        ]
    )


def _dice(counts: dict[str, int], in_a_row: int, y: float) -> str:
    """Rows of infection dice, centred on that height."""
    colours = [colour for colour, count in counts.items() for _ in range(count)]
    rows = [colours[start : start + in_a_row] for start in range(0, len(colours), in_a_row)]
    pitch = _DIE + 3
    return "".join(
        shapes.cube((place - len(row) / 2) * pitch, y + (line - len(rows) / 2) * pitch, colour, _DIE)
        for line, row in enumerate(rows)
        for place, colour in enumerate(row)
    )


def _track(marker: int, track: Data) -> str:
    in_a_row = 8 if track["last"] < 40 else 9
    pitch = (_PANEL - 24) / in_a_row
    spaces = []
    for space in range(track["last"] + 1):
        grave = space in track["epidemics"] or space == track["last"]
        fill = INK if space == marker else "#e8dfc9" if space < marker else "#fff"
        disc = element(
            "circle",
            r=pitch / 2 - 2,
            fill=fill,
            stroke=_ALARM if grave else COAST,
            stroke_width=1 + 1.5 * grave,
        )
        number = centred(str(space), 0, 4, 12, "#fff" if space == marker else SOFT_INK)
        spaces.append(at(12 + pitch * (space % in_a_row + 0.5), 68 + 38 * (space // in_a_row), disc, number))
    return "".join(spaces)


def _faces(faces: list[str], seat: int) -> str:
    """The current player's unspent dice."""
    dice = []
    for place, face in enumerate(faces):
        lines = [line for part in face.split("/") for line in textwrap.wrap(name_of("face", part), 11)][:3]
        words = (
            centred(line, 37, 38 + 14 * (row - (len(lines) - 1) / 2), 12.5, "#fff")
            for row, line in enumerate(lines)
        )
        dice.append(
            at(
                16 + 82 * (place % 3),
                44 + 74 * (place // 3),
                box(0, 0, 74, 68, shapes.SEATS[seat], rx=12),
                *words,
            )
        )
    return "".join(dice)
