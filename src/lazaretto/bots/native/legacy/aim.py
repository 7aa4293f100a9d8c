"""What Legacy's objectives take at the least."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import NEVER, at_least, cheaper
from lazaretto.bots.native.station_aim import GRANT, StationAim
from lazaretto.engine.bits import adding, common, count, has, members, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NO_COLOURS, NO_EVENTS, NONE, Cities, Colour, Colours, EventId
from lazaretto.engine.steps import Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import GIVE, TREAT
from lazaretto.games.cities.play.common_events import TreatmentCube
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.terms import event_of
from lazaretto.games.legacy import events, objectives
from lazaretto.games.legacy.geography import REGIONS, whole_regions
from lazaretto.games.legacy.modules import (
    allies,
    carriers,
    recovery,
    rescues,
    rumours,
    ship,
    structures,
    tides,
    watches,
)
from lazaretto.games.legacy.objectives import Goal, Objective
from lazaretto.games.legacy.scars import scars_among
from lazaretto.games.legacy.state import LegacyState
from lazaretto.games.legacy.table import CURED_FREELY
from lazaretto.games.legacy.upgrades import SWAP, TREAT_NEXT_DOOR
from lazaretto.games.pandemic.roles import MEDIC

_IDS: Final = [event.id for event in events.FUNDED]
_TIME: Final = only(EventId(_IDS.index("borrowed-time")))
_AID: Final = only(EventId(_IDS.index("flexible-aid")))
_REMOTE: Final = only(EventId(_IDS.index("remote-treatment")))
_AT_ONCE: Final = union(_TIME, _REMOTE)  # these serve best before the first action
_WITHOUT_CUBES: Final = [
    *("cure", "stations", "assemble", "hail", "calls"),
    *("refute", "masts", "lazarettos", "sample", "relieve"),
    *("catch", "rescue", "bearings", "vigil", "market", "passage"),
]


class Need:
    """Actions for an objective. Its `work` serves no other; its `treats` and its `travel` may."""

    def __init__(self, work: i64, travel: i64, treats: i64 = 0, alone: i64 = 0) -> None:
        self.work = work
        self.travel = travel
        self.treats = treats
        self.alone: i64 = at_least(alone, work + treats + travel)  # of whatever kind


_IMPOSSIBLE: Final = Need(NEVER, 0)
_NOTHING: Final = Need(0, 0)


class LegacyAim(StationAim[LegacyState]):
    def __init__(self) -> None:
        super().__init__()
        self.useful = union(self.useful, union(union(_TIME, _AID), _REMOTE))
        self._removals: i64 = 0  # cubes that events could take
        self._by_sea = False

    def survey(self, state: LegacyState, seats: i64) -> None:
        super().survey(state, seats)
        if not self.fresh:
            self.events = minus(self.events, _AT_ONCE)
        self.extra = (2 if self.events & _TIME else 0) + (3 if self.events & _AID else 0)
        self._removals = 2 if self.events & _REMOTE else 0
        stickered = self._stickered(state, seats)
        if stickered:
            self._removals += count(stickered) + 2 * count(stickered & state.setting.stickers[1])
        self._by_sea = any(isinstance(action, ship.Voyage) for action in state.current().powers.actions)

    def _stickered(self, state: LegacyState, seats: i64) -> Cities:
        cards = NO_CITIES
        for pawn in state.pawns:
            cards = union(cards, pawn.hand)
        return common(cards, state.setting.stickered) if seats else NO_CITIES

    def plays(self, state: LegacyState, seats: i64) -> i64:
        stickered = state.setting.stickered if self.recovers(state) else self._stickered(state, seats)
        return super().plays(state, seats) + 3 * count(stickered)

    def beyond(self, state: LegacyState, cities: Cities) -> Cities:
        return union(
            super().beyond(state, cities), ship.PORTS if self._by_sea and cities & ship.PORTS else NO_CITIES
        )

    def gifts(self, state: LegacyState, colour: Colour) -> i64:
        pawn = state.current()
        at_port = has(ship.PORTS & state.board.coloured(colour), pawn.city)
        return 1 if pawn.powers.role.id == "surgeon" and not at_port else 0

    def finds(self, state: LegacyState, colour: Colour) -> i64:
        actions, cities = state.current().powers.actions, state.board.coloured(colour)
        hail = ship.HAIL in actions and ship.HAIL.sites(state, state.turn) & cities != 0
        sample = tides.SAMPLE in actions and tides.SAMPLE.sites(state, state.turn) & cities != 0
        return (1 if hail else 0) + (1 if sample else 0)

    def recovers(self, state: LegacyState) -> bool:
        powers = state.current().powers
        pilot = any(mark.id == "pilot" for mark in powers.modifiers)
        return pilot or SWAP in powers.actions or ship.HAIL in powers.actions

    def worth_trying(self, state: LegacyState, move: Move, fresh: bool) -> bool:
        action = move.action
        event = only(event_of(move.card)) if action is PLAY else NO_EVENTS
        if event & _AT_ONCE and not fresh:
            return False
        if action is events.PLAY_CITY and not fresh and state.actions and not self._sticker_between(state):
            return False
        if event == _AID:  # the cards may serve until the actions run out
            short = state.actions <= (2 if state.current().powers.strict else 0)
            return short or state.top().kind == "discard" or (fresh and self.recovers(state))
        if event == _REMOTE or action is TREAT or action is TREAT_NEXT_DOOR or action is events.PLAY_CITY:
            return self._cubes_matter(state)
        return action is GIVE or super().worth_trying(state, move, fresh)

    def _sticker_between(self, state: LegacyState) -> bool:
        """Whether a card's event could serve better between two actions than before or after them all."""
        actions = state.current().powers.actions
        cleans = structures.SEED_BED in actions or recovery.SIGN in actions or state.current().powers.strict
        return cleans or self.recovers(state) or state.top().kind == "discard"

    def matters(self, state: LegacyState, pick: Step[Any]) -> bool:
        if isinstance(pick, (TreatmentCube, events.GrassrootsCube)):
            return self._cubes_matter(state)
        return super().matters(state, pick)

    def _cubes_matter(self, state: LegacyState) -> bool:
        for scar in scars_among(state.current().powers.modifiers):
            if scar.kind in ("germophobic", "regretful"):
                return True
        for index, objective in enumerate(state.objectives):
            if self.colour == NONE and not has(state.met, index) and objective.goal.id not in _WITHOUT_CUBES:
                return True
        return False

    # Cures

    def to_cure(self, state: LegacyState, colour: Colour) -> tuple[i64, i64]:
        pawn, mutations = state.current(), state.mutations(colour)
        if mutations == 0:
            return super().to_cure(state, colour)
        free: i64 = 1 if mutations >= CURED_FREELY else 0
        self.actions += free
        work, travel = self.collect(state, colour, state.cure_needs(pawn, colour), state.board.everywhere)
        self.actions -= free
        if not free:
            return work, travel
        best: tuple[i64, i64] = (work - 1, travel)
        for other in state.pawns:
            if other is not pawn:
                best = cheaper(best, self._to_supply(state, other, colour))
        return best

    def _to_supply(self, state: LegacyState, other: Pawn, colour: Colour) -> tuple[i64, i64]:
        """To give another pawn the cards for a cure that it may make out of turn."""
        pawn, cards, finds = state.current(), state.board.coloured(colour), self.finds(state, colour)
        lack = state.cure_needs(other, colour) - count(other.hand & cards)
        movable = self.carries or self.lifts > 0
        lack = at_least(0, lack - (1 if movable and other.powers.role.id == "surgeon" else 0))
        spare = NO_CITIES
        for third in state.pawns:
            if third is not other:
                spare = union(spare, common(third.hand, cards))
        if lack > count(spare) + finds:
            return NEVER, 0
        fetched = at_least(0, lack - finds - count(pawn.hand & cards))
        if lack <= finds or pawn.powers.gives_afar:
            return lack, fetched
        if not pawn.powers.shares_any_card and not self.carries:  # one card, in the city where it stands
            here = 1 if has(spare, other.city) or (finds and has(cards, other.city)) else 0
            if lack - finds > here + self.lifts:
                return NEVER, 0
        return lack, fetched + (0 if other.city == pawn.city or self.lifts else 1)

    def _cures(self, state: LegacyState, lack: i64) -> Need:
        works: list[int] = []
        totals: list[int] = []
        for colour in members(minus(state.box.all_colours, state.cured)):
            work, travel = self.to_cure(state, colour)
            works.append(work)
            totals.append(work + travel)
        works.sort()
        totals.sort()
        if lack > len(works):
            return _IMPOSSIBLE
        # A station that is built for the cure may also count for another objective.
        shared = any(objective.goal.id == "stations" for objective in state.objectives)
        work = sum(works[:lack])
        if shared or lack > 1:
            return Need(at_least(0, work - (lack if shared else 0)), 0, 0, at_least(work, totals[lack - 1]))
        return Need(work, totals[0] - work)

    # Objectives

    def to_win(self, state: LegacyState) -> i64:
        needs: list[Need] = []
        within: i64 = 0
        for index, objective in enumerate(state.objectives):
            need = _NOTHING if has(state.met, index) else self._need(state, objective)
            if need.alone <= self.actions:
                within = adding(within, index)
            elif objective.mandatory:
                return NEVER
            needs.append(need)
        least: i64 = NEVER
        for chosen in range(within + 1):
            if not minus(chosen, within) and objectives.suffice(state, chosen):
                total = _together(needs, chosen)
                least = total if total < least else least
        return least

    def _need(self, state: LegacyState, objective: Objective) -> Need:
        goal = objective.goal
        lack = objective.wanted - goal.done(state)
        if lack <= 0:
            return _NOTHING
        if isinstance(goal, watches.Watch):  # It grows after the actions, where the search sees it.
            return _IMPOSSIBLE
        if goal is objectives.CURES:
            return self._cures(state, lack)
        self.fares = self._fares(state)
        if goal.id == "eradicate":
            return self._eradications(state, lack)
        if goal.id == "clear":
            return self._clear_regions(state, lack)
        if goal.id == "treat":
            return self._treatments(state, lack)
        if goal.id == "assemble":
            return self._assembly(state) if state.epidemics >= objective.wanted else _IMPOSSIBLE
        if goal.id == "stations":
            plots = minus(common(self.plots(state), state.building_sites()), whole_regions(state.stations))
            return self._rounds(state, lack - (1 if self.events & GRANT else 0), plots)
        return self._errands(state, goal, lack)

    def _fares(self, state: LegacyState) -> Cities:
        cards = union(
            state.current().hand,
            state.discarded(state.board.everywhere) if self.recovers(state) else NO_CITIES,
        )
        for other in state.pawns:
            reachable = self.carries or other.powers.shares_any_card or self.events & _AID != 0
            cards = union(cards, other.hand if reachable else common(other.hand, only(other.city)))
        return cards

    def _rounds(self, state: LegacyState, times: i64, sites: Cities) -> Need:
        """An action in each of so many of these cities."""
        if times <= 0:
            return _NOTHING
        return Need(times, self._tour(state, times, sites))

    def _tour(self, state: LegacyState, stops: i64, sites: Cities) -> i64:
        if count(sites) < stops:
            return NEVER
        if self.lifts:
            return at_least(0, stops - self.lifts - (1 if has(sites, state.current().city) else 0))
        return self.journey(state, sites) + stops - 1

    def _errands(self, state: LegacyState, goal: Goal, lack: i64) -> Need:
        sites = goal.sites(state, state.turn)
        if goal.id == "refute":
            correspondent = any(pawn.powers.role.id == "correspondent" for pawn in state.pawns)
            masts = structures.RAISE_MAST in state.current().powers.actions
            if count(sites) < lack or not (masts or correspondent):
                return self._rounds(state, lack, sites)
            most: i64 = 1
            for region in REGIONS if masts else []:
                most = at_least(most, count(rumours.RUMOUR.get(state) & region))
            return Need(0, 0, 0, (lack + most - 1) // most - self.lifts)
        if goal.id == "relieve":  # several may be relieved from one city
            return Need(lack, self.journey(state, sites))
        if goal.id == "calls":
            return Need(0, self.journey(state, sites) + lack)
        if goal.id == "hail" or goal.id == "sample":
            return self._rounds(state, lack, sites)
        if goal.id == "masts":
            return self._rounds(state, lack, structures.RAISE_MAST.plots(state))
        if goal.id == "sign":
            signed = recovery.SIGNED.get(state)  # The last to sign may sign again.
            turns: i64 = 0 if has(signed, state.turn) else 2 if count(signed) == state.seats - 1 else 1
            ports = minus(ship.PORTS, whole_regions(recovery.BILL.get(state)))
            return _IMPOSSIBLE if lack > turns else self._rounds(state, lack, ports)
        if goal.id == "beds":
            return self._rounds(state, lack, minus(ship.PORTS, structures.BED.get(state)))
        if goal.id == "lazarettos":
            return self._rounds(state, lack, minus(ship.PORTS, structures.LAZARETTO.get(state)))
        if goal.id == "catch":
            return self._arrivals(state, lack, carriers.CARRIER.get(state))
        if goal.id == "bearings":
            return self._bearings(state, lack)
        return self._rescues(state, lack) if goal.id == "rescue" else _NOTHING

    def _arrivals(self, state: LegacyState, times: i64, sites: Cities) -> Need:
        """For any pawn to enter one of these cities so many times."""
        if not sites:
            return _IMPOSSIBLE
        if self.carries or self.lifts:
            return Need(0, at_least(0, times - self.lifts))
        return Need(0, at_least(1, self.journey(state, sites)) + times - 1)

    def _bearings(self, state: LegacyState, lack: i64) -> Need:
        """Others may already stand at the posts after these, so only the first bearing is sure to cost."""
        empty = rescues.POST.get(state)
        for pawn in state.pawns:
            empty = minus(empty, NO_CITIES if pawn.seat == state.turn else only(pawn.city))
        if not self.carries and (count(empty) > 1 + self.lifts or lack > state.seats + self.lifts):
            return _IMPOSSIBLE
        return self._arrivals(state, 1, empty) if empty else _NOTHING

    def _rescues(self, state: LegacyState, lack: i64) -> Need:
        escorts = rescues.ESCORTS.get(state)
        own: i64 = 1 if has(escorts, state.turn) else 0
        others = count(escorts) - own
        fetched = at_least(0, lack - own - (others if self.carries else min(others, self.lifts)))
        if fetched > count(rescues.STRANDED.get(state)):
            return _IMPOSSIBLE
        travel = self._arrivals(state, lack, rescues.HAVEN.get(state)).travel
        if fetched and not self.lifts:
            travel = at_least(travel, self.journey(state, rescues.STRANDED.get(state)) + fetched)
        return Need(fetched, travel)

    def _assembly(self, state: LegacyState) -> Need:
        least: i64 = NEVER
        for host in state.pawns:
            moves: i64 = 0 if has(state.stations, host.city) or self.events & GRANT else 1
            others: i64 = 0
            for pawn in state.pawns:
                if pawn.city != host.city:
                    moves += 1
                    others += 0 if pawn.seat == state.turn else 1
            if (self.carries or others <= self.lifts) and moves < least:
                least = moves
        return Need(0, 0, 0, least - self.lifts)

    # Cubes

    def _sweeps(self, state: LegacyState) -> bool:
        """Whether another pawn could take cubes off the board, by being moved."""
        for pawn in state.pawns:
            if pawn.powers.role is MEDIC and pawn.seat != state.turn:
                return self.carries or self.lifts > 0
        return False

    def _visits(self, state: LegacyState, stops: i64, cities: Cities, treats: i64) -> Need:
        """To take cubes off so many of these cities."""
        if self._sweeps(state):
            return Need(0, 0, 0, stops - self.lifts)
        if TREAT_NEXT_DOOR in state.current().powers.actions:
            stops -= 1
        return Need(0, self._tour(state, stops, cities) if stops else 0, at_least(0, treats))

    def _free_removals(self, state: LegacyState) -> i64:
        actions = state.current().powers.actions
        replays: i64 = self.actions if SWAP in actions else 0
        if ship.HAIL in actions and ship.HAIL.sites(state, state.turn):
            replays += 1
        return self._removals + (3 * replays if state.setting.stickered else 0)

    def _clearing(self, state: LegacyState, cities: Cities, colours: Colours) -> Need:
        """To take every cube of those colours off these cities."""
        piles: list[int] = []
        for city in members(cities):
            piles.append(sum([state.cubes_at(city, colour) for colour in members(colours)]))
        piles.sort()
        removals = self._free_removals(state)
        left: i64 = len(piles)
        for pile in piles:
            removals -= pile
            left -= 1 if removals >= 0 else 0
        for pawn in state.pawns:  # a cure clears the Medic's city
            left -= (
                1 if pawn.powers.role is MEDIC and has(cities, pawn.city) and colours & ~state.cured else 0
            )
        if left <= 0:
            return _NOTHING
        # The Medic, and a ship, may clear a city by arriving.
        swept = (
            cities
            if state.current().powers.role is MEDIC
            else common(cities, ship.PORTS)
            if self._by_sea
            else 0
        )
        need = self._visits(state, left, cities, left - count(swept))
        if left < count(cities) or self._sweeps(state) or TREAT_NEXT_DOOR in state.current().powers.actions:
            return need
        farthest = max([self.journey(state, only(city)) for city in members(cities)])
        return Need(0, at_least(need.travel, farthest), need.treats)

    def _eradications(self, state: LegacyState, lack: i64) -> Need:
        cures = [0, 0, 0, 0]
        colours = NO_COLOURS
        for colour in members(minus(state.box.all_colours, state.eradicated)):
            work, travel = (0, 0) if has(state.cured, colour) else self.to_cure(state, colour)
            cures[colour] = work + travel
            if work + travel <= self.actions and (state.cubes[colour].total or not has(state.cured, colour)):
                colours = adding(colours, colour)
        self.fares = self._fares(state)
        least = _IMPOSSIBLE
        for choice in _choices(colours, lack):
            chosen = Colours(choice)
            cities = NO_CITIES
            longest: i64 = 0
            for colour in members(chosen):
                cities = union(cities, state.cubes[colour].one)
                longest = at_least(longest, cures[colour])
            need = self._clearing(state, cities, chosen)
            least = _either(
                least, Need(0, need.travel, need.treats, at_least(need.alone, longest + need.treats))
            )
        return least

    def _clear_regions(self, state: LegacyState, lack: i64) -> Need:
        infected = state.infected()
        regions: i64 = 0
        for index, region in enumerate(REGIONS):
            if infected & region:
                regions = adding(regions, index)
        least = _IMPOSSIBLE
        for chosen in _choices(regions, lack):
            cities = NO_CITIES
            for index in members(chosen):
                cities = union(cities, common(infected, REGIONS[index]))
            least = _either(least, self._clearing(state, cities, state.box.all_colours))
        return least

    def _treatments(self, state: LegacyState, lack: i64) -> Need:
        lack -= self._free_removals(state)
        pawn = state.current()
        most: i64 = 1  # cubes for one action
        helped = any(isinstance(module, allies.Helpers) for module in state.modules)
        curable = NO_COLOURS
        for colour in state.box.colours:
            work, travel = (NEVER, 0) if has(state.cured, colour) else self.to_cure(state, colour)
            if work + travel <= self.actions:
                curable = adding(curable, colour)
            if helped or state.treats_all(pawn, colour) or has(curable, colour):
                cubes = state.cubes[colour]
                most = at_least(most, 3 if cubes.three else 2 if cubes.two else 1)
        for other in state.pawns:
            for colour in members(curable if other.powers.role is MEDIC else NO_COLOURS):
                lack -= state.cubes_at(other.city, colour)
        if lack <= 0:
            return _NOTHING
        fullest: i64 = 1
        for city in members(state.infected()):
            fullest = at_least(fullest, sum([state.cubes_at(city, colour) for colour in state.box.colours]))
        cities = (lack + fullest - 1) // fullest
        arriving = pawn.powers.role is MEDIC or (self._by_sea and state.infected() & ship.PORTS != 0)
        self.fares = self._fares(state)
        return self._visits(state, cities, state.infected(), 0 if arriving else (lack + most - 1) // most)


def _choices(among: i64, size: i64) -> list[int]:
    return [chosen for chosen in range(among + 1) if not chosen & ~among and count(chosen) == size]


def _either(one: Need, other: Need) -> Need:
    if one is _IMPOSSIBLE:
        return other
    return Need(0, min(one.travel, other.travel), min(one.treats, other.treats), min(one.alone, other.alone))


def _together(needs: list[Need], chosen: i64) -> i64:
    work: i64 = 0
    treats: i64 = 0
    travel: i64 = 0
    alone: i64 = 0
    for index, need in enumerate(needs):
        if has(chosen, index):
            work += need.work
            treats, travel = at_least(treats, need.treats), at_least(travel, need.travel)
            alone = at_least(alone, need.alone)
    return at_least(alone, work + treats + travel)
