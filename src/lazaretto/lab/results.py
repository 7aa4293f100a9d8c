"""The totals of a run. They take the same memory however many games are played."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lazaretto.lab.statistics import mcnemar, paired_interval, wilson

WON = "won"
CURVE_GROWTH = 1.05


class GameResult(NamedTuple):
    """One finished game."""

    outcome: str
    roles: list[str]
    turns: int
    decisions: int
    cpu_seconds: float
    outbreaks: int = 0
    cures: int = 0

    @property
    def won(self) -> bool:
        return self.outcome == WON


@dataclass
class BotTotals:
    """One bot's totals."""

    bot: str
    games: int = 0
    wins: int = 0
    turns: int = 0
    decisions: int = 0
    cpu_seconds: float = 0.0
    outcomes: dict[str, int] = field(default_factory=dict)
    role_games: dict[str, int] = field(default_factory=dict)
    role_wins: dict[str, int] = field(default_factory=dict)
    curve: list[tuple[int, int]] = field(default_factory=list)  # Games and wins, ever more thinly sampled.

    def add(self, played: GameResult) -> None:
        won = played.outcome == WON
        self.games += 1
        self.wins += won
        self.turns += played.turns
        self.decisions += played.decisions
        self.cpu_seconds += played.cpu_seconds
        self.outcomes[played.outcome] = self.outcomes.get(played.outcome, 0) + 1
        for role in set(played.roles):
            self.role_games[role] = self.role_games.get(role, 0) + 1
            self.role_wins[role] = self.role_wins.get(role, 0) + won
        if not self.curve or self.games >= self.curve[-1][0] * CURVE_GROWTH:
            self.curve.append((self.games, self.wins))

    def to_data(self) -> dict[str, Any]:
        return {
            "bot": self.bot,
            **win_rate(self.wins, self.games),
            "outcomes": dict(sorted(self.outcomes.items(), key=lambda item: (item[0] != WON, item[0]))),
            "roles": {role: win_rate(self.role_wins[role], n) for role, n in sorted(self.role_games.items())},
            "turns": self.turns,
            "decisions": self.decisions,
            "cpu_seconds": self.cpu_seconds,
        }


@dataclass
class Results:
    """The totals of one bot, or of two that played the same deals."""

    tallies: list[BotTotals]
    only_first: int = 0
    only_second: int = 0

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def add(self, deal: list[GameResult]) -> None:
        self.tallies[0].add(deal[0])
        if len(deal) > 1:
            first, second = deal
            self.tallies[1].add(second)
            self.only_first += first.won and not second.won
            self.only_second += second.won and not first.won

    def to_data(self) -> dict[str, Any]:
        data = self.tallies[0].to_data()
        if len(self.tallies) > 1:
            data["versus"] = self.tallies[1].to_data()
            data["comparison"] = {
                "difference": (self.only_first - self.only_second) / max(self.games, 1),
                "interval": list(paired_interval(self.only_first, self.only_second, self.games)),
                "only_bot_won": self.only_first,
                "only_versus_won": self.only_second,
                "p_value": mcnemar(self.only_first, self.only_second),
            }
        return data


def win_rate(wins: int, games: int) -> dict[str, Any]:
    return {
        "games": games,
        "wins": wins,
        "win_rate": wins / max(games, 1),
        "interval": list(wilson(wins, games)),
    }
