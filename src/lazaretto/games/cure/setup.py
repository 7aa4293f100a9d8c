"""The set-up: roles, twelve infection dice, three events and a first player.

Each part has its own use of the seed, which so deals the same table whatever the roles and options.
"""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.domains import COUNT
from lazaretto.engine.facts import BY_LOT, FIRST_PLAYER
from lazaretto.engine.options import events_chosen
from lazaretto.engine.pieces import NONE, Colour, EventId
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cure import random_draws, terms, turn
from lazaretto.games.cure.random_draws import DIE_DRAWN, INFECTION_DIE
from lazaretto.games.cure.state import SET_UP, CureState
from lazaretto.games.cure.terms import BAG, CDC, EVERY_COLOUR, MOST_IN_REGION, Pips, place_shown


class SetUpStep(Step[CureState]):
    """Only an asking game can be saved with one on its stack."""


def events_in_game(state: CureState) -> list[EventId]:
    return [EventId(event) for event in events_chosen(state.options, [one.id for one in state.box.events])]


def push(state: CureState, events: i64) -> None:
    state.push(LotForFirstPlayer())
    state.push(TurnFirstEvents(events))
    state.push(PlaceFirstDice())
    state.push(DealRoles())


class DealRoles(SetUpStep):
    form: ClassVar = Form("dice-draw-roles")

    def run(self, state: CureState) -> None:
        order = list(range(len(state.box.roles)))
        Rng(state.seed, SET_UP, 0).shuffle(order)
        spare = [role for role in order if role not in state.roles]
        roles = state.roles.copy()
        for seat in range(state.seats):
            if roles[seat] == NONE:
                roles[seat] = chance.draw_role(state, spare, seat)
        state.roles = roles


class PlaceFirstDice(SetUpStep):
    """A die is rolled again until it can stay where it lands, and only that last roll is asked for."""

    form: ClassVar = Form("dice-first-infections")

    def run(self, state: CureState) -> None:
        rng = Rng(state.seed, SET_UP, 1)
        for _ in range(state.box.first_dice):
            colour = _draw_die_with_room(state, rng)
            region = place_shown(_roll_into_room(state, colour, rng))
            state.add(BAG, colour, -1)
            state.add(region, colour, 1)
            state.emit(terms.DIE_LANDED, colour, BAG, region)


def _draw_die_with_room(state: CureState, rng: Rng) -> Colour:
    colour = random_draws.seeded_colour(state, rng)
    while not _can_land(state, colour):
        colour = random_draws.seeded_colour(state, rng)
    if not state.asks:
        return colour
    bag = [one for one in EVERY_COLOUR if _can_land(state, one) for _ in range(state.at(BAG, one))]
    return chance.outcome(state, DIE_DRAWN, colour, bag)


def _roll_into_room(state: CureState, colour: Colour, rng: Rng) -> Pips:
    pips = random_draws.seeded_pips(state, colour, rng)
    while not _has_room(state, colour, pips):
        pips = random_draws.seeded_pips(state, colour, rng)
    if not state.asks:
        return pips
    sides = [side for side in state.box.pips[colour] if _has_room(state, colour, side)]
    return chance.outcome(state, INFECTION_DIE, pips, sides, colour)


def _can_land(state: CureState, colour: Colour) -> bool:
    return any(_has_room(state, colour, pips) for pips in state.box.pips[colour])


def _has_room(state: CureState, colour: Colour, pips: Pips) -> bool:
    return place_shown(pips) != CDC and state.at(place_shown(pips), colour) < MOST_IN_REGION


class TurnFirstEvents(SetUpStep):
    form: ClassVar = Form("dice-first-events", events=COUNT)

    def __init__(self, events: i64) -> None:
        self.events = events

    def run(self, state: CureState) -> None:
        deck = events_in_game(state)[: self.events]
        Rng(state.seed, SET_UP, 2).shuffle(deck)
        state.event_deck = deck
        while state.event_deck and len(state.events) < state.box.face_up:
            random_draws.turn_event(state)
            state.events = [*state.events, state.event_deck[0]]
            state.event_deck = state.event_deck[1:]


class LotForFirstPlayer(SetUpStep):
    form: ClassVar = Form("dice-first-player")

    def run(self, state: CureState) -> None:
        first = chance.draw_first_player(state, Rng(state.seed, SET_UP, 3))
        state.emit(FIRST_PLAYER, first, BY_LOT)
        turn.start_turn(state, first)
