"""SVG's elements, and the pieces that every game's picture has.

There are no ids or style sheets, as a notebook shows many pictures in one page.
"""

from html import escape

Point = tuple[float, float]

WIDTH, HEIGHT = 1280, 600  # of the table, between the heading and the players
INK, SOFT_INK, PAPER, CARD, RULE = "#24282b", "#5a5950", "#f3ecdc", "#fbf7ec", "#d5cab0"
SEA, LAND, COAST = "#d3e0da", "#f5edd7", "#a9c0ba"
COLOURS = {"black": "#2b2a2e", "blue": "#2760ae", "purple": "#8e35b8", "red": "#c2362b", "yellow": "#e6b220"}
SEATS = ("#0b7d6e", "#d1601a", "#b5398a", "#5f7d12", "#6b5544")


def element(tag: str, inner: str = "", /, **attributes: object) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{round(value, 1) if isinstance(value, float) else escape(str(value))}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>"


def plain_text(words: str) -> str:
    """Users name boards and cities, and XML allows no control characters."""
    return escape("".join(letter if letter.isprintable() else " " for letter in words))


def label(words: str, x: float, y: float, size: float, fill: str = INK, **attributes: object) -> str:
    return element("text", plain_text(words), x=x, y=y, font_size=size, fill=fill, **attributes)


def centred(words: str, x: float, y: float, size: float, fill: str = INK, **attributes: object) -> str:
    return label(words, x, y, size, fill, text_anchor="middle", **attributes)


def width_of(words: str, size: float) -> float:
    """A generous guess, as the viewer chooses the font."""
    return size * sum(0.56 if letter < "\u2e80" else 1 for letter in words)


def shortened(words: str, size: float, room: float) -> str:
    fitting = int(len(words) * room / max(width_of(words, size), 1))
    return words if len(words) <= fitting else words[: max(fitting - 1, 1)] + "…"


def at(x: float, y: float, *parts: str, title: str = "") -> str:
    tip = element("title", plain_text(title)) if title else ""
    return element("g", tip + "".join(parts), transform=f"translate({x:.1f} {y:.1f})")


def box(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def cube(x: float, y: float, colour: str, size: float = 13) -> str:
    return box(x, y, size, size, COLOURS[colour], rx=size / 5, stroke="#fff", stroke_width=1.2)


def pawn(x: float, y: float, seat: int) -> str:
    """It stands on the point, and bears its seat's number."""
    shape = element(
        "path",
        d="M0 0C-3-6-10-9-10-17a10 10 0 0 1 20 0C10-9 3-6 0 0z",
        fill=SEATS[seat],
        stroke="#fff",
        stroke_width=1.5,
    )
    return at(x, y, shape, centred(str(seat), 0, -12.5, 13, "#fff", font_weight=700))


def pawns(x: float, y: float, seats: list[int]) -> str:
    return "".join(pawn(x + 17 * (place - (len(seats) - 1) / 2), y, seat) for place, seat in enumerate(seats))
