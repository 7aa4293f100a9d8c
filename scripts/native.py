"""Compile the engine with mypyc: `python -m scripts.native FOLDER`, then put FOLDER on PYTHONPATH.

FOLDER/lazaretto becomes a copy of the package with its native modules. The wheel is built the same way.
"""

import argparse
import contextlib
import hashlib
import os
import shutil
import sys
import sysconfig
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext

from scripts import inlining, standalone

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "lazaretto"
NATIVE_FOLDERS = ("engine", "games", "bots/native")
CACHE_VARIABLE = "LAZARETTO_BUILD_CACHE"
# Uncompiled modules are read for their types, but may import libraries that a build does not have.
MYPY_FLAGS = (
    "--follow-imports=silent",
    "--ignore-missing-imports",
    "--no-site-packages",
    "--explicit-package-bases",
)


def native_modules(package: Path, without: Sequence[str] = ()) -> list[Path]:
    """The source files that mypyc compiles, relative to the package's parent."""
    return [
        path.relative_to(package.parent)
        for folder in NATIVE_FOLDERS
        for path in sorted((package / folder).rglob("*.py"))
        if path.name != "__init__.py"
        and not path.read_text("utf-8").startswith("# uncompiled:")
        and not set(without) & {*path.relative_to(package).parts, path.stem}
    ]


def has_compiler() -> bool:
    """Whether a trivial extension builds."""
    with tempfile.TemporaryDirectory() as work, contextlib.chdir(work):
        Path("trial.c").write_bytes(b"#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }\n")
        try:
            _run(build_ext(Distribution({"ext_modules": [Extension("trial", ["trial.c"])]})), Path("out"))
        except Exception:  # Each platform has its own way to say that it has no compiler.
            return False
    return True


def compile_package(
    target: Path,
    level: str = "2",
    jobs: int | None = None,
    without: Sequence[str] = (),
    source: Path = PACKAGE,
) -> None:
    """Write the native modules under `target`/lazaretto. The source tree is left untouched."""
    from mypyc.build import mypycify

    if not has_compiler():
        sys.exit("No working C compiler was found, or Python's headers are missing.")
    target = target.resolve()
    cache = os.environ.get(CACHE_VARIABLE)
    with tempfile.TemporaryDirectory() as work:
        objects = Path(cache or work).resolve() / "objects"
        objects.mkdir(parents=True, exist_ok=True)
        with contextlib.chdir(work):
            _copy_source(source, Path("lazaretto"))
            print("Translating the engine to C", flush=True)
            extensions = mypycify(
                [*MYPY_FLAGS, *map(str, native_modules(Path("lazaretto"), without))],
                opt_level=level,
                debug_level="0",
                multi_file=True,
                group_name="lazaretto._native",
            )
            library = extensions[0]
            # A warning that is new in someone's compiler must not stop their install.
            library.extra_compile_args[:] = [flag for flag in library.extra_compile_args if flag != "-Werror"]
            if sys.platform == "linux":
                library.extra_compile_args.append("-fno-plt")  # Calls into Python skip a jump.
            if sysconfig.get_platform() == "linux-x86_64":
                library.extra_compile_args.append("-mpopcnt")  # NumPy needs such a processor too.
            _make_standalone(library)
            _run(CachedBuild(extensions, objects, jobs or os.cpu_count() or 1), target)


class CachedBuild(build_ext):  # type: ignore[misc]
    """Compiles C files side by side, and each distinct one only once."""

    def __init__(self, extensions: list[Extension], objects: Path, jobs: int) -> None:
        super().__init__(Distribution({"ext_modules": extensions}))
        self.objects = objects
        self.jobs = jobs
        self.toolchain = (sys.version, version("mypy"), os.environ.get("CC"), os.environ.get("CFLAGS"))

    def build_extensions(self) -> None:
        if not getattr(self.compiler, "initialized", True):
            self.compiler.initialize()  # MSVC's set-up is not thread-safe.
        self.compile_uncached = self.compiler.compile
        self.compiler.compile = self.compile_all
        library, *shims = self.extensions
        self.build_extension(library)
        with ThreadPoolExecutor(self.jobs) as pool:
            list(pool.map(self.build_extension, shims))

    def compile_all(self, sources: list[str], **settings: Any) -> list[str]:
        # Largest first, so that no core is left with a long file at the end.
        sources = sorted(sources, key=os.path.getsize, reverse=True)
        objects = []
        with ThreadPoolExecutor(self.jobs) as pool:
            for made in pool.map(lambda source: self.compile_one(source, settings), sources):
                objects.append(made)
                if len(sources) > 1 and (len(objects) % 10 == 0 or len(objects) == len(sources)):
                    print(f"Compiled {len(objects)} of {len(sources)} files", flush=True)
        return objects

    def compile_one(self, source: str, settings: dict[str, Any]) -> str:
        recipe = repr((self.toolchain, settings["extra_postargs"])).encode()
        key = hashlib.sha256(recipe + Path(source).read_bytes()).hexdigest()
        cached = self.objects / f"{key}{self.compiler.obj_extension}"
        if not cached.exists():
            (made,) = self.compile_uncached([source], **settings)
            partial = cached.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
            shutil.copyfile(made, partial)
            partial.replace(cached)
        return str(cached)


def _make_standalone(library: Extension) -> None:
    built = Path("build")
    headers = sorted((built / "lazaretto").glob("__native*.h"))
    modules = sorted(built.glob("__native_*.c"))
    inlining.rewrite(modules)
    tables = built / "literals.c"
    tables.write_text(standalone.rewrite(modules, headers), "utf-8")
    library.sources.append(str(tables))
    # The group's own file keeps the shared headers, so they are made part of what the cache sees of it.
    digest = hashlib.sha256(b"".join(header.read_bytes() for header in headers)).hexdigest()
    for group in (built / "lazaretto").glob("__native*.c"):
        group.write_text(f"{group.read_text('utf-8')}/* {digest} */\n", "utf-8")


def _run(command: build_ext, target: Path) -> None:
    command.build_lib = str(target)
    command.build_temp = "temp"
    command.force = True
    command.ensure_finalized()
    command.run()


def _copy_source(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__", "*.so", "*.pyd"))


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(15)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-O", dest="level", default="2", choices=list("0123"), help="0 compiles fastest")
    parser.add_argument("--jobs", type=int, help="C compilers at a time (default: one a core)")
    parser.add_argument("--without", nargs="+", default=[], metavar="GAME", help="games to leave uncompiled")
    parser.add_argument("--source", type=Path, default=PACKAGE, help="the package (default: src/lazaretto)")
    parser.add_argument("--nice", action="store_true", help="give way to other programs")
    arguments = parser.parse_args()
    if arguments.nice:
        _give_way()
    source = arguments.source.resolve()
    os.environ.setdefault(CACHE_VARIABLE, str(PACKAGE.parent.parent / "build" / "cache"))
    target = arguments.folder.resolve() / "lazaretto"
    if target == source or (target.exists() and not any(target.glob("_native__mypyc.*"))):
        parser.error(f"{target} is not an earlier build, so it will not be replaced")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as fresh:
        _copy_source(source, Path(fresh, "lazaretto"))
        compile_package(Path(fresh), arguments.level, arguments.jobs, arguments.without, source)
        shutil.rmtree(target, ignore_errors=True)
        Path(fresh, "lazaretto").rename(target)


if __name__ == "__main__":
    main()
