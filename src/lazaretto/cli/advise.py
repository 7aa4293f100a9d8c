"""`lazaretto advise`."""

import json
import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from lazaretto.cli.console import language, say, tell_once_if_uncompiled
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.json_input import read_bytes
from lazaretto.engine.record import Record
from lazaretto.games import load_any
from lazaretto.games.positions import with_level


def command(
    file: Annotated[Path, Argument(metavar="FILE", help=say("cli-advise-file"))],
    plan: Annotated[list[str] | None, Option("--plan", metavar="MOVES", help=say("cli-advise-plan"))] = None,
    as_json: Annotated[bool, Option("--json", help=say("cli-advise-json"))] = False,
) -> None:
    from lazaretto.bots.coach import advice_in

    record = _read(file)
    tell_once_if_uncompiled()
    state, names = record.state, [seat.get("name", "") for seat in record.seats]
    seat = state.seat()
    moves = None if plan is None else [move for move in re.split(r"[,;\n]", ",".join(plan)) if move.strip()]
    advice = advice_in(language(), state.view(seat), moves, names)
    if as_json:
        print(json.dumps(advice))
        return
    print(say("advise-heading", seat=seat, role=say(f"role-{state.role_ids()[seat]}")))
    for rank, one in enumerate(advice["plans"], 1):
        _show("advise-plan", one, rank=rank)
    if yours := advice.get("yours"):
        _show("advise-yours", yours, grade=say(f"coach-grade-{yours['grade']}"))


def _show(message: str, plan: dict[str, Any], **more: Any) -> None:
    print()
    print(say(message, chance=round(100 * plan["win"]), moves=", ".join(plan["moves"]), **more))
    for reason in plan["reasons"]:
        print(f"   {reason['text']}")


def _read(file: Path) -> Record:
    record = load_any(with_level(read_as(read_bytes(file), "save", "position").data))
    if record.state.outcome is not None:
        raise InvalidInput(str(file), "advise-over")
    if record.state.awaits_chance():
        raise IllegalMove("chance-awaited")
    return record
