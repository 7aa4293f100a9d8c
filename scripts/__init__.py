"""Building, starting and checking the project. Nothing here is installed.

This file also runs on a Python that is too old for the others, in order to find a newer one.
"""

import importlib
import shutil
import subprocess
import sys

OLDEST = (3, 11)


def launch(module: str) -> None:
    """Run the module's `main`, and end without a traceback if a step fails or Ctrl-C is pressed."""
    try:
        if sys.version_info < OLDEST:
            sys.exit(subprocess.call([_newer_python(), *sys.argv]))
        importlib.import_module(module).main()
    except KeyboardInterrupt:
        sys.exit(130)
    except subprocess.CalledProcessError as error:
        sys.exit(failure(error))


def failure(error: subprocess.CalledProcessError) -> str:
    command = " ".join(map(str, error.cmd))
    return (error.output or "") + "\nThis step failed, for the reason above: " + command


def _newer_python() -> str:
    for minor in range(OLDEST[1], 30):
        found = shutil.which("python3." + str(minor))
        # A version manager's shim can be on the PATH without its Python.
        if found and subprocess.call([found, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            return found
    sys.exit("Lazaretto needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
