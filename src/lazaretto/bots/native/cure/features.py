"""What the network is told of a table whose dice are put away, cached by the part that each depends on."""

import math
from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure import cure_progress, expected_spread
from lazaretto.bots.native.cure.cure_progress import CureProgress, TeamDice
from lazaretto.bots.native.cure.expected_spread import ExpectedSpread, in_region
from lazaretto.bots.native.cure.regions import RegionRows
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.feature_batch import Columns, FeatureBatch, hash_combine
from lazaretto.engine.bits import count, has, set_of
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE, Colour, EventId
from lazaretto.games.cure import event_purchase, infection
from lazaretto.games.cure.dice import ROLL
from lazaretto.games.cure.events import EVENTS, CommunitySupport
from lazaretto.games.cure.research import CURE
from lazaretto.games.cure.state import INFECTING, CureState
from lazaretto.games.cure.tally import SeatTally, amount, total
from lazaretto.games.cure.terms import (
    BAG,
    CDC,
    CENTRE,
    DRAWN,
    EVERY_COLOUR,
    anticlockwise,
    clockwise,
)
from lazaretto.games.cure.turn import END, Actions, NextTurn

TRACK: Final = {
    "spaces-left": 2.49,
    "spaces-few": 1.17,
    "rate": 0.07,
    "epidemic-in-one": -0.5,
    "epidemic-in-two": -0.32,
    "epidemic-in-three": -0.16,
}
_EVENT_WORTH: Final = {
    "change-of-plans": 0.08,
    "community-support": 0.02,
    "disinfection": 0.28,
    "field-transfer": 0.12,
    "global-cooperation": 0.12,
    "mobile-hospital": 0.19,
    "near-miss": 0.3,
    "one-quiet-night": 0.14,
    "second-opinion": 0.15,
    "urgent-supplies": 0.09,
}
EVENTS_ON_OFFER: Final = {"cdc": 0.8, "cdc-first": -0.14} | {
    "event-" + one.id: _EVENT_WORTH[one.id] for one in EVENTS
}
TABLE: Final = {
    "outbreaks": -1.67,
    "outbreaks-late": -1.65,
    "outbreaks-and-work": 0.6,
    "outbreaks-due": 0.08,
    "defeat-due": -1.61,
    "outbreaks-next": -0.78,
    "outbreaks-time": -1.49,
    "dice-and-work": -0.03,
    "pace": -3.79,
    "bag-low": 0.22,
    "bag-thin": 0.01,
    "bag-short": -9.0,
    "centre": -0.15,
    "centre-and-work": -0.64,
    "epidemic-near": 0.5,
    "centre-at-risk": -0.64,
    "epidemic-threat": -1.58,
    "next-placed": 0.09,
    "next-beside": 0.07,
    "next-occupied": -0.03,
    "treaters-placed": 0.44,
    "supply-for-next": 0.06,
}
COLOUR: Final = {
    "centre-cured": 0.16,
    "in-reach": 0.07,
    "in-reach-begun": 0.06,
    "underfoot": 0.04,
    "in-centre": 0.0,
}
_MOST_CACHED: Final = 20_000
_THREE_REGIONS: Final = 0x3_0003_0003  # of one colour, in three tallies side by side


class CureEvaluator(Evaluator[CureState]):
    def __init__(self) -> None:
        super().__init__(
            Columns(TABLE, cure_progress.TABLE | TRACK | EVENTS_ON_OFFER),
            Columns(COLOUR, expected_spread.COLOUR | cure_progress.COLOUR),
        )
        self._rows = RegionRows()
        self.groups += [self._rows.pawns, self._rows.regions]
        self._scratch = FeatureBatch()
        self._team: TeamDice | None = None
        self._spreads: dict[int, ExpectedSpread] = {}
        self._progresses: dict[int, CureProgress] = {}
        self._track_parts: list[bytes] = []
        self._samples: list[SeatTally] = []
        self._samples_key: i64 = 0
        self._events: list[EventId] = []
        self._events_key: i64 = 0
        self._events_on_offer_key: i64 = NONE
        self._events_on_offer_part = b""

    def team(self, state: CureState) -> TeamDice:
        team = self._team
        if team is not None and team.roles is state.roles and team.box is state.box:
            return team
        if team is None or team.roles != state.roles or team.box is not state.box:
            team = self._team = TeamDice(state)
            self._spreads, self._progresses, self._events_on_offer_key = {}, {}, NONE
            self._track_parts = [self._track(state, space) for space in range(state.box.last)]
        team.roles = state.roles
        return team

    # Keys

    def team_key(self, state: CureState) -> i64:
        """A hash of all that a `CureProgress` reads."""
        if state.samples is not self._samples:
            key: i64 = 0
            for seat in range(state.seats):
                key = hash_combine(key, state.samples[4 * seat] | state.samples[4 * seat + 1] << 20)
                key = hash_combine(key, state.samples[4 * seat + 2] | state.samples[4 * seat + 3] << 20)
            self._samples, self._samples_key = state.samples, key
        pawns: i64 = state.turn | state.cured << 3 | state.helicopters << 7
        for seat in range(state.seats):
            region = state.pawns[seat]
            pawns = pawns << 3 | region
        return hash_combine(self._samples_key, pawns)

    def table_key(self, state: CureState) -> i64:
        """A hash of all that `describe` reads."""
        key = hash_combine(
            hash_combine(self.team_key(state), _side_by_side(state, 1)), _side_by_side(state, 4)
        )
        key = hash_combine(key, _side_by_side(state, CENTRE))
        funds: i64 = state.places[CDC]
        marks = state.track << 10 | state.outbreaks << 6 | state.supported << 1
        return hash_combine(
            key, self._face_up(state) << 32 | funds << 16 | marks | (1 if state.quiet_night else 0)
        )

    def key(self, state: CureState) -> i64:
        key = hash_combine(hash_combine(self.table_key(state), state.dice), state.cure_roll)
        return hash_combine(key, state.stage | state.spare_treats << 4 | state.biohazards << 8)

    def _face_up(self, state: CureState) -> i64:
        if state.events is not self._events:
            self._events, self._events_key = state.events, set_of(state.events)
        return self._events_key

    # Searching

    def halts(self, state: CureState) -> bool:
        return isinstance(
            state.top(), (event_purchase.ReplaceEvent, infection.RollInfectionDice, infection.Biohazards)
        )

    def offhand(self, state: CureState, moves: list[Move]) -> Move | None:
        return moves[0] if moves[0].action is ROLL and not state.helicopters else None

    def stand_in(self, state: CureState, moves: list[Move], seat: i64) -> list[Move]:
        """Any seat can buy an event that the current player passes over, once the dice cannot change."""
        first = moves[0]
        if first.action is not event_purchase.PLAY or (state.dice != 0 and isinstance(state.top(), Actions)):
            return moves
        if isinstance(state.box.events[first.event], CommunitySupport):
            return moves
        picks = [state.book.get(move.action, seat, move.option) for move in moves[1:]]
        return [state.book.get(event_purchase.PLAY, seat, first.event, seat), *picks]

    # Valuing

    def studied(self, state: CureState, move: Move | None) -> bool:
        """After the actions, with the infection dice drawn, and after they have landed."""
        if move is not None:
            return move.action is END
        return state.stage == INFECTING and isinstance(state.top(), (infection.RollInfectionDice, NextTurn))

    def chance_follows(self, state: CureState, move: Move | None) -> bool:
        if move is not None:
            return move.action is END or move.action is CURE
        if isinstance(state.top(), infection.Biohazards):
            return state.biohazards > 0 and epidemic_next(state)
        return state.stage == INFECTING and isinstance(state.top(), infection.RollInfectionDice)

    def describe(self, state: CureState) -> None:
        """As it is expected to lie once the dice that are out, and those still to draw, have landed."""
        draws = draws_to_come(state)
        team = self.team(state)
        held = self._progress(state, team)
        bag = total(state.places[BAG])
        low, high = _side_by_side(state, 1), _side_by_side(state, 4)
        due = exposure = threat = dice = 0.0
        self._rows.clear()
        for colour in EVERY_COLOUR:
            cured = state.is_cured(colour)
            key = (low >> 4 * colour) & _THREE_REGIONS | ((high >> 4 * colour) & _THREE_REGIONS) << 2
            key |= state.at(BAG, colour) << 4 | state.at(DRAWN, colour) << 8 | colour << 12
            key |= (1 if cured else 0) << 14 | bag << 20 | draws << 36
            seen = self._spread(state, colour, draws, key)
            centre = state.at(CENTRE, colour)
            due += seen.outbreaks
            dice += seen.dice
            self._rows.add(seen, cured)
            exposure += seen.exposure
            threat += float(centre) * (seen.threes + 0.15 * float(centre) * seen.twos)
            batch = self.colours
            batch.paste(seen.part)
            batch.paste(held.colour_parts[colour])
            batch.share(centre * i64(cured), 8.0)
            batch.share(centre * i64(not cured), 2.0)
            batch.share(centre * i64(has(held.begun, colour)), 3.0)
            underfoot = state.at(state.pawns[amount(held.leaders, colour)], colour)
            batch.share(underfoot * i64(has(held.begun, colour)), 3.0)
            batch.share(centre, 8.0)
        self.table.paste(held.part)
        self.table.paste(self._track_parts[state.track])
        self.table.paste(self._events_on_offer(state))
        exposure *= float(state.rate())
        self._describe_outbreaks(state, held, due, exposure)
        self.table.put(dice / 32.0 * held.work / 3.0)
        self._describe_clocks(state, held, bag - draws, exposure + threat)
        self._describe_places(state, team, held, self._rows.heat)
        self._rows.write(state, held)

    def _spread(self, state: CureState, colour: Colour, draws: i64, key: i64) -> ExpectedSpread:
        seen = self._spreads.get(key)
        if seen is None:
            if len(self._spreads) > _MOST_CACHED:
                self._spreads = {}
            sides: i64 = 0
            for side in state.box.pips[colour]:
                sides += 1 << (4 * side)
            seen = self._spreads[key] = ExpectedSpread(state, colour, sides, draws, self._scratch)
        return seen

    def _progress(self, state: CureState, team: TeamDice) -> CureProgress:
        key = self.team_key(state)
        held = self._progresses.get(key)
        if held is None:
            if len(self._progresses) > _MOST_CACHED:
                self._progresses = {}
            held = self._progresses[key] = CureProgress(state, team, self._scratch)
        return held

    def _track(self, state: CureState, space: i64) -> bytes:
        batch, box = self._scratch, state.box
        left = box.last - space
        batch.share(left, 28.0)
        batch.put(float((14 - left) * (14 - left)) / 169.0 if left < 14 else 0.0)
        batch.share(box.rates[space] - 3, 2.0)
        for spaces in range(1, 4):
            batch.flag(box.to_epidemic(space) == spaces)
        return batch.cut()

    def _events_on_offer(self, state: CureState) -> bytes:
        """An event bought in the search leaves a gap, which any card that may come next fills in part."""
        funds, face_up = total(state.places[CDC]), self._face_up(state)
        gap = len(state.events) + len(state.event_deck) < len(EVENTS) and len(state.event_deck) > 0
        coming = set_of(state.unseen_events() or state.event_deck[:1]) if gap else 0
        key = coming << 24 | face_up << 8 | funds
        if key != self._events_on_offer_key:
            batch = self._scratch
            batch.share(funds, 7.0)
            batch.share(funds, 2.0)
            for event in range(len(EVENTS)):
                there = (
                    1.0 if has(face_up, event) else 1.0 / float(count(coming)) if has(coming, event) else 0.0
                )
                batch.put(there * min(1.0, float(funds + 1) / float(state.box.costs[event] + 1)))
            self._events_on_offer_key, self._events_on_offer_part = key, batch.cut()
        return self._events_on_offer_part

    def _describe_outbreaks(self, state: CureState, held: CureProgress, due: float, exposure: float) -> None:
        batch = self.table
        share = (float(state.outbreaks) + due) / float(state.box.last_outbreak)
        survival = term = 1.0
        for outbreaks in range(1, state.box.last_outbreak - state.outbreaks):  # as if by Poisson's law
            term *= due / float(outbreaks)
            survival += term
        batch.put(share)
        batch.put(share * share * share * share)
        batch.put(share * held.work / 3.0)
        batch.put(due / 3.0)
        batch.put((due - math.log(survival)) / 3.0)
        batch.put(exposure / 2.5)
        batch.put(share * float(state.box.last - state.track) / 28.0)

    def _describe_clocks(self, state: CureState, held: CureProgress, bag: i64, threat: float) -> None:
        batch = self.table
        following = (state.turn + 1) % state.seats
        spaces = state.box.to_epidemic(state.track) + (1 if state.role(following).ignores_a_biohazard else 0)
        hazards = 0.22 * float(amount(held.free, following))
        near = 1.0
        term = math.exp(-hazards)
        for rolled in range(1, spaces + 1):
            near -= term
            term *= hazards / float(rolled)
        centre = float(total(state.places[CENTRE]))
        thin = float(2 * state.rate() + 2 - bag) / float(2 * state.rate() + 2)
        batch.put(2.0 * held.work / float(state.box.last - state.track + 1))
        batch.share(24 - bag, 24.0)
        batch.put(thin * thin if thin > 0.0 else 0.0)
        batch.flag(bag < 0)
        batch.put(centre / 12.0)
        batch.put(centre / 12.0 * held.work / 3.0)
        batch.put(near)
        batch.put(centre * near / 8.0)
        batch.put(threat * near / 3.0)

    def _describe_places(self, state: CureState, team: TeamDice, held: CureProgress, heat: i64) -> None:
        batch = self.table
        following = (state.turn + 1) % state.seats
        treaters = 0.0
        wait = 1.0
        visited: i64 = 0
        for offset in range(state.seats):
            seat = (following + offset) % state.seats
            region = state.pawns[seat]
            warmth = wait * _warmth(heat, region) * (0.5 if has(visited, region) else 1.0)
            treaters += warmth * team.treats[seat] * float(amount(held.free, seat))
            visited |= 1 << region
            wait *= 0.7
        here = state.pawns[following]
        behind = anticlockwise(here)
        batch.put(_warmth(heat, here))
        batch.put(max(_warmth(heat, here), max(_warmth(heat, clockwise(here)), _warmth(heat, behind))))
        batch.share(total(state.places[here]), 4.0)
        batch.put(treaters / 5.0)
        supply: i64 = 0
        for colour in EVERY_COLOUR:
            supply += state.at(CENTRE, colour) if state.held(following, colour) else 0
        batch.share(supply, 2.0)


def epidemic_next(state: CureState) -> bool:
    """Whether the next biohazard brings one."""
    return state.box.to_epidemic(state.track) == 1 and not state.ignores_next_biohazard()


def draws_to_come(state: CureState) -> i64:
    """In this turn's infection step."""
    return 0 if state.quiet_night or state.stage == INFECTING else state.rate()


def _side_by_side(state: CureState, place: i64) -> i64:
    """The tallies of three places in a row."""
    first: i64 = state.places[place]
    second: i64 = state.places[place + 1]
    third: i64 = state.places[place + 2]
    return first | second << 16 | third << 32


def _warmth(heat: i64, region: i64) -> float:
    return min(1.0, float(in_region(heat, region)) / 110.0)
