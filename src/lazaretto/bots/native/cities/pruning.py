"""Which moves of a map game are worth trying. Pruning goes by the kind of move, never by its value."""

from typing import Final, TypeVar

from mypy_extensions import i64

from lazaretto.bots.native.cities.evaluator import MapEvaluator
from lazaretto.engine.bits import adding, common, count, has, lowest, only, rest, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import infection, outbreaks, windows
from lazaretto.games.cities.play.actions import GIVE, TAKE
from lazaretto.games.cities.play.common_picks import LiftCity
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import CITY, is_city

S = TypeVar("S", bound=CityState)
MOST_ANSWERS: Final = 8
_THREATS: Final = 4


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

    def worth_doing(self, state: S, move: Move, last: Move | None) -> bool:
        """Of a move in the actions that is not an event."""
        if move.action is GIVE:
            return self._worth_sharing(state, state.current(), state.pawns[move.pawn], City(move.card), last)
        if move.action is TAKE:
            return self._worth_sharing(state, state.pawns[move.pawn], state.current(), City(move.card), last)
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
        if isinstance(pick, LiftCity):
            return among(moves, self.destinations(state, state.pawns[pick.pawn], 3))
        if pick.form.of is CITY and len(moves) > MOST_ANSWERS:
            return among(moves, self.destinations(state, state.current(), 0))
        if len(moves) > MOST_ANSWERS:
            return moves[:MOST_ANSWERS] + [move for move in moves[MOST_ANSWERS:] if move.action is DONE]
        return moves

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
        held = self.hands(state, seen)
        for colour in state.box.colours:
            race = held.races[colour]
            for collector in race.collectors:
                holder = state.pawns[collector.seat]
                if collector.lack == 0:
                    if holder is pawn:
                        cities = union(cities, self.labs(state, colour))
                elif collector.lack <= 2:
                    cities = union(cities, _meetings(state, pawn, holder, race.cards))
        row = self.ways(state).row(pawn.city)
        far = NO_CITIES
        while cities:
            city = lowest(cities)
            cities = rest(cities)
            if row[city] >= least:
                far = adding(far, city)
        return far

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

    def _ways_to_discard(self, state: S, moves: list[Move], last: Move | None) -> list[Move]:
        seat = state.seat()
        own = [move for move in moves if move.seat == seat]
        if last is None or state.phase != ACTING:
            return own
        return self.cheapest(state, state.pawns[seat], [move for move in own if move.action is not PLAY], 2)

    def _worth_sharing(self, state: S, giver: Pawn, receiver: Pawn, card: City, last: Move | None) -> bool:
        if not giver.powers.shares_any_card:
            return True
        colour = state.board.colour(card)
        cards = common(giver.hand, state.board.coloured(colour))
        if has(state.cured, colour) or cards & (only(card) - 1):  # one card stands for its colour
            return False
        return count(receiver.hand & state.board.coloured(colour)) + 2 >= count(cards)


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
