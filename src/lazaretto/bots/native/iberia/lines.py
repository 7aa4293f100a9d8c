"""Distances by carriage and train, and what the railways are worth."""

from mypy_extensions import i64

from lazaretto.bots.native.cities.ways import Ways
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.engine.bits import count, members, minus, only, union
from lazaretto.engine.pieces import NO_CITIES, Cities
from lazaretto.games.cities.components.board import Board
from lazaretto.games.iberia.pieces import RailNetwork, Railways


def networks_key(railways: Railways) -> i64:
    """Equal for railways that join the same cities, in whatever order they were laid."""
    key: i64 = 0
    network = railways.networks
    while network is not None:
        key ^= hash_combine(hash_combine(1, network.cities), 1)
        network = network.rest
    return key


class Lines(Ways):
    def __init__(self, board: Board, networks: RailNetwork | None) -> None:
        super().__init__(board, NO_CITIES)
        self.networks = networks
        self.trunk = NO_CITIES  # the largest network
        self.pieces: i64 = 0
        while networks is not None:
            self.pieces += 1
            if count(networks.cities) > count(self.trunk):
                self.trunk = networks.cities
            networks = networks.rest
        self.journey = self._mean_journey()

    def beyond(self, cities: Cities) -> Cities:
        reached = self.board.around(cities)
        network = self.networks
        while network is not None:
            if network.cities & cities:
                reached = union(reached, network.cities)
            network = network.rest
        return reached

    def _mean_journey(self) -> float:
        """The actions between two cities, on average."""
        board = self.board
        total: i64 = 0
        for city in members(board.everywhere):
            ring = reached = only(city)
            while ring:
                total += board.size - count(reached)
                ring = minus(self.beyond(ring), reached)
                reached = union(reached, ring)
        return float(total) / float(board.size * board.size)
