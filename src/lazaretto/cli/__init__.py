"""The command line. A module here that defines `command` (a function or a `typer.Typer`) is a command.

Every such module is imported at each start, so each imports what is slow inside its function.
"""

import importlib
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from lazaretto.cli.console import reporting_errors, say
from lazaretto.engine.compiled import COMPILED
from lazaretto.version import VERSION

DEFAULT_COMMAND = "serve"
OWN_OPTIONS = ("--help", "-h", "--version")


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments.insert(0, DEFAULT_COMMAND)
    with reporting_errors():
        application()(arguments, prog_name="lazaretto")


def application() -> typer.Typer:
    app = typer.Typer(
        help=say("cli-help"),
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_options)
    for found in pkgutil.iter_modules(__path__):
        command = getattr(importlib.import_module(f"{__name__}.{found.name}"), "command", None)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=found.name, help=say(f"cli-{found.name}-help"))
        elif command is not None:
            app.command(found.name, help=say(f"cli-{found.name}-help"))(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(say("cli-version-compiled" if COMPILED else "cli-version-uncompiled", release=VERSION))
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help=say("cli-version-help"))
    ] = False,
) -> None:
    """Holds the options that come before any command."""
