"""What the bots say once a person has rolled, and why they ask for samples or a pawn."""

from collections.abc import Iterator

from lazaretto.bots.talk.messages import Request, Utterance
from lazaretto.bots.talk.topics import Course, Occasion
from lazaretto.games.cure import odds
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import MOST_IN_REGION, NAMED_COLOURS, REGION, REGION_IDS, colour_named

_WORTH_TELLING = 25  # percent, of a cure roll


def _roll(state: CureState, seat: int, name: str, more: int = 0) -> dict[str, str | int]:
    """A line's variables for the seat's cure roll, with that many more samples."""
    colour = colour_named(name)
    samples = state.sample_count(seat, colour) + more
    chance = round(100 * odds.cure_chances(state, seat, colour)[samples])
    return {"colour": name, "count": samples, "chance": chance}


def lines(occasion: Occasion[CureState]) -> Iterator[Utterance]:
    world, person, speaker = occasion.world, occasion.world.turn, occasion.bots[0]
    plan = occasion.imagine(world)
    for fact in plan.facts("dice-moved"):
        region, colour = fact["from"], fact["colour"]
        if region in REGION_IDS and _full(world, region, colour):
            message = "say-dice-threat-here" if REGION_IDS[world.here()] == region else "say-dice-threat"
            wish = Request(person, speaker, "treat", region)
            yield Utterance(speaker, message, {"region": region, "colour": colour}, person, wish)
            break
    for fact in plan.facts("samples-given")[:1]:
        bot, name = fact["to"], fact["colour"]
        yours, mine = (world.sample_count(seat, colour_named(name)) for seat in (person, bot))
        if fact["seat"] == person and bot in occasion.bots and yours and mine:
            wish = Request(person, bot, "give", name)
            yield Utterance(bot, "say-samples-bring", _roll(world, bot, name, yours), person, wish)
    for fact in plan.facts("sample-taken")[:1]:
        wish = Request(person, speaker, "take", fact["colour"])
        yield Utterance(speaker, "say-samples-take", _roll(world, person, wish.target, 1), person, wish)
    for bot in occasion.bots:
        for _, name in NAMED_COLOURS:
            said = _roll(world, bot, name)
            if int(said["chance"]) >= _WORTH_TELLING:
                yield Utterance(bot, "say-samples-roll", said)


def _full(state: CureState, region: str, colour: str) -> bool:
    place = REGION.read(state.lexicon(), region, "region")
    return state.at(place, colour_named(colour)) >= MOST_IN_REGION


def why(course: Course[CureState], seat: int, person: int) -> Iterator[Utterance]:
    start, end = course.start, course.end
    for fact in course.facts("samples-given"):
        if person in (fact["seat"], fact["to"]) and fact["to"] in (seat, person):
            message = "why-samples-yours" if fact["to"] == person else "why-samples-mine"
            yield Utterance(seat, message, _roll(end, fact["to"], fact["colour"]))
            break
    if any(fact["holder"] == person for fact in course.facts("sample-returned")):
        yield Utterance(seat, "why-unlock")
    region = end.pawns[person]
    if region != start.pawns[person] and (dice := total(end.places[region])):
        yield Utterance(seat, "why-dice", {"region": REGION_IDS[region], "count": dice})
