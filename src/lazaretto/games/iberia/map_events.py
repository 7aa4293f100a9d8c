"""The events that move pawns, or change what stands on the map."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, has, lowest, members, only
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.play.common_picks import LiftPawn, RemoveCubes
from lazaretto.games.cities.terms import CITY, LINK
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION
from lazaretto.games.iberia.travel import WAYS


class GovernmentMobilization(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(MOBILIZE_CITY, seat, state.seats)


class MobilizeCity(Pick[IberiaState]):
    """One free move for each of `left` seats, by the first way that gets there."""

    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        cities: i64 = 0
        for way in WAYS:
            cities |= way.reach(state, state.pawns[frame.seat])
        return members(cities)

    def may_stop(self, state: IberiaState, frame: Frame) -> bool:
        return True

    def stopped(self, state: IberiaState, frame: Frame) -> None:
        if frame.a > 1:
            state.push(self, (frame.seat + 1) % state.seats, frame.a - 1)

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        self.stopped(state, frame)
        pawn = state.pawns[frame.seat]
        for way in WAYS:
            if has(way.reach(state, pawn), option):
                way.go(state, pawn, option)
                return


class ShipsArrive(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(ARRIVAL_PORT, seat)


class ArrivalPort(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        shared = state.land.ports
        for pawn in state.pawns:
            shared &= only(pawn.city)
        return members(state.land.ports & ~shared)

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.push(ARRIVAL_PAWN, frame.seat, option, 0)


class ArrivalPawn(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return [pawn.seat for pawn in state.pawns if pawn.city != frame.a]

    def may_stop(self, state: IberiaState, frame: Frame) -> bool:
        return frame.b > 0

    def affects(self, state: IberiaState, frame: Frame, option: i64) -> list[int]:
        return [option]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.push(self, frame.seat, frame.a, frame.b + 1)
        state.move_pawn(state.pawns[option], frame.a, SHIPS_ARRIVE.tag)


class TravelDayAndNight(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(TRAVEL_PAWN, seat)


class HospitalFounding(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(FOUNDING_CITY, seat)


class FoundingCity(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return members(state.board.everywhere & ~state.hospitals)

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        state.place_hospital(option)


class LayRailways(Pick[IberiaState]):
    """From one railway up to `left`."""

    def __init__(self, name: str, ports_only: bool) -> None:
        super().__init__(name, LINK, {"left": COUNT, "laid": COUNT})
        self.ports_only = ports_only

    def ends(self, state: IberiaState) -> i64:
        if state.railways_left() == 0:
            return 0
        return state.land.ports if self.ports_only else state.board.everywhere

    def possible(self, state: IberiaState) -> bool:
        ends = cities = self.ends(state)
        while cities:
            if state.open_links(lowest(cities)) & ends:
                return True
            cities &= cities - 1
        return False

    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        ends = self.ends(state)
        return [
            LINK.of(city, other)
            for city in members(ends)
            for other in members(state.open_links(city) & ends & -only(city))
        ]

    def may_stop(self, state: IberiaState, frame: Frame) -> bool:
        return frame.b > 0

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        if frame.a > 1:
            state.push(self, frame.seat, frame.a - 1, frame.b + 1)
        state.lay_railway(option // LINK.base, option % LINK.base)


class RailwayEvent(Event[IberiaState]):
    def __init__(self, name: str, railways: i64, ports_only: bool) -> None:
        super().__init__(name)
        self.railways = railways
        self.pick = LayRailways(name + "-link", ports_only)

    def useful(self, state: IberiaState, seat: i64) -> bool:
        return self.pick.possible(state)

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(self.pick, seat, self.railways, 0)


class PurifyWater(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return state.tokens_left() > 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(WATER_REGION, seat, 0)


class WaterRegion(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        return list(range(len(state.land.regions))) if state.tokens_left() else []

    def may_stop(self, state: IberiaState, frame: Frame) -> bool:
        return frame.a > 0

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        if frame.a == 0:
            state.push(self, frame.seat, 1)
        state.purify(option, 1)


class OverseasMigration(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return state.infected() != 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        MIGRATION_CUBE.start(state, seat, state.infected(), 2)


class ScienceTriumph(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return state.infected() != 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(TRIUMPH_REGION, seat)


class TriumphRegion(Pick[IberiaState]):
    def options(self, state: IberiaState, frame: Frame) -> list[int]:
        infected = state.infected()
        return [number for number, region in enumerate(state.land.regions) if region.cities & infected]

    def picked(self, state: IberiaState, frame: Frame, option: i64) -> None:
        cities = state.land.cities_around(option) & state.infected()
        TRIUMPH_CUBE.start(state, frame.seat, cities, count(cities))


MOBILIZE_CITY: Final = MobilizeCity("mobilize-city", CITY, {"left": COUNT})
ARRIVAL_PORT: Final = ArrivalPort("arrival-port", CITY)
ARRIVAL_PAWN: Final = ArrivalPawn("arrival-pawn", SEAT, {"city": CITY, "moved": COUNT})
TRAVEL_PAWN: Final = LiftPawn("travel-day-and-night")
FOUNDING_CITY: Final = FoundingCity("founding-city", CITY)
WATER_REGION: Final = WaterRegion("water-region", REGION, {"laid": COUNT})
MIGRATION_CUBE: Final = RemoveCubes("migration-cube")
TRIUMPH_REGION: Final = TriumphRegion("triumph-region", REGION)
TRIUMPH_CUBE: Final = RemoveCubes("triumph-cube", True)

GOVERNMENT_MOBILIZATION: Final = GovernmentMobilization("government-mobilization")
HOSPITAL_FOUNDING: Final = HospitalFounding("hospital-founding")
NEW_RAILS: Final = RailwayEvent("new-rails", 2, False)
OVERSEAS_MIGRATION: Final = OverseasMigration("overseas-migration")
PURIFY_WATER: Final = PurifyWater("purify-water")
RING_RAILROADS: Final = RailwayEvent("ring-railroads", 3, True)
SCIENCE_TRIUMPH: Final = ScienceTriumph("science-triumph")
SHIPS_ARRIVE: Final = ShipsArrive("ships-arrive")
TRAVEL_DAY_AND_NIGHT: Final = TravelDayAndNight("travel-day-and-night")
