"""A sweep's totals, and the differences between its values on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from lazaretto.lab.results import BotTotals, GameResult, Results
from lazaretto.lab.statistics import difference_interval

JOIN = "+"  # between the parts of one value, such as the roles of a pair
AVERAGED = ("roles", "pairs")  # No role is the usual one, so each is compared with the average of them all.


@dataclass(kw_only=True)
class SweepResults(Results):
    """There is a tally for each value. `both[a][b]` counts the deals won with value a and with value b."""

    sweep: str
    values: list[str]
    both: list[list[int]]
    outbreaks: list[int]
    cures: list[int]

    @classmethod
    def empty(cls, sweep: str, values: list[str], tallies: list[BotTotals]) -> "SweepResults":
        outbreaks, cures, *both = ([0] * len(values) for _ in range(len(values) + 2))
        return cls(tallies, sweep=sweep, values=values, both=both, outbreaks=outbreaks, cures=cures)

    def add(self, deal: list[GameResult]) -> None:
        winners = [place for place, played in enumerate(deal) if played.won]
        for place, played in enumerate(deal):
            self.tallies[place].add(played)
            self.outbreaks[place] += played.outbreaks
            self.cures[place] += played.cures
        for place in winners:
            for other in winners:
                self.both[place][other] += 1

    def to_data(self) -> dict[str, Any]:
        places = range(len(self.values))
        reference = places if self.sweep in AVERAGED else places[:1]
        data = {
            "sweep": self.sweep,
            "games": self.games,
            "reference": None if self.sweep in AVERAGED else self.values[0],
            "rows": [
                {"value": self.values[place], **self.tallies[place].to_data()}
                | {"outbreaks": self.outbreaks[place], "cures": self.cures[place]}
                | self._compared([place], reference)
                for place in places
            ],
        }
        pairs = [value.split(JOIN) for value in self.values]
        roles = list(dict.fromkeys(role for pair in pairs for role in pair))
        # An average over some partners only would not be fair to compare.
        if self.sweep == "pairs" and sorted(map(sorted, pairs)) == sorted(
            map(sorted, combinations(roles, 2))
        ):
            data["roles"] = [
                {"value": role} | self._averaged([place for place in places if role in pairs[place]], places)
                for role in roles
            ]
        return data

    def _averaged(self, places: Sequence[int], reference: Sequence[int]) -> dict[str, Any]:
        """A deal counts once, however many of these values played it."""
        won, squares = self._won(places), self._won_by_both(places, places)
        # The interval is for figures from -1 to 1, so a deal's share of wins is stretched to that and back.
        ends = difference_interval(2 * won - self.games, 4 * (squares - won) + self.games, self.games)
        rate = {"win_rate": won / max(self.games, 1), "interval": [(end + 1) / 2 for end in ends]}
        return rate | self._compared(places, reference)

    def _compared(self, places: Sequence[int], reference: Sequence[int]) -> dict[str, Any]:
        """Deal by deal, the share of wins of these values less that of the reference."""
        if list(places) == list(reference):
            return {"difference": 0.0, "difference_interval": [0.0, 0.0]}
        total = self._won(places) - self._won(reference)
        squares = self._won_by_both(places, places) + self._won_by_both(reference, reference)
        squares -= 2 * self._won_by_both(places, reference)
        return {
            "difference": total / max(self.games, 1),
            "difference_interval": list(difference_interval(total, squares, self.games)),
        }

    def _won(self, places: Sequence[int]) -> float:
        return sum(self.both[place][place] for place in places) / len(places)

    def _won_by_both(self, some: Sequence[int], others: Sequence[int]) -> float:
        return sum(self.both[one][other] for one in some for other in others) / (len(some) * len(others))
