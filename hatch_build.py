"""The build hook: adds the browser client and the compiled engine to a wheel."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))  # Hatchling loads this file by its path.

from scripts import client, native


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if client.has_node() else [client.NODE_REQUIREMENT]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            if not (client.ROOT / client.STATIC).exists():
                client.build(client.ROOT / client.STATIC)
            return
        self.built = tempfile.TemporaryDirectory()
        package = Path(self.built.name, "lazaretto")
        client.build(package / "server" / "static")
        if native.has_compiler():
            native.compile_package(package.parent)
            build_data.update(pure_python=False, infer_tag=True)
        else:
            self.app.display_warning("No working C compiler was found: the engine will run uncompiled.")
        build_data["force_include"][str(package)] = "lazaretto"
