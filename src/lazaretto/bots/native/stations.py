"""How the bots judge stations, flights and Pandemic's five events."""

from typing import Any, Final, TypeVar, cast

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.pruning import PruningEvaluator, among, harm, lowest_first
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import Ways
from lazaretto.bots.native.station_aim import StationAim
from lazaretto.engine.bits import count, has, lowest, members, only, rest
from lazaretto.engine.domains import TAG
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, Colour
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import KNOWN_COLOURS
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic import events
from lazaretto.games.pandemic.research import BUILD, MoveStation
from lazaretto.games.pandemic.roles import DEPLOY
from lazaretto.games.pandemic.state import PandemicState
from lazaretto.games.pandemic.travel import Travel

S = TypeVar("S", bound=PandemicState)
TABLE: Final = {
    "stations": 0.1,
    "remoteness": -1.6,
    "threats-remote": -0.15,
    "pawns-remote": -0.15,
    "mover-remote": -0.02,
    "builder-remote": 0.0,
    "charters": 0.04,
    "stored": 0.0,
    "drawn-cities-remote": 0.0,
    "second-remote": 0.0,
    "current-remote": 0.0,
    "stations-early": 0.0,
}
COLOUR: Final = {"colour-remote": 0.0}
_AIRLIFT: Final = TAG.of("airlift")
_FORECAST: Final = TAG.of("forecast")
_MOST_NETWORKS: Final = 400


class StationNetwork(Ways):
    """The ways with shuttle flights, and how far the cities are from the stations."""

    def __init__(self, board: Board, stations: Cities) -> None:
        super().__init__(board, stations)
        self.near = self.nearest(stations)
        totals = [0] * len(KNOWN_COLOURS)
        for city in members(board.everywhere):
            totals[board.colour(city)] += self.near[city]
        self.remoteness = sum(totals) / float(board.size)
        self.by_colour = [
            total / (float(count(board.coloured(Colour(colour)))) + 1e-9)
            for colour, total in enumerate(totals)
        ]
        self._cities = NO_CITIES
        self._remoteness = 0.0

    def remoteness_of(self, cities: Cities) -> float:
        if cities != self._cities:
            total: i64 = 0
            for city in members(cities):
                total += self.near[city]
            self._cities, self._remoteness = cities, float(total) / (float(count(cities)) + 1e-9)
        return self._remoteness


class StationEvaluator(PruningEvaluator[S]):
    """For any game with stations and flights. A subclass's own features go after these."""

    def __init__(
        self, table: dict[str, float], colour: dict[str, float], aim: StationAim[Any], roles: list[Trait[Any]]
    ) -> None:
        super().__init__(TABLE | table, COLOUR | colour, aim, [role.id for role in roles])
        self._networks: dict[Cities, StationNetwork] = {}
        self._network: StationNetwork | None = None

    def network(self, state: S) -> StationNetwork:
        last = self._network
        if last is not None and last.hubs == state.stations and last.board is state.board:
            return last
        if last is None or last.board is not state.board or len(self._networks) > _MOST_NETWORKS:
            self._networks = {}
        network = self._networks.get(state.stations)
        if network is None:
            network = self._networks[state.stations] = StationNetwork(state.board, state.stations)
        self._network = network
        return network

    def ways(self, state: S) -> Ways:
        return self.network(state)

    def labs(self, state: S, colour: Colour) -> Cities:
        return state.stations

    def own_key(self, state: S) -> i64:
        return state.stations

    def to_lab(self, state: S, pawn: Pawn, colour: Colour, ways: Ways, spare: Cities) -> i64:
        near = cast(StationNetwork, ways).near
        best: i64 = near[pawn.city]
        if best > 1 and DEPLOY in pawn.powers.actions:
            return 1
        row = ways.row(pawn.city)
        while spare and best > 1:
            card = lowest(spare)
            spare = rest(spare)
            way: i64 = 1 + (near[card] if near[card] < row[card] else row[card])  # fly there, or build there
            best = way if way < best else best
        return best

    def describe_table(self, state: S, ways: Ways, sick: Sickness, held: Hands) -> None:
        network = cast(StationNetwork, ways)
        near = network.near
        threats = 0.0
        for threat in sick.threats:
            threats += threat.weight * float(near[threat.city])
        pawns: i64 = 0
        builder: i64 = 0
        charters: i64 = 0
        stored = False
        for pawn in state.pawns:
            pawns += near[pawn.city]
            charters += 1 if has(pawn.hand & ~held.needed, pawn.city) else 0
            stored = stored or pawn.stored != NONE
            if pawn.powers.actions and pawn.powers.actions[0] is DEPLOY:
                builder = near[pawn.city]
        batch = self.table
        batch.share(count(state.stations), 6.0)
        batch.put(network.remoteness / 4.5)
        batch.put(threats / 12.0)
        batch.put(float(pawns) / float(state.seats) / 5.0)
        batch.share(near[state.pawns[self.team[0].seat].city], 6.0)
        batch.share(builder, 4.0)
        batch.share(charters, 2.0)
        batch.flag(stored)
        seen = self.outlook(state)
        batch.put(network.remoteness_of(seen.recurring) / 4.5)
        batch.share(near[state.pawns[self.team[1].seat].city], 6.0)
        batch.share(near[state.current().city], 6.0)
        batch.put((1.0 - network.remoteness / 4.5) * float(seen.turns) / 12.0)

    def describe_colour(self, state: S, colour: Colour, ways: Ways) -> None:
        self.colours.put(cast(StationNetwork, ways).by_colour[colour] / 6.0)

    def beam_bucket(self, state: S, last: Move) -> i64:
        other = isinstance(last.action, Travel) and last.pawn != NONE
        return super().beam_bucket(state, last) * 8 + (last.pawn + 1 if other else 0)

    def fare(self, state: S, move: Move, pawn: Pawn) -> Card:
        action = move.action
        if isinstance(action, Travel):
            return action.fare(pawn.city, move.city)
        return pawn.city if action is BUILD and has(pawn.hand, pawn.city) else move.card

    def worth_playing(self, state: S, move: Move, last: Move | None) -> bool:
        tag = state.box.event(move.card).tag
        if tag == _FORECAST:
            return self.before_infections(state)
        if tag == _AIRLIFT and state.phase != ACTING:
            return self.before_infections(state) and self._guard(state) != NONE
        return super().worth_playing(state, move, last)

    def answers(self, state: S, moves: list[Move], asked: bool) -> list[Move]:
        step = state.top()
        if asked:
            return moves
        if isinstance(step, events.ForecastOrder):
            return lowest_first(moves, [harm(state, move.city) for move in moves], 1)
        if isinstance(step, events.ResilientCard):
            return lowest_first(moves, [-harm(state, move.city) for move in moves], 4)
        if isinstance(step, events.AirliftPawn) and self._at_window(state):
            return among(moves, only(self._guard(state))) if self._guard(state) != NONE else moves
        if isinstance(step, MoveStation):
            near = self.network(state)
            crowding: list[int] = [
                -count(near.board.around(near.board.links(move.city)) & state.stations) for move in moves
            ]
            return lowest_first(moves, crowding, 2)
        return super().answers(state, moves, asked)

    def _at_window(self, state: S) -> bool:
        below = state.top().below
        return below is not None and below.kind == "window"

    def _guard(self, state: S) -> i64:
        """The seat whose pawn keeps cubes away, or NONE."""
        self.outlook(state)
        for runner in self.team:
            if runner.guards:
                return runner.seat
        return NONE
