"""Reasons that the map games share."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Any

from lazaretto.bots.reasons import Reason, Remark, player
from lazaretto.engine.bits import count, has, members, minus
from lazaretto.engine.pieces import NONE, Card, Colour
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.assistance import odds
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import CARD, is_city

_SCARCE = 8
_FARES = ("direct", "charter", "deploy")


def reasons(before: CityState, after: CityState, seat: int) -> Iterator[Reason]:
    chances = {city: round(100 * chance) for city, chance in odds.odds(before)["cities"].items()}
    yield from _treatments(before, after, chances)
    yield from _cards(before, after, seat)
    yield from _journeys(before, after, seat)
    for colour in members(minus(after.cured, before.cured)):
        yield Reason(9, "reason-cure", {"colour": after.colour_id(colour)})
    for colour in members(minus(after.eradicated, before.eradicated)):
        yield Reason(7, "reason-eradicate", {"colour": after.colour_id(colour)})
    if before.phase == ACTING:
        yield from _standing(before, after, after.pawns[seat], chances)
    if before.top().kind == "window" and not after.facts and len(before.moves(seat)) > 1:
        yield Reason(1, "reason-hold-events")


def held(state: CityState, pawn: Pawn, colour: Colour) -> int:
    return count(pawn.hand & state.board.coloured(colour))


def _treatments(before: CityState, after: CityState, chances: dict[str, int]) -> Iterator[Reason]:
    removed: Counter[tuple[str, str]] = Counter()
    for fact in after.facts or []:
        if fact["kind"] == "cubes-removed":
            removed[fact["city"], fact["colour"]] += fact["count"]
    for (name, colour_name), cubes in removed.items():
        city, colour = before.board.city(name), before.box.colour(colour_name)
        there = before.cubes_at(city, colour)
        by_its_card = before.board.colour(city) == colour or not before.board.coloured(colour)
        chance = chances.get(name, 0) if by_its_card else 0
        said = {"city": name, "colour": colour_name, "count": there}
        if there == 3 and chance:
            yield Reason(5 + chance / 40, "reason-treat-risk", said | {"chance": chance})
        elif there == 3:
            yield Reason(4.5, "reason-treat-three", said)
        elif before.supply(colour) <= _SCARCE:
            yield Reason(4, "reason-treat-supply", said | {"count": before.supply(colour)})
        else:
            yield Reason(1 + cubes * 0.6 + chance / 100, "reason-treat", said | {"count": cubes})


def _cards(before: CityState, after: CityState, seat: int) -> Iterator[Reason]:
    facts = after.facts or []
    for fact in facts:
        if fact["kind"] == "card-given":
            said = player(after, fact["to"]) | {"card": fact["card"]}
            yield _gain("reason-hand-over", said, after, after.pawns[fact["to"]], seat)
        elif fact["kind"] == "card-recovered":
            yield _gain("reason-recover", {"card": fact["card"]}, after, after.pawns[fact["seat"]], seat)
        elif fact["kind"] == "event-played":
            calming = after.box.event(_number(after, fact["event"])).infection_cards != NONE
            yield Reason(3, "reason-event-calm" if calming else "reason-event", {"event": fact["event"]})
        elif fact["kind"] == "infection-card-removed":
            yield Reason(5, "reason-card-removed", {"city": fact["city"]})
    if before.top().kind == "discard" and after.cured == before.cured:
        pawn = before.pawns[seat]
        first = facts[: pawn.size() - pawn.powers.hand_limit]  # any later discard is a payment
        for fact in takewhile(lambda fact: fact["kind"] == "card-discarded", first):
            card = _number(before, fact["card"])
            spare = is_city(card) and has(before.cured, before.board.colour(card))
            yield Reason(2, "reason-discard-cured" if spare else "reason-discard", {"card": fact["card"]})


def _journeys(before: CityState, after: CityState, seat: int) -> Iterator[Reason]:
    for paid, fact in pairwise(after.facts or []):
        if paid["kind"] == "card-discarded" and fact["kind"] == "moved" and fact["by"] in _FARES:
            yield Reason(1.3, "reason-fare", {"card": paid["card"], "city": fact["to"]})
    for pawn in after.pawns if before.phase == ACTING else []:
        if pawn.seat != seat and pawn.city != before.pawns[pawn.seat].city:
            yield Reason(
                2.6, "reason-brings", player(after, pawn.seat) | {"city": after.board.ids[pawn.city]}
            )


def _number(state: CityState, card: str) -> Card:
    return CARD.read(state.lexicon(), card, "card")


def _gain(message: str, said: dict[str, Any], after: CityState, pawn: Pawn, seat: int) -> Reason:
    """A card comes to a hand. It counts towards a cure only if it stays there, in a hand that can be seen."""
    card = _number(after, said["card"])
    if is_city(card) and pawn.holds(card) and knowledge.sees_hand(after, seat, pawn, after.face_up):
        colour = after.board.colour(card)
        cards, needed = held(after, pawn, colour), after.cure_needs(pawn, colour)
        if not has(after.cured, colour) and cards <= needed:
            return Reason(
                6, message, said | {"colour": after.colour_id(colour), "count": cards, "needed": needed}
            )
    return Reason(4, f"{message}-plain", said)


def _standing(before: CityState, after: CityState, pawn: Pawn, chances: dict[str, int]) -> Iterator[Reason]:
    """What the pawn's last city is good for."""
    board = after.board
    here, colour = board.ids[pawn.city], board.colour(pawn.city)
    for other in [] if before.hidden_hands or has(after.cured, colour) else after.pawns:
        giver, holder = (pawn, other) if pawn.holds(pawn.city) else (other, pawn)
        if (
            other is not pawn
            and giver.holds(pawn.city)
            and held(after, holder, colour) >= max(2, held(after, giver, colour) - 1)
        ):
            yield Remark(4.2, "reason-meeting", player(after, other.seat) | {"city": here})
    for other in after.pawns:
        met = other.city == pawn.city and before.pawns[other.seat].city != before.pawns[pawn.seat].city
        unseen = other.size() and not knowledge.sees_hand(after, pawn.seat, other, after.face_up)
        if met and unseen and after.actions:
            yield Reason(4.3, "reason-look", player(after, other.seat) | {"city": here})
    threes = [(city, one) for one in after.box.colours for city in members(after.cubes[one].three)]
    threes.sort(key=lambda three: -chances.get(board.ids[three[0]], 0))
    guarded = [city for city, one in threes if pawn.powers.role.protects(after, pawn, city, one)]
    near = [city for city, _ in threes if 0 < board.distance(pawn.city, city) <= 2]
    if guarded and guarded[0] == pawn.city:
        yield Remark(4.8, "reason-guard-here", {"city": here})
    elif guarded:
        yield Remark(4.8, "reason-guard", {"city": board.ids[guarded[0]], "origin": here})
    elif near:
        yield Remark(2.5, "reason-near-threat", {"city": board.ids[near[0]]})
    for one in members(minus(after.box.all_colours, after.cured)):
        cards, needed = held(after, pawn, one), after.cure_needs(pawn, one)
        said = {"colour": after.colour_id(one), "count": cards, "needed": needed}
        if cards >= needed:
            yield Remark(4.6, "reason-cure-ready", said)
        elif cards >= max(2, needed - 2):
            yield Remark(1.2, "reason-keep", said)
