"""The solver's bounds, widened by the expansions in play."""

from typing import Any

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import at_least
from lazaretto.bots.native.expansions.tactics import SKIP, TRY, Tactics
from lazaretto.bots.native.station_aim import AIRLIFT, GRANT, StationAim
from lazaretto.engine.bits import adding, count, has, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NO_CITIES, Cities, Colour, EventId
from lazaretto.engine.steps import Step
from lazaretto.games.pandemic.state import PandemicState


class PandemicAim(StationAim[PandemicState]):
    def __init__(self) -> None:
        super().__init__()
        self.tactics: list[Tactics] = []

    def use(self, state: PandemicState, tactics: list[Tactics]) -> None:
        self.tactics = tactics
        self.useful = union(AIRLIFT, GRANT)
        numbers = state.lexicon().numbers["event"]
        for one in tactics:
            for name in one.useful_events(state):
                if name in numbers:
                    self.useful = adding(self.useful, EventId(numbers[name]))

    def survey(self, state: PandemicState, seats: i64) -> None:
        super().survey(state, seats)
        self.extra = self.own_lifts = self.strides = self.others_lifts = 0
        self.landings = NO_CITIES
        self.passengers = False
        for one in self.tactics:
            one.survey(self, state, seats)

    def to_win(self, state: PandemicState) -> i64:
        least = super().to_win(state)
        return at_least(least, self._to_pay(state)) if self.tactics and least <= self.actions else least

    def _to_pay(self, state: PandemicState) -> i64:
        """By the count of cards alone, since each colour's estimate may rely on the same ones."""
        pawn = state.current()
        cures: i64 = 0
        lack = -count(pawn.hand)
        for colour in state.box.colours:
            if state.board.coloured(colour) and not has(state.cured, colour):
                cures += 1
                lack += state.cure_needs(pawn, colour)
        for one in self.tactics:
            lack -= one.cards_saved(self, state, cures)
        return cures + at_least(0, lack)

    def gifts(self, state: PandemicState, colour: Colour) -> i64:
        cards: i64 = 0
        for one in self.tactics:
            cards += one.gifts(self, state, colour)
        return cards

    def finds(self, state: PandemicState, colour: Colour) -> i64:
        cards: i64 = 0
        for one in self.tactics:
            cards += one.finds(self, state, colour)
        return cards

    def to_clear(self, state: PandemicState, colour: Colour) -> i64:
        actions: i64 = 0
        for one in self.tactics:
            actions += one.to_clear(self, state, colour)
        return actions

    def recovers(self, state: PandemicState) -> bool:
        return any(one.recovers(self, state) for one in self.tactics)

    def beyond(self, state: PandemicState, cities: Cities) -> Cities:
        if any(one.reaches_anywhere(self, state) for one in self.tactics):
            return state.board.everywhere
        reached = super().beyond(state, cities)
        for one in self.tactics:
            reached = union(reached, one.beyond(self, state, cities))
        return reached

    def worth_trying(self, state: PandemicState, move: Move, fresh: bool) -> bool:
        worth = super().worth_trying(state, move, fresh)
        for one in self.tactics:
            said = one.worth_trying(self, state, move)
            if said == TRY:
                return True
            worth = worth and said != SKIP
        return worth

    def matters(self, state: PandemicState, pick: Step[Any]) -> bool:
        assert isinstance(pick, Pick)
        if super().matters(state, pick) and any(one.needs_removals(self, state) for one in self.tactics):
            return True
        return super().matters(state, pick) and not any(
            one.indifferent(self, state, pick) for one in self.tactics
        )
