"""Bots play whole campaigns, and the games are summed up by month, objective and action."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lazaretto.bots import campaigning
from lazaretto.bots.native.loop import MOST_DECISIONS, Driver
from lazaretto.campaign import Playthrough, figures, library
from lazaretto.campaign.story import MONTHS, Story
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.rng import Rng
from lazaretto.games.legacy import disclosure
from lazaretto.games.legacy.rules import RULES
from lazaretto.games.legacy.state import LegacyState
from lazaretto.lab import bot_loader
from lazaretto.lab.results import WON, win_rate

Data = dict[str, Any]


@dataclass(frozen=True)
class CampaignPlan:
    """How the campaigns are played. Without `players`, they are for two, three and four in turn."""

    bot: str
    seed: int
    players: int | None = None
    source: str | None = None  # of a user's own story

    def story(self) -> Story:
        return library.newest() if self.source is None else library.own(self.source)

    def __call__(self, number: int) -> Data:
        start = time.process_time()
        rng = Rng(self.seed, number)
        playthrough = Playthrough.begin(self.story())
        players = self.players or RULES.players[number % len(RULES.players)]
        games = []
        while playthrough.stage != "over":
            if playthrough.stage == "reading" and playthrough.choices() == ["read"]:
                playthrough.choose("read")
            elif playthrough.stage != "ready":
                playthrough.choose(campaigning.choose(self.bot, playthrough.view(), rng))
            else:
                state = playthrough.start(players, seed=rng.seed() >> 12)
                actions = self.play(state, rng)
                playthrough.finish(state)
                line = playthrough.ledger.calendar[-1]
                objectives = {goal: goal in line.met for goal in line.offered}
                games.append(CampaignGameResult(line.month, players, line.outcome, objectives, actions))
        ledger = playthrough.ledger
        return {
            "games": games,
            "score": figures.figure(ledger, playthrough.story, "score"),
            "lost": figures.figure(ledger, playthrough.story, "lost-characters"),
            "chosen": [entry.chosen for entry in ledger.journal if entry.chosen],
            "opened": [(entry.kind, entry.number) for entry in ledger.journal],
            "cpu_seconds": time.process_time() - start,
        }

    def play(self, state: LegacyState, rng: Rng) -> dict[str, bool]:
        """Plays a game out, and says of each action that the campaign had added whether it was used."""
        state.facts = None
        players = [bot_loader.player(self.bot, rng.seed()) for _ in range(state.seats)]
        driver, turn = Driver(state), -1
        offered: set[str] = set()
        used: set[str] = set()
        while state.outcome is None:
            if turn != state.turns:
                turn = state.turns
                offered.update(disclosure.verbs(state))
            move = players[driver.seat].decide(state, driver.seat)
            if move is not None:
                used.add(move.action.verb)
            driver.take(move)
            if driver.decisions > MOST_DECISIONS:
                raise InvalidInput("bot", "game-endless", limit=MOST_DECISIONS)
        return {verb: verb in used for verb in sorted(offered)}


@dataclass(frozen=True)
class CampaignGameResult:
    month: int
    players: int
    outcome: str
    objectives: dict[str, bool]
    actions: dict[str, bool]


def summary(plan: CampaignPlan, years: list[Data]) -> Data:
    games: list[CampaignGameResult] = [game for year in years for game in year["games"]]
    opened = Counter(key for year in years for key in year["opened"])
    scores = sorted(year["score"] for year in years)
    story = plan.story()
    return {
        "story": {"id": story.id, "version": story.version},
        "bot": plan.bot,
        "seed": str(plan.seed),
        "campaigns": len(years),
        "reached_december": sum(year["games"][-1].month == len(MONTHS) for year in years),
        **_figures(games),
        "months": [
            {"month": number} | _figures([game for game in games if game.month == number])
            for number in range(1, len(MONTHS) + 1)
        ],
        "players": {
            str(players): _wins([game for game in games if game.players == players])
            for players in sorted({game.players for game in games})
        },
        "scores": {"lowest": scores[0], "median": scores[len(scores) // 2], "highest": scores[-1]}
        if scores
        else {},
        "lost_a_character": sum(year["lost"] > 0 for year in years),
        "characters_lost": sum(year["lost"] for year in years),
        "decisions": dict(Counter(option for year in years for option in year["chosen"])),
        "endings": {str(one.number): opened["ending", one.number] for one in story.all("ending")},
        "unreached": [f"{kind} {number}" for kind, number in story.items if not opened[kind, number]],
        "cpu_seconds": round(sum(year["cpu_seconds"] for year in years), 1),
    }


def _wins(games: list[CampaignGameResult]) -> Data:
    return win_rate(sum(game.outcome == WON for game in games), len(games))


def _figures(games: list[CampaignGameResult]) -> Data:
    return _wins(games) | {
        "outcomes": dict(Counter(game.outcome for game in games).most_common()),
        "objectives": _shares((game.objectives for game in games), "met"),
        "actions": _shares((game.actions for game in games), "used"),
    }


def _shares(games: Iterable[dict[str, bool]], key: str) -> Data:
    """For each name, the games that offered it and those in which it was so."""
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for game in games:
        offered.update(game.keys())
        taken.update(name for name, so in game.items() if so)
    return {
        name: {"games": count, key: taken[name], "rate": taken[name] / count}
        for name, count in offered.items()
    }
