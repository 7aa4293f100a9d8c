"""How the bots use In the Lab's roles and events."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import NEVER
from lazaretto.bots.native.expansions import judging
from lazaretto.bots.native.expansions.tactics import SKIP, USUAL, AnyEvaluator, Bounds, Tactics, verdict
from lazaretto.engine.bits import common, count, has, lowest, members, minus
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import event_of
from lazaretto.games.pandemic.distant_treatment import TREAT_AFAR
from lazaretto.games.pandemic.expansions.in_the_lab import roles
from lazaretto.games.pandemic.expansions.in_the_lab.events import (
    IMPROVED_SANITATION,
    INFECTION_ZONE_BAN,
    SEQUENCING_BREAKTHROUGH,
)
from lazaretto.games.pandemic.mixed_cures import MixedCureCards
from lazaretto.games.pandemic.research import affords_cure
from lazaretto.games.pandemic.roles import CONTINGENCY_PLANNER
from lazaretto.games.pandemic.state import PandemicState

_MINOR_EVENTS: Final = [IMPROVED_SANITATION.id, INFECTION_ZONE_BAN.id]
# In logits
_SECOND_CUBE: Final = 0.03  # for each city in which a treat could take one
_CHAIN_SPARED: Final = 2.5  # over the outbreaks that are left


class InTheLabTactics(Tactics):
    def weigh(self, evaluator: AnyEvaluator, state: PandemicState, move: Move, last: Move | None) -> i64:
        action = move.action
        if action is roles.FLY:
            return verdict(_worth_flying(evaluator, state, move))
        if action is roles.SEND:
            return verdict(_worth_sending(state, move))
        if action is roles.PURGE:
            return verdict(_worth_purging(state, City(move.card)))
        if action is PLAY:
            tag = state.box.event(move.card).tag
            if tag == INFECTION_ZONE_BAN.tag:
                return verdict(evaluator.before_infections(state))
            if tag == SEQUENCING_BREAKTHROUGH.tag:
                return verdict(_one_card_short(state))
        return USUAL

    def answers(self, evaluator: AnyEvaluator, state: PandemicState, moves: list[Move]) -> list[Move] | None:
        pick = state.top()
        if isinstance(pick, roles.PurgeCube):
            return judging.worst_cubes(evaluator, state, moves, 2)
        return judging.payment(evaluator, state, pick, moves) if isinstance(pick, MixedCureCards) else None

    def bonus(self, evaluator: AnyEvaluator, state: PandemicState) -> float:
        bonus = judging.minor_events(state, _MINOR_EVENTS)
        for rule in state.table_rules:
            if rule is IMPROVED_SANITATION:
                for colour in state.box.colours:
                    if not has(state.cured, colour):
                        bonus += _SECOND_CUBE * float(count(state.cubes[colour].two))
            elif rule is INFECTION_ZONE_BAN:
                for threat in evaluator.sickness(state, evaluator.outlook(state)).threats:
                    if threat.outbreaks > 1.0:
                        chained = (threat.outbreaks - 1.0) * threat.once[state.seats]
                        bonus += _CHAIN_SPARED * chained / float(state.outbreaks_left() + 1)
        return bonus

    def goes_on(self, state: PandemicState) -> bool:
        return _may_escort(state)

    def survey(self, aim: Bounds, state: PandemicState, seats: i64) -> None:
        if state.current().powers.role is roles.PILOT:
            aim.carries = True
            aim.others_lifts += NEVER  # a passenger goes for no action, however often
        elif _may_escort(state):
            aim.carries = True
            if any(pawn.powers.shares_any_card for pawn in state.pawns):
                aim.lifts += 1
            else:
                aim.others_lifts += 1

    def useful_events(self, state: PandemicState) -> list[str]:
        return [SEQUENCING_BREAKTHROUGH.id]

    def gifts(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        pawn = state.current()
        card = SEQUENCING_BREAKTHROUGH.card(state)
        fetched = pawn.powers.role is CONTINGENCY_PLANNER and card in state.player_discard
        cards: i64 = 1 if fetched or has(aim.events, event_of(card)) else 0
        if pawn.powers.role is roles.VIROLOGIST:
            cards += 1 if aim.recovers(state) else 0
            for other in state.box.colours:
                if other != colour:
                    cards += count(common(pawn.hand, state.board.coloured(other))) // 2
        return cards

    def cards_saved(self, aim: Bounds, state: PandemicState, cures: i64) -> i64:
        event = event_of(SEQUENCING_BREAKTHROUGH.card(state))
        return cures if has(aim.events, event) or has(aim.retrievable, event) else 0

    def finds(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        pairs = state.current().powers.role is roles.VIROLOGIST
        return judging.other_colours_on_offer(aim, state, colour) if pairs else 0

    def beyond(self, aim: Bounds, state: PandemicState, cities: Cities) -> Cities:
        flies = state.current().powers.role is roles.PILOT
        return roles.flight_range(state.board, cities) if flies else NO_CITIES

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        action = move.action
        return SKIP if action is roles.PURGE or action is TREAT_AFAR or action is roles.SEND else USUAL


def _may_escort(state: PandemicState) -> bool:
    return state.current().powers.role is roles.FIELD_DIRECTOR and not state.has_used(roles.ESCORTED)


def _worth_flying(evaluator: AnyEvaluator, state: PandemicState, move: Move) -> bool:
    """As far as can be, or to a city with something to do in it."""
    pawn, city = state.current(), move.city
    if move.pawn != NONE:
        return has(evaluator.destinations(state, state.pawns[move.pawn], 1), city)
    if state.board.distance(pawn.city, city) == roles.FLIGHT_LINKS or has(state.infected(), city):
        return True
    return has(state.stations, city) or any(one.city == city or one.holds(city) for one in state.pawns)


def _worth_sending(state: PandemicState, move: Move) -> bool:
    """One card stands for its colour."""
    colour = state.board.colour(City(move.card))
    own = common(state.current().hand, state.board.coloured(colour))
    theirs = common(state.pawns[move.pawn].hand, state.board.coloured(colour))
    return not has(state.cured, colour) and move.card == lowest(own) and count(theirs) + 2 >= count(own)


def _worth_purging(state: PandemicState, card: City) -> bool:
    colour = state.board.colour(card)
    if card != lowest(common(state.current().hand, state.board.coloured(colour))):
        return False
    return has(state.cured, colour) or state.cubes[colour].three != 0


def _one_card_short(state: PandemicState) -> bool:
    """The discount goes to the next cure, so it is kept for one that needs it."""
    pawn = state.current()
    if state.phase != ACTING or state.actions == 0 or not has(state.stations, pawn.city):
        return False
    for colour in members(minus(state.box.all_colours, state.cured)):
        cards = state.cure_needs(pawn, colour)
        if affords_cure(state, pawn, colour, cards - 1) and not affords_cure(state, pawn, colour, cards):
            return True
    return False


TACTICS: Final = InTheLabTactics(["in-the-lab"])
