"""`lazaretto solve`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lazaretto.api import Game
from lazaretto.cli.console import say, tell_once_if_uncompiled
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.json_input import read_bytes
from lazaretto.engine.record import Record
from lazaretto.games import load_any
from lazaretto.games.positions import with_level
from lazaretto.solving import TRIES, solve


def command(
    file: Annotated[Path, Argument(metavar="FILE", help=say("cli-solve-file"))],
    from_start: Annotated[bool, Option("--from-start", help=say("cli-solve-from-start"))] = False,
    tries: Annotated[int, Option(help=say("cli-solve-tries"))] = TRIES,
    save: Annotated[Path | None, Option(metavar="FILE", help=say("cli-solve-save"))] = None,
    as_json: Annotated[bool, Option("--json", help=say("cli-solve-json"))] = False,
) -> None:
    if save and save.exists():
        raise InvalidInput(str(save), "solve-save-exists")
    record = load_any(with_level(read_as(read_bytes(file), "save", "position").data))
    if from_start or record.state.outcome:
        record = Record(record.start, record.opening)
    tell_once_if_uncompiled()
    moves = solve(Game(record), tries)
    turns: list[tuple[str, list[str]]] = []
    for move in moves or []:
        if not turns or record.entries[-1].new_turn:
            turns.append((record.state.role_ids()[record.state.turn], []))
        turns[-1][1].append(record.play(move).move)
    if as_json:
        listed = [{"seat": move.seat, "move": move.text} for move in moves] if moves else None
        print(json.dumps({"moves": listed}))
    elif moves:
        print(say("cli-solve-found", turns=len(turns)))
        for number, (role, made) in enumerate(turns, 1):
            print(say("cli-solve-turn", turn=number, role=say(f"role-{role}"), moves=", ".join(made)))
    else:
        print(say("cli-solve-none", tries=tries))
    if save and moves:
        save.write_text(Game(record).dumps(), "utf-8")
