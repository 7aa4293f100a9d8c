"""The race for the cures, as far as the cards alone tell it."""

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.native.feature_batch import NO_TOKENS, FeatureBatch
from lazaretto.engine.bits import common, count, has, union
from lazaretto.engine.pieces import NO_CITIES, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState

# A cured colour has the best value of each, so that a cure is never a step back.
COLOUR: Final = {
    "cured": 0.6,
    "lacks-0": 0.35,
    "lacks-1": 0.3,
    "lacks-2": 0.2,
    "lacks-3": 0.1,
    "team-cards": 0.5,
    "second-holder": 0.0,
    "cards-to-come": 0.0,
    "slack-0": 4.0,
    "slack-1": 0.4,
    "slack-2": 0.25,
    "slack": 0.3,
    "drawn-in-time": 0.5,
    "drawn-but-one": 0.3,
    "drawn-soon": 0.2,
    "enough-between-them": 0.1,
    "sharer-has": 0.1,
    "holder-crowded": -0.1,
    "uncured-time": 0.0,
    "holder-soon": 0.0,
    "holder-turns": 0.0,
    "holder-hand": 0.0,
    "holder-surplus": 0.0,
    "two-collectors": 0.0,
    "givers": 0.0,
    "givers-crowded": 0.0,
    "expected-lack": 0.0,
}
TABLE: Final = {
    "cures-1": 0.0,
    "cures-2": 0.0,
    "cures-3": 0.2,
    "lack": 0.0,
    "worst-lack": 0.0,
    "pace": -0.5,
    "all-drawn-in-time": 0.2,
    "all-drawn-but-one": 0.2,
    "worst-drawn-but-one": 0.2,
    "hopeless": -2.0,
    "spare-cards": 0.3,
    "cards": 0.3,
    "overflow": -0.08,
    "needed-overflow": -0.1,
    "full-hands": -0.05,
    "double-duty": -0.05,
    "events": 0.0,
    "events-a-turn": 0.0,
} | {f"{who}-{what}": 0.0 for who in ("next", "second", "current") for what in ("cards", "needed", "spare")}


def at_least(wanted: i64, cards: i64, chance: float) -> float:
    """The chance of getting so many of these cards, where each comes with that chance."""
    if wanted <= 0:
        return 1.0
    if wanted > cards or chance <= 0.0:
        return 0.0
    if chance >= 1.0:
        return 1.0
    exactly = math.pow(1.0 - chance, float(cards))
    total = 1.0
    for got in range(wanted):
        total -= exactly
        exactly *= float(cards - got) / float(got + 1) * chance / (1.0 - chance)
    return total


def cures_left(state: CityState) -> i64:
    """Of the diseases that have cities."""
    left: i64 = 0
    for colour in state.box.colours:
        if state.board.coloured(colour) and not has(state.cured, colour):
            left += 1
    return left


def order_of(state: CityState, seat: i64) -> i64:
    """In how many turns the seat acts again: 1 for the next player."""
    return seat - state.turn if seat > state.turn else seat - state.turn + state.seats


@mypyc_attr(acyclic=True)
class Collector:
    """A player who could be the one to cure a colour."""

    def __init__(self, seat: i64, lack: i64) -> None:
        self.seat = seat
        self.lack = lack


@mypyc_attr(acyclic=True)
class Race:
    """One colour's cards. `collectors` are the one or two best placed, the better first."""

    def __init__(self, state: CityState, outlook: Outlook, colour: Colour) -> None:
        self.cards = state.board.coloured(colour)
        self.cured = has(state.cured, colour) or not self.cards  # then there is no colour to collect
        self.collectors: list[Collector] = []
        self.part = b""
        self.lack: i64 = 0
        self.held: i64 = 0
        self.second: i64 = 0
        self.shared: i64 = 0
        self.slack: i64 = 8
        self.to_come: i64 = 0
        self.drawn = self.drawn_but_one = self.drawn_soon = 1.0
        if not self.cured:
            self._weigh(state, outlook, colour)

    def _weigh(self, state: CityState, outlook: Outlook, colour: Colour) -> None:
        self.to_come = count(outlook.undrawn & self.cards)
        deck = float(state.player_deck.size()) + 1e-9
        fewest: i64 = 9
        missed = missed_but_one = missed_soon = 1.0
        best = runner_up = Collector(0, 99)
        for step in range(i64(1), state.seats + 1):
            pawn = state.pawns[(state.turn + step) % state.seats]
            held = count(pawn.hand & self.cards)
            needs = state.cure_needs(pawn, colour)
            lack = needs - held if needs > held else 0
            fewest = needs if needs < fewest else fewest
            self.held += held
            if lack < best.lack:
                best, runner_up = Collector(pawn.seat, lack), best
            elif lack < runner_up.lack:
                runner_up = Collector(pawn.seat, lack)
            turns = (outlook.turns - step) // state.seats + 1 if outlook.turns >= step else 0
            if turns == 0:
                continue
            drawing = 1 if step == state.seats and outlook.drawing else 0
            share = 2.0 * float(turns - 1 + drawing) / deck  # a card drawn in the last turn comes too late
            missed *= 1.0 - at_least(lack, self.to_come, share)
            missed_but_one *= 1.0 - at_least(lack - 1, self.to_come, share)
            if lack <= 2:
                missed_soon *= 1.0 - at_least(lack, self.to_come, min(share, 2.0 * float(1 + drawing) / deck))
        self.drawn, self.drawn_but_one, self.drawn_soon = (
            1.0 - missed,
            1.0 - missed_but_one,
            1.0 - missed_soon,
        )
        self.lack = best.lack
        self.slack = self.held + self.to_come - fewest
        self.second = count(state.pawns[runner_up.seat].hand & self.cards)
        self.collectors.append(best)
        if runner_up.lack <= best.lack + 1 and runner_up.lack <= 3 and (best.lack or not runner_up.lack):
            self.collectors.append(runner_up)
        for pawn in state.pawns:
            if pawn.powers.shares_any_card and pawn.seat != best.seat:
                self.shared += count(pawn.hand & self.cards)


@mypyc_attr(acyclic=True)
class Hands:
    def __init__(self, key: i64, state: CityState, outlook: Outlook, batch: FeatureBatch) -> None:
        self.key = key
        self.races = [Race(state, outlook, colour) for colour in state.box.colours]
        self.needed = NO_CITIES  # the cards that their holders are collecting
        self.spare = NO_CITIES  # every card of the cured colours
        for race in self.races:
            if race.cured:
                self.spare = union(self.spare, race.cards)
            elif race.lack <= 3:
                self.needed = union(
                    self.needed, common(state.pawns[race.collectors[0].seat].hand, race.cards)
                )
        for race in self.races:
            self._describe_race(state, outlook, race, batch)
            race.part = batch.cut()
        self._describe(state, outlook, batch)
        self.part = batch.cut()
        self.tokens = NO_TOKENS
        self.seat_parts: list[bytes] = []  # see `PawnRows`

    def _describe_race(self, state: CityState, outlook: Outlook, race: Race, batch: FeatureBatch) -> None:
        batch.flag(race.cured)
        for lack in range(i64(4)):
            batch.flag(race.lack <= lack)
        batch.share(6 if race.cured else race.held, 6.0)
        batch.share(race.second, 4.0)
        batch.share(race.to_come, 12.0)
        for slack in range(i64(3)):
            batch.flag(race.slack >= slack or race.lack == 0)
        batch.share(7 if race.lack == 0 else race.slack, 7.0)
        batch.put(race.drawn)
        batch.put(race.drawn_but_one)
        batch.put(race.drawn_soon)
        hand = NO_CITIES if race.cured else state.pawns[race.collectors[0].seat].hand
        batch.flag(race.held - count(hand & race.cards) >= race.lack)
        batch.put(1.0 if race.lack == 0 else float(race.shared) / float(race.lack))
        batch.share(count(hand & self.needed & ~race.cards), 4.0)
        batch.share(0 if race.cured else outlook.turns, 27.0)
        if race.cured:
            batch.blank(8)
        else:
            self._describe_holder(state, outlook, race, batch)

    def _describe_holder(self, state: CityState, outlook: Outlook, race: Race, batch: FeatureBatch) -> None:
        holder = state.pawns[race.collectors[0].seat]
        order = order_of(state, holder.seat)
        turns = (outlook.turns - order) // state.seats + 1 if outlook.turns >= order else 0
        givers: i64 = 0
        crowded: i64 = 0
        for pawn in state.pawns:
            if pawn is not holder and pawn.hand & race.cards:
                givers += 1
                crowded += count(pawn.hand & race.cards) if _overflow(pawn, pawn.size()) else 0
        draws = turns - 1 + (1 if order == state.seats and outlook.drawing else 0)
        coming = 2.0 * float(draws * race.to_come) / float(state.player_deck.size() + 1)
        batch.put(1.0 / float(order))
        batch.put(1.0 / float(1 + turns))
        batch.share(holder.size(), 8.0)
        batch.share(count(holder.hand & race.cards) - 3, 3.0)
        batch.flag(len(race.collectors) > 1)
        batch.share(givers, 3.0)
        batch.share(crowded, 4.0)
        batch.put((float(race.lack) - coming + 2.0) / 6.0)

    def _describe(self, state: CityState, outlook: Outlook, batch: FeatureBatch) -> None:
        left = cures_left(state)
        lack: i64 = 0
        worst: i64 = 0
        drawn = drawn_but_one = least = 1.0
        hopeless = False
        leaders: i64 = 0
        double: i64 = 0
        for race in self.races:
            lack += race.lack
            worst = race.lack if race.lack > worst else worst
            drawn *= race.drawn
            drawn_but_one *= race.drawn_but_one
            least = min(least, race.drawn_but_one)
            hopeless = hopeless or race.slack < 0
            if not race.cured and race.lack <= 3:
                double += 1 if has(leaders, race.collectors[0].seat) else 0
                leaders |= 1 << race.collectors[0].seat
        cards = NO_CITIES
        full: i64 = 0
        for pawn in state.pawns:
            cards = union(cards, pawn.hand)
            full += _overflow(pawn, pawn.size())
        pawn = state.current()
        for least_cures in range(i64(1), i64(4)):
            batch.flag(left <= 4 - least_cures)
        batch.share(lack, 14.0)
        batch.share(worst, 5.0)
        batch.put(float(lack + left) / float(2 * outlook.turns + 2))
        batch.put(drawn)
        batch.put(drawn_but_one)
        batch.put(least)
        batch.flag(hopeless)
        batch.share(count(cards & self.spare), 8.0)
        batch.share(count(cards), 24.0)
        batch.share(_overflow(pawn, pawn.size()) if outlook.drawing else 0, 2.0)
        kept = count(pawn.hand & self.needed) + count(pawn.events)
        batch.share(_overflow(pawn, kept) if outlook.drawing else 0, 2.0)
        batch.share(full, 6.0)
        batch.share(double, 2.0)
        events: i64 = 0
        for one in state.pawns:
            events += count(one.events)
        batch.share(events, 5.0)
        batch.put(float(events) / float(outlook.turns + 2))
        self._describe_hand(state.pawns[(state.turn + 1) % state.seats], batch)
        self._describe_hand(state.pawns[(state.turn + 2) % state.seats], batch)
        self._describe_hand(pawn, batch)

    def _describe_hand(self, pawn: Pawn, batch: FeatureBatch) -> None:
        batch.share(pawn.size(), 8.0)
        batch.share(count(pawn.hand & self.needed), 7.0)
        batch.share(count(pawn.hand & self.spare), 4.0)


def _overflow(pawn: Pawn, cards: i64) -> i64:
    """How many must go after the next draw."""
    over = cards + 2 - pawn.powers.hand_limit
    return over if over > 0 else 0
