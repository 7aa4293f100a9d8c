"""What a seat knows of the hidden cards, and dealing the rest anew."""

from mypy_extensions import i64

from lazaretto.engine.bits import count, has, members, only
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.components.decks import Deck, shuffled
from lazaretto.games.cities.components.pawns import Pawn, event_cards
from lazaretto.games.cities.play.actions import shareable
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import EPIDEMIC, FIRST_EVENT


def sees_hand(state: CityState, seat: i64, pawn: Pawn, face_up: i64) -> bool:
    return not state.hidden_hands or pawn.seat == seat or has(face_up, pawn.seat)


def shown_to(state: CityState, seat: i64, pawn: Pawn) -> i64:
    """The cards of a hidden hand that this seat has been shown."""
    return pawn.hand & state.shown if seat == state.turn else 0


def takeable(state: CityState, holder: Pawn) -> i64:
    """The cards that the current player could take from this pawn now, if it held them."""
    pawn = state.current()
    if holder is pawn or holder.city != pawn.city or state.actions == 0:
        return 0
    return shareable(state, holder)


def show_takeable(state: CityState) -> None:
    for holder in state.pawns:
        fresh = holder.hand & takeable(state, holder) & ~state.shown
        if fresh:
            state.shown |= fresh
            state.reveal()


def unseen(state: CityState, seat: i64, face_up: i64) -> list[int]:
    """The city and event cards that may be in the deck, a hidden hand or the box, in order."""
    deck = state.player_deck
    cards = [card for card in deck.cards[deck.seen :] if card != EPIDEMIC] + event_cards(state.boxed)
    for pawn in state.pawns:
        if not sees_hand(state, seat, pawn, face_up):
            cards += members(pawn.hand & ~shown_to(state, seat, pawn)) + event_cards(pawn.events)
    cards.sort()
    return cards


def epidemics_in(cards: bytes) -> i64:
    found: i64 = 0
    for card in cards:
        if card == EPIDEMIC:
            found += 1
    return found


def redeal_hidden(state: CityState, seat: i64, rng: Rng) -> None:
    """Replaces all that the seat (NONE: a spectator) cannot know, the seed too."""
    pool = unseen(state, seat, state.face_up)
    rng.shuffle(pool)
    if state.boxed:
        boxed = [card for card in pool if card >= FIRST_EVENT][: count(state.boxed)]
        state.boxed = 0
        for card in boxed:
            state.boxed |= only(card - FIRST_EVENT)
            pool.remove(card)
        rng.shuffle(pool)  # the events that remain were the last ones in the pool
    if state.hidden_hands:
        _deal_hands(state, seat, pool)
        rng.shuffle(pool)
    state.player_deck = _player_deck(state.player_deck, pool, rng)
    deck = state.infection_deck
    cards = b"".join([shuffled(list(layer), rng) for layer in deck.layers()])
    state.infection_deck = Deck(cards, deck.cuts, deck.seen)
    state.seed = rng.seed()


def _deal_hands(state: CityState, seat: i64, pool: list[int]) -> None:
    hidden = [pawn for pawn in state.pawns if not sees_hand(state, seat, pawn, state.face_up)]
    frame = state.stack
    looking = seat == state.turn and frame is not None and frame.step.kind == "actions"
    shown: i64 = 0
    # A hand whose every city card would have been shown needs its events first.
    for fussiest in (True, False):
        for pawn in hidden:
            if pawn.powers.shares_any_card == fussiest:
                size = pawn.size()
                pawn.hand = shown_to(state, seat, pawn)
                pawn.events = 0
                shown |= pawn.hand
                while pawn.size() < size:
                    pawn.add(_take_one(pool, takeable(state, pawn) if looking else 0))
    state.shown = shown


def _take_one(pool: list[int], barred: i64) -> i64:
    place: i64 = NONE
    for index, card in enumerate(pool):
        if card >= FIRST_EVENT or not has(barred, card):
            place = index
            break
    return pool.pop(place)


def _player_deck(deck: Deck, pool: list[int], rng: Rng) -> Deck:
    cards = deck.cards[: deck.seen]
    for layer in deck.after_drawing(deck.seen).layers():
        epidemics = epidemics_in(layer)
        dealt = [pool.pop() for _ in range(len(layer) - epidemics)]
        for _ in range(epidemics):
            dealt.insert(rng.below(len(dealt) + 1), EPIDEMIC)
        cards += bytes(dealt)
    return Deck(cards, deck.cuts, deck.seen)
