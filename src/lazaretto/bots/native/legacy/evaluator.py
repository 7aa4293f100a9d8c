"""How the bots judge Legacy: as Pandemic, with the objectives' progress and the risk of lasting harm."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.evaluator import hands_key
from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.native.cities.pruning import lowest_first
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import Ways
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.bots.native.legacy.aim import LegacyAim
from lazaretto.bots.native.legacy.fixed_choices import cube_cost, fixed_choice
from lazaretto.bots.native.stations import StationEvaluator, StationNetwork
from lazaretto.engine.bits import adding, count, has, members, minus, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.pieces import NO_CITIES, NO_COLOURS, Cities, Colour, Colours
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.common_events import Treatment
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import CARD, CUBE, Cube
from lazaretto.games.legacy import events, objectives
from lazaretto.games.legacy.modules.watches import VIGIL, VIGILS, VIGILS_KEPT, Watch
from lazaretto.games.legacy.objectives import CURES
from lazaretto.games.legacy.panic import FALLEN
from lazaretto.games.legacy.scars import SCAR_SLOTS, scars_among
from lazaretto.games.legacy.state import LegacyState
from lazaretto.games.legacy.upgrades import SWAP
from lazaretto.games.pandemic.roles import ROLES

TABLE: Final = {
    "errands": -11.0,
    "errands-beyond": -11.0,
    "errands-pace": -2.0,
    "errands-open": -0.6,
    "spare-errand": -1.2,
    "cures-waived": 0.0,
    "rioting": -0.6,
    "collapsing": -0.6,
    "scars": -0.6,
    "upgrades": 0.6,
}
COLOUR: Final = {"mutations": 0.0}
_ACTION: Final = 0.08  # in logits
_AS_GOOD_AS_WON: Final = 20.0
_LOST_CHARACTER: Final = 0.5
_MOST_NETWORKS: Final = 400


class Roads(StationNetwork):
    """No way leads through a city that costs cards to enter."""

    def __init__(self, board: Board, stations: Cities, costly: Cities) -> None:
        self.stations = stations
        self.costly = costly
        super().__init__(board, stations)

    def beyond(self, cities: Cities) -> Cities:
        return super().beyond(minus(cities, self.costly) or cities)


def _owed_cures(state: LegacyState) -> i64:
    """The bots count on an objective to cure until other objectives make it needless."""
    lacking = state.setting.needed - count(state.met)
    for index, objective in enumerate(state.objectives):
        if objective.mandatory and not has(state.met, index):
            lacking -= 1
    for objective in state.objectives:
        if objective.goal is CURES and (objective.mandatory or lacking > 0):
            return objective.wanted
    return 0


def _cures_wanted(state: LegacyState) -> i64:
    wanted = _owed_cures(state)
    for index, objective in enumerate(state.objectives):
        if objective.goal.cures > wanted and not has(state.met, index):
            wanted = objective.goal.cures
    return wanted


def _waived(state: LegacyState) -> Colours:
    """The colours that need no cure: the least promising, where fewer than four are wanted."""
    spare = 4 - _cures_wanted(state)
    if spare == 0:
        return NO_COLOURS
    ranked: list[tuple[int, Colour]] = []
    for colour in members(minus(state.box.all_colours, state.cured)):
        cards = state.board.coloured(colour)
        lack: i64 = 9
        held: i64 = 0
        for pawn in state.pawns:
            held += count(pawn.hand & cards)
            lack = min(lack, state.cure_needs(pawn, colour) - count(pawn.hand & cards))
        ranked.append((2 * held - 4 * lack - count(state.discarded(cards)), colour))
    ranked.sort()
    waived = NO_COLOURS
    for _, colour in ranked[:spare]:
        waived = adding(waived, colour)
    return waived


def _errands(state: LegacyState, pawn: Pawn) -> Cities:
    """Where the pawn could serve an objective. One that can be served in many cities points nowhere."""
    cities = NO_CITIES
    for index, objective in enumerate(state.objectives):
        sites = NO_CITIES if has(state.met, index) else objective.goal.sites(state, pawn.seat)
        if count(sites) <= 5:
            cities = union(cities, sites)
    return cities


def _wins_by_ending(state: LegacyState) -> bool:
    met = state.met
    for index, objective in enumerate(state.objectives):
        goal = objective.goal
        if isinstance(goal, Watch) and goal.done(state) + 1 >= objective.wanted and goal.due(state):
            met = adding(met, index)
    return met != state.met and objectives.suffice(state, met)


class LegacyEvaluator(StationEvaluator[LegacyState]):
    def __init__(self) -> None:
        super().__init__(TABLE, COLOUR, LegacyAim(), ROLES)
        self._roads: dict[int, Roads] = {}
        self._races: dict[int, Hands] = {}
        self._races_seen: Outlook | None = None
        # Most moves change neither of these, and a dictionary makes an object of each key.
        self._last_roads: Roads | None = None
        self._last_races: Hands | None = None
        self._last_races_key: i64 = 0

    def network(self, state: LegacyState) -> StationNetwork:
        roads = self._last_roads
        if roads is not None and roads.stations == state.stations and roads.costly == state.panic.collapsing:
            return roads
        key = hash_combine(hash_combine(0, state.stations), state.panic.collapsing)
        roads = self._roads.get(key)
        if roads is None:
            if len(self._roads) > _MOST_NETWORKS:
                self._roads = {}
            roads = self._roads[key] = Roads(state.board, state.stations, state.panic.collapsing)
        self._last_roads = roads
        return roads

    def hands(self, state: LegacyState, seen: Outlook) -> Hands:
        """A waived colour counts as cured, so that what was learned of four cures holds for fewer."""
        if seen is not self._races_seen:
            self._races, self._races_seen, self._last_races = {}, seen, None
        needs = state.met
        for pawn in state.pawns:
            for colour in state.box.colours:
                needs = needs << 3 | state.cure_needs(pawn, colour)
        key = hash_combine(hands_key(state), needs)
        held = self._last_races
        if held is None or key != self._last_races_key:
            held = self._races.get(key)
        if held is None:
            cured = state.cured
            state.cured = union(state.cured, _waived(state))
            self.forget_hands()  # that cache does not know that a cure's price can change
            held = self._races[key] = super().hands(state, seen)
            state.cured = cured
        self._last_races, self._last_races_key = held, key
        return held

    def labs(self, state: LegacyState, colour: Colour) -> Cities:
        return state.board.everywhere if state.mutations(colour) else state.stations

    def to_lab(self, state: LegacyState, pawn: Pawn, colour: Colour, ways: Ways, spare: Cities) -> i64:
        if state.mutations(colour):
            return 0
        return super().to_lab(state, pawn, colour, ways, minus(spare, state.panic.rioting))

    def shielded(self, state: LegacyState) -> Cities:
        return state.walled()

    def own_key(self, state: LegacyState) -> i64:
        key = hash_combine(state.stations, (state.panic.total << 8 | state.met) << 4 | len(state.modules))
        for module in state.modules:
            for piece in module.pieces:
                key = hash_combine(key, piece.get(state))
        return key

    def describe(self, state: LegacyState) -> None:
        """The search stops short of `end`, so a vigil that is due counts as kept."""
        if state.phase != ACTING or VIGILS not in state.modules or not VIGILS_KEPT.due(state):
            super().describe(state)
            return
        pieces, met = state.pieces, state.met
        VIGIL.set(state, adding(VIGIL.get(state), state.current().city))
        state.met = objectives.standing(state)
        super().describe(state)
        state.pieces, state.met = pieces, met

    def describe_table(self, state: LegacyState, ways: Ways, sick: Sickness, held: Hands) -> None:
        super().describe_table(state, ways, sick, held)
        self._describe_errands(state)
        scars: i64 = 0
        modifiers: i64 = 0
        for pawn in state.pawns:
            if pawn.powers.modifiers:
                modifiers += len(pawn.powers.modifiers)
                scars += len(scars_among(pawn.powers.modifiers))
        batch = self.table
        batch.share(4 - _cures_wanted(state), 4.0)
        batch.share(count(state.panic.rioting), 24.0)
        batch.share(count(state.panic.collapsing), 8.0)
        batch.share(scars, 2.0 * float(state.seats))
        batch.share(modifiers - scars, 2.5 * float(state.seats))

    def _describe_errands(self, state: LegacyState) -> None:
        """The actions that the objectives beside the cures still take: the mandatory and the nearest."""
        wanted = state.setting.needed - count(state.met)
        owed = 0.0
        owing: i64 = 0
        optional: list[float] = []
        for index, objective in enumerate(state.objectives):
            goal = objective.goal
            if has(state.met, index):
                continue
            if goal is CURES:
                wanted -= 1 if _owed_cures(state) else 0
                continue
            lack = goal.effort * max(0.1, float(objective.wanted) - goal.progress(state, objective.wanted))
            if objective.mandatory:
                owed += lack
                owing += 1
            else:
                optional.append(lack)
        optional.sort()
        spare = 0.0
        for lack in optional:
            if owing >= wanted:
                spare = lack if owing else 0.0
                break
            owed += lack
            owing += 1
        batch = self.table
        batch.put(owed / 50.0)
        batch.put(owed / 50.0 - 1.0)
        batch.put(owed / float(4 * self.outlook(state).turns + 8))
        batch.share(owing, 3.0)
        batch.put(spare / 30.0)

    def describe_colour(self, state: LegacyState, colour: Colour, ways: Ways) -> None:
        super().describe_colour(state, colour, ways)
        self.colours.share(state.mutations(colour), 4.0)

    def bonus(self, state: LegacyState) -> float:
        """What the rule modules say of their pieces, and the risk of harm that outlasts the game."""
        if state.modules and state.phase == ACTING and _wins_by_ending(state):
            return _AS_GOOD_AS_WON
        value = super().bonus(state)
        for module in state.modules:
            value += _ACTION * module.progress(state)
        full = state.full()
        value -= _LOST_CHARACTER * float(len(state.lost))
        # Also in a warm-up, which scars nobody: the network learned with this term, and partly offsets it.
        for pawn in state.pawns:
            if has(full, pawn.city):
                frail = len(scars_among(pawn.powers.modifiers)) == SCAR_SLOTS
                value -= 0.6 if frail or state.panic.at(pawn.city) == FALLEN - 1 else 0.2
        return value

    def offhand(self, state: LegacyState, moves: list[Move]) -> Move | None:
        return fixed_choice(state, moves)

    def goals(self, state: LegacyState, pawn: Pawn, held: Hands) -> Cities:
        return union(super().goals(state, pawn, held), _errands(state, pawn))

    def to_errand(self, state: LegacyState, pawn: Pawn) -> i64:
        return self.to_nearest(state, pawn, _errands(state, pawn))

    def options(self, state: LegacyState, moves: list[Move], last: Move | None) -> list[Move]:
        kept = super().options(state, moves, last)
        if not state.setting.stickered or state.top().kind == "discard" or self.before_infections(state):
            return kept
        return [move for move in kept if move.action is not events.PLAY_CITY]

    def worth_doing(self, state: LegacyState, move: Move, last: Move | None) -> bool:
        if move.action is SWAP:  # for the card of a city where it can be used
            return any(pawn.city == move.discarded for pawn in state.pawns)
        return super().worth_doing(state, move, last)

    def worth_playing(self, state: LegacyState, move: Move, last: Move | None) -> bool:
        event = state.box.event(move.card)
        if isinstance(event, Treatment):
            return self.before_infections(state)
        if event.actions_only:  # more actions serve the same whenever they come
            return state.phase == ACTING and last is None
        return super().worth_playing(state, move, last)

    def answers(self, state: LegacyState, moves: list[Move], asked: bool) -> list[Move]:
        pick = open_pick(state)
        taking = [move for move in moves if move.action is not DONE]
        stopping = [move for move in moves if move.action is DONE]
        if pick.form.of is CUBE:
            return (
                lowest_first(taking, [cube_cost(state, Cube(move.option)) for move in taking], 4) + stopping
            )
        if pick.form.of is CARD and stopping and not asked:
            return self.cheapest(state, state.pawns[state.seat()], taking, 1) + stopping
        return super().answers(state, moves, asked)
