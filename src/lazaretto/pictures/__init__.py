"""A table as text and as a picture. Both are made from a view, so they show nothing hidden."""

from lazaretto.engine.state import State
from lazaretto.pictures import city_map, city_summary, dice_summary, dice_table, frame, plain
from lazaretto.pictures.summary import Data, TableSummary, summarise


def as_text(state: State, seat: int | None = None) -> str:
    return plain.write(_summary(state.view(seat), state.board_data(), named=False))


def as_svg(state: State, seat: int | None = None) -> str:
    view, board = state.view(seat), state.board_data()
    table = city_map.draw(view, board) if "cities" in board else dice_table.draw(view, board) if board else ""
    return frame.draw(_summary(view, board, named=True), table)


def _summary(view: Data, board: Data, named: bool) -> TableSummary:
    """A game that brings no board still has its title, turn and players."""
    summary = summarise(view, board, named)
    if board:
        (city_summary if "cities" in board else dice_summary).fill_in(summary, view, board)
    return summary
