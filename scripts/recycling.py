"""Make mypyc's classes reuse their freed instances, through the functions of recycling.h."""

import re
from pathlib import Path

HEADER = Path(__file__).with_name("recycling.h")
# Only in their plainest form: a class with a built-in base or its own free list is left alone.
FREEING = re.compile(
    r"^    CPy_TRASHCAN_BEGIN\(self, (\w+)_dealloc\)\n"
    r"    (CPyDef_\w+_clear)\(\(PyObject \*\)self\);\n"
    r"    Py_TYPE\(self\)->tp_free\(\(PyObject \*\)self\);\n",
    re.MULTILINE,
)


def rewrite(source: str) -> str:
    """One C file's code after its includes, with the header before it."""
    spares = []
    for freeing in FREEING.finditer(source):
        name, clear = freeing.groups()
        making = re.compile(rf"type->tp_alloc\(type, 0\)(?=;\n.*\n.*\n    self->vtable = {name}_vtable;)")
        source, found = making.subn(f"recycled_instance(&{name}_spares, type)", source)
        if found:
            spares.append(f"static Spares {name}_spares;\n")
            call = f"recycle(&{name}_spares, (PyObject *)self, (destructor){name}_dealloc, {clear})"
            source = source.replace(freeing[0], f"    if ({call}) return;\n{freeing[0]}")
    return HEADER.read_text("utf-8") + "".join(spares) + source
