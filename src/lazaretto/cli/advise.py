"""`lazaretto advise`."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from lazaretto.cli.console import language, say, tell_once_if_uncompiled
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.json_input import read_bytes
from lazaretto.engine.state import State
from lazaretto.engine.texts import attribute
from lazaretto.games import load_any
from lazaretto.games.positions import with_level

_NAMED = ("city", "origin", "card", "event", "colour", "role", "region", "piece")


def command(
    file: Annotated[Path, Argument(metavar="FILE", help=say("cli-advise-file"))],
    as_json: Annotated[bool, Option("--json", help=say("cli-advise-json"))] = False,
) -> None:
    from lazaretto.bots import advise

    state = _read(file)
    tell_once_if_uncompiled()
    seat = state.seat()
    plans = advise(state.view(seat))
    for plan in plans:
        for reason in plan["reasons"]:
            reason["text"] = _sentence(state, reason)
    if as_json:
        print(json.dumps({"game": state.rules.id, "seat": seat, "plans": plans}))
        return
    print(say("advise-heading", seat=seat, role=say(f"role-{state.role_ids()[seat]}")))
    for rank, plan in enumerate(plans, 1):
        print()
        print(say("advise-plan", rank=rank, chance=round(100 * plan["win"]), moves=", ".join(plan["moves"])))
        for reason in plan["reasons"]:
            print(f"   {reason['text']}")


def _read(file: Path) -> State:
    data = read_as(read_bytes(file), "save", "position").data
    state = load_any(with_level(data)).state
    if state.outcome is not None:
        raise InvalidInput(str(file), "advise-over")
    return state


def _sentence(state: State, reason: dict[str, Any]) -> str:
    cities = {city["id"]: city["names"] for city in state.board_data().get("cities", [])}
    named = {}
    for kind, value in reason["vars"].items():
        if kind in ("city", "origin", "card") and value in cities:
            named[kind] = cities[value].get(language()) or cities[value].get("en", value)
        elif kind == "role" and (with_article := attribute(f"role-{value}", "the", language())):
            named[kind] = with_article
        elif kind in _NAMED:
            named[kind] = _worded(state, f"{'event' if kind == 'card' else kind}-{value}", {}) or str(value)
    sentence = _worded(state, reason["id"], reason["vars"] | named)
    return sentence[:1].upper() + sentence[1:]


def _worded(state: State, message: str, variables: dict[str, Any]) -> str:
    """The game's own wording if it has one, as at the table; nothing for an unknown message."""
    for name in (f"{state.rules.id}-{message}", message):
        if (words := say(name, **variables)) != name:
            return words
    return ""
