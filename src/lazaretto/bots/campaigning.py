"""The bots' choices between the games of a campaign, and games from every month for them to train on."""

from collections.abc import Mapping
from typing import Any

from lazaretto.campaign import deck, year
from lazaretto.campaign.ledger import Played, Seat
from lazaretto.campaign.progress import Progress
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cities.terms import COLOUR_IDS
from lazaretto.games.legacy.geography import BOARD

_UPGRADES = {"local-connections": 8, "pilot": 7, "archive-access": 5, "forecaster": 5, "grizzled": 4}


def choose(bot: str, view: Mapping[str, Any], chance: Rng) -> str:
    """The next choice of a campaign that waits for one, from its view. `random` takes any upgrade."""
    choices: list[str] = view["choices"]
    if view["stage"] == "naming":
        return choices[0]
    if bot != "random" and view["stage"] == "upgrades":
        merits = [_merit(choice, view) for choice in choices]
        choices = [choice for choice, merit in zip(choices, merits, strict=True) if merit == max(merits)]
    return choices[chance.below(len(choices))]


def _merit(choice: str, view: Mapping[str, Any]) -> float:
    match choice.split():
        case ["mutation", colour]:
            return float(20 + view["diseases"][colour]["mutations"] % 3)  # the third saves a card
        case ["upgrade", role, upgrade]:
            scars = next(len(one["scars"]) for one in view["characters"] if one["role"] == role)
            return _UPGRADES.get(upgrade, 2) + (2 * scars if upgrade == "grizzled" else -scars / 2)
        case ["station", city]:
            here = BOARD.ids.index(city)
            others = [BOARD.distance(here, BOARD.ids.index(one)) for one in view["starting_stations"]]
            return float(3 * min([*others, 5]) - 3 - view["panic"].get(city, 0))
        case ["event", event, _]:
            return 4.5 if event == "experimental-program" else 3
    return 0  # covering an upgrade


def practice_game(number: int, seed: int) -> State:
    """A game of our story, after months whose results are made up. They go through every month and table."""
    chance = Rng(seed)
    progress = Progress.begin()
    ledger = progress.ledger
    players = 2 + number // 12 % 3
    while ledger.month <= number % 12 or progress.stage != "ready":
        ledger.seen = len(ledger.journal)
        if progress.stage == "upgrades" and not progress.choices():
            year.turn_page(ledger, progress.story)
        elif ledger.phase == "closing":
            progress.choose(choose("quick", progress.view(), chance))
        elif ledger.month <= number % 12:
            _pretend(progress, players, chance)
    state = progress.start(players, seed=seed)
    state.facts = None
    return state


def _pretend(progress: Progress, players: int, chance: Rng) -> None:
    ledger = progress.ledger
    deck.read_while(ledger, progress.story, lambda stop: stop.mid_game)
    roles = list(ledger.characters)
    won = chance.below(10) < 6
    game = Played(ledger.month, ledger.attempt, ledger.funding, "won" if won else "lost-cards")
    game.players = [Seat("", roles.pop(chance.below(len(roles)))) for _ in range(players)]
    game.stations = [BOARD.ids[chance.below(BOARD.size)]]
    game.eradicated = [COLOUR_IDS[chance.below(4)]] if chance.below(3) == 0 else []
    panic = dict(ledger.panic)
    for _ in range(2 + chance.below(4)):
        city = BOARD.ids[chance.below(BOARD.size)]
        panic[city] = min(5, panic.get(city, 0) + 1)
    deck.set_panic(ledger, panic)
    year.close_game(ledger, progress.story, game)
