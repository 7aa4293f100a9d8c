"""The build hook: adds the browser client and the compiled engine to a wheel."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))  # Hatchling loads this file by its path.

from scripts import client, failure, native
from scripts.commands import Commands
from scripts.stamps import ROOT


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if client.has_node() else [client.NODE_REQUIREMENT]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            if not (ROOT / client.STATIC).exists():
                build_client(ROOT / client.STATIC)
            return
        self.built = tempfile.TemporaryDirectory()
        package = Path(self.built.name, "lazaretto")
        if compile_engine(package):
            build_data.update(pure_python=False, infer_tag=True)
        build_client(package / "server" / "static")
        build_data["force_include"][str(package)] = "lazaretto"


def build_client(target: Path) -> None:
    variables = dict(os.environ)
    if not client.has_node():  # Node from PyPI puts its commands beside this Python, maybe off the PATH.
        variables["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{variables.get('PATH', '')}"
    try:
        client.build(target, variables, Commands())
    except subprocess.CalledProcessError as error:
        sys.exit(failure(error))


def compile_engine(package: Path) -> bool:
    """A slow Lazaretto is better than none, except for those who test it or publish wheels."""
    try:
        native.compile_package(package.parent)
    except (Exception, SystemExit) as error:  # mypyc exits, and each compiler has errors of its own.
        if os.environ.get("LAZARETTO_MUST_COMPILE"):
            raise
        shutil.rmtree(package, ignore_errors=True)  # Half of the native modules would not load.
        print(f"The engine could not be compiled, so it will run uncompiled: {error}", file=sys.stderr)
        return False
    return True
