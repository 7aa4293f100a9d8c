"""Finds the line of a key in a TOML text, which the standard library's parser does not report."""

import re

from lazaretto.engine.validation import fold

_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#[^\n]*+'''
    r"""|[\[\]{}=,.\n]|[^\s\[\]{}=,."'#]++""",
    re.DOTALL,
)
Path = tuple[str | int, ...]


class _Scanner:
    """For a text that parses."""

    def __init__(self, source: str) -> None:
        self.tokens: list[tuple[str, int]] = []
        line = 1
        for token in _TOKEN.findall(source):
            if not token.startswith("#"):
                self.tokens.append((token, line))
            line += token.count("\n")
        self.tokens.reverse()
        self.lines: dict[Path, int] = {}

    def peek(self) -> str:
        return self.tokens[-1][0] if self.tokens else ""

    def skip(self, *tokens: str) -> int:
        skipped = 0
        while self.peek() in tokens:
            self.tokens.pop()
            skipped += 1
        return skipped

    def key(self, path: Path) -> Path:
        while self.peek() not in ("=", "]", ""):
            token, line = self.tokens.pop()
            if token != ".":
                path = (*path, fold(token))
                self.lines.setdefault(path, line)
        return path

    def value(self, path: Path) -> None:
        opening = self.peek()
        if opening not in ("[", "{"):
            while self.peek() not in (",", "]", "}", "\n", ""):
                self.tokens.pop()
            return
        self.tokens.pop()
        index = 0
        while self.skip("\n", ",") or self.peek() not in ("]", "}", ""):
            if self.peek() in ("]", "}"):
                break
            if opening == "{":
                self.pair(path)
            else:
                self.lines[(*path, index)] = self.tokens[-1][1]
                self.value((*path, index))
                index += 1
        self.tokens.pop()

    def pair(self, table: Path) -> None:
        path = self.key(table)
        self.skip("=")
        self.value(path)

    def scan(self) -> dict[Path, int]:
        table: Path = ()
        latest: dict[Path, int] = {}  # of each array of tables
        while self.skip("\n") or self.tokens:
            if self.peek() == "[":
                line, repeated = self.tokens[-1][1], self.skip("[") == 2
                *parents, name = self.key(())
                table = ()
                for part in parents:
                    table = (*table, part)
                    table = (*table, latest[table]) if table in latest else table
                table = (*table, name)
                if repeated:
                    latest[table] = latest.get(table, -1) + 1
                    self.lines.setdefault(table, line)
                    table = (*table, latest[table])
                self.lines[table] = line
                self.skip("]")
            elif self.tokens:
                self.pair(table)
        return self.lines


def line_of(source: str, field: str) -> int:
    """The line of a field such as `card[3].rules.A`, or of the nearest thing that holds it."""
    lines = _Scanner(source).scan()
    parts = re.findall(r"\[(\d+)\]|([^.\[\]]+)", field)
    path: Path = tuple(int(index) if index else fold(key) for index, key in parts)
    while path and path not in lines:
        path = path[:-1]
    return lines.get(path, 1)
