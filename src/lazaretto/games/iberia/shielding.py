"""How purification tokens stop cubes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from lazaretto.engine.bits import lowest, members, only
from lazaretto.engine.domains import TAG
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.terms import CITIES, CITY, COLOUR, FROM_OUTBREAK
from lazaretto.games.iberia.terms import REGION, TOKEN_SPENT

if TYPE_CHECKING:
    from lazaretto.games.iberia.state import IberiaState


def shields(state: IberiaState, city: i64) -> i64:
    """The regions beside a city that hold a token."""
    return state.land.regions_at(city) & state.tokens.regions


def absorbed(state: IberiaState, city: i64, colour: i64) -> bool:
    """Whether a token stops a cube; if so, one is about to be spent."""
    if not shields(state, city):
        return False
    state.push(TOKEN_REGION, state.turn, city, colour)
    return True


class TokenRegion(Pick["IberiaState"]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(shields(state, frame.a))

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.tokens = state.tokens.with_count(option, state.tokens.at(option) - 1)
        state.emit(TOKEN_SPENT, option, frame.a, frame.b)


class ServeOrder(Pick["IberiaState"]):
    """An outbreak's cubes. The player orders the cities that share tokens; the rest go alphabetically."""

    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        competing: i64 = 0
        regions = state.tokens.regions
        while regions:
            rivals = state.land.cities_around(lowest(regions)) & frame.a & ~state.chain
            regions &= regions - 1
            if rivals & (rivals - 1):
                for city in members(rivals):
                    if outbreaks.protector(state, city, frame.b) is not None:
                        rivals &= ~only(city)
                if rivals & (rivals - 1):
                    competing |= rivals
        return members(competing)

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.push(self, frame.seat, frame.a & ~only(option), frame.b, frame.c)
        state.infect(option, frame.b, _source(frame))

    def stopped(self, state: IberiaState, frame: Frame) -> None:
        state.push(outbreaks.SPREAD, NONE, frame.a, frame.b, _source(frame))


def _source(frame: Frame) -> i64:
    return FROM_OUTBREAK if frame.c == NONE else frame.c


TOKEN_REGION: Final = TokenRegion("token-region", REGION, {"city": CITY, "colour": COLOUR})
SERVE_ORDER: Final = ServeOrder("serve-order", CITY, {"cities": CITIES, "colour": COLOUR, "source": TAG})
