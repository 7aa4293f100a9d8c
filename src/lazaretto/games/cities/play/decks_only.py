"""Following only the decks of a real game: its infection cards, and when its epidemics come.

No pawn, hand or cube is known, so the player deck is made of any cards. Whatever an event or a power does
to the infection cards is told at a window.
"""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import members, set_of
from lazaretto.engine.chance import CardQuestion
from lazaretto.engine.domains import COUNT
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, Card
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Form, Step
from lazaretto.engine.windows import Window
from lazaretto.games.cities import knowledge, terms
from lazaretto.games.cities.components.decks import (
    cards_in,
    layered,
    pile_sizes,
    pile_without,
    shuffled,
    with_epidemics,
)
from lazaretto.games.cities.components.pawns import all_cards
from lazaretto.games.cities.play import drawing, infection, turn
from lazaretto.games.cities.state import DRAWING, INFECTING, PLAYER_STREAM, SETTING_UP, CityState
from lazaretto.games.cities.terms import EPIDEMIC, INFECTION, is_city, is_epidemic

EPIDEMICS_DRAWN: Final = CardQuestion("epidemics-drawn", COUNT)
_FORECAST_CARDS: Final = 6
_MOST_SEEN: Final = 4


def chosen(state: CityState) -> bool:
    return bool((state.options or {}).get("decks_only"))


def prepare(state: CityState, events: i64) -> None:
    """In place of the game's own set-up."""
    state.stack = None
    state.push(DecksNextTurn())
    state.push(DecksSetUp(events))


class DecksSetUp(Step[CityState]):
    form: ClassVar = Form("decks-setup", events=COUNT)

    def __init__(self, events: i64) -> None:
        self.events = events

    def run(self, state: CityState) -> None:
        box = state.box
        cards = all_cards(state.board.everywhere, set_of(members(box.all_events)[: self.events]))
        cards = cards[box.figures.first_hands[state.seats] * state.seats - len(box.drawn_effects) :]
        piles = box.figures.levels[state.difficulty or "standard"]
        rng = Rng(state.seed, PLAYER_STREAM)
        state.player_deck = layered(
            with_epidemics(cards, pile_sizes(len(cards), piles), [EPIDEMIC] * piles, rng)
        )
        state.infection_deck = layered([shuffled(members(state.board.everywhere), state.infection_rng())])
        state.infection_discard = box.infection_effects
        if len(box.first_infections):
            state.push(DecksFirstCards(len(box.first_infections)))


class DecksFirstCards(Step[CityState]):
    form: ClassVar = Form("decks-first-cards", left=COUNT)

    def __init__(self, left: i64) -> None:
        self.left = left

    def run(self, state: CityState) -> None:
        if self.left > 1:
            state.push(DecksFirstCards(self.left - 1))
        _turn_card(state)


class DecksNextTurn(Step[CityState]):
    form: ClassVar = Form("decks-next-turn")

    def run(self, state: CityState) -> None:
        state.pass_turn_to(0 if state.phase == SETTING_UP else (state.turn + 1) % state.seats)
        state.phase = DRAWING
        state.push(DecksNextTurn())
        state.push(DecksInfections(NONE))
        state.push(DecksWindow())
        state.push(DecksDraw())
        state.push(DecksWindow())


class DecksDraw(turn.Draw):
    form: ClassVar = Form("decks-draw")

    def run(self, state: CityState) -> None:
        if state.player_deck.size() < 2:
            state.finish("lost-cards")
            return
        lying = knowledge.epidemics_in(state.player_deck.cards[:2])
        drawn: i64 = chance.weighted_outcome(state, EPIDEMICS_DRAWN, lying, _epidemic_weights(state))
        left = drawn
        for _ in range(2):
            deck = state.player_deck
            top = cards_in(deck.layers()[0])
            alike = [card for card in top if is_epidemic(card) == (left > 0)] or top
            left -= 1 if is_epidemic(alike[0]) else 0
            state.player_deck = deck.swapped(0, deck.place_of(alike[0], 0)).after_drawing(1)
        for _ in range(drawn):
            state.push(DecksEpidemic())


def _epidemic_weights(state: CityState) -> dict[int, int]:
    layers = state.player_deck.layers()
    hits: int = knowledge.epidemics_in(layers[0])
    misses = len(layers[0]) - hits
    weights = {0: misses * (misses - 1), 1: 2 * hits * misses, 2: hits * (hits - 1)}
    if len(layers[0]) == 1:
        below: int = knowledge.epidemics_in(layers[1])
        weights = {hits: len(layers[1]) - below, hits + 1: below}
    return {number: weight for number, weight in weights.items() if weight}


class DecksEpidemic(infection.Epidemic):
    form: ClassVar = Form("decks-epidemic")

    def run(self, state: CityState) -> None:
        state.epidemics += 1
        state.emit(terms.EPIDEMIC_BEGAN, state.epidemics, state.rate())
        _take_bottom_card(state)
        state.push(infection.Intensify())
        state.push(DecksWindow())


class DecksInfections(infection.Infections):
    form: ClassVar = Form("decks-infections", left=COUNT)

    def advance(self, state: CityState) -> bool:
        state.stack = self.below
        state.phase = INFECTING
        left = state.rate() if self.left == NONE else self.left
        if left > 1:
            state.push(DecksInfections(left - 1))
            state.push(DecksWindow())
        _turn_card(state)
        return False


def _turn_card(state: CityState) -> None:
    card = infection.turn_card(state)
    if card != NONE:
        state.emit(terms.INFECTION_CARD, card)
        for _ in range(0 if is_city(card) else state.box.effects[card].bottom_cards(state)):
            _take_bottom_card(state)


def _take_bottom_card(state: CityState) -> None:
    city = infection.turn_bottom_card(state)
    if city != NONE:
        state.emit(terms.BOTTOM_CARD_TAKEN, city)


class DecksWindow(Window[CityState]):
    form: ClassVar = Form("decks-window")

    def advance(self, state: CityState) -> bool:
        return True

    def offer_plays(self, state: CityState, seat: i64, out: list[Move]) -> None:
        if seat != state.turn:
            return
        book = state.book
        if isinstance(self.below, DecksInfections):
            out.append(book.get(SKIP, seat))
        if len(state.infection_discard):
            out.append(book.get(REMOVE, seat))
        if not isinstance(self.below, infection.Intensify):
            out += [book.get(REARRANGE, seat), book.get(TURN_EXTRA, seat), book.get(TAKE_BOTTOM, seat)]
            out += [book.get(PEEK, seat, cards) for cards in range(1, _MOST_SEEN + 1)]


class SkipInfections(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.pop()
        state.pop()
        state.emit(terms.INFECTION_SKIPPED)


class TurnExtraCard(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        _turn_card(state)


class TakeBottomCard(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        _take_bottom_card(state)


class PeekAtCards(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        drawing.look_at_infection_cards(state, move.option)


class RearrangeCards(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        drawing.look_at_infection_cards(state, _FORECAST_CARDS)
        state.push(DecksOrder(move.seat, 0))


class DecksOrder(Pick[CityState, Card]):
    form: ClassVar = PickForm("decks-order", INFECTION, placed=COUNT)

    def __init__(self, seat: i64, placed: i64) -> None:
        self.seat = seat
        self.placed = placed

    def options(self, state: CityState) -> list[Card]:
        return sorted(set(cards_in(state.infection_deck.cards[self.placed : _FORECAST_CARDS])))

    def picked(self, state: CityState, card: Card) -> None:
        state.infection_deck = state.infection_deck.with_card_at(card, self.placed)
        state.push(DecksOrder(self.seat, self.placed + 1))


class RemoveDiscard(Action[CityState]):
    def apply(self, state: CityState, move: Move) -> None:
        state.push(DecksRemoval(move.seat))


class DecksRemoval(Pick[CityState, Card]):
    form: ClassVar = PickForm("decks-removal", INFECTION)

    def options(self, state: CityState) -> list[Card]:
        return sorted(set(cards_in(state.infection_discard)))

    def picked(self, state: CityState, card: Card) -> None:
        state.infection_discard = pile_without(state.infection_discard, card)
        state.emit(terms.DISCARD_REMOVED, card)


SKIP: Final = SkipInfections("skip-infections")
TURN_EXTRA: Final = TurnExtraCard("turn-extra")
TAKE_BOTTOM: Final = TakeBottomCard("take-bottom")
PEEK: Final = PeekAtCards("peek", option=COUNT)
REARRANGE: Final = RearrangeCards("rearrange")
REMOVE: Final = RemoveDiscard("remove-discard")
