"""Legacy's choices that need no search: the set-up, scars, and the order of the last outbreaks."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.pruning import harm, lowest_first
from lazaretto.engine.bits import count, has, members
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE
from lazaretto.games.cities.play.common_events import TreatmentCube
from lazaretto.games.cities.state import SETTING_UP
from lazaretto.games.cities.terms import Cube, city_of, colour_of
from lazaretto.games.legacy import outbreaks, setup
from lazaretto.games.legacy.geography import steps_to
from lazaretto.games.legacy.scars import SCARS, scars_among
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.pandemic.events import ForecastOrder, GrantCity, ResilientCard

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


def cube_cost(state: LegacyTable, cube: Cube) -> i64:
    """Lowest for the cube that is best removed."""
    city, colour = city_of(cube), colour_of(cube)
    cubes = state.cubes[colour]
    last = 20 if cubes.total == 1 and has(state.cured, colour) else 0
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


def _cost(state: LegacyTable, move: Move) -> i64:
    step, city = state.top(), move.city
    if move.action is DONE:
        return 999
    if isinstance(step, setup.FundEvent):
        return _EVENTS.index(state.box.events[move.event].id)
    if isinstance(step, setup.ChooseCharacter):
        return _character_cost(state, move.option)
    if isinstance(step, setup.StartCity):
        return sum([state.board.distance(city, full) for full in members(state.full())])
    if isinstance(step, outbreaks.ChooseScar):
        return _SCARS.index(SCARS[move.option].kind)
    if isinstance(step, outbreaks.NextOutbreak):
        return state.panic.at(city) + 9 * len([pawn for pawn in state.pawns if pawn.city == city])
    if isinstance(step, GrantCity):
        return -2 * steps_to(city, state.stations, 4) - count(state.board.links(city))
    if isinstance(step, ForecastOrder):
        return harm(state, city)
    if isinstance(step, ResilientCard):
        return -harm(state, city)
    return cube_cost(state, Cube(move.option)) if isinstance(step, TreatmentCube) else 0


def fixed_choice(state: LegacyTable, moves: list[Move]) -> Move | None:
    step = state.top()
    if (
        state.phase != SETTING_UP
        and not isinstance(step, outbreaks.ChooseScar)
        and not isinstance(step, outbreaks.NextOutbreak)
    ):
        return None
    return lowest_first(moves, [_cost(state, move) for move in moves], 1)[0]
