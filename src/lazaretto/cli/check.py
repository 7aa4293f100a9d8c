"""`lazaretto check`."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from lazaretto.cli.console import fail, language, say
from lazaretto.engine import fields, saves
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.reading import read_bytes, read_json, read_text
from lazaretto.games import GAMES, load_position, load_record, rules_for
from lazaretto.games.positions import lacks_level

_TOML_LINE = re.compile(r"^[ \t]*\[\[card\]\]", re.MULTILINE | re.IGNORECASE)


def command(file: Annotated[Path, Argument(metavar="FILE", help=say("cli-check-file"))]) -> None:
    source = read_text(read_bytes(file), str(file))
    if file.suffix.lower() == ".toml" or _TOML_LINE.search(source):
        from lazaretto.campaign import check_file

        print(say("check-story", title=check_file(file, language())))
    else:
        print(_check_data(read_json(source, str(file)), file))


def _check_data(data: Any, file: Path) -> str:
    """Says what a sound file is. Its keys tell which kind it was meant to be."""
    keys = {fields.fold(key) for key in data} if isinstance(data, dict) else set()
    if saves.is_save(data):
        record = load_record(data)
        return say("check-save", **_table(record.state), moves=len(record.entries))
    if keys and data.get("lazaretto") == "campaign":
        from lazaretto.campaign import Chronicle

        view = Chronicle.from_data(data).view(language())
        return say("check-campaign", title=view["story"]["title"], games=len(view["calendar"]))
    if keys & {"cities", "links"}:
        from lazaretto.games.pandemic.rules import RULES

        board = RULES.check_board(data)
        return say("check-board", cities=len(board["cities"]), links=len(board["links"]))
    if keys & {"game", "players"}:
        return _check_position(data)
    for rules in map(rules_for, GAMES):
        for name, option in rules.options.items():
            if keys & set(map(fields.fold, option.keys)):
                rules.blank(options={name: data})
                return say("check-option", option=name, game=say(f"game-{rules.id}"))
    raise InvalidInput(str(file), "unknown-file")


def _check_position(data: Any) -> str:
    state = load_position(data)
    if faults := [fault.say(language()) for fault in state.rules.impossibilities(state)]:
        fail("check-unreal", faults="\n".join(faults))
    return "\n".join([say("check-position", **_table(state)), *([say("check-no-level")] * lacks_level(data))])


def _table(state: Any) -> dict[str, Any]:
    return {"game": say(f"game-{state.rules.id}"), "players": state.seats}
