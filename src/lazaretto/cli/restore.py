"""`lazaretto restore FILE`: a backup, back into a database."""

from pathlib import Path
from typing import Annotated

import typer

from lazaretto.cli.console import say
from lazaretto.cli.serve import DatabaseOption
from lazaretto.engine.file_kinds import SQLITE, read_as
from lazaretto.engine.json_input import MAX_BYTES, read_bytes


def command(
    file: Annotated[Path, typer.Argument(help=say("cli-restore-file"))],
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help=say("cli-restore-replace"))] = False,
) -> None:
    from lazaretto.tables.storage import addresses, data_folder, restoring

    if not (start := read_bytes(file)[:MAX_BYTES]).startswith(SQLITE):
        read_as(start, "backup")  # Refuses it, and says what it is.
    address = database or data_folder.default_database()
    done = restoring.restore(file, address, data_folder.data_folder(), replace=replace)
    print(say("cli-restore-done", count=done.games, database=addresses.shown(addresses.parse_url(address))))
    if done.kept:
        print(say("cli-restore-kept", file=str(done.kept)))
