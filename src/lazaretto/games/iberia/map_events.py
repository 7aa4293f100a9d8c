"""The events that move pawns, or change what stands on the map."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, lowest, members, minus, only, rest, union
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Region
from lazaretto.games.cities.play.common_picks import LiftCity, LiftPawn, RemoveCubes
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITIES, CITY, CUBE, LINK, Link, ends_of
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION
from lazaretto.games.iberia.travel import WAYS

NEW_RAILWAYS: Final = 2
RING_RAILWAYS: Final = 3


class GovernmentMobilization(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(MobilizeCity(seat, state.seats))


class MobilizeCity(Pick[IberiaState, City]):
    """One free move for each of `left` seats, by the first way that gets there."""

    form: ClassVar = PickForm("mobilize-city", CITY, left=COUNT)

    def __init__(self, seat: i64, left: i64) -> None:
        self.seat = seat
        self.left = left

    def options(self, state: IberiaState) -> list[City]:
        cities = NO_CITIES
        for way in WAYS:
            cities = union(cities, way.reach(state, state.pawns[self.seat]))
        return members(cities)

    def may_stop(self, state: IberiaState) -> bool:
        return True

    def stopped(self, state: IberiaState) -> None:
        if self.left > 1:
            state.push(MobilizeCity((self.seat + 1) % state.seats, self.left - 1))

    def picked(self, state: IberiaState, city: City) -> None:
        self.stopped(state)
        pawn = state.pawns[self.seat]
        for way in WAYS:
            if has(way.reach(state, pawn), city):
                way.go(state, pawn, city)
                return


class ShipsArrive(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(ArrivalPort(seat))


class ArrivalPort(Pick[IberiaState, City]):
    form: ClassVar = PickForm("arrival-port", CITY)

    def options(self, state: IberiaState) -> list[City]:
        shared = state.land.ports
        for pawn in state.pawns:
            shared = common(shared, only(pawn.city))
        return members(minus(state.land.ports, shared))

    def picked(self, state: IberiaState, city: City) -> None:
        state.push(ArrivalPawn(self.seat, city, 0))


class ArrivalPawn(Pick[IberiaState, i64]):
    form: ClassVar = PickForm("arrival-pawn", SEAT, city=CITY, moved=COUNT)

    def __init__(self, seat: i64, city: City, moved: i64) -> None:
        self.seat = seat
        self.city = city
        self.moved = moved

    def options(self, state: IberiaState) -> list[i64]:
        return [pawn.seat for pawn in state.pawns if pawn.city != self.city]

    def may_stop(self, state: IberiaState) -> bool:
        return self.moved > 0

    def affects(self, state: IberiaState, seat: i64) -> list[int]:
        return [seat]

    def picked(self, state: IberiaState, seat: i64) -> None:
        state.push(ArrivalPawn(self.seat, self.city, self.moved + 1))
        state.move_pawn(state.pawns[seat], self.city, SHIPS_ARRIVE.tag)


class TravelDayAndNight(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(TravelPawn(seat))


class TravelPawn(LiftPawn):
    form: ClassVar = PickForm("travel-day-and-night-pawn", SEAT)

    def picked(self, state: CityState, pawn: i64) -> None:
        state.push(TravelCity(self.seat, pawn))


class TravelCity(LiftCity):
    form: ClassVar = PickForm("travel-day-and-night-city", CITY, pawn=SEAT)

    def picked(self, state: CityState, city: City) -> None:
        state.move_pawn(state.pawns[self.pawn], city, TRAVEL_DAY_AND_NIGHT.tag)


class HospitalFounding(Event[IberiaState]):
    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(FoundingCity(seat))


class FoundingCity(Pick[IberiaState, City]):
    form: ClassVar = PickForm("founding-city", CITY)

    def options(self, state: IberiaState) -> list[City]:
        return members(minus(state.board.everywhere, state.hospitals))

    def picked(self, state: IberiaState, city: City) -> None:
        state.place_hospital(city)


def _can_lay_between(state: IberiaState, ends: Cities) -> bool:
    cities = ends if state.railways_left() else NO_CITIES
    while cities:
        if common(state.open_links(lowest(cities)), ends):
            return True
        cities = rest(cities)
    return False


class LayRailways(Pick[IberiaState, Link]):
    """From one railway up to `left`."""

    def __init__(self, seat: i64, left: i64, laid: i64 = 0) -> None:
        self.seat = seat
        self.left = left
        self.laid = laid

    def ends(self, state: IberiaState) -> Cities:
        """The cities that they may join."""
        raise NotImplementedError

    def options(self, state: IberiaState) -> list[Link]:
        ends = self.ends(state) if state.railways_left() else NO_CITIES
        return [
            LINK.of(city, other)
            for city in members(ends)
            for other in members(common(state.open_links(city), ends))
            if city < other
        ]

    def may_stop(self, state: IberiaState) -> bool:
        return self.laid > 0

    def picked(self, state: IberiaState, link: Link) -> None:
        if self.left > 1:
            state.push(type(self)(self.seat, self.left - 1, self.laid + 1))
        one, other = ends_of(link)
        state.lay_railway(one, other)


class NewRails(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return _can_lay_between(state, state.board.everywhere)

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(NewRailsLink(seat, NEW_RAILWAYS))


class NewRailsLink(LayRailways):
    form: ClassVar = PickForm("new-rails-link", LINK, left=COUNT, laid=COUNT)

    def ends(self, state: IberiaState) -> Cities:
        return state.board.everywhere


class RingRailroads(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return _can_lay_between(state, state.land.ports)

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(RingRailroadsLink(seat, RING_RAILWAYS))


class RingRailroadsLink(LayRailways):
    form: ClassVar = PickForm("ring-railroads-link", LINK, left=COUNT, laid=COUNT)

    def ends(self, state: IberiaState) -> Cities:
        return state.land.ports


class PurifyWater(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return state.tokens_left() > 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(WaterRegion(seat, 0))


class WaterRegion(Pick[IberiaState, Region]):
    form: ClassVar = PickForm("water-region", REGION, laid=COUNT)

    def __init__(self, seat: i64, laid: i64) -> None:
        self.seat = seat
        self.laid = laid

    def options(self, state: IberiaState) -> list[Region]:
        return members(state.land.all_regions) if state.tokens_left() else []

    def may_stop(self, state: IberiaState) -> bool:
        return self.laid > 0

    def picked(self, state: IberiaState, region: Region) -> None:
        if self.laid == 0:
            state.push(WaterRegion(self.seat, 1))
        state.purify(region, 1)


class OverseasMigration(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return state.infected() != 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(MigrationCube(seat, state.infected(), 2))


class MigrationCube(RemoveCubes):
    form: ClassVar = PickForm("migration-cube", CUBE, cities=CITIES, left=COUNT, taken=COUNT)


class ScienceTriumph(Event[IberiaState]):
    def useful(self, state: IberiaState, seat: i64) -> bool:
        return state.infected() != 0

    def resolve(self, state: IberiaState, seat: i64) -> None:
        state.push(TriumphRegion(seat))


class TriumphRegion(Pick[IberiaState, Region]):
    form: ClassVar = PickForm("triumph-region", REGION)

    def options(self, state: IberiaState) -> list[Region]:
        land, infected = state.land, state.infected()
        return [
            region for region in members(land.all_regions) if common(land.cities_around(region), infected)
        ]

    def picked(self, state: IberiaState, region: Region) -> None:
        cities = common(state.land.cities_around(region), state.infected())
        state.push(TriumphCube(self.seat, cities, count(cities)))


class TriumphCube(RemoveCubes):
    form: ClassVar = PickForm("triumph-cube", CUBE, cities=CITIES, left=COUNT, taken=COUNT)
    one_each = True


GOVERNMENT_MOBILIZATION: Final = GovernmentMobilization("government-mobilization")
HOSPITAL_FOUNDING: Final = HospitalFounding("hospital-founding")
NEW_RAILS: Final = NewRails("new-rails")
OVERSEAS_MIGRATION: Final = OverseasMigration("overseas-migration")
PURIFY_WATER: Final = PurifyWater("purify-water")
RING_RAILROADS: Final = RingRailroads("ring-railroads")
SCIENCE_TRIUMPH: Final = ScienceTriumph("science-triumph")
SHIPS_ARRIVE: Final = ShipsArrive("ships-arrive")
TRAVEL_DAY_AND_NIGHT: Final = TravelDayAndNight("travel-day-and-night")
