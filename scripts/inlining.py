"""Copy the smallest and busiest functions into each of mypyc's C files that calls them.

Link-time optimisation would inline across files too, but makes a build far longer and gains less.
"""

import re
from pathlib import Path

from scripts import recycling

FAST_PATHS = Path(__file__).with_name("fast_paths.h")
# As mypyc names them: the module, the class if any, and the function.
COPIED = (
    *(f"bits___{name}" for name in ("only", "has", "adding", "without")),
    *(f"bits___{name}" for name in ("union", "common", "minus", "rest")),
    *(f"board___Board___{name}" for name in ("colour", "coloured", "links")),
    *(f"feature_batch___FeatureBatch___{name}" for name in ("byte", "put", "flag", "share", "paste")),
    "feature_batch___hash_combine",
    *(f"terms___{name}" for name in ("is_city", "is_event", "is_epidemic", "goes_to_hand")),
    *(f"terms___{name}" for name in ("card_of", "event_of")),
    *(f"CityState___{name}" for name in ("cubes_at", "supply")),
    *("decks___Deck___size", "decks___pile", "research___can_cure", "State___picking", "State___push"),
    "pawns___Pawn___playable_events",
    "pawns___Pawn___size",
    "cubes___Cubes___at",
    "CityState___current",
    "State___top",
    *(f"ways___Ways___{name}" for name in ("row", "rings")),
    "guide___with_cue",
    *(f"moves___MoveBook___{name}" for name in ("get", "add_each")),
    *(f"tally___{name}" for name in ("amount", "plus", "less", "total", "kinds")),
    *(f"CureState___{name}" for name in ("held", "at", "add", "role", "colours_in")),
    *(f"State___{name}" for name in ("emit", "seat", "pop", "reveal")),
    *(f"rng___{name}" for name in ("mix", "_rotate", "Rng___word", "Rng___below")),
    *("events___offer_events", "pawns___Pawn___holds", "outbreaks___protector", "hooks___role_of"),
    *("cubes___Cubes___with_count", "pawns___Powers___waives_card", "windows___interrupted"),
    "moves____line",
    "evaluator___closes",
)
_NAME = rf"CPyDef_(?:\w+___)?(?:{'|'.join(COPIED)})"
DEFINITION = re.compile(rf"^\w+ \*?({_NAME})\([^\n]*\) \{{\n.*?^\}}\n", re.MULTILINE | re.DOTALL)
CALL = re.compile(rf"(?<== ){_NAME}(?=\()")
INSTRUCTION = re.compile(r"(?<== )CPyDef_(?:\w+___)?bits___(lowest|count)(?=\()")
INCLUDE = re.compile(r"(?:^#include [^\n]*\n)+", re.MULTILINE)


def rewrite(modules: list[Path]) -> None:
    """Rewrite the modules' C files in place."""
    sources = {module: module.read_text("utf-8") for module in modules}
    definitions = {match[1]: match[0] for source in sources.values() for match in DEFINITION.finditer(source)}
    if gone := [name for name in COPIED if not any(found.endswith(name) for found in definitions)]:
        raise LookupError(f"COPIED, in scripts/inlining.py, lists functions that are gone: {', '.join(gone)}")
    fast_paths = FAST_PATHS.read_text("utf-8")
    for module, source in sources.items():
        copies: dict[str, str] = {}
        source = _call_copies(source, definitions, copies)
        includes = INCLUDE.search(source)
        assert includes is not None
        head, rest = source[: includes.end()], source[includes.end() :]
        code = INSTRUCTION.sub(r"fast_\1", "".join(copies.values()) + rest)
        module.write_text(f"{head}{fast_paths}{recycling.rewrite(code)}", "utf-8")


def _call_copies(source: str, definitions: dict[str, str], copies: dict[str, str]) -> str:
    """Adds what `source` calls to `copies`, each after those that it calls in turn."""
    for name in CALL.findall(source):
        if name not in copies:
            body = _call_copies(definitions[name], definitions, copies)
            copies[name] = f"static inline Py_ALWAYS_INLINE {body.replace(name, f'copy_{name}', 1)}"
    return CALL.sub(r"copy_\g<0>", source)
