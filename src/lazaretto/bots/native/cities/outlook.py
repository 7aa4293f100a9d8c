"""What the decks promise: how long the game lasts, and when each infection card may come."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.bits import adding, common, count, has, members, only, union
from lazaretto.engine.pieces import NO_CITIES, NO_COLOUR, NONE, Cities, City
from lazaretto.games.cities.components.decks import city_cards_in, event_cards_in
from lazaretto.games.cities.knowledge import epidemics_in
from lazaretto.games.cities.play import infection, turn
from lazaretto.games.cities.state import ACTING, CityState

HORIZON: Final = 6  # infection steps
TABLE: Final = {
    "three-seats": -0.3,
    "four-seats": -0.6,
    "turns-left": 5.0,
    "few-turns": 0.0,
    "last-turns": 0.0,
    "outbreaks": -2.0,
    "outbreaks-5": -0.2,
    "outbreaks-6": -0.3,
    "outbreaks-7": -0.5,
    "epidemics-left": -2.0,
    "rate": -0.3,
    "epidemic-now": 0.0,
    "epidemic-soon": 0.0,
    "drawing": 0.0,
    "cards-now": 0.0,
    "discards": 0.0,
    "cards-removed": 0.2,
    "events-to-come": 0.5,
    "epidemic-next": 0.0,
    "epidemic-in-sight": 0.0,
    "cards-on-top": 0.0,
    "recurring": 0.0,
    "rounds-left": 0.0,
    "epidemic-density": 0.0,
    "outbreaks-left-a-turn": 0.0,
}


class Layer:
    """Infection cards that are alike in their odds."""

    def __init__(self, cities: Cities) -> None:
        self.cities = cities
        self.once = [0.0] * (HORIZON + 1)  # the chance to be turned within so many steps
        self.twice = 0.0  # within the horizon
        self.struck = 0.0  # the chance to be the next epidemic's city


NO_ODDS: Final = Layer(NO_CITIES)


def _part(amount: i64, size: i64) -> float:
    return 0.0 if amount <= 0 else 1.0 if amount >= size else float(amount) / float(size)


class Outlook:
    """Shared by all positions of a search in which no deck has changed. It allows for one more epidemic."""

    def __init__(self, state: CityState) -> None:
        self.player_deck = state.player_deck
        self.infection_deck = state.infection_deck
        self.infection_discard = state.infection_discard
        self.waiting = state.waiting
        self.outbreaks = state.outbreaks
        self.turn = state.turn
        self.phase = state.phase
        self.stack = state.stack
        self.table_rules = state.table_rules

        self.drawing = state.phase == ACTING  # this turn's player cards are still to come
        self.intensifying = False
        self.epidemic_due = False
        self.cards_now: i64 = NONE
        self._read_stack(state)
        size = state.player_deck.size()
        after = size - 2 if self.drawing else size
        self.turns: i64 = 0 if after < 0 else after // 2 + 1  # that begin after this one
        self.undrawn = city_cards_in(state.player_deck.cards)
        self.epidemics = epidemics_in(state.player_deck.cards)
        self.first_epidemic = self._epidemic_timing(state)
        self.layers: list[Layer] = []
        self._find_odds(state)
        self.recurring = NO_CITIES  # the cards that have been turned, and that epidemics bring back
        for index, layer in enumerate(self.layers):
            if index != len(self.layers) - 2:
                self.recurring = union(self.recurring, layer.cities)
        self.part = self._describe(state)
        self.relays = NO_CITIES  # cities that pass a cube of `relayed` on to those of them that are linked
        self.relayed = NO_COLOUR
        self._relayed_odds: dict[City, Layer] = {}

    def odds_of(self, city: City) -> Layer:
        for layer in self.layers:
            if has(layer.cities, city):
                return layer
        return NO_ODDS

    def relayed_odds(self, state: CityState, city: City) -> Layer:
        """That a cube lands in one of the `relays`, by its own card or a neighbour's."""
        odds = self._relayed_odds.get(city)
        if odds is None:
            odds = self._relayed_odds[city] = Layer(only(city))
            sources = common(adding(state.board.links(city), city), self.relays)
            for source in members(common(sources, state.board.coloured(self.relayed))):
                other = self.odds_of(source)
                odds.twice = min(1.0, odds.twice + other.twice + odds.once[HORIZON] * other.once[HORIZON])
                odds.once = [one + (1.0 - one) * other.once[step] for step, one in enumerate(odds.once)]
        return odds

    def fits(self, state: CityState) -> bool:
        if state.player_deck is not self.player_deck or state.infection_deck is not self.infection_deck:
            return False
        if state.infection_discard is not self.infection_discard or state.waiting != self.waiting:
            return False
        if state.outbreaks != self.outbreaks or state.turn != self.turn or state.phase != self.phase:
            return False
        return state.table_rules is self.table_rules and (state.phase == ACTING or state.stack is self.stack)

    def _read_stack(self, state: CityState) -> None:
        infecting = False
        step = state.stack
        while step is not None:
            if isinstance(step, turn.Draw):
                self.drawing = True
            elif isinstance(step, infection.Intensify):
                self.intensifying = True
            elif isinstance(step, infection.Epidemic):
                self.epidemic_due = True
            elif isinstance(step, (infection.Infections, infection.InfectionCard)):
                self.cards_now = step.left
                infecting = True
            step = step.below
        if not infecting and not self.drawing:
            self.cards_now = 0

    def _epidemic_timing(self, state: CityState) -> list[float]:
        """The chance that the next epidemic comes just before each infection step, counted from 1."""
        chances = [0.0] * (HORIZON + 1)
        if self.epidemic_due:
            chances[1] = 1.0
            return chances
        place: i64 = 0 if self.drawing else 2
        for pile in state.player_deck.layers():
            size: i64 = len(pile)
            epidemics = epidemics_in(pile)
            none_yet = 1.0
            for index in range(size if epidemics else 0):
                step = (place + index) // 2 + 1
                hit = none_yet * _part(epidemics, size - index)
                if step <= HORIZON:
                    chances[step] += hit
                none_yet -= hit
            if epidemics:
                break
            place += size
        return chances

    def _cards_turned(self, state: CityState, rate: i64) -> list[int]:
        """How many infection cards have been turned after each step, at that rate."""
        now = self.cards_now
        if now == NONE:
            now = state.step_size(rate)
        steps = self.turns if self.turns < HORIZON else HORIZON
        turned = [0]
        for step in range(i64(HORIZON)):
            turned.append(turned[-1] + (0 if step >= steps else rate if step else now))
        return turned

    def _find_odds(self, state: CityState) -> None:
        piles = state.infection_deck.layers()
        discards = state.infection_discard
        if self.intensifying:
            piles.insert(0, discards)
            discards = b""
        calm = self._cards_turned(state, state.rate())
        stormy = self._cards_turned(state, state.rate_after(state.epidemics + 1))
        above: i64 = 0
        for pile in piles:
            if len(pile):
                self.layers.append(self._layer(pile, above, len(discards), calm, stormy))
                above += len(pile)
        if self.layers and self.epidemics and self.layers[-1].cities:
            self.layers[-1].struck = 1.0 / float(count(self.layers[-1].cities))
        self.layers.append(self._layer(discards, NONE, len(discards), calm, stormy))

    def _layer(self, pile: bytes, above: i64, discards: i64, calm: list[int], stormy: list[int]) -> Layer:
        """`above` cards lie on the pile; NONE for the discards."""
        layer = Layer(city_cards_in(pile))
        size: i64 = len(pile)
        for step in range(i64(1), i64(HORIZON + 1)):
            chance = 0.0
            quiet = 1.0
            for first in range(i64(1), step + 1):
                weight = self.first_epidemic[first]
                if weight == 0.0:
                    continue
                quiet -= weight
                before: i64 = calm[first - 1]
                since: i64 = stormy[step] - stormy[first - 1]
                returned = discards + before + 1
                again = _part(since, returned)
                if above == NONE:
                    chance += weight * again
                    continue
                deeper = since - returned if since > returned else 0
                chance += weight * _part(before + deeper - above, size)
                if step == HORIZON:
                    layer.twice += weight * _part(before - above, size) * again
            layer.once[step] = chance if above == NONE else chance + quiet * _part(calm[step] - above, size)
        return layer

    def _describe(self, state: CityState) -> bytes:
        batch = FeatureBatch()
        batch.flag(state.seats == 3)
        batch.flag(state.seats >= 4)
        batch.share(self.turns, 27.0)
        batch.put(1.0 - float(self.turns) / 12.0)
        batch.put(1.0 - float(self.turns) / 5.0)
        left = state.outbreaks_left()
        batch.share(8 - left, 7.0)
        batch.flag(left <= 3)
        batch.flag(left <= 2)
        batch.flag(left <= 1)
        batch.share(self.epidemics + (1 if self.epidemic_due else 0), 6.0)
        batch.share(state.rate() - 2, 2.0)
        batch.put(self.first_epidemic[1])
        batch.put(self.first_epidemic[1] + self.first_epidemic[2] + self.first_epidemic[3])
        batch.flag(self.drawing)
        batch.share(self._cards_turned(state, state.rate())[1], 4.0)
        batch.share(count(self.layers[-1].cities), 20.0)
        batch.share(state.infection_cards_gone(), 2.0)
        # Events left in the box unseen count too, as the players cannot tell them apart.
        events = len(event_cards_in(state.player_deck.cards)) + count(state.boxed)
        batch.share(events, 5.0)
        batch.put(self.first_epidemic[2])
        batch.put(sum(self.first_epidemic))
        batch.share(count(self.recurring) - count(self.layers[-1].cities), 20.0)
        batch.share(count(self.recurring), 32.0)
        batch.put(float(self.turns) / float(state.seats) / 8.0)
        batch.put(2.0 * float(self.epidemics) / float(self.turns + 1))
        batch.put(float(left) / float(self.turns + 2))
        return batch.cut()
