"""`lazaretto check`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from lazaretto.cli.console import fail, language, say
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.json_input import read_bytes
from lazaretto.games import load_position, load_record, rules_for
from lazaretto.games.positions import lacks_level


def command(file: Annotated[Path, Argument(metavar="FILE", help=say("cli-check-file"))]) -> None:
    kind, data = read_as(read_bytes(file), "story", *_CHECKS)
    if kind == "story":
        from lazaretto.campaign import check_file

        print(say("check-story", title=check_file(file, language())))
    else:
        print(_CHECKS[kind](data))


def _check_save(data: Any) -> str:
    record = load_record(data)
    return say("check-save", **_table(record.state), moves=len(record.entries))


def _check_campaign(data: Any) -> str:
    from lazaretto.campaign import Playthrough

    view = Playthrough.from_data(data).view(language())
    return say("check-campaign", title=view["story"]["title"], games=len(view["calendar"]))


def _check_board(data: Any) -> str:
    from lazaretto.cli.board_trial import verdict
    from lazaretto.games.pandemic.own_rules import read_board

    return verdict(read_board(data))


def _check_box(data: Any) -> str:
    rules_for("cure").blank(options={"box": data})
    return say("check-option", option="box", game=say("game-cure"))


def _check_position(data: Any) -> str:
    state = load_position(data)
    if faults := [fault.say(language()) for fault in state.rules.impossibilities(state)]:
        fail("check-unreal", faults="\n".join(faults))
    sound = say("check-position", **_table(state))
    asked = lacks_level(data) and len(state.rules.difficulties) > 1
    return f"{sound}\n{say('check-no-level')}" if asked else sound


def _table(state: Any) -> dict[str, Any]:
    return {"game": say(f"game-{state.rules.id}"), "players": state.seats}


_CHECKS: dict[str, Callable[[Any], str]] = {
    "position": _check_position,
    "save": _check_save,
    "board": _check_board,
    "box": _check_box,
    "campaign": _check_campaign,
}
