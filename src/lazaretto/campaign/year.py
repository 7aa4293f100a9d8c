"""The calendar: what follows a game, and what opens a month."""

import copy
import dataclasses
import datetime
from collections.abc import Iterator
from typing import Any

from lazaretto.campaign import aftermath, deck, figures
from lazaretto.campaign.ledger import CalendarEntry, Fate, Ledger, LeftBehind, Participant
from lazaretto.campaign.story import MONTHS, Stop, Story
from lazaretto.engine.domains import COUNT
from lazaretto.games.cities.terms import CITIES
from lazaretto.games.cities.traits import NO_ROLE
from lazaretto.games.legacy import keys
from lazaretto.games.legacy.next_game import funding_after
from lazaretto.games.legacy.rules import CONCEDED
from lazaretto.games.legacy.state import LegacyState

UPGRADES_A_GAME = 2


def open_year(ledger: Ledger, story: Story) -> None:
    deck.read_on(ledger, story)


def interludes(ledger: Ledger, story: Story) -> Iterator[tuple[Stop, Ledger]]:
    """Each STOP that the next game could pass, with the ledger after it."""
    for _ in range(keys.MOST_INTERLUDES):
        stop = deck.next_stop(ledger, story)
        if not stop or not stop.mid_game:
            return
        ledger = copy.deepcopy(ledger)
        deck.read_on(ledger, story)
        yield stop, ledger


def sealed(ledger: Ledger, story: Story) -> list[dict[str, Any]]:
    """The interludes as a game carries them. A piece that no card touches stays as the game has it."""
    return [
        {"trigger": stop.on, "count": stop.count}
        | after.rules_in_play()
        | {
            "pieces": {
                name: value for name, value in after.pieces.items() if value != ledger.pieces.get(name)
            }
        }
        for stop, after in interludes(ledger, story)
    ]


def record_game(ledger: Ledger, story: Story, state: LegacyState, read: int) -> None:
    """Carries a game's marks into the ledger. Of what it opened, the first `read` items have been read."""
    table = state.position()
    roles = _roles_played(state)
    game = CalendarEntry(
        ledger.month,
        ledger.attempt,
        ledger.funding,
        state.outcome or CONCEDED,
        datetime.date.today().isoformat(),
        [
            Participant(name, role)
            for name, role in zip(ledger.people, roles, strict=True)
            if role != NO_ROLE.id
        ],
        [objective["goal"] for objective in table["objectives"]],
        [objective["goal"] for objective in table["objectives"] if objective["met"]],
        [player["role"] for player in table["lost"]],
        table["stations"],
        table["eradicated"],
        {piece.id: piece.get(state) for piece in keys.pieces_of(state.modules) if piece.domain is COUNT},
    )
    # Before the game's marks, as when these cards were sealed into it.
    for _ in range(state.resumed):
        deck.read_on(ledger, story)
    ledger.seen = min(ledger.seen + read, len(ledger.journal))
    deck.read_while(ledger, story, lambda stop: stop.mid_game)
    before = copy.deepcopy(dataclasses.replace(ledger, calendar=[], journal=[]))
    _record_marks(ledger, state, table)
    game.left = aftermath.between(before, ledger)
    close_game(ledger, story, game)


def record_bare_loss(ledger: Ledger, story: Story) -> None:
    game = CalendarEntry(
        ledger.month, ledger.attempt, ledger.funding, CONCEDED, datetime.date.today().isoformat()
    )
    game.offered = [objective.goal for objective in ledger.on_offer()]
    deck.read_while(ledger, story, lambda stop: stop.mid_game)
    game.left = LeftBehind(aftermath.map_of(ledger))
    close_game(ledger, story, game)


def _roles_played(state: LegacyState) -> list[str]:
    fallen = {one.seat: one.role.id for one in state.lost}
    return [fallen.get(pawn.seat, pawn.powers.role.id) for pawn in state.pawns]


def _record_marks(ledger: Ledger, state: LegacyState, table: dict[str, Any]) -> None:
    for player in [*table["players"], *table["lost"]]:
        if character := ledger.characters.get(player["role"]):
            character.scars, character.upgrades = player["scars"], player["upgrades"]
    for player in table["lost"]:
        lost = ledger.characters[player["role"]]
        lost.lost, lost.fate = True, Fate(ledger.month, **table["fates"].get(player["role"], {}))
    # A station that riots stays ruined, though the city may have calmed since.
    ruined = [city for city in ledger.starting_stations if city not in table["starting_stations"]]
    ledger.ruined_stations += ruined
    ledger.starting_stations = table["starting_stations"]
    deck.set_panic(ledger, table["panic"])
    for piece in keys.pieces_of([module for module in state.modules if module.id in ledger.modules()]):
        if piece.lasting and piece.domain is CITIES:
            ledger.pieces[piece.id] = table["pieces"][piece.id]


def close_game(ledger: Ledger, story: Story, game: CalendarEntry) -> None:
    ledger.calendar.append(game)
    ledger.phase, ledger.deal, ledger.people = "closing", "", []
    ledger.funding = funding_after(ledger.funding, game.won)
    if game.left:
        game.left.funding = ledger.funding
    ledger.objectives = [
        objective
        for objective in ledger.objectives
        if not (objective.until == "met" and objective.goal in game.met)
        and not (game.ends_month and isinstance(objective.until, int) and objective.until <= game.month)
    ]
    if game.ends_month:
        ledger.bonus = []
        deck.read_while(ledger, story, lambda stop: stop.on != "month")
    elif deck.next_stop(ledger, story) == Stop("game-end"):
        deck.read_on(ledger, story)
    if game.ends_month and game.month == len(MONTHS):
        return
    ledger.upgrades_left = UPGRADES_A_GAME
    for item in story.items.values():
        if item.opens_when and figures.hold(ledger, story, item.opens_when):
            deck.open_item(ledger, story, item)


def advance_calendar(ledger: Ledger, story: Story) -> None:
    """After the upgrades: the second attempt, the next month, or the ending."""
    ledger.phase, ledger.upgrades_left = "ready", 0
    if not ledger.calendar[-1].ends_month:
        ledger.attempt = 2
    elif ledger.month < len(MONTHS):
        ledger.month, ledger.attempt = ledger.month + 1, 1
        deck.read_while(ledger, story, lambda stop: stop.on == "month" and stop.count <= ledger.month)
    else:
        ledger.phase = "over"
        ending = next(one for one in story.all("ending") if figures.hold(ledger, story, one.conditions))
        deck.open_item(ledger, story, ending)
