"""A digest of a bot's code and weights, so that a resumed run never mixes two versions of it."""

import ast
import hashlib
import inspect
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType

from lazaretto import bots
from lazaretto.bots.weights_files import weights_file

_BOTS = Path(bots.__file__).parent


def fingerprint(name: str, game: str) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for part in _own(name, game) if ":" in name else _built_in(name, game):
        digest.update(part.replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _built_in(name: str, game: str) -> Iterator[bytes]:
    if name == "random":
        files = [_BOTS / "random_bot.py", _BOTS / "native" / "uniform.py"]
    else:
        files = [
            _BOTS / f"{module}.py" for module in ("registry", "network", "weights_format", "planning_bot")
        ]
        files += [*sorted((_BOTS / "native").rglob("*.py"), key=Path.as_posix), weights_file(game)]
    return (file.read_bytes() for file in files if file.suffix == ".py" or file.is_file())


def _own(name: str, game: str) -> Iterator[bytes]:
    """Its `version`, its module, and the modules beside that one which it imports."""
    module_name, _, class_name = name.partition(":")
    module = sys.modules[module_name.removesuffix(".py")]
    bot = getattr(module, class_name)
    yield repr(getattr(bot, "version", None)).encode()
    leans_on_ours = True
    if module.__name__ == "__main__":  # A script also holds the run's settings, and a notebook has no file.
        members = [member for base in inspect.getmro(bot)[:-1] for member in vars(base).values()]
        yield from (part for one in members if inspect.isfunction(one) for part in _compiled(one.__code__))
    else:
        sources = _with_neighbours(module)
        yield from sources
        leans_on_ours = any(b"lazaretto" in source for source in sources)
    if leans_on_ours:
        yield from _built_in("quick", game)


def _compiled(code: CodeType) -> Iterator[bytes]:
    yield code.co_code + repr(code.co_names).encode()
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _compiled(constant)
        else:
            yield repr(sorted(map(repr, constant)) if isinstance(constant, frozenset) else constant).encode()


def _with_neighbours(module: ModuleType) -> list[bytes]:
    package, folder = module.__name__.partition(".")[0], _file(module).parent
    found = [module] if _file(module).is_file() else []
    for one in found:
        for other in filter(None, map(sys.modules.get, _imports(one))):
            near = other.__name__.partition(".")[0] == package or _file(other).parent == folder
            if near and other not in found and _file(other).is_file():
                found.append(other)
    return [_file(one).read_bytes() for one in found]


def _file(module: ModuleType) -> Path:
    return Path(getattr(module, "__file__", None) or "")


def _imports(module: ModuleType) -> Iterator[str]:
    """What it imports as it loads: one inside a function may or may not have run yet."""
    source = _file(module).read_bytes() if _file(module).suffix == ".py" else b""
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.__package__)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
