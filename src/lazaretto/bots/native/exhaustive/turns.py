"""Every way to play a turn of Pandemic or Iberia, with every seat's events, and those that reach a goal."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.exhaustive.draws import Unprovable, losing_cards
from lazaretto.engine.bits import adding, has
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE, Card
from lazaretto.games.cities.play import turn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import event_of, is_event
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.pandemic.state import PandemicState


class TurnGoal:
    """To win; or else to cure `colour`; or, with `survive`, to leave no draw that loses."""

    def __init__(self, colour: i64 = NONE, survive: bool = False) -> None:
        self.colour = colour
        self.survive = survive

    def met(self, state: CityState) -> bool:
        if state.outcome is not None:
            return state.outcome == "won"
        if self.survive:
            return isinstance(state.top(), turn.Actions) and losing_cards(state) is None
        return self.colour != NONE and has(state.cured, self.colour)


class Fork:
    """A position from which the goal can be reached, and each move that keeps it so. None, once it is met."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.onward: list[Fork] = []


_DEAD_END: Final = Fork()
_UNDER_WAY: Final = Fork()


class ExhaustiveSearch:
    """Raises Unprovable if any move shows a hidden card, or after `most` moves."""

    def __init__(self, goal: TurnGoal, most: i64, first_only: bool = False) -> None:
        self.goal = goal
        self.most = most
        self.first_only = first_only  # one way is enough
        self.tried: i64 = 0
        self._known: dict[tuple[object, ...], Fork] = {}

    def ways(self, state: CityState) -> Fork | None:
        fork = self._from(state)
        return None if fork is _DEAD_END else fork

    def _from(self, state: CityState) -> Fork:
        if state.outcome is not None:
            return Fork() if self.goal.met(state) else _DEAD_END
        moves = state.all_moves()
        if len(moves) == 1 and moves[0].action is turn.END and not self.goal.survive:
            return Fork() if self.goal.met(state) else _DEAD_END
        key = whole_key(state)
        fork = self._known.get(key)
        if fork is _UNDER_WAY:
            raise Unprovable
        if fork is None:
            self._known[key] = _UNDER_WAY
            fork = Fork() if self.goal.met(state) else self._explore(state, moves)
            self._known[key] = fork
        return fork

    def _explore(self, state: CityState, moves: list[Move]) -> Fork:
        fork = _DEAD_END
        after = state.copy()
        for move in moves:
            if move.action is turn.END:
                continue
            self.tried += 1
            after = state.copy_over(after)
            after.apply(move)
            if after.reveals != state.reveals or self.tried > self.most:
                raise Unprovable
            onward = self._from(after)
            if onward is not _DEAD_END:
                if fork is _DEAD_END:
                    fork = Fork()
                fork.moves.append(move)
                fork.onward.append(onward)
                if self.first_only:
                    break
        return fork


def whole_key(state: CityState) -> tuple[object, ...]:
    """All that moves can change within a turn, apart from the order of the player discards."""
    key: list[object] = [state.actions, state.used, state.waiting, state.cured, state.eradicated]
    key += [state.outbreaks, state.infection_discard, state.infection_deck.cards, state.player_deck.cards]
    # The discards follow from the hands, but for cards that leave the game.
    key += [len(state.player_discard), state.boxed, _discarded_events(state)]
    for pawn in state.pawns:
        key += [pawn.powers.role, pawn.city, pawn.hand, pawn.events, pawn.stored]
    for cubes in state.cubes:
        key += [cubes.one, cubes.two, cubes.three, cubes.four]
    key.extend(state.table_rules)
    step = state.stack
    while step is not None and step.below is not None:
        key.append(step.form)
        key.extend(step.numbers())
        step = step.below
    if isinstance(state, IberiaState):
        key += [state.hospitals, state.prevention, state.tokens.counts]
        key.extend(state.railways.tracks)
    else:
        assert isinstance(state, PandemicState)
        key.append(state.stations)
        key.extend(state.slots)
    return tuple(key)


def _discarded_events(state: CityState) -> i64:
    events: i64 = 0
    for card in state.player_discard:
        if is_event(Card(card)):
            events = adding(events, event_of(Card(card)))
    return events
