"""The ports, and the ship that sails between them."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, lowest, members, minus, only, set_of, without
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.terms import CARD, CITY
from lazaretto.games.legacy.geography import numbered, regions_with, whole_regions
from lazaretto.games.legacy.module import CityPiece, CountPiece, Errand, ErrandGoal, Module, add_mild_cube
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

# Once round the world, with four ports of each colour
_LANE: Final = (
    "lima buenos-aires lagos miami new-york london st-petersburg algiers "
    "istanbul mumbai chennai jakarta sydney hong-kong tokyo san-francisco"
)
SEA_LANE: Final = numbered(_LANE.split())
PORTS: Final = set_of(SEA_LANE)

PORT: Final = CityPiece("port", "quiet")
SHIP: Final = CityPiece("ship", "neutral")
HOSPITAL: Final = CityPiece("hospital-ship", "good")
NEXT_CALL: Final = CityPiece("next-call", "bad")
HAILS: Final = CountPiece("hails", "good")
CALLED: Final = CityPiece("call", "good")


def along_lane(port: City, places: i64) -> City:
    return SEA_LANE[(SEA_LANE.index(port) + len(SEA_LANE) + places) % len(SEA_LANE)]


def near_on_lane(port: City, places: i64) -> Cities:
    ports = NO_CITIES
    for place in range(1, places + 1):
        ports = adding(adding(ports, along_lane(port, place)), along_lane(port, -place))
    return ports


class Ports(Module):
    def start(self, state: LegacyTable) -> None:
        PORT.set(state, PORTS)

    def progress(self, state: LegacyTable) -> float:
        return 0.0  # they do nothing by themselves


def _launch(state: LegacyTable, ship: CityPiece, module: Module) -> None:
    ship.place(state, module.random_city(state, SEA_LANE, module.rng(state)))


def _sail(state: LegacyTable, ship: CityPiece, port: City) -> None:
    ship.set(state, NO_CITIES)
    ship.place(state, port)


class Wanderer(Module):
    """At each epidemic the ship sails on, and her next port gains a cube unless it has been warned."""

    def start(self, state: LegacyTable) -> None:
        _launch(state, SHIP, self)
        NEXT_CALL.place(state, along_lane(lowest(SHIP.get(state)), 1))

    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        if not common(SHIP.get(state), PORTS):
            return
        port = along_lane(lowest(common(SHIP.get(state), PORTS)), 1)
        _sail(state, SHIP, port)
        if NEXT_CALL.get(state):
            add_mild_cube(state, port, self)
        NEXT_CALL.set(state, only(along_lane(port, 1)))

    def progress(self, state: LegacyTable) -> float:
        return -1.0 * float(count(NEXT_CALL.get(state)))


class Hail(Errand):
    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return SHIP.get(state) if NEXT_CALL.get(state) else NO_CITIES

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        NEXT_CALL.remove(state, lowest(NEXT_CALL.get(state)))
        HAILS.add_one(state)
        state.push(HailCard(pawn.seat))


class HailCard(Pick[LegacyTable, City]):
    form: ClassVar = PickForm("hail-card", CARD)

    def options(self, state: LegacyTable) -> list[City]:
        return members(state.discarded(state.board.coloured_like(state.pawns[self.seat].city)))

    def may_stop(self, state: LegacyTable) -> bool:
        return True

    def picked(self, state: LegacyTable, card: City) -> None:
        state.recover(state.pawns[self.seat], card)


class Hailing(Module):
    def progress(self, state: LegacyTable) -> float:
        return 0.5 * float(HAILS.get(state))


class Voyage(TurnAction[LegacyTable]):
    """A pawn's move by sea."""

    def __init__(self, verb: str) -> None:
        super().__init__(verb, city=CITY)

    def reach(self, state: LegacyTable, port: City) -> Cities:
        raise NotImplementedError

    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        city = state.current().city
        if has(PORTS, city):
            state.book.add_each(out, self, seat, without(self.reach(state, city), city))

    def traveller(self, move: Move) -> i64:
        return move.seat

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        state.move_pawn(pawn, move.city, self.tag)

    def refusal(self, state: LegacyTable, move: Move) -> IllegalMove:
        return IllegalMove(self.verb + "-not-here")


class Steer(Voyage):
    def reach(self, state: LegacyTable, port: City) -> Cities:
        return near_on_lane(port, 2) if has(HOSPITAL.get(state), port) else NO_CITIES

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        _sail(state, HOSPITAL, move.city)
        super().perform(state, pawn, move)
        CALLED.set(state, adding(CALLED.get(state), move.city))
        for colour in state.box.colours:
            state.remove_cubes(move.city, colour, 1)


class HospitalShip(Module):
    def start(self, state: LegacyTable) -> None:
        _launch(state, HOSPITAL, self)

    def progress(self, state: LegacyTable) -> float:
        return 0.5 if any(has(HOSPITAL.get(state), pawn.city) for pawn in state.pawns) else 0.0


class Calls(Goal):
    def done(self, state: LegacyTable) -> i64:
        return regions_with(CALLED.get(state))

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return HOSPITAL.get(state)

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        ship = common(HOSPITAL.get(state), PORTS)
        in_reach = ship != 0 and minus(near_on_lane(lowest(ship), 2), whole_regions(CALLED.get(state))) != 0
        return super().progress(state, wanted) + (0.2 if in_reach else 0.0)


class Ferry(Voyage):
    def reach(self, state: LegacyTable, port: City) -> Cities:
        return near_on_lane(port, 1)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        super().perform(state, pawn, move)
        state.remove_cubes(move.city, state.board.colour(move.city), 1)


class Boats(Module):
    def progress(self, state: LegacyTable) -> float:
        return 0.2 * float(len([pawn for pawn in state.pawns if has(PORTS, pawn.city)]))


HAIL: Final = Hail("hail")
MODULES: Final[list[Module]] = [
    Ports("ports", [PORT]),
    Wanderer("wanderer", [SHIP, NEXT_CALL], None, ["ports"]),
    Hailing("hailing", [HAILS], [HAIL], ["wanderer"]),
    HospitalShip("hospital-ship", [HOSPITAL, CALLED], [Steer("steer")], ["ports"]),
    Boats("boats", [], [Ferry("ferry")], ["ports"]),
]
GOALS: Final[list[Goal]] = [
    ErrandGoal("hail", 5, 5.0, "hailing", HAILS, HAIL),
    Calls("calls", 6, 3.0, "hospital-ship"),
]
