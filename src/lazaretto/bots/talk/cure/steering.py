"""Requests as terms of The Cure's search. The re-rolls are solved with them: it rolls for what it needs."""

from collections.abc import Callable, Sequence

from lazaretto.bots.talk.messages import Request
from lazaretto.engine.bits import has
from lazaretto.games.cure import odds
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import REGIONS, colour_named

Term = Callable[[CureState], float]

# In logits
_BROKEN = 5.0
_UNMET = 2.5
_A_SAMPLE = 0.8
_A_STEP = 0.15
_LIKELY = 0.7  # a cure roll for which no more samples are sought


def value_for(root: CureState, seat: int, requests: Sequence[Request], travels: bool) -> Term:
    """Unless it `travels`, a journey waits for the seat's turn rather than use up an event."""
    terms = [term for request in requests for term in _terms(root, request, request.seat == seat, travels)]
    return lambda state: -sum([term(state) for term in terms])


def _terms(root: CureState, request: Request, own: bool, travels: bool) -> list[Term]:
    if request.kind in ("play", "given"):  # Nobody can take a sample from a player.
        return []
    if request.kind in ("go", "meet", "treat"):
        return _of_a_region(root, request, own and travels)
    return _of_a_colour(root, request, own, own and travels)


def _of_a_region(root: CureState, request: Request, pursued: bool) -> list[Term]:
    seat, region = request.seat, int(request.target)
    dice = total(root.places[region])

    def treat(state: CureState) -> float:
        return 0.0 if total(state.places[region]) < dice else _unmet(state, seat, region)

    def go(state: CureState) -> float:
        return 0.0 if state.pawns[seat] == region else _unmet(state, seat, region)

    if request.kind == "treat":
        return [treat] if pursued else []
    return [go] if pursued or root.pawns[seat] == region else []


def _of_a_colour(root: CureState, request: Request, own: bool, pursued: bool) -> list[Term]:
    seat, kind = request.seat, request.kind
    colour, asker = colour_named(request.target), request.by
    had, asker_had = root.sample_count(seat, colour), root.sample_count(asker, colour)
    enough = next(
        n for n, chance in enumerate([*odds.cure_chances(root, seat, colour), 1]) if chance >= _LIKELY
    )

    def given(state: CureState) -> bool:
        return state.sample_count(seat, colour) < had and state.sample_count(asker, colour) > asker_had

    def keep(state: CureState) -> float:
        allowed = given(state) if kind == "give" else has(state.cured, colour)
        return _BROKEN * (state.sample_count(seat, colour) < had and not allowed)

    def give(state: CureState) -> float:
        return 0.0 if given(state) else _unmet(state, seat, int(state.pawns[asker]))

    def collect(state: CureState) -> float:
        held = enough + 1 if has(state.cured, colour) else min(state.sample_count(seat, colour), enough)
        return _A_SAMPLE * float(min(had, enough) + 1 - held)

    def leave(state: CureState) -> float:
        """A cure roll has a row of its own, for when it succeeds."""
        broken = state.sample_count(seat, colour) > had or (has(state.cured, colour) and root.turn == seat)
        passed = state.sample_count(asker, colour) - asker_had
        return _BROKEN * (broken or passed > had) - _A_SAMPLE * given(state)

    def take(state: CureState) -> float:
        return 0.0 if state.sample_count(seat, colour) > had or has(state.cured, colour) else _UNMET

    if kind == "take":
        return [take] if pursued else []
    if kind == "leave":
        return [leave] if own else []
    return [keep, *({"give": [give], "collect": [collect]}.get(kind, []) if pursued else [])]


def _unmet(state: CureState, seat: int, region: int) -> float:
    apart = abs(int(state.pawns[seat]) - region)
    return _UNMET + _A_STEP * min(apart, REGIONS - apart)
