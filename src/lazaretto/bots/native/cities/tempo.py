"""Where the pawns stand: how soon cards can change hands, and cures be made."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Collector, Race, order_of
from lazaretto.bots.native.cities.ways import FAR, NEARNESS, Ways
from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.bits import common, count, lowest, rest
from lazaretto.engine.pieces import Cities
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
}
NEVER: Final = 99


class Tempo:
    """The best collector's prospects for one colour. One object is filled in again and again."""

    def __init__(self) -> None:
        self.progress = 0.0
        self.first = 0.0  # how easy the best hand-over is, from 0 to 1
        self.second = 0.0
        self.lack: i64 = 0
        self.to_lab: i64 = 0
        self.turns: i64 = 0  # until the cure, with no luck in the draw
        self._first = 0.0
        self._second = 0.0

    def begin(self) -> None:
        self.progress = -1.0
        self.turns = NEVER

    def consider(
        self, state: CityState, ways: Ways, race: Race, collector: Collector, to_lab: i64, labs: bytes
    ) -> None:
        holder = state.pawns[collector.seat]
        self._first = self._second = 0.0
        if collector.lack == 0:
            self._cure_after(state, holder, to_lab + 1, 0)
        elif collector.lack <= 4:
            for giver in state.pawns:
                if giver is not holder and giver.hand & race.cards:
                    self._hand_overs(
                        state, ways, giver, holder, common(giver.hand, race.cards), collector.lack, labs
                    )
        second = self._second if collector.lack > 1 else 0.0
        progress = 5.0 - float(collector.lack) + 0.65 * self._first + 0.35 * second
        if collector.lack == 0:
            progress += 0.01 * float(FAR - to_lab)
        if progress > self.progress:
            self.progress = progress
            self.first = self._first
            self.second = second
            self.lack = collector.lack
            self.to_lab = to_lab

    def write(self, state: CityState, turns_left: i64, batch: FeatureBatch) -> None:
        batch.put(self.progress * self.progress / 25.0)
        batch.put(1.0 if self.lack == 0 else self.first)
        batch.put(1.0 if self.lack == 0 else self.first if self.lack == 1 else self.second)
        batch.put(1.0 if self.lack == 0 else self.first if self.lack == 1 else 0.0)
        batch.put(NEARNESS[self.to_lab] * (1.0 if self.lack == 0 else 0.4 if self.lack == 1 else 0.1))
        batch.put(3.0 / float(3 + self.turns) if self.turns <= turns_left else 0.0)
        batch.flag(self.turns <= state.seats and self.turns <= turns_left)
        batch.flag(self.turns <= turns_left)
        batch.flag(self.turns == 1)
        batch.share(turns_left + 1 - self.turns, 8.0)
        batch.put(NEARNESS[self.to_lab])

    def _hand_overs(
        self, state: CityState, ways: Ways, giver: Pawn, holder: Pawn, cards: Cities, lack: i64, labs: bytes
    ) -> None:
        giver_first = order_of(state, giver.seat) < order_of(state, holder.seat)
        from_holder = ways.row(holder.city)
        a_turn = state.box.actions_a_turn
        if giver.powers.shares_any_card:
            apart: i64 = from_holder[giver.city]
            ease = NEARNESS[apart]
            self._offer(ease)
            if cards & (cards - 1):
                self._offer(ease * 0.9)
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
            self._offer(timing / (1.0 + 0.12 * float(both) + 0.015 * float(both * both)))
            if lack == 1:
                onwards: i64 = labs[holder.city if giver.powers.gives_afar else city] + 1
                if giver_first and holder_way == 0 and giver_way < a_turn:
                    self._cure_after(state, holder, onwards, 0)
                else:
                    rounds = (giver_way + a_turn - 1) // a_turn - (1 if giver_first and giver_way else 0)
                    walked = holder_way - a_turn * rounds
                    self._cure_after(state, holder, (walked if walked > 0 else 0) + 1 + onwards, rounds)

    def _offer(self, ease: float) -> None:
        if ease > self._first:
            self._second = self._first
            self._first = ease
        elif ease > self._second:
            self._second = ease

    def _cure_after(self, state: CityState, holder: Pawn, actions: i64, rounds: i64) -> None:
        turns = order_of(state, holder.seat) + state.seats * (
            rounds + (actions - 1) // state.box.actions_a_turn
        )
        if turns < self.turns:
            self.turns = turns
