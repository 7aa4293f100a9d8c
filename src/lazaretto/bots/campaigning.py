"""The bots' choices between the games of a campaign, and games from every month for them to train on."""

from collections.abc import Mapping
from typing import Any

from lazaretto.campaign import deck, year
from lazaretto.campaign.ledger import CalendarEntry, Participant
from lazaretto.campaign.playthrough import Playthrough
from lazaretto.campaign.story import Story
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.legacy.box import BOX
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.panic import FALLEN

_UPGRADES = {"local-connections": 8, "pilot": 7, "archive-access": 5, "forecaster": 5, "grizzled": 4}


def choose(bot: str, view: Mapping[str, Any], rng: Rng) -> str:
    """The next choice of a campaign that waits for one, from its view. `random` takes any upgrade."""
    choices: list[str] = view["choices"]
    if view["stage"] == "naming" or len(choices) == 1:
        return choices[0]
    if view["stage"] == "reading":
        options = view["unread"][0]["options"]
        harms = [0 if bot == "random" else sum(map(_harm, option["changes"])) for option in options]
        choices = [choice for choice, harm in zip(choices, harms, strict=False) if harm == min(harms)]
    if bot != "random" and view["stage"] == "upgrades":
        merits = [_merit(choice, view) for choice in choices]
        choices = [choice for choice, merit in zip(choices, merits, strict=True) if merit == max(merits)]
    return choices[rng.below(len(choices))]


def _harm(change: Mapping[str, Any]) -> int:
    """What cannot be made good. Short of that, a decision has no right answer, and goes by lot."""
    falls = change["kind"] == "panic" and change["level"] == FALLEN
    return 3 if change["kind"] == "lost" else 1 if falls or change["kind"] == "ruin" else 0


def _merit(choice: str, view: Mapping[str, Any]) -> float:
    match choice.split():
        case ["mutation", colour]:
            return float(20 + view["diseases"][colour]["mutations"] % 3)  # the third saves a card
        case ["upgrade", role, upgrade]:
            scars = next(len(one["scars"]) for one in view["characters"] if one["role"] == role)
            return _UPGRADES.get(upgrade, 2) + (2 * scars if upgrade == "grizzled" else -scars / 2)
        case ["station", city]:
            here = BOARD.city(city)
            others = [BOARD.distance(here, BOARD.city(one)) for one in view["starting_stations"]]
            return float(3 * min([*others, 5]) - 3 - view["panic"].get(city, 0))
        case ["event", event, _]:
            return 4.5 if event == "experimental-program" else 3
    return 0  # covering an upgrade


def practice_game(number: int, seed: int, story: Story | None = None) -> State:
    """A game of our story, after months whose results are made up. They go through every month and table."""
    rng = Rng(seed)
    playthrough = Playthrough.begin(story)
    ledger = playthrough.ledger
    players = 2 + number // 12 % 3
    while ledger.month <= number % 12 or playthrough.stage != "ready":
        if playthrough.stage == "reading":
            options = deck.awaited_options(ledger, playthrough.story)
            deck.read_next(ledger, playthrough.story, options[rng.below(len(options))] if options else None)
        elif playthrough.stage == "upgrades" and not playthrough.choices():
            year.advance_calendar(ledger, playthrough.story)
        elif ledger.phase == "closing":
            playthrough.choose(choose("quick", playthrough.view(), rng))
        elif ledger.month <= number % 12:
            _make_up_result(playthrough, players, rng)
    state = playthrough.start(players, seed=seed)
    state.facts = None
    return state


def practice_setup(number: int, seed: int, story: Story | None = None) -> dict[str, Any]:
    """What deals that game again from its seed, with no need of the story."""
    state = practice_game(number, seed, story)
    return {"players": state.seats, "difficulty": state.difficulty, "options": state.options}


def _make_up_result(playthrough: Playthrough, players: int, rng: Rng) -> None:
    ledger = playthrough.ledger
    deck.read_while(ledger, playthrough.story, lambda stop: stop.mid_game)
    roles = [role for role, one in ledger.characters.items() if not one.lost]
    won = rng.below(10) < 6
    game = CalendarEntry(ledger.month, ledger.attempt, ledger.funding, "won" if won else "lost-cards")
    game.players = [Participant("", roles.pop(rng.below(len(roles)))) for _ in range(players)]
    game.stations = [BOARD.ids[rng.below(BOARD.size)]]
    game.eradicated = [BOX.colour_ids[rng.below(len(BOX.colours))]] if rng.below(3) == 0 else []
    panic = dict(ledger.panic)
    for _ in range(2 + rng.below(4)):
        city = BOARD.ids[rng.below(BOARD.size)]
        panic[city] = min(5, panic.get(city, 0) + 1)
    deck.set_panic(ledger, panic)
    year.close_game(ledger, playthrough.story, game)
