"""`lazaretto backup FILE`: every game and campaign in one file, even while serving."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from lazaretto.cli.console import say
from lazaretto.cli.serve import DatabaseOption


def command(
    file: Annotated[Path, typer.Argument(help=say("cli-backup-file"))],
    database: DatabaseOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help=say("cli-backup-overwrite"))] = False,
) -> None:
    from lazaretto.tables.storage import backup, data_folder
    from lazaretto.tables.storage.database import Database

    with closing(Database.open(database or data_folder.default_database(), "read")) as source:
        done = backup.back_up(source, file, overwrite=overwrite)
    print(say("cli-backup-done", count=done.games, file=str(file)))
    if done.kept:
        print(say("cli-backup-kept", file=str(done.kept)))
