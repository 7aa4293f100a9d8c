"""Legacy's choices that need no search: the set-up, scars, and the order of the last outbreaks."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.pruning import harm, lowest_first
from lazaretto.engine.bits import count, members
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.state import SETTING_UP
from lazaretto.games.legacy import events, outbreaks, setup
from lazaretto.games.legacy.geography import steps_to
from lazaretto.games.legacy.scars import SCARS, scars_among
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.pandemic.events import FORECAST_ORDER, GRANT_CITY, RESILIENT_CARD

# The best first
_EVENTS: Final = [
    *("one-quiet-night", "borrowed-time", "airlift", "government-grant"),
    *("remote-treatment", "resilient-population", "forecast", "flexible-aid"),
]
_SCARS: Final = [
    *("intimidated", "haunted", "germophobic", "regretful"),
    *("obsessed", "insomniac", "demoralized", "overcautious"),
]
_STRONG: Final = ["medic", "researcher", "scientist", "generalist"]


def cube_cost(state: LegacyTable, cube: i64) -> i64:
    """Lowest for the cube that is best removed."""
    city, colour = cube // 4, cube % 4
    cubes = state.cubes[colour]
    last = 20 if cubes.total == 1 and (state.cured >> colour) & 1 else 0
    return -8 * cubes.at(city) - count(state.board.links(city) & cubes.three) - state.panic.at(city) - last


def _character_cost(state: LegacyTable, role: i64) -> i64:
    """The first infections stand in for a whim, so that every character gets a game."""
    cost: i64 = (sum(state.infection_discard) * (role + 3) + role * role) % 7
    for character in state.bench:
        if character.role is state.box.roles[role]:
            scars = len(scars_among(character.modifiers))
            cost += (
                2 * scars - (len(character.modifiers) - scars) - (3 if character.role.id in _STRONG else 0)
            )
    return cost


def _cost(state: LegacyTable, answer: i64) -> i64:
    step = state.top().step
    if answer == NONE:
        return 999
    if step is setup.FUND_EVENT:
        return _EVENTS.index(state.box.events[answer].id)
    if step is setup.CHOOSE_CHARACTER:
        return _character_cost(state, answer)
    if step is setup.START_CITY:
        return sum([state.board.distance(answer, city) for city in members(state.full())])
    if step is outbreaks.CHOOSE_SCAR:
        return _SCARS.index(SCARS[answer].kind)
    if step is outbreaks.NEXT_OUTBREAK:
        return state.panic.at(answer) + 9 * len([pawn for pawn in state.pawns if pawn.city == answer])
    if step is GRANT_CITY:
        return -2 * steps_to(answer, state.stations, 4) - count(state.board.links(answer))
    if step is FORECAST_ORDER:
        return harm(state, answer)
    if step is RESILIENT_CARD:
        return -harm(state, answer)
    return cube_cost(state, answer) if step is events.TREATMENT_CUBE else 0


def by_rote(state: LegacyTable, moves: list[Move]) -> Move | None:
    step = state.top().step
    if (
        state.phase != SETTING_UP
        and step is not outbreaks.CHOOSE_SCAR
        and step is not outbreaks.NEXT_OUTBREAK
    ):
        return None
    return lowest_first(moves, [_cost(state, move.a) for move in moves], 1)[0]
