"""Where the pawns stand: which threats the coming turns can reach before their cards are turned."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.outlook import HORIZON
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import NEARNESS, Ways
from lazaretto.bots.native.sheet import Sheet
from lazaretto.engine.bits import bit, has
from lazaretto.games.cities.state import LAST_OUTBREAK, CityState

TABLE: Final = {
    "bursts-now": -0.6,
    "exposed": -0.9,
    "fatal-now": -2.0,
    "peril": -1.0,
    "peril-later": -0.8,
    "reach": 0.25,
    "next-reach": 0.08,
    "healer-reach": 0.15,
    "guarded": 0.25,
    "work": 0.15,
    "pawns-apart": 0.0,
}


class Runner:
    """A pawn in the order of the coming turns, as the threats are shared out."""

    def __init__(self, seat: i64, order: i64, heals: bool, guards: bool) -> None:
        self.seat = seat
        self.order = order
        self.heals = heals  # treats all cubes at once
        self.guards = guards  # keeps cubes out of the cities around
        self.start: i64 = 0
        self.city: i64 = 0
        self.actions: i64 = 0
        self.work = 0.0


def runners(state: CityState) -> list[Runner]:
    found: list[Runner] = []
    for order in range(i64(1), state.seats + 1):
        pawn = state.pawns[(state.turn + order) % state.seats]
        links = state.board.links(pawn.city)
        beside: i64 = 0
        while links and not has(links, beside):
            beside += 1
        heals = guards = False
        for trait in pawn.powers.traits:
            heals = heals or trait.treats_all(state, pawn, 0)
            guards = guards or trait.protects(state, pawn, beside, 0)
        found.append(Runner(pawn.seat, order, heals, guards))
    return found


class Cover:
    def __init__(self) -> None:
        self.exposed = [0.0] * 4  # outbreaks to expect, by colour, before anyone can get there

    def write(
        self,
        state: CityState,
        ways: Ways,
        sickness: Sickness,
        team: list[Runner],
        shielded: i64,
        sheet: Sheet,
    ) -> None:
        """Gives each threat, the worst first, to the first pawn that has the actions for it."""
        guarded_until: i64 = 2
        for runner in team:
            runner.start = runner.city = state.pawns[runner.seat].city
            runner.actions = 4
            runner.work = 0.0
            if runner.guards:
                shielded |= state.board.links(runner.city) | bit(runner.city)
                guarded_until = runner.order
        self.exposed = [0.0] * 4
        room = float(LAST_OUTBREAK - state.outbreaks)
        now = exposed = fatal = reach = next_reach = healer_reach = guarded = 0.0
        for threat in sickness.threats:
            row = ways.row(threat.city)
            nearest = 0.0
            steps: i64 = HORIZON
            for runner in team:
                way: i64 = row[runner.start]
                nearness = NEARNESS[way]
                nearest = max(nearest, nearness)
                runner.work = max(runner.work, nearness * threat.weight)
                if runner.order == 1:
                    next_reach += nearness * threat.weight
                if runner.heals:
                    healer_reach += nearness * threat.weight
                if threat.cubes == 3 and steps > runner.order:
                    way = row[runner.city]
                    if way < runner.actions:
                        steps = runner.order
                        runner.actions -= way + 1
                        runner.city = threat.city
                    elif way < runner.actions + 4 and runner.order + state.seats < steps:
                        steps = runner.order + state.seats
            reach += nearest * threat.weight
            chance = threat.once[steps]
            if has(shielded, threat.city):
                guarded += threat.weight
                chance = max(0.0, chance - threat.once[guarded_until])
            else:
                now += threat.outbreaks * threat.once[1]
            if threat.cubes == 3:
                exposed += threat.outbreaks * chance
                self.exposed[threat.colour] += threat.outbreaks * chance
                if threat.outbreaks >= room:
                    fatal += chance * (1.0 - fatal)
        work = 0.0
        apart: i64 = 0
        row = ways.row(team[-1].start)
        for runner in team:
            work += runner.work
            apart += row[runner.start]
        sheet.put(now / 2.5)
        sheet.put(exposed / 3.5)
        sheet.put(fatal)
        sheet.put(exposed / room)
        sheet.put(sickness.bursts / room / 3.0)
        sheet.put(reach / 4.0)
        sheet.put(next_reach / 3.0)
        sheet.put(healer_reach / 3.0)
        sheet.put(guarded / 2.5)
        sheet.put(work / 3.0)
        sheet.put(float(apart) / float(state.seats) / 6.0)
