"""Boards of three and of five colours, made from the world's."""

from lazaretto.games.pandemic.box import world

PURPLE = {"santiago", "buenos-aires", "lima", "sydney", "jakarta", "riyadh", "karachi", "essen", "milan"}


def three_colours():
    """Black is the one left out, so that the others are not numbered as usual."""
    board = world() | {"colours": ["yellow", "blue", "red"]}
    black = [city for city in board["cities"] if city["colour"] == "black"]
    for city, colour in zip(black, board["colours"] * 4, strict=True):
        city["colour"] = colour
    return board


def five_colours():
    board = world() | {"colours": ["black", "blue", "purple", "red", "yellow"]}
    for city in board["cities"]:
        if city["id"] in PURPLE:
            city["colour"] = "purple"
    return board
