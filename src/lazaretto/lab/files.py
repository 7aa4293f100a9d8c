"""The files that a run writes as it goes: a table of its games, and the progress that lets it resume."""

import contextlib
import csv
import json
import os
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import read_path_as
from lazaretto.lab.fingerprints import fingerprint
from lazaretto.lab.plan import RunPlan
from lazaretto.lab.results import BotTotals, GameResult, Results
from lazaretto.lab.sweep_results import SweepResults

KIND = "lazaretto-simulation"
FORMAT = 1


class CsvWriter:
    """A CSV file with a row for each game."""

    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.writer = csv.writer(file)

    def add(self, plan: RunPlan, number: int, deal: list[GameResult]) -> None:
        self.writer.writerows(plan.rows(number, deal))

    def size(self) -> int:
        self.file.flush()
        return os.fstat(self.file.fileno()).st_size


@contextlib.contextmanager
def open_csv(path: Path, keep: int, columns: tuple[str, ...]) -> Iterator[CsvWriter]:
    """Start the table, or go on after its first `keep` bytes: later rows will be played again."""
    if keep:
        if not path.is_file() or path.stat().st_size < keep:
            raise InvalidInput("csv", "resume-table")
        os.truncate(path, keep)
    with path.open("a" if keep else "w", encoding="utf-8", newline="") as file:
        table = CsvWriter(file)
        if not keep:
            table.writer.writerow(columns)
        yield table


class Checkpoint:
    """A small JSON file with a run's settings and its totals so far."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings: dict[str, Any] = {}
        self.results: Results | None = None
        self.table_size = 0
        self.fingerprints: dict[str, str] = {}  # by bot. The first release wrote none.
        if path.exists():
            self._read(read_path_as(path, "progress"))

    def _read(self, data: Any) -> None:
        try:
            if (data["kind"], data["format"]) != (KIND, FORMAT):
                raise ValueError
            tallies = [BotTotals(**tally) for tally in data["results"]["tallies"]]
            kind = SweepResults if "sweep" in data["results"] else Results
            self.results = kind(**{**data["results"], "tallies": tallies})
            self.results.to_data()  # Fails on totals that are not numbers.
            self.settings, self.table_size = dict(data["settings"]), int(data["table_size"])
            self.fingerprints = dict(data.get("fingerprints", {}))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise InvalidInput("resume", "resume-file", file=str(self.path)) from None

    def check(self, plan: RunPlan) -> None:
        """Refuse to add this plan's games to the totals of another."""
        settings = plan.settings()
        for name in ("sweep", "start", *settings):
            if self.results and self.settings.get(name) != settings.get(name):
                raise InvalidInput("resume", "resume-settings", file=str(self.path), setting=name)

    def check_bots(self, plan: RunPlan) -> list[str]:
        """Refuse to add games by a bot that has changed. Returns the bots of which the file cannot tell."""
        now = {bot: fingerprint(bot, plan.game) for bot in plan.bots}
        earlier = self.fingerprints if self.results and self.results.games else now
        for bot, mark in now.items():
            if earlier.get(bot, mark) != mark:
                raise InvalidInput("resume", "resume-bot", file=str(self.path), bot=bot)
        self.fingerprints = now
        return [bot for bot in now if bot not in earlier and bot != "random"]

    def save(self, plan: RunPlan, results: Results, table_size: int) -> None:
        data = {"kind": KIND, "format": FORMAT, "settings": plan.settings(), "table_size": table_size}
        data["fingerprints"] = self.fingerprints
        partial = self.path.with_name(f"{self.path.name}.partial")
        partial.write_text(json.dumps({**data, "results": asdict(results)}), "utf-8")
        partial.replace(self.path)
