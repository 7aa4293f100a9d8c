"""`lazaretto puzzles`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lazaretto.cli.console import progress, say, tell_once_if_uncompiled


def command(
    file: Annotated[Path, Argument(metavar="FILE", help=say("cli-puzzles-file"))],
    games: Annotated[int, Option(min=1, help=say("cli-puzzles-games"))] = 1200,
    each: Annotated[int, Option(min=1, help=say("cli-puzzles-each"))] = 12,
) -> None:
    from lazaretto.puzzles.collection import AIMS
    from lazaretto.puzzles.mining import PuzzleMine

    mine = PuzzleMine(file, each)
    tell_once_if_uncompiled()
    with progress(say("cli-puzzles-mining"), games, mine.next_deal) as advance:
        for deal in range(mine.next_deal, games):
            mine.work(deal)
            advance(deal + 1)
    aims = Counter(puzzle.aim for puzzle in mine.puzzles)
    print(say("cli-puzzles-found", count=len(mine.puzzles), **{aim: aims[aim] for aim in AIMS}))
