# uncompiled: cold code
"""What a position of a map game may hold, and no real table could."""

from collections.abc import Iterator

from lazaretto.engine.bits import has
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE, Events
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.formats import piles
from lazaretto.games.cities.knowledge import epidemics_in
from lazaretto.games.cities.play import turn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import event_of, is_event


def epidemics(state: CityState, most: int, exactly: bool) -> Iterator[InvalidInput]:
    left = epidemics_in(state.player_deck.cards)
    total = state.epidemics + left
    if total > most or (exactly and total < most):
        code = "unreal-epidemics" if exactly else "unreal-epidemics-over"
        yield InvalidInput("epidemics", code, drawn=state.epidemics, left=left, limit=most)
    elif exactly and not piles.is_real(state.player_deck):
        yield InvalidInput("player_deck", "unreal-piles")


def events(state: CityState, on_offer: Events, dealt: int) -> Iterator[InvalidInput]:
    unplayed = [*cards_in(state.player_deck.cards), *(card for pawn in state.pawns for card in pawn.cards())]
    stored = [pawn.stored for pawn in state.pawns if pawn.stored != NONE]
    named = {
        event_of(card) for card in (*unplayed, *stored, *cards_in(state.player_discard)) if is_event(card)
    }
    in_force = {rule.id for rule in state.table_rules}
    named |= {state.box.number(event) for event in state.box.events if event.id in in_force}
    strays = sorted(event for event in named if not has(on_offer, event))
    for event in strays:
        yield InvalidInput("options", "unreal-event", event=state.box.events[event].id)
    if not strays and len(named) > dealt:
        yield InvalidInput("players", "unreal-events", count=len(named), limit=dealt)


def players(state: CityState, extra_actions: int) -> Iterator[InvalidInput]:
    for pawn in state.pawns:
        if pawn.size() > pawn.powers.hand_limit:
            field, role = f"players[{pawn.seat}].hand", pawn.powers.role.id
            yield InvalidInput(
                field, "unreal-hand", role=role, count=pawn.size(), limit=pawn.powers.hand_limit
            )
    most = turn.full_turn(state) + extra_actions
    if state.actions > most:
        yield InvalidInput("actions", "unreal-actions", count=state.actions, limit=most)


def infection_cards(state: CityState, removable: int) -> Iterator[InvalidInput]:
    missing = state.infection_cards_gone()
    if missing > removable:
        yield InvalidInput("infection_deck", "unreal-infection-cards", count=missing, limit=removable)
