"""The guide's cues in a map game: what a move leads to and costs, and what the actions left could do."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import Ways
from lazaretto.bots.native.guide import with_cue
from lazaretto.engine.bits import adding, common, count, has, lowest, minus, only, rest, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import is_city

_FAR: Final = 9
DETAIL: Final = 9  # the place of a move's cue that only some kinds have, and a game may set for others


def _upto(value: i64, most: i64) -> i64:
    return min(max(value, i64(0)), most)


def _flag(value: bool) -> i64:
    return i64(value)


def _stage(state: CityState) -> i64:
    return _upto(state.actions, 6) * _flag(state.phase == ACTING)


def _journey(move: Move) -> bool:
    return move.city != NONE and isinstance(move.action, TurnAction)


def _sequel(move: Move, last: Move | None) -> i64:
    if last is None:
        return 0
    if not isinstance(last.action, TurnAction):
        return 1
    if not _journey(last):
        return 2 if last.action is move.action else 3
    if last.pawn != move.pawn:
        return 4
    return 5 if last.action is move.action else 6


class Zone:
    """Some cities, and those within one and two actions of them."""

    def __init__(self) -> None:
        self.at = self.one = self.two = NO_CITIES

    def draw(self, ways: Ways, cities: Cities) -> None:
        self.at = cities
        self.one = union(cities, ways.beyond(cities))
        self.two = union(self.one, ways.beyond(self.one))

    def distance(self, city: City) -> i64:
        return 3 - _flag(has(self.at, city)) - _flag(has(self.one, city)) - _flag(has(self.two, city))

    def by_card(self, city: City) -> i64:
        """Actions to the city, where one action and a card lead to any of these."""
        distance = self.distance(city)
        return _FAR if distance == 3 else 1 + distance

    def approach(self, origin: City, city: City) -> i64:
        return 4 * self.distance(origin) + self.distance(city)


class MoveCues:
    """One object is filled in again for each position whose moves are weighed."""

    def __init__(self) -> None:
        self.threats, self.labs, self.goals = Zone(), Zone(), Zone()
        self.landings = Zone()  # for `position_cues`
        self.goals_of: i64 = NONE  # the seat whose meetings and cures `goals` holds
        self._lack: i64 = 0
        self._worst = self._ones = self._twos = self._threes = NO_CITIES

    def survey(self, ways: Ways, sick: Sickness, labs: Cities) -> None:
        threats = self._worst = NO_CITIES
        for threat in sick.threats:
            if count(threats) < 2:
                self._worst = adding(self._worst, threat.city)
            if count(threats) < 5:
                threats = adding(threats, threat.city)
        self._ones, self._twos, self._threes = sick.ones, sick.twos, sick.threes
        self.threats.draw(ways, threats)
        self.labs.draw(ways, labs)
        self.goals_of = NONE

    def turn_to(self, pawn: Pawn, ways: Ways, held: Hands, goals: Cities) -> None:
        self.goals_of = pawn.seat
        self.goals.draw(ways, goals)
        self._lack = _lack(held, pawn)

    def of(
        self, state: CityState, ways: Ways, held: Hands, move: Move, last: Move | None, pawn: Pawn, fare: Card
    ) -> i64:
        """`pawn` is the one that the move concerns, and `fare` the card that it gives up."""
        mover = state.current()
        origin = pawn.city
        city = origin if move.city == NONE else move.city
        cubes = _flag(has(self._ones, city)) + _flag(has(self._twos, city)) + _flag(has(self._threes, city))
        rank = _flag(has(self.threats.at, city)) + _flag(has(self._worst, city))
        cues = with_cue(_stage(state), 1, 2 * _sequel(move, last) + _flag(pawn is not mover))
        cues = with_cue(cues, 2, 1 + 3 * cubes + rank)
        cues = with_cue(cues, 3, 2 * _upto(ways.row(origin)[city], 6) + _flag(has(self.goals.at, city)))
        cues = with_cue(cues, 4, _company(state, held, pawn, city))
        cues = with_cue(cues, 5, _price(state, held, fare))
        cues = with_cue(cues, 6, self.threats.approach(origin, city))
        cues = with_cue(cues, 7, self.goals.approach(origin, city))
        cues = with_cue(cues, 8, self.labs.approach(origin, city) + 16 * _flag(self._lack == 0))
        cues = with_cue(cues, DETAIL, _detail(state, held, move, pawn, city))
        # Who moves, and how soon they act: a guard, a healer, the next player.
        order = _upto((pawn.seat - state.turn + state.seats) % state.seats, 2)
        kind = _flag(pawn.powers.guards) + 2 * _flag(pawn.powers.shares_any_card)
        cues = with_cue(cues, 10, 4 * order + kind + 12 * _flag(self._lack == 1))
        links = state.board.links(city)
        return with_cue(cues, 11, 4 * _upto(count(links) - 2, 4) + _upto(count(links & self._twos), 3))


def _lack(held: Hands, pawn: Pawn) -> i64:
    """The cards that this pawn lacks for its nearest cure."""
    least: i64 = _FAR
    for race in held.races:
        for collector in race.collectors:
            if collector.seat == pawn.seat and collector.lack < least:
                least = collector.lack
    return least


def _company(state: CityState, held: Hands, pawn: Pawn, city: City) -> i64:
    """Who stands in the city, and who holds its card."""
    found: i64 = 0
    for other in state.pawns:
        if other is not pawn and other.city == city:
            found |= 3 if other.powers.shares_any_card else 1
        if has(other.hand, city):
            use: i64 = 1 if has(held.spare, city) else 3 if has(held.needed, city) else 2
            found |= use << 2 | (0 if other is pawn else 16)
    return found


def _price(state: CityState, held: Hands, card: Card) -> i64:
    if card == NONE or not is_city(card):
        return 0
    race = held.races[state.board.colour(card)]
    if race.cured:
        return 1
    alike: i64 = 0
    for pawn in state.pawns:
        if has(pawn.hand, card):
            alike = count(pawn.hand & race.cards)
    crowded = _flag(state.current().size() >= state.current().powers.hand_limit - 1)
    return 2 + 6 * _upto(alike, 4) + 2 * _upto((race.slack + 1) // 2 - 1, 2) + crowded


def _detail(state: CityState, held: Hands, move: Move, pawn: Pawn, city: City) -> i64:
    """For a colour, how it stands; for a card between two hands, which has more like it."""
    if move.colour != NONE:
        return _colour_state(state, move.colour, city)
    if is_city(move.discarded):
        taken = count(pawn.hand & state.board.coloured_like(City(move.discarded)))
        others = [other for other in state.pawns if other is not pawn and other.city == move.discarded]
        return 17 + 2 * _upto(taken, 5) + _flag(len(others) > 0)
    if move.card == NONE or move.pawn == NONE or not is_city(move.card):
        return 0
    race = held.races[state.board.colour(move.card)]
    mine, theirs = common(state.current().hand, race.cards), common(pawn.hand, race.cards)
    first = move.card == lowest(mine if has(mine, move.card) else union(theirs, only(City(move.card))))
    return 17 + 2 * _upto(count(mine) - count(theirs) + 3, 6) + _flag(first)


def _colour_state(state: CityState, colour: Colour, city: City) -> i64:
    scarce = _flag(state.supply(colour) < 8)
    return 1 + 4 * state.cubes_at(city, colour) + 2 * _flag(has(state.cured, colour)) + scarce


def position_cues(
    state: CityState,
    ways: Ways,
    sick: Sickness,
    held: Hands,
    last: Move,
    landings: Zone,
    to_cure: i64,
    to_errand: i64,
) -> i64:
    """The last two are the actions until the current player could make a cure, or run an errand."""
    pawn, left = state.current(), state.actions
    row = ways.row(pawn.city)
    best = second = underfoot = 0.0
    spare = minus(pawn.hand, held.needed)
    flown = 0.0
    for threat in sick.threats:
        way: i64 = row[threat.city]
        if way < left:
            second = max(second, min(best, threat.weight))
            best = max(best, threat.weight)
            underfoot += threat.weight if way == 0 else 0.0
        elif landings.by_card(threat.city) < left:
            flown = max(flown, threat.weight)
    cubes: i64 = 0
    beside: i64 = 0
    for disease in sick.diseases:
        cubes += disease.cubes.at(pawn.city)
        beside += count(disease.cubes.one & state.board.links(pawn.city))
    how = 2 if _journey(last) else _flag(isinstance(last.action, TurnAction))
    cues = with_cue(_stage(state), 1, 2 * how + _flag(last.pawn != NONE))
    cues = with_cue(cues, 2, 4 * _upto(cubes, 3) + _upto(beside, 3))
    cues = with_cue(cues, 3, steps(best))
    cues = with_cue(cues, 4, steps(second))
    cues = with_cue(cues, 5, steps(underfoot))
    cues = with_cue(cues, 6, steps(flown - best))
    lack = _lack(held, pawn)
    cure = 1 + _upto(left - to_cure + 2, 4) if lack == 0 else 5 + _upto(lack, 3)
    cues = with_cue(cues, 7, cure + 9 * _upto(left - to_errand + 1, 2))
    cues = with_cue(cues, 8, _hand_over(state, row, landings, held))
    cues = with_cue(cues, 9, _company(state, held, pawn, pawn.city))
    return with_cue(
        cues, 10, 4 * _upto(count(spare), 3) + 2 * _flag(pawn.events != 0) + _flag(pawn.powers.guards)
    )


def steps(weight: float) -> i64:
    """A threat's weight from 0 to 15, in steps that grow."""
    return 0 if weight <= 0.0 else 1 + _upto(i64(16.0 * weight / (weight + 0.8)), 14)


def _hand_over(state: CityState, row: bytes, landings: Zone, held: Hands) -> i64:
    """The current player's nearest hand-over: how far, whether the other is there, and what it is worth."""
    pawn = state.current()
    best: i64 = 0
    for race in held.races:
        if race.cured or race.lack == 0 or race.lack > 3:
            continue
        for collector in race.collectors:
            holder = state.pawns[collector.seat]
            for giver in state.pawns:
                cards = common(giver.hand, race.cards)
                if giver is holder or not cards or (pawn is not giver and pawn is not holder):
                    continue
                other = holder if pawn is giver else giver
                if giver.powers.shares_any_card:
                    cards = only(other.city)
                while cards:
                    city = lowest(cards)
                    cards = rest(cards)
                    to_spare = state.actions - min(i64(row[city]), landings.by_card(city))
                    if to_spare >= 0:
                        made = other.city == city and to_spare > 0
                        worth = 4 * (4 * _flag(made) + 4 - _upto(collector.lack, 3)) + _upto(to_spare, 3)
                        best = worth if worth > best else best
    return best
