"""How the bots use quarantine markers."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.pruning import lowest_first
from lazaretto.bots.native.expansions import judging
from lazaretto.bots.native.expansions.tactics import SKIP, USUAL, AnyEvaluator, Bounds, Tactics, verdict
from lazaretto.engine.bits import has, members
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import Cities, City
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.pandemic.expansions.quarantines import markers
from lazaretto.games.pandemic.expansions.state_of_emergency import colonel
from lazaretto.games.pandemic.state import PandemicState

_WORTH: Final = 0.00015  # in logits, for each point of a marked city's danger


def _danger(evaluator: AnyEvaluator, state: PandemicState, city: City) -> int:
    colour = state.board.colour(city)
    return 0 if has(state.eradicated, colour) else judging.danger(evaluator, state, city, colour)


class QuarantineTactics(Tactics):
    def weigh(self, evaluator: AnyEvaluator, state: PandemicState, move: Move, last: Move | None) -> i64:
        if move.action is markers.QUARANTINE:
            return verdict(has(state.infected(), state.current().city))
        if move.action is colonel.QUARANTINE_AFAR:
            threats = evaluator.sickness(state, evaluator.outlook(state)).threats[:3]
            return verdict(
                move.city != state.current().city and any(one.city == move.city for one in threats)
            )
        if move.action is PLAY and state.box.event(move.card) is colonel.LOCAL_INITIATIVE:
            return verdict(evaluator.before_infections(state))
        return USUAL

    def answers(self, evaluator: AnyEvaluator, state: PandemicState, moves: list[Move]) -> list[Move] | None:
        if isinstance(state.top(), markers.MoveMarker):
            return lowest_first(moves, [_danger(evaluator, state, move.city) for move in moves], 1)
        if isinstance(state.top(), colonel.InitiativeCity):
            return lowest_first(moves, [-_danger(evaluator, state, move.city) for move in moves], 4)
        return None

    def shielded(self, state: PandemicState) -> Cities:
        return markers.MARKED.get(state)

    def bonus(self, evaluator: AnyEvaluator, state: PandemicState) -> float:
        bonus = 0.0
        for city in members(markers.MARKED.get(state)):
            share = 1.0 if has(markers.FULL.get(state), city) else 0.7
            bonus += _WORTH * share * float(_danger(evaluator, state, city))
        return bonus

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        if move.action is PLAY and state.box.event(move.card) is colonel.LOCAL_INITIATIVE:
            cities = members(state.infected())  # A marker helps only by freeing one that holds its pawns.
            return verdict(any(rule.holds(state, city) for rule in state.table_rules for city in cities))
        return SKIP if move.action is markers.QUARANTINE or move.action is colonel.QUARANTINE_AFAR else USUAL


TACTICS: Final = QuarantineTactics(["quarantines"])
