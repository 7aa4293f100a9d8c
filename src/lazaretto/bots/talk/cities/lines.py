"""What the bots say at a person's turn, read off the best plans for that turn and for their own."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from lazaretto.bots.talk.cities.pieces import cards_of, gain, laboratories, new_turn
from lazaretto.bots.talk.messages import Request, Utterance
from lazaretto.bots.talk.topics import Course, Occasion
from lazaretto.engine import record
from lazaretto.engine.bits import common, has, members, minus, only
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import Fact
from lazaretto.engine.pieces import NO_CITIES, NO_EVENTS, Colour
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.state import CityState

MapOccasion = Occasion[CityState]
MapCourse = Course[CityState]


def lines(occasion: MapOccasion) -> Iterator[Utterance]:
    world = occasion.world
    plan = occasion.imagine(world)
    certain = world.turn in occasion.seen and _certain(occasion, plan)
    if certain:
        yield from _hand_overs(occasion, plan)
        for colour in members(minus(plan.end.cured, world.cured)):
            name, bot = world.colour_id(colour), occasion.bots[0]
            yield Utterance(
                bot, "say-you-cure", {"colour": name}, world.turn, Request(world.turn, bot, "collect", name)
            )
    if plan.end.outcome is not None:
        return
    turns = {bot: occasion.imagine(new_turn(plan.end, bot)) for bot in occasion.bots}
    if certain:
        meetings = (line for bot, turn in turns.items() for line in _meetings(occasion, bot, turn))
        yield from islice(chain(meetings, _later_meetings(occasion, plan)), 1)
        for built in members(minus(laboratories(plan.end), laboratories(world)))[:1]:
            wish = Request(world.turn, occasion.bots[0], "build", world.board.ids[built])
            yield Utterance(wish.by, "say-build", {"city": wish.target}, world.turn, wish)
    for city in _full_cities(plan):
        message = "say-threat-here" if world.board.ids[world.current().city] == city else "say-threat"
        wish = Request(world.turn, occasion.bots[0], "treat", city)
        yield Utterance(wish.by, message, {"city": city}, world.turn, wish)
    if world.turn in occasion.seen:
        yield from _cards_wanted(occasion, plan)
    for bot, turn in turns.items():
        yield from _own_news(occasion, bot, turn)


def _certain(occasion: MapOccasion, course: MapCourse) -> bool:
    """Whether it leaves the guessed hands alone."""
    pairs = zip(course.start.pawns, course.end.pawns, strict=True)
    return all(old.seat in occasion.seen or old.cards() == new.cards() for old, new in pairs)


def _hand_overs(occasion: MapOccasion, plan: MapCourse) -> Iterator[Utterance]:
    world, person = occasion.world, occasion.world.turn
    for fact in plan.facts("card-given")[:1]:
        giver, receiver, card = fact["seat"], fact["to"], fact["card"]
        said = gain(world, receiver, card)
        if said and giver == person and receiver in occasion.bots:
            wish = Request(person, receiver, "give", card)
            if said["count"] == said["needed"] and _cures_with(occasion, fact):
                yield Utterance(
                    receiver, "say-bring-cure", said | {"count": int(said["count"]) - 1}, person, wish
                )
            else:
                yield Utterance(receiver, "say-bring", said, person, wish)
        elif said and giver in occasion.bots and receiver == person:
            yield Utterance(giver, "say-take", said, person, Request(person, giver, "take", card))


def _cures_with(occasion: MapOccasion, fact: Fact) -> bool:
    """With that one card, and none of the rest of the person's plan."""
    state, card = occasion.world.copy(), occasion.world.board.city(fact["card"])
    state.hand_over(state.pawns[fact["seat"]], state.pawns[fact["to"]], card)
    return _can_cure(occasion, state, fact["to"], state.board.colour(card))


def _can_cure(occasion: MapOccasion, state: CityState, seat: int, colour: Colour) -> bool:
    """In one turn, with its own cards alone."""
    alone = state.copy()
    for pawn in alone.pawns:
        if pawn.seat != seat:
            pawn.hand, pawn.events = NO_CITIES, NO_EVENTS
    return bool(occasion.evaluator.curing_line(new_turn(alone, seat), colour, only(seat), []))


def _full_cities(course: MapCourse) -> list[str]:
    """Those that it treats while they have all the cubes that they can hold."""
    state = course.start
    return [
        fact["city"]
        for fact in course.facts("cubes-removed")
        if state.cubes_at(state.board.city(fact["city"]), state.box.colour(fact["colour"])) == CITY_CUBES
    ]


def _replayed(state: CityState, seat: int, course: MapCourse) -> MapCourse:
    """As much of a bot's turn as it could play on another table."""
    state = new_turn(state, seat)
    again = Course(state, [], state)
    with suppress(IllegalMove):
        for entry in course.entries:
            again.add(record.play(again.end, entry.move, entry.seat))
    return again


def _meetings(occasion: MapOccasion, bot: int, turn: MapCourse) -> Iterator[Utterance]:
    """A hand-over that the bot can make in its turn, if the person only ends theirs in the right city."""
    if not _certain(occasion, turn):
        return
    waiting, person = occasion.world.copy(), occasion.world.turn
    waiting.current().city = turn.start.pawns[person].city
    again, city = _replayed(waiting, bot, turn), waiting.board.ids[waiting.current().city]
    for fact in again.facts("card-given")[:1]:
        said = gain(waiting, fact["to"], fact["card"])
        if said and {fact["seat"], fact["to"]} == {bot, person}:
            message = "say-wait-to-give" if fact["seat"] == person else "say-wait-to-get"
            yield Utterance(bot, message, said | {"city": city}, person, Request(person, bot, "go", city))


def _later_meetings(occasion: MapOccasion, plan: MapCourse) -> Iterator[Utterance]:
    """The best plan ends in a city whose card would do more in the other's hand."""
    world, person, city = occasion.world, occasion.world.turn, plan.end.current().city
    name, colour = world.board.ids[city], world.board.colour(city)
    for bot in occasion.bots:
        for giver, receiver in ((person, bot), (bot, person)):
            kept = world.pawns[giver].holds(city) and plan.end.pawns[giver].holds(city)
            said = gain(world, receiver, name) if kept and gain(plan.end, receiver, name) else {}
            if said and int(said["count"]) >= max(3, cards_of(world, giver, colour)):
                message = "say-meet-for-me" if receiver == bot else "say-meet-for-you"
                yield Utterance(bot, message, said, person, Request(person, bot, "go", name))


def _cards_wanted(occasion: MapOccasion, plan: MapCourse) -> Iterator[Utterance]:
    """A card that the best plan leaves in the person's hand, of a colour in which a bot is ahead."""
    world, person = occasion.world, occasion.world.turn
    for card in members(common(world.current().hand, plan.end.current().hand)):
        name, colour = world.board.ids[card], world.board.colour(card)
        for bot in occasion.bots:
            said = gain(plan.end, bot, name) and gain(world, bot, name)
            ahead = cards_of(world, bot, colour) > cards_of(world, person, colour)
            if said and ahead and int(said["count"]) >= int(said["needed"]) - 1:
                yield Utterance(bot, "say-keep", said, person, Request(person, bot, "keep", name))
                return


def _own_news(occasion: MapOccasion, bot: int, turn: MapCourse) -> Iterator[Utterance]:
    world = occasion.world
    for colour, name in world.box.named_colours:
        if has(turn.start.cured, colour) or not world.board.coloured(colour):
            continue
        cards, needed = cards_of(world, bot, colour), world.cure_needs(world.pawns[bot], colour)
        if cards >= needed and has(turn.end.cured, colour) and _can_cure(occasion, world, bot, colour):
            yield Utterance(bot, "say-i-cure", {"colour": name})
        elif cards == needed - 1 > 1:
            yield Utterance(bot, "say-one-short", {"colour": name, "count": cards})
    if _certain(occasion, turn):
        for city in _full_cities(_replayed(world, bot, turn))[:1]:
            yield Utterance(bot, "say-i-treat", {"city": city})
