"""What ./play does: start as soon as the libraries and the client are there, and compile meanwhile."""

import contextlib
import os
import signal
import subprocess
import sys
import threading

from scripts import locks
from scripts.commands import Commands
from scripts.compilation import Compilation
from scripts.installation import Installation

# These play thousands of games, so waiting for the compiler is quicker than doing without it.
WAITING_COMMANDS = ("simulate", "train", "campaign")
QUESTIONS = {"--help", "-h", "--version"}
ENDINGS = [
    getattr(signal, name)
    for name in ("SIGTERM", "SIGHUP")
    if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN  # As under nohup.
]


def main() -> None:
    arguments = sys.argv[1:]
    command = command_of(arguments)
    for ending in ENDINGS:
        signal.signal(ending, signal.default_int_handler)
    installation = Installation(Commands())
    with contextlib.ExitStack() as stack:
        with locks.exclusive(installation.lock("tidying")):
            if locks.is_free(installation.lock("running")):
                installation.tidy()
            stack.enter_context(locks.shared(installation.lock("running")))
        folders = installation.prepare(extras_for(arguments))
        compilation = Compilation(installation)
        if not compilation.finished and command in WAITING_COMMANDS:
            compilation.wait()
        elif not compilation.finished and command == "serve":
            compilation.announce()
            compiling = threading.Thread(target=compilation.run_in_background)
            compiling.start()
            stack.callback(compiling.join)
            stack.callback(installation.runner.stop)
        # A process keeps to the package that it first imports, so only new ones take up the compiled one.
        variables = installation.environment.variables(
            PYTHONPATH=os.pathsep.join(map(str, [compilation.folder, *folders])),
            LAZARETTO_COMPILED_FOLDER=str(compilation.folder),
        )
        status = supervise([installation.environment.python, "-m", "lazaretto", *arguments], variables)
    sys.exit(status)


def command_of(arguments: list[str]) -> str | None:
    if QUESTIONS.intersection(arguments):
        return None
    return arguments[0] if arguments and not arguments[0].startswith("-") else "serve"


def extras_for(arguments: list[str]) -> list[str]:
    """Few players need these, and not every system has them, so each is installed when first asked for."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    addresses = [word.strip().lower() for word in [*words, os.environ.get("LAZARETTO_DATABASE", "")]]
    wanted = {
        "plot": "--plot" in words,
        "cluster": "--cluster" in words,
        "train": command_of(arguments) == "train",
        "postgres": any(address.startswith("postgres") and "://" in address for address in addresses),
    }
    return [extra for extra in wanted if wanted[extra]]


def supervise(command: list[str], variables: dict[str, str]) -> int:
    """The command's exit status, as a shell gives it."""
    process = subprocess.Popen(command, env=variables)
    for ending in (*ENDINGS, signal.SIGINT):
        signal.signal(ending, lambda number, _: process.send_signal(number))
    if os.name == "nt" or any(map(os.isatty, range(3))):  # The terminal sends Ctrl-C to the command too.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    status = process.wait()
    return 128 - status if status < 0 else status
