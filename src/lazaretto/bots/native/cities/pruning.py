"""Which moves of a map game are worth trying: the guide's cues, and the few rules that come before it."""

from typing import Final, TypeVar

from mypy_extensions import i64

from lazaretto.bots.native.cities.cues import position_cues
from lazaretto.bots.native.cities.evaluator import MapEvaluator
from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.ways import FAR
from lazaretto.engine.bits import adding, common, count, has, lowest, minus, only, rest, union
from lazaretto.engine.domains import SEAT, TAG
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Answer, open_pick
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City, Colour, Tag
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import infection, outbreaks, windows
from lazaretto.games.cities.play.common_picks import LiftCity
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.state import ACTING, SETTING_UP, CityState
from lazaretto.games.cities.terms import is_city

S = TypeVar("S", bound=CityState)
_THREATS: Final = 4
_PICK_KINDS: Final[dict[str, Tag]] = {}


def among(moves: list[Move], wanted: i64) -> list[Move]:
    """The moves whose first argument is in the set, and `done`."""
    return [move for move in moves if move.first == NONE or has(wanted, move.first)]


def lowest_first(moves: list[Move], costs: list[int], most: i64) -> list[Move]:
    return [moves[index] for index in sorted(range(len(moves)), key=costs.__getitem__)[:most]]


def harm(state: CityState, city: Card) -> i64:
    """How unwelcome an infection card is now. One with an effect counts as a clean city's."""
    if not is_city(city):
        return 2
    total = _harm_in(state, city, state.board.colour(city))
    for colour in state.box.colours:
        if not state.board.coloured(colour) and state.cubes_at(city, colour):
            total += _harm_in(state, city, colour)
    return total


def _harm_in(state: CityState, city: City, colour: Colour) -> i64:
    if has(state.eradicated, colour):
        return 0
    cubes = state.cubes_at(city, colour)
    if outbreaks.protector(state, city, colour) is not None:
        return 1
    return 2 + 8 * cubes + count(state.board.links(city) & state.cubes[colour].three)


def _pick_kind(name: str) -> i64:
    if name not in _PICK_KINDS:
        _PICK_KINDS[name] = TAG.of("pick-" + name)
    return _PICK_KINDS[name]


class PruningEvaluator(MapEvaluator[S]):
    """A game overrides `worth_doing`, `worth_playing` and `answers` for its own actions, events and picks."""

    def options(self, state: S, moves: list[Move], last: Move | None) -> list[Move]:
        step = state.top()
        if step.kind == "pick":
            return self.answers(state, moves, last is None)
        if isinstance(step, windows.HandLimit):
            return self._ways_to_discard(state, moves, last)
        kept: list[Move] = []
        for move in moves:
            if move.action is PLAY:
                if self.worth_playing(state, move, last):
                    kept.append(move)
            elif state.phase != ACTING or self.worth_doing(state, move, last):
                kept.append(move)
        return kept

    def usual_answer(self, state: S, moves: list[Move]) -> Move:
        if isinstance(state.top(), windows.HandLimit):
            discards = [move for move in moves if move.action is not PLAY]
            return self.cheapest(state, state.pawns[state.seat()], discards, 1)[0]
        return super().usual_answer(state, moves)

    def worth_doing(self, state: S, move: Move, last: Move | None) -> bool:
        """Of a move in the actions that is not an event."""
        return True

    def worth_playing(self, state: S, move: Move, last: Move | None) -> bool:
        """Events against infection wait until the draw is known; the others are played in the actions."""
        event = state.box.event(move.card)
        if event.before_intensify:
            return isinstance(state.top(), windows.BeforeIntensify)
        if event.infection_cards != NONE:
            return self.before_infections(state)
        return state.phase == ACTING and state.actions > 0

    def answers(self, state: S, moves: list[Move], asked: bool) -> list[Move]:
        """To the open pick. `asked`: it is the decision at hand, rather than deep in a plan."""
        pick = open_pick(state)
        if asked:
            return moves
        if pick.pays:
            return self.cheapest(state, state.pawns[pick.seat], moves, 1)
        if isinstance(pick, LiftCity) and state.phase != ACTING:
            return among(moves, self.destinations(state, state.pawns[pick.pawn], 3))
        return moves

    # For the guide

    def survey(self, state: S) -> bool:
        if state.phase == SETTING_UP:
            return False
        labs = NO_CITIES
        for colour in state.box.colours:
            if not has(state.cured, colour):
                labs = union(labs, self.labs(state, colour))
        seen = self.outlook(state)
        self.cues.survey(self.ways(state), self.sickness(state, seen), labs)
        self.surveyed = self.hands(state, seen)
        return True

    def move_kind(self, state: S, move: Move) -> i64:
        if move.action is PLAY:
            return state.box.event(move.card).tag
        if not isinstance(move.action, Answer):
            return move.action.tag
        if move.action is not self.last_answer:
            self.last_answer, self.last_pick = move.action, _pick_kind(open_pick(state).form.name)
        return self.last_pick

    def move_cues(self, state: S, move: Move, last: Move | None) -> i64:
        step, cues, ways, held = state.top(), self.cues, self.ways(state), self.surveyed
        assert held is not None
        seat = move.pawn if move.pawn != NONE else state.turn
        if step.kind == "pick":
            if isinstance(step, LiftCity):
                seat = step.pawn
            elif move.option != NONE and open_pick(state).form.of is SEAT:
                seat = move.option
        pawn = state.pawns[seat]
        if cues.goals_of != seat:
            cues.turn_to(pawn, ways, held, self.goals(state, pawn, held))
        return cues.of(state, ways, held, move, last, pawn, self.fare(state, move, pawn))

    def position_cues(self, state: S, last: Move) -> i64:
        seen, ways, pawn = self.outlook(state), self.ways(state), state.current()
        held = self.hands(state, seen)
        to_cure: i64 = FAR
        for colour in state.box.colours:
            race = held.races[colour]
            for collector in race.collectors:
                if collector.lack == 0 and collector.seat == pawn.seat:
                    to_cure = min(
                        to_cure, 1 + self.to_lab(state, pawn, colour, ways, minus(pawn.hand, race.cards))
                    )
        landings, sick = self.cues.landings, self.sickness(state, seen)
        landings.draw(ways, self.landings(state, pawn, minus(pawn.hand, held.needed)))
        return position_cues(state, ways, sick, held, last, landings, to_cure, self.to_errand(state, pawn))

    def landings(self, state: S, pawn: Pawn, spare: Cities) -> Cities:
        """Where one action can take the pawn, for one of these cards."""
        return state.board.everywhere if has(spare, pawn.city) else spare

    def to_errand(self, state: S, pawn: Pawn) -> i64:
        """Actions until the pawn could do something else that the win needs, such as building."""
        return FAR

    def to_nearest(self, state: S, pawn: Pawn, sites: Cities) -> i64:
        """Actions to any of these, by the ways or by the `landings` that `position_cues` has drawn."""
        row = self.ways(state).row(pawn.city)
        way: i64 = FAR
        while sites:
            site = lowest(sites)
            way = min(way, min(i64(row[site]), self.cues.landings.by_card(site)))
            sites = rest(sites)
        return way

    def fare(self, state: S, move: Move, pawn: Pawn) -> Card:
        """The card that a move of that pawn gives up, or NONE."""
        return move.card

    # For those hooks

    def before_infections(self, state: S) -> bool:
        """Whether this is the window before the turn's first infection card."""
        step = state.top()
        if not isinstance(step, windows.BeforeInfection):
            return False
        below = step.below
        return isinstance(below, infection.InfectionCard) and below.left == NONE

    def destinations(self, state: S, pawn: Pawn, least: i64) -> Cities:
        """The cities that matter to a pawn, `least` or more actions away: threats, meetings and labs."""
        seen = self.outlook(state)
        cities = NO_CITIES
        for threat in self.sickness(state, seen).threats[:_THREATS]:
            cities = adding(cities, threat.city)
        cities = union(cities, self.goals(state, pawn, self.hands(state, seen)))
        row = self.ways(state).row(pawn.city)
        far = NO_CITIES
        while cities:
            city = lowest(cities)
            cities = rest(cities)
            if row[city] >= least:
                far = adding(far, city)
        return far

    def goals(self, state: S, pawn: Pawn, held: Hands) -> Cities:
        """Where the pawn could make a cure, or a hand-over that brings one near."""
        cities = NO_CITIES
        for colour in state.box.colours:
            race = held.races[colour]
            for collector in race.collectors:
                holder = state.pawns[collector.seat]
                if collector.lack == 0:
                    if holder is pawn:
                        cities = union(cities, self.labs(state, colour))
                elif collector.lack <= 2:
                    cities = union(cities, _meetings(state, pawn, holder, race.cards))
        return cities

    def cheapest(self, state: S, pawn: Pawn, moves: list[Move], most: i64) -> list[Move]:
        """Of moves that give up a card, those that the cures miss least."""
        held = self.hands(state, self.outlook(state))
        costs: list[int] = []
        for move in moves:
            card = move.card
            if not is_city(card):
                costs.append(99)
                continue
            race = held.races[state.board.colour(card)]
            cost = 0 if race.cured else 4 + 3 * count(pawn.hand & race.cards) - race.lack
            costs.append(cost + (8 if race.slack <= 1 else 0))
        return lowest_first(moves, costs, most)

    def _sets_to_keep(self, state: S, pawn: Pawn) -> Cities:
        """While a cured colour's card could go instead. In a game all but won, the network cannot tell."""
        held, kept = self.hands(state, self.outlook(state)), NO_CITIES
        if pawn.hand & held.spare:
            for colour in state.box.colours:
                cards = common(common(pawn.hand, held.needed), held.races[colour].cards)
                if 3 <= count(cards) <= state.cure_needs(pawn, colour):
                    kept = union(kept, cards)
        return kept

    def _ways_to_discard(self, state: S, moves: list[Move], last: Move | None) -> list[Move]:
        seat = state.seat()
        kept = self._sets_to_keep(state, state.pawns[seat])
        own = [
            move for move in moves if move.seat == seat and not (is_city(move.card) and has(kept, move.card))
        ]
        if last is None or state.phase != ACTING:
            return own
        return self.cheapest(state, state.pawns[seat], [move for move in own if move.action is not PLAY], 2)


def _meetings(state: CityState, pawn: Pawn, holder: Pawn, cards: Cities) -> Cities:
    """Where the pawn could give the holder one of these cards, or be given one."""
    cities = NO_CITIES
    for giver in state.pawns:
        if giver is not holder and giver.hand & cards and (pawn is giver or pawn is holder):
            other = holder if pawn is giver else giver
            cities = union(
                cities, only(other.city) if giver.powers.shares_any_card else common(giver.hand, cards)
            )
    return cities
