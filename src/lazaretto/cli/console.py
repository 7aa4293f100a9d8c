"""What the commands share: the user's language, messages, progress bars and the reporting of errors."""

import contextlib
import io
import locale
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from lazaretto.engine.compiled import COMPILED
from lazaretto.engine.errors import CodedError
from lazaretto.engine.texts import languages, text
from lazaretto.tables.bot_seats import background_build
from lazaretto.tables.errors import TableError

INTERRUPTED = 130


def language() -> str:
    """The language that the environment asks for, if we have it, and otherwise English."""
    settings = (os.environ.get(name) for name in ("LAZARETTO_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and names its locales like Italian_Italy.
    code = (next(filter(None, settings), None) or locale.getlocale()[0] or "en")[:2].lower()
    return code if code in languages() else "en"


def say(message: str, /, **variables: Any) -> str:
    """The text of a Fluent message in the user's language."""
    return text(message, lang=language(), **variables)


def warn(message: str, /, **variables: Any) -> None:
    """Print a message on standard error, which keeps standard output for results."""
    print(say(message, **variables), file=sys.stderr)


def fail(message: str, /, **variables: Any) -> NoReturn:
    """End the command with a message and status 1."""
    sys.exit(say(message, **variables))


@contextlib.contextmanager
def progress(description: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Show a bar on a terminal's standard error. Call what this yields with the number done so far."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total, completed=done)
        yield lambda count: bar.update(task, completed=count)


def tell_once_if_uncompiled() -> None:
    """For commands whose speed matters: say, the first time only, that the engine is not native code."""
    if COMPILED or background_build.folder():  # ./play says for itself how its compilation went.
        return
    from lazaretto.tables.storage.data_folder import data_folder

    with contextlib.suppress(OSError):  # Told before, or there is nowhere to remember it.
        (data_folder() / "told-uncompiled").touch(exist_ok=False)
        warn("cli-uncompiled")


@contextlib.contextmanager
def reporting_errors() -> Iterator[None]:
    """Turn any exception into a message and an exit status. LAZARETTO_DEBUG=1 shows the traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Not every terminal or pipe can spell São Paulo.
            stream.reconfigure(errors="backslashreplace")
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except TableError as error:
        fail(f"error-{error.code}", **error.details)
    except Exception as error:
        if os.environ.get("LAZARETTO_DEBUG"):
            raise
        sys.exit(explain(error))


def explain(error: Exception) -> str:
    """One line on what went wrong, in the user's language."""
    if isinstance(error, CodedError):
        return error.say(language())
    if isinstance(error, OSError) and error.filename:
        return say("cli-error-file", file=str(error.filename), reason=error.strerror or "")
    return say("cli-error-unexpected", reason=f"{type(error).__name__}: {error}")
