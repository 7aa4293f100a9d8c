"""Rewrite mypyc's C files so that each depends on nothing that it does not use.

mypyc gives all modules the same two headers and numbers their literals in one sequence, so an edit anywhere
changes every file. After this rewrite an edit changes only the files that it affects, and the objects of the
others can come from a cache. A declaration dropped by mistake is a compile error, never a stale object.
"""

import re
from pathlib import Path

WORD = re.compile(r"\w+")
LITERAL = re.compile(r"CPyStatics\[(\d+)\]")
SHARED_INCLUDE = re.compile(r'^#include "__native\w*\.h"\n', re.MULTILINE)
DECLARATION = re.compile(
    r"#ifndef MYPYC_DECLARED_(\w+)\n.*?#endif\n"  # A tuple's struct.
    r"|typedef struct \{[^}]*\} (\w+);\n"  # A class's struct.
    r"|extern [^\n]*?(\w+)[(\[;][^\n]*\n"  # A function or a variable.
    r"|[^\n]*\n",  # Anything else is always kept.
    re.DOTALL,
)


def rewrite(modules: list[Path], headers: list[Path]) -> str:
    """Rewrite the modules' C files in place, and return the C source of their tables of literals."""
    shared = SHARED_INCLUDE.sub("", "".join(header.read_text("utf-8") for header in headers))
    declarations = [
        (match[1] or match[2] or match[3], match[0])
        for match in DECLARATION.finditer(LITERAL.sub("CPyStatics[]", shared))
    ]
    tables = []
    for module in modules:
        table = f"literals{module.stem}"
        source, numbers = _renumber(SHARED_INCLUDE.sub("", module.read_text("utf-8")), table)
        module.write_text(f"{_used(declarations, source)}extern const int {table}[];\n{source}", "utf-8")
        tables.append(f"const int {table}[] = {{{', '.join(numbers) or 0}}};\n")
    return "".join(tables)


def _renumber(source: str, table: str) -> tuple[str, list[str]]:
    places: dict[str, int] = {}
    source = LITERAL.sub(
        lambda match: f"CPyStatics[{table}[{places.setdefault(match[1], len(places))}]]", source
    )
    return source, list(places)


def _used(declarations: list[tuple[str | None, str]], source: str) -> str:
    wanted = set(WORD.findall(source))
    kept = []
    # C declares before use, so one pass from the end finds all that the kept declarations need in turn.
    for name, text in reversed(declarations):
        if text.strip() and (name is None or name in wanted):
            kept.append(text)
            wanted.update(WORD.findall(text))
    return "".join(reversed(kept))
