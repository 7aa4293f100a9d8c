"""What a seat knows of the hidden cards, and dealing the rest anew."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, minus, union
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NO_CITIES, NO_EVENTS, NONE, Card, Cities
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.components.decks import (
    Deck,
    cards_in,
    city_cards_in,
    event_cards_in,
    shuffled,
    some_epidemics,
)
from lazaretto.games.cities.components.pawns import Pawn, all_cards
from lazaretto.games.cities.play.actions import shareable
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import (
    EPIDEMIC,
    event_of,
    is_drawn_effect,
    is_epidemic,
    is_event,
)

_ATTEMPTS: Final = 1000


def sees_hand(state: CityState, seat: i64, pawn: Pawn, face_up: i64) -> bool:
    return not state.hidden_hands or pawn.seat == seat or has(face_up, pawn.seat)


def shown_to(state: CityState, seat: i64, pawn: Pawn) -> Cities:
    """The cards of a hidden hand that this seat has been shown."""
    return common(pawn.hand, state.shown) if seat == state.turn else NO_CITIES


def takeable(state: CityState, holder: Pawn) -> Cities:
    """The cards that the current player could take from this pawn now, if it held them."""
    pawn = state.current()
    if holder is pawn or holder.city != pawn.city:
        return NO_CITIES
    if pawn.powers.role.takes_any_card(state):
        return state.board.everywhere
    return shareable(state, holder) if state.actions else NO_CITIES


def show_takeable(state: CityState) -> None:
    for holder in state.pawns:
        fresh = minus(common(holder.hand, takeable(state, holder)), state.shown)
        if fresh:
            state.shown = union(state.shown, fresh)
            state.reveal()


def unseen(state: CityState, seat: i64, face_up: i64) -> list[Card]:
    """The city and event cards that may be in the deck, a hidden hand or the box, in order."""
    below = state.player_deck.cards[state.player_deck.seen :]
    cities, events = city_cards_in(below), state.boxed
    for card in event_cards_in(below):
        events = adding(events, event_of(card))
    for pawn in state.pawns:
        if not sees_hand(state, seat, pawn, face_up):
            cities = union(cities, minus(pawn.hand, shown_to(state, seat, pawn)))
            events = union(events, pawn.events)
    return all_cards(cities, events)


def unseen_drawn_effects(state: CityState) -> list[Card]:
    deck = state.player_deck
    return sorted([card for card in cards_in(deck.cards[deck.seen :]) if is_drawn_effect(card)])


def unseen_special_epidemics(state: CityState, depth: i64) -> list[Card]:
    """Those that may be in the deck from that depth on, or in the box."""
    gone = state.resolved + state.player_deck.cards[:depth]
    return [card for card in cards_in(state.box.special_epidemics) if card not in gone]


def unseen_epidemics(state: CityState) -> list[Card]:
    """The plain ones still in the deck, then the special ones that its other epidemics could be."""
    deck = state.player_deck
    return [EPIDEMIC] * deck.cards[deck.seen :].count(EPIDEMIC) + unseen_special_epidemics(state, deck.seen)


def epidemics_in(cards: bytes) -> i64:
    found: i64 = 0
    for place in range(i64(len(cards))):
        if is_epidemic(Card(cards[place])):
            found += 1
    return found


def redeal_hidden(state: CityState, seat: i64, rng: Rng) -> None:
    """Replaces all that the seat (NONE: a spectator) cannot know, the seed too."""
    pool = unseen(state, seat, state.face_up)
    rng.shuffle(pool)
    if state.boxed:
        boxed = [card for card in pool if is_event(card)][: count(state.boxed)]
        state.boxed = NO_EVENTS
        for card in boxed:
            state.boxed = adding(state.boxed, event_of(card))
            pool.remove(card)
        rng.shuffle(pool)  # the events that remain were the last ones in the pool
    if state.hidden_hands:
        _deal_hands(state, seat, pool, rng)
        rng.shuffle(pool)
    if len(state.box.drawn_effects):
        pool += unseen_drawn_effects(state)
        rng.shuffle(pool)
    state.player_deck = _player_deck(state.player_deck, pool, _epidemics(state, rng), rng)
    deck = state.infection_deck
    cards = b"".join([shuffled(cards_in(layer), rng) for layer in deck.layers()])
    state.infection_deck = Deck(cards, deck.cuts, deck.seen)
    state.reseed(rng)


def _deal_hands(state: CityState, seat: i64, pool: list[Card], rng: Rng) -> None:
    hidden = [pawn for pawn in state.pawns if not sees_hand(state, seat, pawn, state.face_up)]
    looking = seat == state.turn and state.stack is not None and state.stack.kind == "actions"
    shown = NO_CITIES
    step = state.stack
    if isinstance(step, Pick) and state.pawns[step.seat] in hidden:
        picker = state.pawns[step.seat]
        shown = shown_to(state, seat, picker)
        _deal_for_pick(state, step, shown, pool, rng)
        hidden.remove(picker)
    # A hand whose every city card would have been shown needs its events first.
    for fussiest in (True, False):
        for pawn in hidden:
            if (pawn.powers.shares_any_card or takeable(state, pawn) == state.board.everywhere) == fussiest:
                size = pawn.size()
                pawn.hand = shown_to(state, seat, pawn)
                pawn.events = NO_EVENTS
                shown = union(shown, pawn.hand)
                while pawn.size() < size:
                    pawn.add(_take_one(pool, takeable(state, pawn) if looking else NO_CITIES))
    state.shown = shown


def _deal_for_pick(state: CityState, pick: Pick[Any, Any], shown: Cities, pool: list[Card], rng: Rng) -> None:
    """A hand that could have led to the open pick: from all the unseen cards, it sheds those that it can."""
    pawn = state.pawns[pick.seat]
    size = pawn.size()
    for _attempt in range(_ATTEMPTS):  # It may be left with a dearer way to pay than the hand has room for.
        pawn.hand, pawn.events = shown, NO_EVENTS
        for card in pool:
            pawn.add(card)
        for card in pool:
            if pawn.size() > size:
                pawn.remove(card)
                if not pick.could_be_open(state):
                    pawn.add(card)
        rng.shuffle(pool)
        if pawn.size() <= size:
            pool[:] = [card for card in pool if not pawn.holds(card)]
            return
    raise InvalidInput("steps", "damaged")


def _take_one(pool: list[Card], barred: Cities) -> Card:
    place: i64 = NONE
    for index, card in enumerate(pool):
        if is_event(card) or not has(barred, card):
            place = index
            break
    return pool.pop(place)


def _epidemics(state: CityState, rng: Rng) -> list[Card]:
    """What the deck's unseen epidemics might be."""
    deck = state.player_deck
    below = deck.cards[deck.seen :]
    wanted: int = epidemics_in(below)
    special = unseen_special_epidemics(state, deck.seen)
    return some_epidemics(some_epidemics(special, wanted - below.count(EPIDEMIC), rng), wanted, rng)


def _player_deck(deck: Deck, pool: list[Card], epidemics: list[Card], rng: Rng) -> Deck:
    cards = deck.cards[: deck.seen]
    for layer in deck.after_drawing(deck.seen).layers():
        in_pile = epidemics_in(layer)
        dealt = [pool.pop() for _ in range(len(layer) - in_pile)]
        for _ in range(in_pile):
            dealt.insert(rng.below(len(dealt) + 1), epidemics.pop())
        cards += bytes(dealt)
    return Deck(cards, deck.cuts, deck.seen)
