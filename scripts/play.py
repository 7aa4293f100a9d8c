"""What ./play does."""

import os
import subprocess
import sys

from scripts.environment import Environment


def main() -> None:
    environment = Environment("play")
    environment.prepare()
    environment.install_lazaretto()
    command = [environment.python, "-m", "lazaretto", *sys.argv[1:]]
    if os.name == "nt":  # There, exec would hand the prompt back while the server still runs.
        sys.exit(subprocess.call(command, env=environment.variables()))
    os.execve(environment.python, command, environment.variables())
