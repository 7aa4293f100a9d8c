"""Where the pawns stand: how soon cards can change hands, and cures be made."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Collector, Race, order_of
from lazaretto.bots.native.cities.ways import FAR, NEARNESS, Ways
from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.bits import common, count, lowest, rest
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.pieces import NO_CITY, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState

COLOUR: Final = {
    "progress": 0.6,
    "hand-over": 0.1,
    "second-hand-over": 0.03,
    "last-hand-over": 0.1,
    "near-lab": 0.2,
    "cure-soon": 0.35,
    "cure-this-round": 0.1,
    "cure-in-time": 0.1,
    "cure-next": 0.0,
    "time-to-spare": 0.0,
    "holder-near-lab": 0.0,
    "giver-near": 0.0,
    "taker-near": 0.0,
    "meeting-near-lab": 0.0,
    "hand-over-next": 0.0,
    "hand-over-this-round": 0.0,
    "third-hand-over": 0.0,
}
NEVER: Final = 99
_WORTH: Final = [0.0, 1.0, 0.7, 0.45, 0.25]  # of a card, by how many its collector lacks


class Errand:
    """The best hand-over that a pawn could be part of."""

    def __init__(self) -> None:
        self.worth = 0.0
        self.city = NO_CITY
        self.way: i64 = 0
        self.others_way: i64 = 0

    def offer(self, worth: float, city: City, way: i64, others_way: i64) -> None:
        if worth > self.worth:
            self.worth, self.city, self.way, self.others_way = worth, city, way, others_way


class Errands:
    def __init__(self) -> None:
        self.giving, self.taking = Errand(), Errand()
        self.to_lab: i64 = FAR  # with a full set


class Meetings:
    """One collector's hand-overs. An ease goes from 0 to 1."""

    def __init__(self) -> None:
        self.first = self.second = self.third = 0.0  # the best eases
        self.giver_way: i64 = FAR  # these three are of the best
        self.holder_way: i64 = FAR
        self.to_lab: i64 = FAR
        self.turns: i64 = NEVER  # until the first can be made

    def clear(self) -> None:
        self.first = self.second = self.third = 0.0
        self.giver_way = self.holder_way = self.to_lab = FAR
        self.turns = NEVER

    def offer(self, ease: float, giver_way: i64, holder_way: i64, to_lab: i64) -> None:
        self.third = max(self.third, min(self.second, ease))
        self.second = max(self.second, min(self.first, ease))
        if ease > self.first:
            self.first, self.giver_way, self.holder_way, self.to_lab = ease, giver_way, holder_way, to_lab


class Tempo:
    """The best collector's prospects for one colour. One object is filled in again and again."""

    def __init__(self) -> None:
        self.progress = 0.0
        self.lack: i64 = 0
        self.to_lab: i64 = 0
        self.turns: i64 = 0  # until the cure, with no luck in the draw
        self.errands = [Errands() for _ in range(MAX_SEATS)]  # over all the colours
        self._best, self._tried = Meetings(), Meetings()

    def clear_errands(self) -> None:
        for errands in self.errands:
            errands.giving.worth = errands.taking.worth = 0.0
            errands.to_lab = FAR

    def begin(self) -> None:
        self.progress = -1.0
        self.turns = NEVER

    def consider(
        self, state: CityState, ways: Ways, race: Race, collector: Collector, to_lab: i64, labs: bytes
    ) -> None:
        holder = state.pawns[collector.seat]
        tried = self._tried
        tried.clear()
        if collector.lack == 0:
            errands = self.errands[holder.seat]
            errands.to_lab = min(errands.to_lab, to_lab)
            self._cure_after(state, holder, to_lab + 1, 0)
        elif collector.lack <= 4:
            for giver in state.pawns:
                if giver is not holder and giver.hand & race.cards:
                    self._hand_overs(
                        state, ways, giver, holder, common(giver.hand, race.cards), collector.lack, labs
                    )
        second = tried.second if collector.lack > 1 else 0.0
        progress = 5.0 - float(collector.lack) + 0.65 * tried.first + 0.35 * second
        if collector.lack == 0:
            progress += 0.01 * float(FAR - to_lab)
        if progress > self.progress:
            self.progress = progress
            self._best, self._tried = tried, self._best
            self.lack = collector.lack
            self.to_lab = to_lab

    def write(self, state: CityState, turns_left: i64, batch: FeatureBatch) -> None:
        best = self._best
        batch.put(self.progress * self.progress / 25.0)
        batch.put(1.0 if self.lack == 0 else best.first)
        batch.put(1.0 if self.lack == 0 else best.first if self.lack == 1 else best.second)
        batch.put(1.0 if self.lack == 0 else best.first if self.lack == 1 else 0.0)
        batch.put(NEARNESS[self.to_lab] * (1.0 if self.lack == 0 else 0.4 if self.lack == 1 else 0.1))
        batch.put(3.0 / float(3 + self.turns) if self.turns <= turns_left else 0.0)
        batch.flag(self.turns <= state.seats and self.turns <= turns_left)
        batch.flag(self.turns <= turns_left)
        batch.flag(self.turns == 1)
        batch.share(turns_left + 1 - self.turns, 8.0)
        batch.put(NEARNESS[self.to_lab])
        batch.put(1.0 if self.lack == 0 else NEARNESS[best.giver_way])
        batch.put(1.0 if self.lack == 0 else NEARNESS[best.holder_way])
        batch.put(1.0 if self.lack == 0 else NEARNESS[best.to_lab])
        batch.flag(self.lack == 0 or best.turns == 1)
        batch.flag(self.lack == 0 or best.turns <= state.seats)
        batch.put(1.0 if self.lack == 0 else best.third)

    def _hand_overs(
        self, state: CityState, ways: Ways, giver: Pawn, holder: Pawn, cards: Cities, lack: i64, labs: bytes
    ) -> None:
        givers, holders = order_of(state, giver.seat), order_of(state, holder.seat)
        giver_first = givers < holders
        tried, giving, taking = self._tried, self.errands[giver.seat].giving, self.errands[holder.seat].taking
        from_holder = ways.row(holder.city)
        a_turn = state.box.actions_a_turn
        if giver.powers.shares_any_card:
            apart: i64 = from_holder[giver.city]
            ease = NEARNESS[apart]
            for more in range(min(count(cards), i64(3))):
                tried.offer(ease * (1.0 - 0.1 * float(more)), apart, apart, labs[giver.city])
            giving.offer(ease * _WORTH[lack], holder.city, apart, 0)
            taking.offer(ease * _WORTH[lack], giver.city, apart, 0)
            if apart < 2 * a_turn:
                tried.turns = min(
                    tried.turns, min(givers, holders) if apart < a_turn else max(givers, holders)
                )
            if count(cards) >= lack:
                self._cure_after(state, holder, apart + lack + labs[giver.city] + 1, 0)
                if giver_first and apart + lack <= a_turn:
                    self._cure_after(state, holder, labs[holder.city] + 1, 0)
            return
        from_giver = ways.row(giver.city)
        while cards:
            city = lowest(cards)
            cards = rest(cards)
            giver_way: i64 = from_giver[city]
            holder_way: i64 = 0 if giver.powers.gives_afar else from_holder[city]
            early = giver_way if giver_first else holder_way
            late = holder_way if giver_first else giver_way
            both = early + late
            # Done in the earlier one's turn, in the later one's, or only in the next round.
            timing = (
                1.0 if late == 0 and early < a_turn else 0.85 if early <= a_turn and late < a_turn else 0.55
            )
            ease = timing / (1.0 + 0.12 * float(both) + 0.015 * float(both * both))
            tried.offer(ease, giver_way, holder_way, labs[city])
            giving.offer(ease * _WORTH[lack], city, giver_way, holder_way)
            taking.offer(ease * _WORTH[lack], city, holder_way, giver_way)
            if timing > 0.6:
                tried.turns = min(
                    tried.turns, min(givers, holders) if timing == 1.0 else max(givers, holders)
                )
            if lack == 1:
                onwards: i64 = labs[holder.city if giver.powers.gives_afar else city] + 1
                if giver_first and holder_way == 0 and giver_way < a_turn:
                    self._cure_after(state, holder, onwards, 0)
                else:
                    rounds = (giver_way + a_turn - 1) // a_turn - (1 if giver_first and giver_way else 0)
                    walked = holder_way - a_turn * rounds
                    self._cure_after(state, holder, max(walked, i64(0)) + 1 + onwards, rounds)

    def _cure_after(self, state: CityState, holder: Pawn, actions: i64, rounds: i64) -> None:
        turns = order_of(state, holder.seat) + state.seats * (
            rounds + (actions - 1) // state.box.actions_a_turn
        )
        if turns < self.turns:
            self.turns = turns
