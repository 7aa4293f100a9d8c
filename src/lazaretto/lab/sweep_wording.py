"""What a sweep's table and its picture both say."""

from typing import Any

from lazaretto.engine.texts import names, text
from lazaretto.games import rules_for
from lazaretto.lab.sweep_plan import NONE
from lazaretto.lab.sweep_results import JOIN

Data = dict[str, Any]
_KINDS = {"roles": "role", "pairs": "role", "without": "event", "difficulty": "difficulty"}
_RANKED = ("roles", "pairs", "events", "without")


class SweepWording:
    def __init__(self, data: Data, lang: str) -> None:
        self.data, self.lang = data, lang
        self.sweep: str = data["sweep"]

    def title(self) -> str:
        settings = self.data["settings"]
        return self._say(
            "sweep-title",
            sweep=self.sweep,
            game=self._say(f"game-{settings['game']}"),
            players=settings["players"] or 0,
            difficulty=self._say(f"difficulty-{settings['difficulty'] or 'custom'}"),
            bot=self.data["rows"][0]["bot"],
            games=self.data["games"],
            seed=str(settings["seed"]),
        )

    def heading(self) -> str:
        house = self.sweep.replace(".", "-").replace("_", "-")
        if self.sweep.startswith("house."):
            return self._say(house)
        return self._say("sweep-setting", sweep=self.sweep)

    def name(self, value: str) -> str:
        if value == NONE:
            return self._say("sweep-none", sweep=self.sweep)
        option = rules_for(self.data["settings"]["game"]).options.get(self.sweep)
        kind = option.kind if option else _KINDS.get(self.sweep)
        messages = [f"{kind}-{part}" for part in value.split(JOIN)]
        return " + ".join(map(self._say, messages)) if all(one in names() for one in messages) else value

    def difference(self) -> str:
        """What the differences are from."""
        if self.data["reference"] is None:
            return self._say("sweep-from-average")
        return self._say("sweep-from-first")

    def rows(self, key: str = "rows") -> list[Data]:
        """The reference, and then the strongest first, where the values have no order of their own."""
        rows: list[Data] = self.data[key]
        if self.sweep not in _RANKED:
            return rows
        sign = 1 if self.sweep == "without" else -1
        return sorted(rows, key=lambda row: (row["value"] != self.data["reference"], sign * row["win_rate"]))

    def _say(self, message: str, **variables: Any) -> str:
        return text(message, self.lang, **variables)
