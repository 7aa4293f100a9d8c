"""The set-up: roles, twelve infection dice, three events and a first player."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.domains import COUNT
from lazaretto.engine.facts import BY_LOT, FIRST_PLAYER
from lazaretto.engine.pieces import (
    NONE,
    Colour,
    EventId,
    Place,
)
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cure import random_draws, terms, turn
from lazaretto.games.cure.state import SET_UP, CureState
from lazaretto.games.cure.terms import (
    BAG,
    CDC,
    MOST_IN_REGION,
    place_shown,
)

FIRST_DICE: Final = 12
FACE_UP: Final = 3


def _has_room(state: CureState, place: Place, colour: Colour) -> bool:
    return place != CDC and state.at(place, colour) < MOST_IN_REGION


def _infect(state: CureState, rng: Rng) -> None:
    placed: i64 = 0
    while placed < FIRST_DICE:
        colour = random_draws.draw_die(state, rng)
        if not any(_has_room(state, place_shown(pips), colour) for pips in state.box.pips[colour]):
            continue
        region = CDC
        while not _has_room(state, region, colour):
            region = place_shown(random_draws.roll_pips(state, colour, rng))
        state.add(BAG, colour, -1)
        state.add(region, colour, 1)
        state.emit(terms.DIE_LANDED, colour, BAG, region)
        placed += 1


class SetUp(Step[CureState]):
    """Each part has its own chance, so that a seed deals the same table whatever the roles and options."""

    form: ClassVar = Form("dice-set-up", events=COUNT)

    def __init__(self, events: i64) -> None:
        self.events = events

    def run(self, state: CureState) -> None:
        roles = list(range(len(state.box.roles)))
        Rng(state.seed, SET_UP, 0).shuffle(roles)
        spare = [role for role in roles if role not in state.roles]
        state.roles = [spare.pop() if role == NONE else role for role in state.roles]
        _infect(state, Rng(state.seed, SET_UP, 1))
        events = [EventId(event) for event in range(self.events)]
        Rng(state.seed, SET_UP, 2).shuffle(events)
        state.events = events[:FACE_UP]
        state.event_deck = events[FACE_UP:]
        first = Rng(state.seed, SET_UP, 3).below(state.seats)
        state.emit(FIRST_PLAYER, first, BY_LOT)
        turn.start_turn(state, first)
