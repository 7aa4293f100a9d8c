"""Reasons that the map games share."""

from collections import Counter
from collections.abc import Iterator

from lazaretto.bots.reasons import Reason
from lazaretto.engine.bits import count, has, members
from lazaretto.games.cities import odds, outbreaks
from lazaretto.games.cities.pawns import Pawn
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import COLOUR_IDS, FIRST_EVENT

_SCARCE = 8


def reasons(before: CityState, after: CityState, seat: int) -> Iterator[Reason]:
    chances = {city: round(100 * chance) for city, chance in odds.odds(before)["cities"].items()}
    yield from _treatments(before, after, chances)
    yield from _cards(before, after, seat)
    for colour in members(after.cured & ~before.cured):
        yield Reason(9, "reason-cure", {"colour": COLOUR_IDS[colour]})
    for colour in members(after.eradicated & ~before.eradicated):
        yield Reason(7, "reason-eradicate", {"colour": COLOUR_IDS[colour]})
    if before.phase == ACTING:
        yield from _standing(before, after, after.pawns[seat], chances)
    if before.top().step.kind == "window" and not after.facts:
        yield Reason(1, "reason-hold-events")


def held(state: CityState, pawn: Pawn, colour: int) -> int:
    return count(pawn.hand & state.board.coloured(colour))


def _treatments(before: CityState, after: CityState, chances: dict[str, int]) -> Iterator[Reason]:
    removed: Counter[tuple[str, str]] = Counter()
    for fact in after.facts or []:
        if fact["kind"] == "cubes-removed":
            removed[fact["city"], fact["colour"]] += fact["count"]
    for (name, colour_name), cubes in removed.items():
        city, colour = before.board.ids.index(name), COLOUR_IDS.index(colour_name)
        there = before.cubes_at(city, colour)
        chance = chances.get(name, 0) if before.board.colour(city) == colour else 0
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
    cards = before.lexicon().numbers["card"]
    for fact in after.facts or []:
        if fact["kind"] == "card-given" and cards[fact["card"]] < FIRST_EVENT:
            colour, receiver = before.board.colour(cards[fact["card"]]), after.pawns[fact["to"]]
            said = {"card": fact["card"], "role": receiver.powers.role.id, "colour": COLOUR_IDS[colour]}
            unseen = before.hidden_hands and receiver.seat != seat
            if has(after.cured, colour) or unseen or not has(receiver.hand, cards[fact["card"]]):
                yield Reason(4, "reason-hand-over-plain", said)
            else:
                counts = {
                    "count": held(after, receiver, colour),
                    "needed": after.cure_needs(receiver, colour),
                }
                yield Reason(6, "reason-hand-over", said | counts)
        elif fact["kind"] == "event-played":
            quiet = after.waiting and not before.waiting
            yield Reason(3, "reason-event-calm" if quiet else "reason-event", {"event": fact["event"]})
        elif fact["kind"] == "infection-card-removed":
            yield Reason(5, "reason-card-removed", {"city": fact["city"]})
        elif fact["kind"] == "card-discarded" and before.top().step.kind == "discard":
            card = cards[fact["card"]]
            spare = card < FIRST_EVENT and has(before.cured, before.board.colour(card))
            yield Reason(2, "reason-discard-cured" if spare else "reason-discard", {"card": fact["card"]})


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
            yield Reason(4.2, "reason-meeting", {"city": here, "role": other.powers.role.id})
    threes = [(city, one) for one in range(4) for city in members(after.cubes[one].three)]
    threes.sort(key=lambda three: -chances.get(board.ids[three[0]], 0))
    guarded = [city for city, one in threes if outbreaks.protector(after, city, one) is pawn]
    near = [city for city, _ in threes if board.distance(pawn.city, city) <= 2]
    if guarded:
        yield Reason(4.8, "reason-guard", {"city": board.ids[guarded[0]], "origin": here})
    elif near:
        yield Reason(2.5, "reason-near-threat", {"city": board.ids[near[0]]})
    for one in range(4):
        cards, needed = held(after, pawn, one), after.cure_needs(pawn, one)
        if not has(after.cured, one) and cards >= needed - 2:
            said = {"colour": COLOUR_IDS[one], "count": cards, "needed": needed}
            yield (
                Reason(4.6, "reason-cure-ready", said)
                if cards >= needed
                else Reason(1.2, "reason-keep", said)
            )
