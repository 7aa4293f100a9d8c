# uncompiled: cold code
"""How the sealed rules' pieces and actions look. Spoilers: a client gets each one once it is opened.

A path is SVG in a square of 24. A piece is layers of them, each outlined and filled with its paint: paper,
ink, gold, red, green or sea. `line` and `red-line` are only stroked, as are the actions' icons.
"""

Layers = list[tuple[str, str]]


def _circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{half} {2 * radius} 0{half}-{2 * radius} 0"


_TICK = ("green", "M11 17l2.5-2.5 2.5 2.5 5-6.5 2.5 2.5-7.5 9.5z")
_LINER: Layers = [("paper", "M5 9h13v6H5z"), ("ink", "M1 14h22l-4 7H4z")]
_BUBBLE = "M5 3h14q3 0 3 3v8q0 3-3 3h-8l-5 5v-5H5q-3 0-3-3V6q0-3 3-3z"
_SUITCASE: Layers = [
    ("line", "M9 8V4h6v4"),
    ("red", "M2 8h20v13H2z"),
    ("gold", "M6 8h2.5v13H6zM15.5 8H18v13h-2.5z"),
]
_FAMILY: Layers = [
    ("gold", f"{_circle(8, 5, 3)}M3 22l1.5-10q.5-3 3.5-3t3.5 3L13 22z"),
    ("paper", f"{_circle(18, 11, 2.5)}M14 22l1-5q.5-3 3-3t3 3l1 5z"),
]
_FLASK = "M9 3h6M10 3v6L4 19q-1 2 1 2h14q2 0 1-2L14 9V3"
_SAMPLE: Layers = [("paper", _FLASK), ("green", "M7 14l-3 5q-1 2 1 2h14q2 0 1-2l-3-5z")]
_MEGAPHONE = "M3 10v4h4l10 5V5L7 10z"
_QUILL = "M6 17Q7 4 22 2Q20 16 6 17z"
_AERIAL = "M7.5 22L12 8l4.5 14M9.5 17h5M7 3a6.5 6.5 0 0 0 0 9M17 3a6.5 6.5 0 0 1 0 9"
_HOUSE = "M3 21V11l9-8 9 8v10z"
_MUSSEL = (
    "M12 21L2.5 12a3 3 0 0 1 2-5 3.5 3.5 0 0 1 4.5-3 4 4 0 0 1 6 0 3.5 3.5 0 0 1 4.5 3 3 3 0 0 1 2 5z"
    "M9 18l-1 4h8l-1-4"
)
_RIBS = "M12 21L9 4M12 21l3-17M12 21L4.5 7M12 21l7.5-14"
_CRATE = "M3 8l9-5 9 5v9l-9 5-9-5z"

PIECES: dict[str, Layers] = {
    "port": [
        ("line", f"{_circle(12, 4.5, 2.5)}M12 7v15M8 11h8M3 14q1 7 9 8 8-1 9-8M3 14l3 1.5M21 14l-3 1.5")
    ],
    "ship": [("red", "M9 3h5v7H9z"), *_LINER],
    "next-call": [("gold", "M6 3q4-2 8 0t9 0v12q-5 2-9 0t-8 0z"), ("line", "M6 1v22")],
    "hails": [("gold", _MEGAPHONE), ("line", "M21 9v6")],
    "hospital-ship": [
        ("paper", "M6 2h12v13H6z"),
        ("green", "M1 14h22l-4 7H4z"),
        ("red-line", "M12 5v6M9 8h6"),
    ],
    "call": [("green", "M2 13l3.5-3.5L10 14l9-10 3.5 3.5L10 21z")],
    "rumour": [("red", _BUBBLE), ("paper", "".join(_circle(x, 10, 1.9) for x in (7, 12, 17)))],
    "refuted": [("paper", _BUBBLE), ("red-line", "M9 7l6 6M15 7l-6 6")],
    "mast": [("line", _AERIAL), ("green", _circle(12, 7.5, 2.8))],
    "lazaretto": [("paper", _HOUSE), ("green", "M1 12L12 2l11 10z"), ("red-line", "M12 14v5M9.5 16.5h5")],
    "bed": [("sea", _MUSSEL), ("sea", _RIBS)],
    "hardy": [("red", "M12 2l9 3v7q0 7-9 10-9-3-9-10V5z"), ("paper", _circle(12, 11, 3))],
    "bloom": [
        ("red", "M2 7q2.5-4 5 0t5 0 5 0 5 0v9q-2.5 4-5 0t-5 0-5 0-5 0z"),
        ("gold", _circle(7, 11.5, 1.8) + _circle(17, 11.5, 1.8)),
    ],
    "sampled": _SAMPLE,
    "samples": _SAMPLE,
    "storm": [
        ("sea", "M6 14a4 4 0 0 1-.5-8 6 6 0 0 1 11.5-.5 4.3 4.3 0 0 1 1 8.5z"),
        ("gold", "M13 9l-5 8h4l-1 6 6-9h-4l2-5z"),
    ],
    "appeal": [("ink", _circle(12, 20, 2)), ("gold", "M3 19q3-3 3-9a6 7 0 0 1 12 0q0 6 3 9z")],
    "relieved": [("gold", _CRATE), ("line", "M3 8l9 4 9-4M12 12v10")],
    "bill": [("paper", "M4 2h15v20H4z"), ("line", "M7.5 7h8M7.5 11h5"), ("green", _circle(16.5, 17.5, 4.5))],
    "signed": [("paper", _QUILL), ("line", "M2 22L16 8")],
    "carrier": _SUITCASE,
    "caught": [*_SUITCASE, _TICK],
    "vigil": [
        ("paper", "M9 11h6v9H9z"),
        ("gold", "M12 1q6 7 0 9-6-2 0-9zM4 19h16l-2 3H6z"),
    ],
    "fair": [
        ("paper", "M4 12h16v10H4z"),
        ("red", "M1 13Q9 9 12 2q3 7 11 11z"),
        ("ink", "M9.5 22l2.5-7 2.5 7z"),
    ],
    "market-days": [("line", "M7 11a5 8 0 0 1 10 0"), ("gold", "M2 11h20l-3 10H5z")],
    "survey-ship": [("green", "M9 3h5v7H9z"), *_LINER],
    "course": [
        ("red", "M7 19l2.5-11h5L17 19z"),
        ("gold", _circle(12, 4.5, 2.8)),
        ("paper", "M8.6 12h6.8l.8 3.5H7.8z"),
        ("sea", "M2 19q2.5-3 5 0t5 0 5 0 5 0v3H2z"),
    ],
    "legs": [("paper", _circle(12, 12, 10)), ("red", "M17 7l-3 7-7 3 3-7z")],
    "stranded": _FAMILY,
    "escorts": _FAMILY,
    "haven": [
        ("gold", "M1 2l11 4L1 9zM23 2L12 6l11 3z"),
        ("paper", "M7 22l2.5-13h5L17 22z"),
        ("green", "M8.6 13.5h6.8l.8 4H7.8zM9.5 9V4L12 1.5 14.5 4v5z"),
    ],
    "rescued": [("paper", _HOUSE), _TICK],
    "listening-post": [
        ("line", "M4 14v-2a8 9 0 0 1 16 0v2"),
        ("gold", "M2 13h6v9H4q-2 0-2-2zM22 13h-6v9h4q2 0 2-2z"),
    ],
    "bearings": [("line", "M3 22L17 2M21 22L7 2"), ("red", _circle(12, 9, 3.5))],
}

ACTIONS = {
    "hail": f"{_MEGAPHONE}M21 9v6M8 15l1 5",
    "refute": f"{_BUBBLE}M9 7l6 6M15 7l-6 6",
    "mast": _AERIAL + _circle(12, 7.5, 1),
    "sample": "M14 7l3 3M13 6l5 5M15 8l3-4a2 2 0 0 1 3 3l-4 3M14 7L5 16l-1 4 4-1 9-9M8 13h6",
    "lazaretto": f"{_HOUSE}M12 11v7M8.5 14.5h7",
    "relieve": f"{_CRATE}M3 8l9 4 9-4M12 12v10",
    "seed": f"{_MUSSEL}{_RIBS}",
    "sign": f"{_QUILL}M2 22L16 8M10 22h10",
    "evacuate": "".join(path for _, path in _FAMILY),
    "sail": "M3 17h18l-3 4H6zM12 17V2l8 11h-8M9 6l-5 7h5",
    "steer": f"{_circle(12, 12, 7)}{_circle(12, 12, 2)}M12 2v8M12 14v8M2 12h8M14 12h8"
    "M5 5l5.5 5.5M13.5 13.5L19 19M19 5l-5.5 5.5M10.5 13.5L5 19",
    "ferry": "M2 12h20q-1 6-6 6H8q-5 0-6-6zM15 4L8 21M8 21l-2-1",
}

# By piece, the way that joins its cities, in the coordinates of the client's world map.
ROUTES = {
    "port": (
        "M232 456C196 490 214 590 280 592C340 594 372 584 346 540C430 560 470 500 486 450"
        "C496 420 516 410 532 376C500 410 440 380 410 340C380 300 320 290 268 292C330 280 384 220 345 168"
        "C400 176 460 140 484 98C524 90 528 46 570 46C610 46 650 66 690 48C650 4 470-2 424 30"
        "C384 60 392 170 404 215C414 252 450 250 480 248C510 246 530 244 552 256C590 226 610 262 640 252"
        "C664 244 668 214 696 196C660 232 684 262 690 292C700 330 738 386 756 392C790 398 840 384 876 356"
        "C856 400 890 466 922 464C950 462 958 426 934 408C984 420 972 496 1030 492"
        "C1020 560 1060 594 1130 590C1170 588 1196 584 1204 552C1256 500 1250 420 1218 370"
        "C1190 326 1140 330 1088 296C1150 306 1136 256 1180 246C1224 236 1246 180 1208 132"
        "Q1240 110 1276 112M4 120Q40 130 78 182C30 240 50 330 120 372C170 402 190 440 232 456"
    )
}
