# uncompiled: cold code
"""Exact chances for the coming draw and infection step, from what everyone knows of the decks."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from lazaretto.engine.pieces import NO_CARD, NONE, Card
from lazaretto.games.cities.assistance import card_odds
from lazaretto.games.cities.assistance.card_odds import INTENSIFY, TAKE_BOTTOM, TURN_BOTTOM, TURN_TOP, Piles
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.knowledge import epidemics_in, unseen_drawn_effects, unseen_epidemics
from lazaretto.games.cities.play import infection, turn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import EPIDEMIC, goes_to_hand, is_city, is_epidemic
from lazaretto.games.cities.traits import Trait


def epidemic_odds(state: CityState) -> list[float]:
    """The chances of no, one and two epidemics in the next two player cards."""
    chances = [1.0, 0.0, 0.0]
    wanted = 2 if state.player_deck.size() >= 2 else 0
    for layer in state.player_deck.layers():
        size, epidemics = len(layer), epidemics_in(layer)
        if wanted == 0:
            break
        if wanted == 2 and size >= 2:
            both = epidemics * (epidemics - 1) / (size * (size - 1))
            neither = (size - epidemics) * (size - epidemics - 1) / (size * (size - 1))
            return [neither, 1 - neither - both, both]
        hit = epidemics / size
        chances = [chances[0] * (1 - hit), chances[1] * (1 - hit) + chances[0] * hit, chances[1] * hit]
        wanted -= 1
    return chances


class _Course(NamedTuple):
    """One way that the turn can go on, in the terms of card_odds.py."""

    due: str
    prolonging: frozenset[Card]


def odds(state: CityState) -> dict[str, Any]:
    """`cities`: each card's chance to be turned in what is left of this turn's infection step.

    A card that an effect takes from the bottom is not counted as turned. Effects are judged by the board as
    it stands now.
    """
    steps = state.steps()
    undrawn = any(isinstance(step, turn.Actions | turn.Draw) for step in steps)
    left = next(
        (step.left for step in steps if isinstance(step, infection.Infections | infection.InfectionCard)),
        NONE,
    )
    begun = INTENSIFY if any(isinstance(step, infection.Intensify) for step in steps) else ""
    prolonging = lru_cache(lambda rule: _prolonging(state, rule))
    courses: dict[_Course, float] = defaultdict(float)
    for weight, cards in _draws(state) if undrawn else [(1.0, _cards_due(state))]:
        effects = [state.box.effects[card] for card in cards if card != EPIDEMIC]
        epidemics = sum(map(is_epidemic, cards))
        due = begun + TAKE_BOTTOM * sum(effect.bottom_cards(state) for effect in effects)
        due += (TAKE_BOTTOM + INTENSIFY) * epidemics + _cards_turned(state, left, epidemics)
        rules = state.table_rules + [effect.rule for effect in effects if effect.rule]
        courses[_Course(due, frozenset().union(*map(prolonging, rules)))] += weight
    takes = {
        card: state.box.effects[card].bottom_cards(state) for card in cards_in(state.box.infection_effects)
    }
    piles = (*state.infection_deck.layers(), state.infection_discard)
    cities = _city_odds(state.board, piles, tuple(courses.items()), tuple(takes.items()))
    return {"cities": dict(cities), "epidemic": round(1 - epidemic_odds(state)[0], 6)}


def _draws(state: CityState) -> Iterator[tuple[float, list[Card]]]:
    """The cards that act among the next two, in each way that the draw can go."""
    deck = state.player_deck
    if deck.size() < 2:
        yield 1.0, []
        return
    seen = cards_in(deck.cards[: min(deck.seen, 2)])
    acting = [card for card in seen if not goes_to_hand(card)]
    below = deck.cards[deck.seen :]
    others = Counter(unseen_drawn_effects(state))
    others[NO_CARD] = len(below) - epidemics_in(below) - others.total()
    for epidemics, weight in enumerate(epidemic_odds(state)):
        fresh = epidemics - sum(map(is_epidemic, seen))
        for share, some in _samples(Counter(unseen_epidemics(state)), fresh) if weight else ():
            for further, more in _samples(+others, 2 - len(seen) - fresh):
                yield weight * share * further, acting + some + [card for card in more if card != NONE]


def _samples(cards: Counter[Card], size: int) -> Iterator[tuple[float, list[Card]]]:
    if size <= 0:
        yield 1.0, []
        return
    for card, copies in cards.items():
        for share, more in _samples(cards - Counter([card]), size - 1):
            yield share * copies / cards.total(), [card, *more]


def _cards_due(state: CityState) -> list[Card]:
    """Those that are drawn and have yet to act."""
    cards: list[Card] = []
    for step in state.steps():
        if isinstance(step, turn.EffectOrder):
            cards += [step.card, step.other]
        elif isinstance(step, infection.CardEffect | infection.SpecialEpidemic):
            cards.append(step.card)
        elif isinstance(step, infection.Epidemic):
            cards.append(EPIDEMIC)
    return cards


def _cards_turned(state: CityState, left: int, epidemics: int) -> str:
    if left != NONE:
        return TURN_TOP * left
    event = state.infection_event()
    end = TURN_BOTTOM if event is not None and event.from_bottom else TURN_TOP
    return end * state.step_size(state.rate_after(state.epidemics + epidemics))


def _prolonging(state: CityState, rule: Trait[Any]) -> list[Card]:
    if state.has_used(infection.PROLONGED):
        return []
    cards = cards_in(state.infection_deck.cards + state.infection_discard)
    return [card for card in cards if rule.prolongs(state, card)]


@lru_cache(maxsize=1024)  # every seat asks the same, at every move of a turn
def _city_odds(
    board: Board,
    piles: tuple[bytes, ...],
    courses: tuple[tuple[_Course, float], ...],
    takes: tuple[tuple[Card, int], ...],
) -> dict[str, float]:
    """`piles` are the layers, then the discards. `takes` are the bottom cards of each card with an effect."""
    effects = {card: card_odds.NO_CITY + card_odds.TAKES_A_BOTTOM_CARD * cards for card, cards in takes}
    chances: dict[str, float] = defaultdict(float)
    for course, weight in courses:
        kinds = effects | {card: effects.get(card, 0) + card_odds.PROLONGS for card in course.prolonging}
        for pile in piles:
            alike: dict[int, float] = {}
            for city in filter(is_city, cards_in(pile)):
                kind = kinds.get(city, 0)
                if kind not in alike:
                    marked = kinds | {city: card_odds.SOUGHT + kind}
                    *layers, discards = (
                        bytes(sorted(marked.get(card, 0) for card in cards_in(one))) for one in piles
                    )
                    alike[kind] = card_odds.chance_turned(Piles(tuple(layers), discards), course.due)
                chances[board.ids[city]] += weight * alike[kind]
    return {city: round(chance, 6) for city, chance in sorted(chances.items()) if chance}
