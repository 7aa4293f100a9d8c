"""The Cure's reasons. A plan's last move may roll dice: what they show in `after` is imagined, and unused."""

from collections import Counter
from collections.abc import Iterator

from lazaretto.bots.reasons import Reason, player
from lazaretto.engine.facts import Fact
from lazaretto.engine.pieces import (
    Colour,
)
from lazaretto.games.cure import odds, terms
from lazaretto.games.cure.dice import REROLL
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import (
    total,
)
from lazaretto.games.cure.terms import (
    COLOUR_IDS,
)


def _percent(chance: float) -> int:
    return round(100 * chance)


def reasons(before: CureState, after: CureState, seat: int) -> Iterator[Reason]:
    facts: list[Fact] = []
    for fact in after.facts or []:
        facts.append(fact)
        if fact["kind"] in ("cure-rolled", "die-rerolled", "dice-rolled"):
            break
    yield from _research(before, facts)
    yield from _clearing(before, facts)
    for fact in facts:
        if fact["kind"] == "die-rerolled" and fact["face"] != "biohazard":
            yield _reroll(before)
        elif fact["kind"] == "event-played":
            yield Reason(4, "reason-event", {"event": fact["event"]})
        elif fact["kind"] == "helicopter-saved":
            yield Reason(1.5, "reason-dice-helicopter")
    if not facts and before.dice and any(move.action is REROLL for move in before.moves(seat)):
        yield Reason(1, "reason-dice-stop")


def _reroll(state: CureState) -> Reason:
    chance = {"chance": _percent(odds.biohazard_chance(state, 1, 1))}
    if state.ignores_next_biohazard():
        return Reason(5, "reason-dice-reroll-free")
    spaces = state.box.to_epidemic(state.track)
    if spaces == 1 and state.track + 1 < state.box.last:
        return Reason(5, "reason-dice-reroll-brink", chance)
    return Reason(5, "reason-dice-reroll", chance)


def _research(state: CureState, facts: list[Fact]) -> Iterator[Reason]:
    gained: Counter[tuple[int, Colour]] = Counter()
    rolled = None
    for fact in facts:
        if fact["kind"] == "sample-taken":
            gained[fact["seat"], terms.colour_named(fact["colour"])] += 1
        elif fact["kind"] == "sample-returned":
            gained[fact["holder"], terms.colour_named(fact["colour"])] -= 1
        elif fact["kind"] == "samples-given":
            gained[fact["seat"], terms.colour_named(fact["colour"])] -= len(fact["owners"])
            gained[fact["to"], terms.colour_named(fact["colour"])] += len(fact["owners"])
        elif fact["kind"] == "cure-rolled" and state.cure_colour < 0:
            rolled = (fact["seat"], terms.colour_named(fact["colour"]))
    for seat, colour in {*(key for key, more in gained.items() if more > 0), *([rolled] if rolled else [])}:
        count = state.sample_count(seat, colour) + gained[seat, colour]
        chance = _percent(odds.cure_chances(state, seat, colour)[count])
        said = player(state, seat) | {"colour": COLOUR_IDS[colour], "count": count, "chance": chance}
        if (seat, colour) == rolled:
            yield Reason(6, "reason-dice-cure", said)
        else:
            yield Reason(3 + count / 4, "reason-dice-samples-odds" if chance else "reason-dice-samples", said)


def _clearing(state: CureState, facts: list[Fact]) -> Iterator[Reason]:
    moved: Counter[tuple[str, str]] = Counter()
    for fact in facts:
        if fact["kind"] == "dice-moved":
            moved[fact["from"], fact["colour"]] += fact["count"]
    for (place, colour), count in moved.items():
        if place not in terms.REGION_IDS:
            continue
        said = {"region": place, "colour": colour, "count": count}
        region = terms.REGION.read(state.lexicon(), place, "from")
        full = state.at(region, terms.colour_named(colour)) >= terms.MOST_IN_REGION
        if full and total(state.places[terms.BAG]) >= state.rate():
            chance = _percent(
                1 - odds.outbreak_odds(state, terms.NO_INFECTION_DICE, state.rate()).calm[region]
            )
            yield Reason(2.5 + chance / 25, "reason-dice-risk", said | {"chance": chance})
        else:
            yield Reason(1 + count / 4, "reason-dice-treat", said)
    cleared = sum(count for (place, _), count in moved.items() if place == "centre")
    if cleared:
        yield Reason(2, "reason-dice-centre", {"count": cleared})
