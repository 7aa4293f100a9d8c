"""A row of features for each pawn: who it is, what it holds, what lies around it, and whom it should meet."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.cover import Runner
from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.tempo import Errand, Errands
from lazaretto.bots.native.cities.ways import FAR, NEARNESS, Ways
from lazaretto.bots.native.feature_batch import Columns, FeatureBatch, FeatureGroup
from lazaretto.engine.bits import count, has, lowest, minus, only, rest, union
from lazaretto.engine.pieces import NO_CITIES, NO_CITY, NONE, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState

SLOTS: Final = 4  # the next three players, and the current one
_SEAT: Final = [
    *("seated", "next", "second", "current", "turns", "finished", "heals", "guards"),
    *("cards", "needed", "spare", "loose", "to-give", "events", "full", "lacks-0", "lacks-1", "lacks-2"),
]
_AROUND: Final = [
    *(f"threes-at-{way}" for way in range(5)),
    *("twos-within-1", "twos-within-3", "worst-threat", "two-threats"),
    *(f"cubes-at-{way}" for way in range(4)),
    *("cured-within-1", "cured-within-3", "drawn-within-1", "drawn-twos-within-1"),
    *("recurring-within-1", "recurring-within-2", "recurring-within-3", "remote"),
]
_PUT: Final = [
    *("threat-by-air", "threat-by-any-card", "charter", "own-city", "near-lab", "lab-this-turn", "company"),
    *(
        f"{errand}-{what}"
        for errand in ("gives", "takes")
        for what in ("worth", "way", "there", "other", "air")
    ),
]
_NOBODY_AROUND: Final = bytes(len(_AROUND))


class Surroundings:
    """What lies around a pawn. Most positions of a search leave it as it was."""

    def __init__(self) -> None:
        self.city = NO_CITY
        self.sick: Sickness | None = None
        self.ways: Ways | None = None
        self.part = b""


class PawnRows:
    """`roles` get a column each. Any other is known by its powers and its token."""

    def __init__(self, roles: list[str]) -> None:
        pasted = dict.fromkeys(_SEAT + ["role-" + role for role in roles] + _AROUND, 0.0)
        self.group = FeatureGroup("pawn", Columns(dict.fromkeys(_PUT, 0.0), pasted))
        self._roles = roles
        self._nobody = bytes(len(_SEAT) + len(roles))
        self._around = [Surroundings() for _ in range(SLOTS)]
        self._scratch = FeatureBatch()

    def write(
        self,
        state: CityState,
        seen: Outlook,
        ways: Ways,
        sick: Sickness,
        held: Hands,
        team: list[Runner],
        errands: list[Errands],
    ) -> None:
        batch = self.group.batch
        if not held.seat_parts:
            held.seat_parts = [self._seat(state, seen, held, runner) for runner in team]
        last: i64 = len(team) - 1
        for slot in range(i64(SLOTS)):
            if slot > last:
                batch.paste(self._nobody)
                batch.paste(_NOBODY_AROUND)
                batch.blank(len(_PUT))
                continue
            place = last if slot == SLOTS - 1 else slot
            runner, around = team[place], self._around[slot]
            pawn = state.pawns[runner.seat]
            if around.city != pawn.city or around.sick is not sick or around.ways is not ways:
                around.city, around.sick, around.ways = pawn.city, sick, ways
                around.part = self._surroundings(state, seen, ways, sick, pawn.city)
            batch.paste(held.seat_parts[place])
            batch.paste(around.part)
            _write_prospects(state, ways, sick, pawn, runner.fares, errands[pawn.seat], batch)

    def _seat(self, state: CityState, seen: Outlook, held: Hands, runner: Runner) -> bytes:
        batch, pawn = self._scratch, state.pawns[runner.seat]
        turns = (seen.turns + state.seats - runner.order) // state.seats
        lack: i64 = 9
        wanted = NO_CITIES
        for race in held.races:
            for collector in race.collectors:
                if collector.seat == pawn.seat:
                    lack = min(lack, collector.lack)
                elif 0 < collector.lack <= 3:
                    wanted = union(wanted, race.cards)
        batch.flag(True)
        batch.flag(runner.order == 1)
        batch.flag(runner.order == 2)
        batch.flag(runner.order == state.seats)
        batch.put(1.0 / float(1 + turns))
        batch.flag(turns == 0)
        batch.flag(runner.heals)
        batch.flag(runner.guards)
        batch.share(pawn.size(), 8.0)
        batch.share(count(pawn.hand & held.needed), 7.0)
        batch.share(count(pawn.hand & held.spare), 4.0)
        batch.share(count(pawn.hand & ~held.spare & ~held.needed), 5.0)
        batch.share(count(pawn.hand & wanted & ~held.needed), 4.0)
        batch.share(count(pawn.events), 3.0)
        batch.share(pawn.size() + 2 - pawn.powers.hand_limit, 2.0)
        for least in range(i64(3)):
            batch.flag(lack <= least)
        for role in self._roles:
            batch.flag(role == pawn.powers.role.id)
        return batch.cut()

    def _surroundings(self, state: CityState, seen: Outlook, ways: Ways, sick: Sickness, city: City) -> bytes:
        batch, row = self._scratch, ways.row(city)
        at_0 = at_1 = at_2 = at_3 = at_4 = twos_1 = twos_3 = worst = 0.0
        first = NO_CITY
        for threat in sick.threats:
            way: i64 = row[threat.city]
            weight = threat.weight
            if way <= 3 and first == NONE:
                first, worst = threat.city, weight
            if threat.cubes < 3:
                twos_1 += weight if way <= 1 else 0.0
                twos_3 += weight if way <= 3 else 0.0
            else:
                at_0 += weight if way == 0 else 0.0
                at_1 += weight if way == 1 else 0.0
                at_2 += weight if way == 2 else 0.0
                at_3 += weight if way == 3 else 0.0
                at_4 += weight if way == 4 else 0.0
        batch.put(at_0 / 2.0)
        batch.put(at_1 / 2.5)
        batch.put(at_2 / 2.5)
        batch.put(at_3 / 2.5)
        batch.put(at_4 / 2.5)
        batch.put(twos_1)
        batch.put(twos_3 / 1.5)
        batch.put(worst / 2.0)
        batch.put(_second_threat(ways, sick, row, first) / 1.5)
        rings = ways.rings(city)
        batch.share(_cubes(sick, only(city)), 3.0)
        batch.share(_cubes(sick, minus(rings.one, only(city))), 10.0)
        batch.share(_cubes(sick, minus(rings.two, rings.one)), 14.0)
        batch.share(_cubes(sick, minus(rings.three, rings.two)), 16.0)
        batch.share(count(sick.cured & rings.one), 4.0)
        batch.share(count(sick.cured & rings.three), 8.0)
        beside = union(state.board.links(city), only(city))
        drawn = twos = 0.0
        for layer in seen.layers:
            drawn += layer.once[2] * float(count(layer.cities & beside))
            twos += layer.once[2] * float(count(layer.cities & beside & sick.twos))
        batch.put(drawn / 3.0)
        batch.put(twos / 2.0)
        recurring = float(count(seen.recurring) + 1)
        batch.put(2.0 * float(count(seen.recurring & rings.one)) / recurring)
        batch.put(float(count(seen.recurring & rings.two)) / recurring)
        batch.put(float(count(seen.recurring & rings.three)) / recurring)
        batch.put((rings.remoteness - 2.0) / 4.0)
        return batch.cut()


def _cubes(sick: Sickness, cities: Cities) -> i64:
    return count(sick.ones & cities) + count(sick.twos & cities) + count(sick.threes & cities)


def _second_threat(ways: Ways, sick: Sickness, row: bytes, first: City) -> float:
    """The weight of the worst other threat that one turn can treat along with the first."""
    if first == NONE:
        return 0.0
    onward = ways.row(first)
    to_first: i64 = row[first]
    for threat in sick.threats:
        way: i64 = row[threat.city]
        between: i64 = onward[threat.city]
        if threat.city != first and min(way, to_first) + between <= 2:
            return threat.weight
    return 0.0


def _write_prospects(
    state: CityState,
    ways: Ways,
    sick: Sickness,
    pawn: Pawn,
    fares: Cities,
    errands: Errands,
    batch: FeatureBatch,
) -> None:
    row = ways.row(pawn.city)
    by_air = by_any_card = 0.0
    for threat in sick.threats:
        way: i64 = row[threat.city]
        if threat.cubes == 3 and way > 3:
            near = union(ways.rings(threat.city).two, only(pawn.city))
            by_air = max(by_air, threat.weight if fares & near else 0.0)
            by_any_card = max(by_any_card, threat.weight if pawn.hand & near else 0.0)
    apart: i64 = FAR
    for other in state.pawns:
        if other is not pawn:
            apart = min(apart, i64(row[other.city]))
    batch.put(by_air / 2.0)
    batch.put(by_any_card / 2.0)
    batch.flag(has(fares, pawn.city))
    batch.flag(has(pawn.hand, pawn.city))
    batch.put(NEARNESS[errands.to_lab])
    batch.flag(errands.to_lab < state.box.actions_a_turn)
    batch.put(NEARNESS[apart])
    _write_errand(ways, pawn, fares, errands.giving, batch)
    _write_errand(ways, pawn, fares, errands.taking, batch)


def _write_errand(ways: Ways, pawn: Pawn, fares: Cities, errand: Errand, batch: FeatureBatch) -> None:
    if errand.worth == 0.0:
        batch.blank(5)
        return
    way = errand.way
    fares = minus(fares, only(errand.city))
    if way > 1 and has(fares, pawn.city):
        way = 1
    row = ways.row(errand.city)
    while fares and way > 2:
        way = min(way, 1 + i64(row[lowest(fares)]))
        fares = rest(fares)
    batch.put(errand.worth)
    batch.put(NEARNESS[errand.way])
    batch.flag(errand.way == 0)
    batch.put(NEARNESS[errand.others_way])
    batch.put(NEARNESS[way])
