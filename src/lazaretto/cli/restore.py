"""`lazaretto restore FILE`: a backup, back into a database."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from lazaretto.cli.console import fail, say
from lazaretto.cli.serve import DatabaseOption


def command(
    file: Annotated[Path, typer.Argument(help=say("cli-restore-file"))],
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help=say("cli-restore-replace"))] = False,
) -> None:
    from lazaretto.tables import backup, folder
    from lazaretto.tables.database import Database
    from lazaretto.tables.errors import TableError

    try:
        with closing(Database.open(database or folder.default_database())) as target:
            count = backup.restore(file, target, replace=replace)
    except TableError as error:
        fail(f"error-{error.code}", **error.details)
    print(say("cli-restore-done", count=count, database=str(target)))
