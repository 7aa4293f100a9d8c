"""Finding the lost ship, and leading people out by road."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, lowest, members, minus, rest, without
from lazaretto.engine.domains import SEAT, SetOf
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City
from lazaretto.games.cities.components.decks import cities_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.geography import FAR, steps_to
from lazaretto.games.legacy.module import CityPiece, CountPiece, Errand, Module, Piece, occupied
from lazaretto.games.legacy.modules.ship import PORTS, SEA_LANE, Voyage, along_lane
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.legacy.travel import DRIVE

STRANDED: Final = CityPiece("stranded", "neutral")
HAVEN: Final = CityPiece("haven", "good")
ESCORTS: Final[Piece[i64]] = Piece("escorts", "neutral", SetOf(SEAT))
RESCUED: Final = CountPiece("rescued", "good")
POST: Final = CityPiece("listening-post", "neutral")
BEARINGS: Final = CountPiece("bearings", "good")
_PARTIES: Final = 5
_POSTS_APART: Final = 5  # along the lane
_POSTS_MOVE: Final = 3
_MOST_BEARINGS: Final = 9
_LONG_ROAD: Final = 8  # links: in both goals, a pawn that is further off counts as no further


class Evacuation(Module):
    def __init__(self) -> None:
        super().__init__("evacuation", [STRANDED, HAVEN, ESCORTS, RESCUED], [EVACUATE], ["ports"])
        self.strict = True

    def start(self, state: LegacyTable) -> None:
        port = self.random_city(state, SEA_LANE, self.rng(state))
        HAVEN.place(state, port)
        HAVEN.place(state, along_lane(port, len(SEA_LANE) // 2))
        infected = cities_in(state.infection_discard) + members(state.infected())
        for city in infected + members(state.board.everywhere):
            waiting = STRANDED.get(state)
            if count(waiting) < _PARTIES and not has(waiting, city) and not has(HAVEN.get(state), city):
                STRANDED.place(state, city)

    def forbids(self, state: LegacyTable, pawn: Pawn, move: Move) -> str:
        escorts, action = ESCORTS.get(state), move.action
        if not escorts or action is DRIVE or isinstance(action, Voyage) or not isinstance(action, TurnAction):
            return ""
        traveller = action.traveller(move)
        return "escort-goes-by-road" if traveller != NONE and has(escorts, traveller) else ""

    def entered(self, state: LegacyTable, pawn: Pawn) -> None:
        if has(ESCORTS.get(state), pawn.seat) and has(HAVEN.get(state), pawn.city):
            ESCORTS.set(state, without(ESCORTS.get(state), pawn.seat))
            RESCUED.add_one(state)
            state.emit(terms.PIECE_COUNTED, RESCUED.tag, RESCUED.get(state))

    def progress(self, state: LegacyTable) -> float:
        return -1.0 * float(count(ESCORTS.get(state)))


class Evacuate(Errand):
    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return NO_CITIES if has(ESCORTS.get(state), seat) else STRANDED.get(state)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        STRANDED.remove(state, pawn.city)
        ESCORTS.set(state, adding(ESCORTS.get(state), pawn.seat))


def _road(state: LegacyTable, city: City) -> i64:
    """The links to the nearer haven."""
    least: i64 = _LONG_ROAD
    havens = HAVEN.get(state)
    while havens:
        least = min(least, state.board.distance(city, lowest(havens)))
        havens = rest(havens)
    return least


class Rescues(Goal):
    def done(self, state: LegacyTable) -> i64:
        return RESCUED.get(state)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return EVACUATE.sites(state, seat)

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        """A party counts for more the fewer steps it still takes: those on the road, then the next one."""
        progress, left = float(self.done(state)), wanted - self.done(state)
        free = NO_CITIES
        for pawn in state.pawns:
            if not has(ESCORTS.get(state), pawn.seat):
                free = adding(free, pawn.city)
            elif left > 0:
                progress += 0.9 - 0.07 * float(_road(state, pawn.city))
                left -= 1
        best = 0.0
        for city in members(STRANDED.get(state) if left > 0 and free else NO_CITIES):
            best = max(best, 0.6 - 0.06 * float(_road(state, city)) - 0.05 * float(steps_to(city, free, FAR)))
        return progress + best


class CrossBearings(Module):
    def start(self, state: LegacyTable) -> None:
        port = self.random_city(state, SEA_LANE, self.rng(state))
        POST.place(state, port)
        POST.place(state, along_lane(port, _POSTS_APART))
        self.listen(state)

    def entered(self, state: LegacyTable, pawn: Pawn) -> None:
        self.listen(state)

    def listen(self, state: LegacyTable) -> None:
        posts = common(POST.get(state), PORTS)
        if count(posts) != 2 or minus(posts, occupied(state)) or BEARINGS.get(state) >= _MOST_BEARINGS:
            return
        BEARINGS.add_one(state)
        state.emit(terms.PIECE_COUNTED, BEARINGS.tag, BEARINGS.get(state))
        for port in members(posts):
            POST.remove(state, port)
        for port in members(posts):
            POST.place(state, along_lane(port, _POSTS_MOVE))
        self.listen(state)

    def progress(self, state: LegacyTable) -> float:
        return 0.0  # they matter only to their objective


class Fixes(Goal):
    def done(self, state: LegacyTable) -> i64:
        return BEARINGS.get(state)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        """A post that another pawn mans needs nobody else."""
        posts = POST.get(state)
        for pawn in state.pawns:
            if pawn.city != state.pawns[seat].city:
                posts = without(posts, pawn.city)
        return posts

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        """By the two pawns best placed to man the posts."""
        posts = POST.get(state)
        least: i64 = 2 * _LONG_ROAD
        for one in state.pawns if count(posts) == 2 else []:
            steps = state.board.distance(one.city, lowest(posts))
            for other in state.pawns:
                if other is not one:
                    least = min(least, steps + state.board.distance(other.city, lowest(rest(posts))))
        return float(self.done(state) + 1) - 0.09 * float(least)


EVACUATE: Final = Evacuate("evacuate")
MODULES: Final[list[Module]] = [Evacuation(), CrossBearings("bearings", [POST, BEARINGS], None, ["ports"])]
GOALS: Final[list[Goal]] = [
    Rescues("rescue", _PARTIES, 10.0, "evacuation"),
    Fixes("bearings", _MOST_BEARINGS, 9.0, "bearings"),
]
