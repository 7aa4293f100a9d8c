"""Purple, which the network has never seen: what its cubes cost, and the two ways to be rid of it."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import cures_left
from lazaretto.bots.native.expansions.tactics import TRY, USUAL, AnyEvaluator, Bounds, Tactics
from lazaretto.engine.bits import common, count, has, members, minus, union, without
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Colour
from lazaretto.games.cities.components.decks import event_cards_in
from lazaretto.games.pandemic import cityless_cure
from lazaretto.games.pandemic.distant_treatment import DistantHealer
from lazaretto.games.pandemic.expansions.mutation.purple import purple
from lazaretto.games.pandemic.state import PandemicState

# In logits
_CUBE: Final = 0.05
_SCARCE_CUBE: Final = 0.25  # each of the last ones in the supply
_CURED: Final = 0.3
_ERADICATED: Final = 0.3
_ACTION: Final = [0.45, 0.25, 0.15, 0.1]  # that purple still needs, by the other cures that are left
_LAST_CUBES: Final = 5
# In actions
_CARD: Final = 3.0
_INFECTED_CARD: Final = 7.0
_REMOVING_EVENTS: Final = ["remote-treatment", "mobile-hospital", "improved-sanitation", "new-assignment"]
_REMOVERS: Final = [*_REMOVING_EVENTS, "containment-specialist"]


def _to_clear(evaluator: AnyEvaluator, state: PandemicState, colour: Colour) -> float:
    """Roughly: the treats, and the way to each city from a pawn or from a city that is nearer to one."""
    ways, cubes = evaluator.ways(state), state.cubes[colour]
    origins = [pawn.city for pawn in state.pawns]
    left = members(cubes.one)
    actions: i64 = cubes.total
    while left:
        nearest = left[0]
        shortest: i64 = 99
        for city in left:
            row = ways.row(city)
            for origin in origins:
                if row[origin] < shortest:
                    nearest, shortest = city, row[origin]
        actions += shortest
        left.remove(nearest)
        origins.append(nearest)
    return float(actions)


def _to_cure(evaluator: AnyEvaluator, state: PandemicState, colour: Colour) -> float:
    """Roughly, for the best placed player, with the cards that no other cure is waiting for."""
    needed, near = evaluator.hands(state, evaluator.outlook(state)).needed, evaluator.network(state).near
    infected = cityless_cure.infected_needed(state, colour)
    least = 99.0
    for pawn in state.pawns:
        spare = minus(pawn.hand, needed)
        cards = max(0, state.cure_needs(pawn, colour) - count(spare))
        of_cities = max(0, infected - count(common(spare, state.cubes[colour].one)))
        way = float(near[pawn.city]) * (0.3 if cards or of_cities else 1.0)
        least = min(least, 1.0 + way + _CARD * float(cards) + _INFECTED_CARD * float(of_cities))
    return least


def _discarded(state: PandemicState, event: str) -> bool:
    return any(state.box.event(card).id == event for card in event_cards_in(state.player_discard))


class PurpleTactics(Tactics):
    def bonus(self, evaluator: AnyEvaluator, state: PandemicState) -> float:
        colour = purple(state)
        bonus = -_CUBE * float(state.cubes[colour].total)
        bonus -= _SCARCE_CUBE * float(max(0, _LAST_CUBES - state.supply(colour)))
        if has(state.cured, colour):
            return bonus + _CURED + (_ERADICATED if has(state.eradicated, colour) else 0.0)
        actions = min(_to_clear(evaluator, state, colour), _to_cure(evaluator, state, colour))
        return bonus - _ACTION[min(cures_left(state), 3)] * actions

    def to_clear(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        pawn, cubes = state.current(), state.cubes[colour]
        if not cubes.total:
            return 0
        helps = [state.box.events[event].id for event in members(union(aim.events, aim.retrievable))]
        helps += [rule.id for rule in state.table_rules] + state.role_ids()
        if isinstance(pawn.powers.role, DistantHealer) or any(name in _REMOVERS for name in helps):
            # An action clears one city at most. The Contingency Planner plays Remote Treatment twice.
            twice = "new-assignment" in helps or "contingency-planner" in helps
            remote = "remote-treatment" in helps or (twice and _discarded(state, "remote-treatment"))
            return max(0, count(cubes.one) - (0 if not remote else 4 if twice else 2))
        aim.fares = state.board.everywhere if aim.recovers(state) else NO_CITIES
        for holder in state.pawns:
            aim.fares = union(aim.fares, holder.hand)
        treats = count(cubes.one) if state.treats_all(pawn, colour) else cubes.total
        arrivals = count(without(cubes.one, pawn.city)) - aim.lifts - aim.own_lifts - aim.strides
        return treats + max(arrivals, aim.journey(state, cubes.one))

    def useful_events(self, state: PandemicState) -> list[str]:
        return _REMOVING_EVENTS

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        if aim.colour != NONE or has(state.cured, purple(state)):
            return USUAL
        # An escorted Containment Specialist removes cubes too.
        return TRY if move.colour == purple(state) or move.action.verb == "escort" else USUAL

    def needs_removals(self, aim: Bounds, state: PandemicState) -> bool:
        return aim.colour == NONE and not has(state.cured, purple(state))


TACTICS: Final = PurpleTactics(["mutation", "worldwide-panic"])
