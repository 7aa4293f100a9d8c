"""How the bots use State of Emergency's roles and events, apart from those that need markers."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.foresight import alike, best_next, drawer
from lazaretto.bots.native.cities.pruning import harm, lowest_first
from lazaretto.bots.native.expansions import judging
from lazaretto.bots.native.expansions.tactics import SKIP, USUAL, AnyEvaluator, Bounds, Tactics, verdict
from lazaretto.bots.native.station_aim import GRANT
from lazaretto.engine.bits import common, count
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, Card, Cities, Colour
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import Cube, city_of, colour_of
from lazaretto.games.pandemic.distant_treatment import TREAT_AFAR
from lazaretto.games.pandemic.expansions.state_of_emergency import events, roles
from lazaretto.games.pandemic.mixed_cures import MixedCureCards
from lazaretto.games.pandemic.state import PandemicState

_MINOR_EVENTS: Final = [events.INFECTION_RUMOR.id, events.RESOURCE_PLANNING.id]
_CARD_FORESEEN: Final = 0.05  # in logits; as much again for each card of its colour that its drawer holds


class StateOfEmergencyTactics(Tactics):
    def weigh(self, evaluator: AnyEvaluator, state: PandemicState, move: Move, last: Move | None) -> i64:
        if move.action is roles.RESPOND:
            return verdict(state.board.distance(state.current().city, move.city) > 1)
        if move.action is roles.DISPENSE:
            city, colour = city_of(Cube(move.option)), colour_of(Cube(move.option))
            few = state.cubes[colour].total <= state.actions
            return verdict(city != state.current().city and (few or state.cubes_at(city, colour) > 1))
        if move.action is PLAY:
            event = state.box.event(move.card)
            if event is events.INFECTION_RUMOR or event is events.RESOURCE_PLANNING:
                return verdict(evaluator.before_infections(state))
        return USUAL

    def answers(self, evaluator: AnyEvaluator, state: PandemicState, moves: list[Move]) -> list[Move] | None:
        pick = state.top()
        if isinstance(pick, events.RumourCard):
            return lowest_first(moves, [-harm(state, Card(move.option)) for move in moves], 1)
        if isinstance(pick, events.PlanningOrder):
            return best_next(state, evaluator.outlook(state).drawing, pick.placed, moves)
        return judging.payment(evaluator, state, pick, moves) if isinstance(pick, MixedCureCards) else None

    def bonus(self, evaluator: AnyEvaluator, state: PandemicState) -> float:
        deck = state.player_deck
        bonus = judging.minor_events(state, _MINOR_EVENTS)
        for place in range(deck.seen):
            pawn = drawer(state, evaluator.outlook(state).drawing, place)
            bonus += _CARD_FORESEEN * float(1 + alike(state, pawn, Card(deck.cards[place])))
        return bonus

    def gifts(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        pawn = state.current()
        if pawn.powers.role is not roles.GENE_SPLICER:
            return 0
        missing: i64 = 0
        for other in state.box.colours:
            cards = state.board.coloured(other)
            missing += 1 if other != colour and cards and not common(pawn.hand, cards) else 0
        # An event may let her off one card, or bring one.
        helps = count(aim.events) + len(state.table_rules)
        return roles.LET_OFF if missing <= helps + judging.other_colours_on_offer(aim, state, colour) else 0

    def beyond(self, aim: Bounds, state: PandemicState, cities: Cities) -> Cities:
        if state.current().powers.role is not roles.FIRST_RESPONDER:
            return NO_CITIES
        return state.board.everywhere if common(aim.events, GRANT) else state.stations

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        return SKIP if move.action is roles.DISPENSE or move.action is TREAT_AFAR else USUAL


TACTICS: Final = StateOfEmergencyTactics(["state-of-emergency"])
