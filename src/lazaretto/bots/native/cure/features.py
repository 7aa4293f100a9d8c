"""What the network is told of a table at the end of a turn, just before the infection step."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.judge import Judge
from lazaretto.bots.native.sheet import Columns, stir
from lazaretto.engine.bits import count, has
from lazaretto.engine.moves import Move
from lazaretto.games.cure import infection, market, odds
from lazaretto.games.cure.dice import ROLL
from lazaretto.games.cure.roles import ROLES
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import MOST, amount, total
from lazaretto.games.cure.terms import BAG, CDC, CENTRE, LAST_OUTBREAK, REGIONS, clockwise
from lazaretto.games.cure.treatment import TREAT, TREATS
from lazaretto.games.cure.turn import END

TABLE: Final = {
    "outbreaks": -2.2,
    "outbreaks-late": -1.2,
    "spaces-left": 3.0,
    "spaces-few": -2.0,
    "epidemics-left": 0.6,
    "rate": -0.3,
    "epidemic-near": 0.0,
    "cures": 0.0,
    "bag-low": -1.0,
    "bag-short": -3.0,
    "cdc": 0.6,
    "centre": -0.8,
    "centre-at-risk": -0.8,
    "quiet": 0.45,
    "outbreaks-due": -0.7,
    "outbreaks-due-late": -1.0,
    "defeat-due": -3.0,
    "epidemic-threat": -0.5,
    "locked": -0.6,
    "locked-treats": -1.2,
    "fronts": -0.25,
    "next-locked": -0.1,
    "starved": -0.4,
    "helicopter": 0.1,
    "next-placed": 0.2,
    "team-placed": 0.2,
    "treaters-placed": 0.25,
    "supply-for-next": 0.05,
    "players": 0.0,
} | {role.id: 0.0 for role in ROLES}
COLOUR: Final = {
    "cured": 2.9,
    "on-map": -1.8,
    "on-map-cured": 0.6,
    "threes": -0.6,
    "twos": -0.3,
    "chains": -0.2,
    "centre-cured": 0.1,
    "in-reach": 0.03,
    "in-reach-begun": 0.05,
    "samples": 0.6,
    "lead": 0.7,
    "chance": 0.5,
    "chance-soon": 0.3,
    "chance-next": 0.25,
    "chance-pooled": 0.2,
    "joinable": 0.3,
    "stranded": -0.2,
}
_COUNTS: Final = MOST + 2


class CureJudge(Judge[CureState]):
    def __init__(self) -> None:
        super().__init__(Columns(TABLE), Columns(COLOUR))
        self._roles: list[int] = []
        self._chances: list[float] = []  # by seat, colour and number of samples
        self._sides: list[int] = []  # by colour, a tally of its die's sides by region
        self._treats: list[int] = []  # by seat, how many treats the six sides of a die add up to
        self._heat = [0] * (REGIONS + 1)

    def chance(self, state: CureState, seat: i64, colour: i64, samples: i64) -> float:
        """Of a cure roll."""
        if state.roles is not self._roles:
            self._roles = state.roles
            self._sides = [sum([1 << (4 * side) for side in sides]) for sides in state.box.pips]
            self._treats = [
                sum([TREATS[side] for side in state.faces(holder) if has(TREAT.faces, side)])
                for holder in range(state.seats)
            ]
            self._chances = []
            for holder in range(state.seats):
                for each in range(4):
                    chances = odds.cure_chances(state, holder, each)
                    self._chances += [*chances, chances[-1]]
        return self._chances[(4 * seat + colour) * _COUNTS + samples]

    def table_key(self, state: CureState) -> i64:
        """A hash of all that `describe` reads."""
        key = stir(
            state.track, state.outbreaks | state.cured << 4 | state.helicopters << 8 | state.turn << 13
        )
        places = state.places
        for place in range(0, 9, 3):
            low: i64 = places[place]
            middle: i64 = places[place + 1]
            high: i64 = places[place + 2]
            key = stir(key, low | middle << 16 | high << 32)
        for seat in range(state.seats):
            region: i64 = state.pawns[seat]
            key = stir(key, state.held(seat, 0) | state.held(seat, 1) << 20 | region << 40)
            key = stir(key, state.held(seat, 2) | state.held(seat, 3) << 20)
        return stir(key, state.supported << 1 | (1 if state.quiet_night else 0))

    def key(self, state: CureState) -> i64:
        key = stir(stir(self.table_key(state), state.dice), state.cure_roll)
        key = stir(key, state.stage | state.spare_treats << 4 | state.biohazards << 8)
        for event in state.events:
            key = stir(key, event)
        return key

    def halts(self, state: CureState) -> bool:
        step = state.top().step
        return step is market.REPLACE or step is infection.SCATTER or step is infection.BIOHAZARDS

    def offhand(self, state: CureState, moves: list[Move]) -> Move | None:
        return moves[0] if moves[0].action is ROLL and not state.helicopters else None

    def studied(self, state: CureState, move: Move | None) -> bool:
        return move is not None and move.action is END

    def describe(self, state: CureState) -> None:
        self.chance(state, 0, 0, 0)
        heat = self._heat
        for region in range(1, REGIONS + 1):
            heat[region] = 0
        bag = total(state.places[BAG])
        draws = float(state.rate()) / float(bag if bag else 1)
        due = 0.0
        threat = 0.0
        for colour in range(4):
            drawn = draws * float(state.at(BAG, colour))
            threes, twos = self._describe_map(state, colour)
            self._describe_race(state, colour)
            due += drawn * threes + drawn * drawn * twos * 0.12
            rolled = drawn + float(state.at(CENTRE, colour))
            threat += rolled * threes + rolled * rolled * twos * 0.12
        self._describe_dangers(state, bag, 0.0 if state.quiet_night else due, threat)
        self._describe_team(state)

    def _describe_map(self, state: CureState, colour: i64) -> tuple[float, float]:
        """Returns the chances that a die of the colour lands on three, and on two."""
        sides: i64 = self._sides[colour]
        dice: i64 = 0
        threes: i64 = 0
        twos: i64 = 0
        chains: i64 = 0
        for region in range(1, REGIONS + 1):
            here = state.at(region, colour)
            if here:
                ways = amount(sides, region)
                dice += here
                warmth: i64 = self._heat[region]
                self._heat[region] = warmth + here * here * (1 + ways)
                if here == 2:
                    twos += ways
                elif here >= 3:
                    threes += ways
                    chains += ways if state.at(clockwise(region), colour) >= 3 else 0
        sheet = self.colours
        cured = state.is_cured(colour)
        sheet.flag(cured)
        sheet.share(dice, 12.0)
        sheet.share(dice if cured else 0, 12.0)
        sheet.share(threes, 5.0)
        sheet.share(twos, 5.0)
        sheet.share(chains, 4.0)
        sheet.share(state.at(CENTRE, colour) if cured else 0, 8.0)
        return float(threes) / 6.0, float(twos) / 6.0

    def _describe_race(self, state: CureState, colour: i64) -> None:
        samples: i64 = 0
        lead: i64 = 0
        leader: i64 = 0
        best = 0.0
        soon = 0.0
        after_next = 0.0
        wait = 1.0
        for offset in range(1, state.seats + 1):
            seat = (state.turn + offset) % state.seats
            held = state.sample_count(seat, colour)
            if held:
                samples += held
                chance = self.chance(state, seat, colour, held)
                further = self.chance(state, seat, colour, held + 1)
                best = chance if chance > best else best
                soon += (1.0 - soon) * chance * wait
                after_next = further * wait if further * wait > after_next else after_next
                if held > lead:
                    lead, leader = held, seat
            wait *= 0.8
        joinable: i64 = 0
        if samples > lead:
            for seat in range(state.seats):
                together = state.pawns[seat] == state.pawns[leader] or state.role(seat).gives_anywhere
                if seat != leader and (together or state.role(leader).gives_anywhere):
                    joinable += state.sample_count(seat, colour)
        centre: i64 = 0 if state.is_cured(colour) else state.at(CENTRE, colour)
        sheet = self.colours
        sheet.share(centre, 2.0)
        sheet.share(centre if samples else 0, 2.0)
        sheet.share(samples, 6.0)
        sheet.share(lead, 5.0)
        sheet.put(best)
        sheet.put(soon)
        sheet.put(after_next)
        sheet.put(self.chance(state, leader, colour, samples))
        sheet.share(joinable, 4.0)
        sheet.share(samples - lead - joinable, 4.0)

    def _describe_dangers(self, state: CureState, bag: i64, due: float, threat: float) -> None:
        sheet, box = self.table, state.box
        left = box.last - state.track
        near = 1.0 - 0.25 * float(box.to_epidemic(state.track) - 1)
        near = near * near if near > 0.0 else 0.0
        late = float(state.outbreaks * state.outbreaks) / 49.0
        spare = LAST_OUTBREAK - state.outbreaks
        centre = float(total(state.places[CENTRE]))
        sheet.share(state.outbreaks, 7.0)
        sheet.put(late * late)
        sheet.share(left, 28.0)
        sheet.put(float((14 - left) * (14 - left)) / 169.0 if left < 14 else 0.0)
        sheet.share(count(box.epidemics >> (state.track + 1)), 6.0)
        sheet.share(state.rate() - 3, 2.0)
        sheet.put(near)
        sheet.share(count(state.cured) * count(state.cured), 9.0)
        sheet.share(20 - bag, 20.0)
        sheet.flag(bag < state.rate() and not state.quiet_night)
        sheet.share(total(state.places[CDC]), 5.0)
        sheet.put(centre / 12.0)
        sheet.put(centre * near / 12.0)
        sheet.flag(state.quiet_night)
        sheet.put(due / 2.5)
        sheet.put(due * late / 2.5)
        sheet.put(due / (1.0 + due) if spare == 1 else due * due / (4.0 + due * due) if spare == 2 else 0.0)
        sheet.put(threat * near / 4.0)

    def _describe_team(self, state: CureState) -> None:
        sheet = self.table
        owners: i64 = 0
        begun: i64 = 0
        for index in range(4 * state.seats):
            held: i64 = state.samples[index]
            owners += held
            begun |= 1 << (index % 4) if held else 0
        following = (state.turn + 1) % state.seats
        starved: i64 = 0
        locked_treats: i64 = 0
        placed = treaters = 0.0
        wait = 1.0
        for offset in range(state.seats):
            seat = (following + offset) % state.seats
            locked = amount(owners, seat)
            starved += locked - 2 if locked > 2 else 0
            warmth: i64 = self._heat[state.pawns[seat]]
            placed += wait * float(warmth if warmth < 40 else 40)
            treats: i64 = self._treats[seat]
            locked_treats += locked * treats
            dice: i64 = state.box.dice_counts[state.roles[seat]]
            treaters += wait * float((warmth if warmth < 40 else 40) * treats * (dice - locked))
            wait *= 0.7
        sheet.share(total(owners), 4.0 * float(state.seats))
        sheet.share(locked_treats, 14.0 * float(state.seats))
        sheet.share(count(begun) * (count(begun) - 1), 12.0)
        sheet.share(amount(owners, following), 5.0)
        sheet.share(starved, 2.0 * float(state.seats))
        sheet.flag(state.helicopters != 0)
        sheet.share(self._heat[state.pawns[following]], 40.0)
        sheet.put(placed / 80.0)
        sheet.put(treaters / 1200.0)
        supply: i64 = 0
        for colour in range(4):
            supply += state.at(CENTRE, colour) if state.held(following, colour) else 0
        sheet.share(supply, 2.0)
        sheet.share(state.seats - 2, 3.0)
        seated: i64 = 0
        for seat in range(state.seats):
            role: i64 = state.roles[seat]
            seated |= 1 << role
        for index in range(len(ROLES)):
            sheet.flag((seated >> index) & 1 != 0)
