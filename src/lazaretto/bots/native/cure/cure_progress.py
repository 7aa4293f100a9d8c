"""The samples and the pawns: how near each cure is, and what the locked dice cost."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.bits import count, has
from lazaretto.engine.pieces import Colour, Region
from lazaretto.games.cure import odds
from lazaretto.games.cure.research import SAMPLE
from lazaretto.games.cure.roles import ROLES
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import MOST, amount, total
from lazaretto.games.cure.terms import EVERY_COLOUR, EVERY_REGION, neighbours
from lazaretto.games.cure.treatment import TREAT, TREATS

_ROLE_WORTH: Final = {
    "containment-specialist": 0.09,
    "contingency-planner": 0.03,
    "dispatcher": -0.54,
    "generalist": 1.16,
    "medic": 0.19,
    "researcher": -0.19,
    "scientist": 0.2,
}
COLOUR: Final = {
    "samples": -0.09,
    "begun": -0.07,
    "lead": 0.81,
    "chance": -0.4,
    "chance-soon": 0.5,
    "prospect": 0.47,
    "prospect-joined": -0.08,
    "chance-pooled": -0.16,
    "joinable": 0.39,
    "stranded": 0.23,
} | dict.fromkeys(["second-holder", "leader-soon", "leader-dice", "one-more", "three-enough"], 0.0)
PAWN_SLOTS: Final = 4  # the next three players, and the current one
PAWN: Final = dict.fromkeys(
    [
        *("seated", "next", "second", "current", "free-dice", "locked-dice", "samples", "lead", "colours"),
        *("chance", "prospect", "meets-next", "meets-collector", "saved-helicopter"),
        *(role.id for role in ROLES),
    ],
    0.0,
)
REGION: Final = dict.fromkeys(["next-here", "next-beside", "second-here", "second-beside", "later-here"], 0.0)
TABLE: Final = {
    "cures": 0.75,
    "last-cure": -0.11,
    "last-prospect": 1.27,
    "locked": -0.1,
    "locked-treats": 0.23,
    "fronts": -0.22,
    "next-treats": 0.12,
    "next-samples": 0.23,
    "second-treats": 0.08,
    "helicopter": 0.12,
    "players": -0.03,
    "pair": -0.4,
} | {role.id: _ROLE_WORTH[role.id] for role in ROLES}
_COUNTS: Final = MOST + 1
_MOST_DICE: Final = 9
_NOBODY: Final = bytes(len(PAWN))
_PATIENCE: Final = 0.8  # what a chance is worth a turn later


class TeamDice:
    """What the roles' dice can do. It holds for a whole game."""

    def __init__(self, state: CureState) -> None:
        self.roles = state.roles
        self.box = state.box
        self.treats: list[float] = []  # by seat, of one die
        self.samples: list[float] = []  # by seat, the chance that a die ends as a sample
        self._chances: list[float] = []
        self._prospects: list[float] = []
        for seat in range(state.seats):
            faces = state.faces(seat)
            self.treats.append(sum([TREATS[side] for side in faces if has(TREAT.faces, side)]) / 6.0)
            self.samples.append(0.1 + 0.11 * len([side for side in faces if has(SAMPLE.faces, side)]))
            for colour in EVERY_COLOUR:
                chances = odds.cure_chances(state, seat, colour)
                self._chances += chances
                for _ in range(_MOST_DICE):
                    self._prospects += chances
                    more = [*chances[1:], chances[-1]]
                    chances = [
                        now + self.samples[seat] * (more[held] - now) for held, now in enumerate(chances)
                    ]

    def chance(self, seat: i64, colour: Colour, samples: i64) -> float:
        """Of a cure roll."""
        return self._chances[(4 * seat + colour) * _COUNTS + samples]

    def prospect(self, seat: i64, colour: Colour, samples: i64, dice: i64) -> float:
        """Of a cure roll after the seat has tried for more samples with so many dice."""
        samples = samples if samples < MOST else MOST
        return self._prospects[((4 * seat + colour) * _MOST_DICE + dice) * _COUNTS + samples]


@mypyc_attr(acyclic=True)
class CureProgress:
    def __init__(self, state: CureState, team: TeamDice, batch: FeatureBatch) -> None:
        owners: i64 = 0
        for index in range(4 * state.seats):
            held: i64 = state.samples[index]
            owners += held
        self.free: i64 = 0  # a tally of the seats' free dice
        for seat in range(state.seats):
            dice: i64 = state.box.dice_counts[state.roles[seat]]
            self.free += (dice - amount(owners, seat)) << (4 * seat)
        self.work = 0.0  # the cures still to make, less their progress
        self.begun: i64 = 0
        self.leaders: i64 = 0  # by colour, as in a tally: the seat with the most samples
        self._prospect = 0.0
        self.colour_parts: list[bytes] = []
        for colour in EVERY_COLOUR:
            self._describe_colour(state, team, colour, batch)
            self.colour_parts.append(batch.cut())
        self._describe_team(state, team, owners, batch)
        self.part = batch.cut()
        self.collected: i64 = 0  # by seat, as in a tally: the colours of its samples
        for seat in range(state.seats):
            self.collected |= state.sample_colours(seat) << 4 * seat
        self.pawn_parts = [self._pawn(state, team, slot, owners, batch) for slot in range(PAWN_SLOTS)]
        self.region_parts = [_pawns_by(state, region, batch) for region in EVERY_REGION]

    def _pawn(self, state: CureState, team: TeamDice, slot: i64, owners: i64, batch: FeatureBatch) -> bytes:
        if slot >= state.seats:
            return _NOBODY
        seat = seat_in_slot(state, slot)
        samples: i64 = 0
        lead: i64 = 0
        chance = prospect = meeting = 0.0
        for colour in EVERY_COLOUR:
            held = state.sample_count(seat, colour)
            if held:
                samples += held
                lead = max(lead, held)
                chance = max(chance, team.chance(seat, colour, held))
                prospect = max(prospect, team.prospect(seat, colour, held, amount(self.free, seat)))
        for other in range(state.seats):
            if other != seat and amount(self.collected, other) & amount(self.collected, seat):
                meeting = max(meeting, _meeting(state, seat, other))
        batch.flag(True)
        batch.flag(slot == 0)
        batch.flag(slot == 1)
        batch.flag(seat == state.turn)
        batch.share(amount(self.free, seat), 7.0)
        batch.share(amount(owners, seat), 5.0)
        batch.share(samples, 7.0)
        batch.share(lead, 5.0)
        batch.share(count(amount(self.collected, seat)), 3.0)
        batch.put(chance)
        batch.put(prospect)
        batch.put(_meeting(state, seat, (seat + 1) % state.seats))
        batch.put(meeting)
        batch.flag(has(state.helicopters, seat))
        role: i64 = state.roles[seat]
        for index in range(i64(len(ROLES))):
            batch.flag(index == role)
        return batch.cut()

    def _describe_colour(self, state: CureState, team: TeamDice, colour: Colour, batch: FeatureBatch) -> None:
        samples: i64 = 0
        lead: i64 = 0
        second: i64 = 0
        leader = (state.turn + 1) % state.seats
        best = soon = prospect = joined = 0.0
        wait = 1.0
        for offset in range(1, state.seats + 1):
            seat = (state.turn + offset) % state.seats
            held = state.sample_count(seat, colour)
            if held:
                samples += held
                chance = team.chance(seat, colour, held)
                best = max(best, chance)
                soon += (1.0 - soon) * chance * wait
                hope = team.prospect(seat, colour, held, amount(self.free, seat))
                prospect += (1.0 - prospect) * hope * wait
                joined = max(joined, wait * max(hope, self._passed_on(state, team, colour, seat, held)))
                second = max(second, min(held, lead))
                if held > lead:
                    lead, leader = held, seat
            wait *= _PATIENCE
        joinable: i64 = 0
        if samples > lead:
            for seat in range(state.seats):
                if seat != leader and max(_meeting(state, seat, leader), _meeting(state, leader, seat)) > 0.9:
                    joinable += state.sample_count(seat, colour)
        batch.share(samples, 6.0)
        batch.flag(samples > 0)
        batch.share(lead, 5.0)
        batch.put(best)
        batch.put(soon)
        batch.put(prospect)
        batch.put(joined)
        batch.put(team.chance(leader, colour, samples))
        batch.share(joinable, 4.0)
        batch.share(samples - lead - joinable, 4.0)
        batch.share(second, 3.0)
        batch.put(1.0 / float(1 + (leader + state.seats - state.turn - 1) % state.seats) if samples else 0.0)
        batch.share(amount(self.free, leader) * i64(samples > 0), 7.0)
        batch.put(team.chance(leader, colour, min(samples + 1, i64(MOST))))
        batch.put(team.chance(leader, colour, 3) * 2.0)
        if not state.is_cured(colour):
            self.work += 1.0 - 0.08 * min(float(samples), 5.0) - 0.4 * joined
        self.begun |= 1 << colour if samples else 0
        self.leaders |= leader << (4 * colour)
        self._prospect = max(self._prospect, joined)

    def _passed_on(self, state: CureState, team: TeamDice, colour: Colour, giver: i64, held: i64) -> float:
        """The best prospect of a later player to whom these samples are given."""
        best = 0.0
        wait = 1.0
        gathering = min(1.0, team.samples[giver] * float(amount(self.free, giver)))
        for offset in range(1, state.seats):
            wait *= _PATIENCE
            seat = (giver + offset) % state.seats
            pile, dice = held + state.sample_count(seat, colour), amount(self.free, seat)
            hope = team.prospect(seat, colour, pile, dice)
            hope += 0.7 * gathering * (team.prospect(seat, colour, pile + 1, dice) - hope)
            best = max(best, hope * wait * _meeting(state, giver, seat))
        return best

    def _describe_team(self, state: CureState, team: TeamDice, owners: i64, batch: FeatureBatch) -> None:
        seated: i64 = 0
        locked_treats = 0.0
        for seat in range(state.seats):
            locked_treats += float(amount(owners, seat)) * team.treats[seat]
            role: i64 = state.roles[seat]
            seated |= 1 << role
        first, second = (state.turn + 1) % state.seats, (state.turn + 2) % state.seats
        seats, cures, fronts = float(state.seats), count(state.cured), count(self.begun)
        batch.share(cures * cures, 9.0)
        batch.flag(cures == 3)
        batch.put(self._prospect if cures == 3 else 0.0)
        batch.share(total(owners), 4.0 * seats)
        batch.put(locked_treats / (2.5 * seats))
        batch.share(fronts * (fronts - 1), 12.0)
        batch.put(team.treats[first] * float(amount(self.free, first)) / 5.0)
        batch.put(team.samples[first] * float(amount(self.free, first)) / 2.0)
        batch.put(team.treats[second] * float(amount(self.free, second)) / 5.0)
        batch.flag(state.helicopters != 0)
        batch.share(state.seats - 2, 3.0)
        batch.flag(state.seats == 2)
        for index in range(len(ROLES)):  # a role counts by its share of the turns still needed
            batch.put(self.work / (2.0 * seats) if (seated >> index) & 1 else 0.0)


def seat_in_slot(state: CureState, slot: i64) -> i64:
    return state.turn if slot == PAWN_SLOTS - 1 else (state.turn + 1 + slot) % state.seats


def _pawns_by(state: CureState, region: Region, batch: FeatureBatch) -> bytes:
    later: i64 = 0
    for order in range(i64(1), state.seats + 1):
        there = state.pawns[(state.turn + order) % state.seats]
        if order <= 2:
            batch.flag(there == region)
            batch.flag(has(neighbours(there), region))
        else:
            later += i64(there == region)
    batch.share(later, 2.0)
    return batch.cut()


def _meeting(state: CureState, giver: i64, receiver: i64) -> float:
    """How easily a gift can be made on the giver's next turn."""
    there = state.pawns[receiver]
    if state.pawns[giver] == there or state.role(giver).gives_anywhere:
        return 1.0
    return 0.7 if has(neighbours(state.pawns[giver]), there) else 0.5
