# uncompiled: cold code
"""The box for a board of one's own and for house rules, and what would make a game with them impossible."""

import json
from dataclasses import replace

from lazaretto.engine.bits import count
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.formats.board_file import check_board
from lazaretto.games.cities.formats.house_rules import read_house, with_house
from lazaretto.games.cities.terms import CITY
from lazaretto.games.pandemic.box import CONTENTS, box_of
from lazaretto.games.pandemic.expansions import left_out
from lazaretto.games.pandemic.state import PandemicState


def read_board(raw: object) -> Data:
    """A board file's contents, checked away from any game."""
    return check_board(raw, CONTENTS.card_ids())


def own_box(options: Data, contents: Contents, figures: Figures) -> Box:
    """Leaves `board` and `house` checked, in the one form that saves and comparisons use."""
    board = None
    if "board" in options:
        options["board"] = check_board(options["board"], contents.card_ids(), "board")
        board = json.dumps(options["board"])
        figures = replace(
            figures, first_infections=tuple(options["board"].get("infections", figures.first_infections))
        )
    if house := read_house(options.pop("house", None), "house"):
        if "start" in house:
            lexicon = box_of(board, contents, figures).book.lexicon
            house["start"] = CITY.write(lexicon, CITY.read(lexicon, house["start"], "house.start"))
        options["house"] = house
    box = box_of(board, contents, with_house(figures, _house(options)))
    for event in options["events"] if isinstance(options["events"], list) else ():
        if event not in box.book.lexicon.words["event"]:
            left_out.refuse_if_left_out(options, "events", event)
    if board or house:
        _check_box(options, box, contents)
    return box


def in_force(state: PandemicState, usual: Figures) -> Data:
    """What differs from the game as it is sold."""
    options = state.options or {}
    same = vars(usual) | {"epidemics": usual.levels.get(state.difficulty or "")}
    changed = {key: value for key, value in _house(options).items() if value != same[key]}
    if board := options.get("board"):
        changed = {"board": board.get("name", "")} | changed
        if "infections" in board:
            changed["infections"] = board["infections"]
    return changed


def check_deal(state: PandemicState, events: int) -> None:
    """What depends on the players and the level. `events` are those in the deck."""
    box, options = state.box, state.options or {}
    first_hand = box.figures.first_hands[state.seats]
    if box.hand_limit < first_hand:
        raise InvalidInput(
            _field(options, "hand_limit"), "house-first-hand", count=first_hand, players=state.seats
        )
    left = state.board.size + events - first_hand * state.seats
    epidemics = box.figures.levels[state.difficulty or "standard"]
    if left < epidemics:
        raise InvalidInput(
            _field(options, "epidemics"), "house-small-deck", count=max(0, left), epidemics=epidemics
        )


def _house(options: Data) -> Data:
    """The table's rules prevail over the board's."""
    rules: Data = options.get("board", {}).get("house", {}) | options.get("house", {})
    return rules


def _field(options: Data, *keys: str) -> str:
    """Where the first of these rules was set, or else the cities that do not suit the usual ones."""
    for field, rules in (
        ("house", options.get("house")),
        ("board.house", options.get("board", {}).get("house")),
    ):
        for key in keys:
            if key in (rules or {}):
                return f"{field}.{key}"
    return "board.cities"


def _check_box(options: Data, box: Box, contents: Contents) -> None:
    board, cure = box.board, box.cure_cards
    if box.hand_limit < cure:
        raise InvalidInput(
            _field(options, "hand_limit", "cure_cards"), "house-small-hand", count=box.hand_limit, limit=cure
        )
    for colour in board.colour_ids:
        if colour in dict(contents.supplies):
            raise InvalidInput("board", "board-colour-taken", colour=colour)
        if (found := count(board.coloured(box.colour(colour)))) < cure:
            raise InvalidInput(
                _field(options, "cure_cards"), "too-few-cities", colour=colour, count=found, limit=cure
            )
    if len(box.first_infections) > board.size:
        raise InvalidInput(
            "board.infections", "board-infections", count=len(box.first_infections), limit=board.size
        )
    placed = sum(box.first_infections)
    if 2 * box.figures.cubes < placed:
        field = _field(options, "cubes").replace("board.cities", "board.infections")
        raise InvalidInput(field, "house-few-cubes", count=placed, limit=(placed + 1) // 2)
