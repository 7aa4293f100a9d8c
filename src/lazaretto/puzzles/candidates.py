"""Turns of bots' games, trimmed into what may be puzzles. Nothing here is taken as proof."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lazaretto.bots import registry
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.exhaustive.draws import Unprovable, draw_is_harmless, losing_cards
from lazaretto.bots.native.exhaustive.turns import ExhaustiveSearch, TurnGoal
from lazaretto.bots.native.lookahead import Effort
from lazaretto.bots.native.loop import Driver
from lazaretto.bots.native.planner import Planner
from lazaretto.engine.bits import has
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE, Card
from lazaretto.games.cities.components.pawns import event_cards
from lazaretto.games.cities.play.turn import full_turn
from lazaretto.games.cities.state import CityState
from lazaretto.puzzles import solutions
from lazaretto.puzzles.collection import PuzzleAim
from lazaretto.puzzles.threats import threatened

_FEWEST_ACTIONS = 2
_MOST_THREATENED = 6  # cities: a player must be able to think through every draw
_MOST_OUTBREAKS_LEFT = 3
_MOST_MOVES = 100_000  # in looking for a defence
_HASTY = Effort(40)  # a narrow search is quicker, and gets into more trouble


@dataclass
class Candidate:
    aim: PuzzleAim
    colour: str | None
    table: CityState
    line: list[Move]

    def __post_init__(self) -> None:
        self.ideas = solutions.shared_ideas(self.table, self.aim, [self.line])
        self.hardness = solutions.hardness(self.aim, self.table.actions, self.ideas, [self.line])


def in_a_game(state: CityState, aims: list[PuzzleAim], chance: random.Random) -> Iterator[Candidate]:
    """Bots play it. At each turn's start, every player is tried as the one to move."""
    players = [Planner(registry.planner(state.rules.id, "quick").search, _HASTY) for _ in state.pawns]
    evaluator, driver, turn = players[0].search.evaluator, Driver(state), -1
    while state.outcome is None:
        if state.turns != turn and state.top().kind == "actions":
            turn = state.turns
            for seat in range(state.seats):
                table = state.copy()
                table.turn = seat
                table.actions = full_turn(table)
                yield from _cures(table, aims, evaluator)
                if "survive" in aims and _threat_is_plain(table):
                    for kept in [None, *chance.sample(_events(table), bool(_events(table)))]:
                        with suppress(Unprovable):
                            yield from _defences(_keeping(table, [kept]))
        driver.take(players[driver.seat].decide(state, driver.seat))


def _events(state: CityState) -> list[Card]:
    return [card for pawn in state.pawns for card in event_cards(pawn.events)]


def _keeping(state: CityState, events: list[Any]) -> CityState:
    """With the other events discarded: they would only multiply the moves to try."""
    table = state.copy()
    for pawn in table.pawns:
        for card in event_cards(pawn.events):
            if card not in events:
                table.discard(pawn, card)
    return table


def _cures(state: CityState, aims: list[PuzzleAim], evaluator: Evaluator[Any]) -> Iterator[Candidate]:
    wanted = [(colour, name) for colour, name in state.box.named_colours if not has(state.cured, colour)]
    winning = bool(evaluator.winning_line(state, -1, []))
    aim: PuzzleAim = "win" if winning else "cure"
    goals: list[tuple[int, str | None]] = [(NONE, None)] if winning else [*wanted]
    for colour, name in goals if aim in aims else []:
        for table in (state, _keeping(state, [])) if _events(state) else (state,):
            line: list[Move] = []
            short = table.copy()
            while short.actions >= 0 and (shorter := evaluator.curing_line(short, colour, -1, [])):
                line = shorter
                short.actions -= 1
            if not line:
                break
            short.actions += 1
            short = _keeping(short, [move.card for move in line if move.action.verb == "play"])
            # Smaller hands may need other discards.
            if short.actions >= _FEWEST_ACTIONS and (line := evaluator.curing_line(short, colour, -1, [])):
                yield Candidate(aim, name, short, line)


def _threat_is_plain(table: CityState) -> bool:
    return draw_is_harmless(table) and 0 < len(threatened(table)) <= _MOST_THREATENED


def _defences(table: CityState) -> Iterator[Candidate]:
    """With the outbreak marker moved up as far as a defence allows, if doing nothing then surely loses."""
    for left in range(1, min(table.outbreaks_left(), _MOST_OUTBREAKS_LEFT) + 1):
        table.outbreaks = table.box.last_outbreak - left
        if losing_cards(table, every_draw=True) is None:
            return
        for actions in range(full_turn(table) + 1):
            table.actions = actions
            fork = ExhaustiveSearch(TurnGoal(survive=True), _MOST_MOVES, first_only=True).ways(table)
            if fork is not None:
                if actions >= _FEWEST_ACTIONS:
                    yield Candidate("survive", None, table, solutions.first_line(fork))
                return
