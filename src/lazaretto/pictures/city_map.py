"""A map game's board, with its pieces."""

import textwrap
from statistics import fmean

from lazaretto.pictures import shapes
from lazaretto.pictures.layout import Chart, chart_of
from lazaretto.pictures.shapes import COAST, COLOURS, HEIGHT, INK, LAND, SEA, WIDTH, at, centred, element
from lazaretto.pictures.summary import Data, city_name, name_of, say

_LINK, _WATER, _AMBER = "#7d8a86", "#1786b3", "#b4530a"
_NAME_SIZE, _NAME_LETTERS = 12.5, 13
_HOUSE = "M-9 8V-2L0-10 9-2V8z"


def draw(view: Data, board: Data) -> str:
    chart = chart_of(board)
    cities = {city["id"]: city for city in board["cities"]}
    parts = [shapes.box(0, 0, WIDTH, HEIGHT, SEA if chart.land else "#e6e8da")]
    if chart.land:
        parts.append(element("path", d=chart.land, fill=LAND, stroke=COAST, fill_rule="evenodd"))
    parts += [_links(board, chart, cities), _railways(view, chart), _regions(view, board, chart)]
    parts += [at(*chart.places[name], _city(view, city)) for name, city in cities.items()]
    parts += [at(*chart.places[name], _pieces(view, name)) for name in cities]
    return "".join(parts)


def _path(chart: Chart, links: list[list[str]]) -> str:
    return "".join("M{} {}L{} {}".format(*chart.places[one], *chart.places[other]) for one, other in links)


def _links(board: Data, chart: Chart, cities: Data) -> str:
    dashed = board.get("dashed_links", [])
    wrapped = [
        link
        for link in board.get("links_across_the_edge", [])
        if abs(chart.places[link[0]][0] - chart.places[link[1]][0]) > WIDTH / 2
    ]
    apart = {frozenset(link) for link in dashed + wrapped}
    solid = _path(chart, [link for link in board["links"] if frozenset(link) not in apart])
    signs = []
    for city, beyond in (ends for link in wrapped for ends in (link, link[::-1])):
        (x, y), (far_x, far_y) = chart.places[city], chart.places[beyond]
        west, rise = x < far_x, max(-44, min(44, (far_y - y) / 4))
        solid += f"M{x} {y}L{0 if west else WIDTH} {y + rise}"
        side = {"text_anchor": "start" if west else "end", "font_style": "italic"}
        near = min(x, WIDTH - x) < 110 and rise < 25  # Then the city's own name lies below the link.
        height = y + rise + (13 if rise > 0 and not near else -26 if rise > 0 else -6)
        signs.append(
            shapes.label(
                city_name(cities[beyond]), 4 if west else WIDTH - 4, height, 11, shapes.SOFT_INK, **side
            )
        )
    lines = element("path", d=solid) + (
        element("path", d=_path(chart, dashed), stroke_dasharray="6 5") if dashed else ""
    )
    return element("g", lines, fill="none", stroke=_LINK, stroke_width=1.6) + "".join(signs)


def _railways(view: Data, chart: Chart) -> str:
    tracks = _path(chart, [link.split(":") for link in view.get("railways", [])])
    sleepers = element("path", d=tracks, stroke="#fff", stroke_width=2.5, stroke_dasharray="7 7")
    return tracks and element("path", d=tracks, stroke="#4a3524", stroke_width=6) + sleepers


def _regions(view: Data, board: Data, chart: Chart) -> str:
    """Iberia's purified water, and the region that the Nurse guards."""
    parts = []
    if guarded := view.get("prevention"):
        corners = " ".join("{},{}".format(*chart.places[city]) for city in board["regions"][guarded])
        tip = element("title", shapes.plain_text(say("picture-prevention")))
        parts.append(element("polygon", tip, points=corners, fill="#3f9b5a", fill_opacity=0.25))
    for region, count in view.get("purification", {}).items():
        x, y = map(fmean, zip(*(chart.places[city] for city in board["regions"][region]), strict=True))
        drop = element(
            "path", d="M0-15C4-8 10-4 10 2a10 10 0 0 1-20 0C-10-4-4-8 0-15z", fill=_WATER, stroke="#fff"
        )
        parts.append(
            at(x, y, drop, centred(str(count), 0, 7, 13, "#fff", font_weight=700), title=say("picture-water"))
        )
    return "".join(parts)


def _city(view: Data, city: Data) -> str:
    colour = COLOURS[city["colour"]]
    parts = [element("circle", r=6, fill="#fff", stroke=colour, stroke_width=4.5)]
    if city.get("port"):
        parts.append(element("circle", r=11, fill="none", stroke=colour, stroke_width=1.5))
    if city["id"] in view.get("walled", []):
        parts.append(element("circle", r=13, fill="none", stroke=INK, stroke_width=3, stroke_dasharray="4 3"))
    lines = textwrap.wrap(city_name(city), _NAME_LETTERS, max_lines=2, placeholder="…")
    name = "".join(centred(line, 0, 24 + 13 * row, _NAME_SIZE) for row, line in enumerate(lines))
    halo = {"stroke": LAND, "stroke_width": 3.5, "stroke_linejoin": "round", "paint_order": "stroke"}
    return "".join(parts) + element("g", name, font_weight=600, **halo)


def _pieces(view: Data, city: str) -> str:
    """Cubes lie to the right of the city, buildings and markers to the left, and pawns stand above it."""
    parts = []
    for row, (colour, count) in enumerate(view["cubes"].get(city, {}).items()):
        cubes = (shapes.cube(14 * place, 0, colour) for place in range(count))
        parts.append(at(12, -7 - 14 * row, *cubes, title=f"{name_of('colour', colour)} {count}"))
    parts += [
        at(-21 - 20 * (place % 2), -19 * (place // 2), mark, title=name)
        for place, (name, mark) in enumerate(_marks(view, city))
    ]
    seats = [seat for seat, player in enumerate(view["players"]) if player["city"] == city]
    return "".join(parts) + shapes.pawns(0, -7, seats)


def _marks(view: Data, city: str) -> list[tuple[str, str]]:
    house = element("path", d=_HOUSE, fill="#fff", stroke=INK, stroke_width=1.8, stroke_linejoin="round")
    marks = [(say("picture-stations"), house)] if city in view.get("stations", []) else []
    for colour, place in view.get("hospitals", {}).items():
        if place == city:
            cross = element("path", d="M-5 1H5M0-4V6", stroke=COLOURS[colour], stroke_width=3)
            marks.append((say("picture-hospitals"), house + cross))
    for key, message, outline, fill in (
        ("panic", "picture-panic", "M0-11 11 8H-11z", _AMBER),
        ("quarantines", "picture-quarantines", "M-8-9H8V2L0 10-8 2z", "#2f7d4f"),
    ):
        if count := view.get(key, {}).get(city):
            number = centred(str(count), 0, 6 if key == "panic" else 4, 11, "#fff", font_weight=700)
            marks.append((say(message), element("path", d=outline, fill=fill, stroke="#fff") + number))
    for piece, places in view.get("pieces", {}).items():
        if isinstance(places, list) and city in places:
            name = name_of("piece", piece)
            token = element("circle", r=9, fill=_WATER, stroke="#fff")
            marks.append((name, token + centred(piece[:2].title(), 0, 3.5, 10, "#fff", font_weight=700)))
    return marks
