"""Why a bot asks for a person's card or pawn."""

from collections.abc import Iterator, Sequence

from lazaretto.bots.talk.cities.pieces import card_named, cards_of, cubes_in, gain, labs
from lazaretto.bots.talk.messages import Utterance
from lazaretto.bots.talk.topics import Course
from lazaretto.engine.bits import has
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import is_city


def why(course: Course[CityState], seat: int, person: int, seen: Sequence[int]) -> Iterator[Utterance]:
    start, end = course.start, course.end
    given = course.facts("card-given")
    # What follows from a third player's hidden card is not this person's to hear.
    private = any(fact["seat"] not in (*seen, person) for fact in given)
    for fact in [fact for fact in given if person in (fact["seat"], fact["to"])][:1]:
        card, said = card_named(start, fact["card"]), gain(start, fact["to"], fact["card"])
        kept = end.pawns[fact["to"]].holds(card)
        if fact["to"] == person:
            if said and person in seen:
                yield Utterance(seat, "why-you-gain", said)
        elif private or fact["to"] != seat or not is_city(card):
            continue
        elif not kept and has(end.cured & ~start.cured, start.board.colour(card)):
            yield Utterance(
                seat, "why-cure", {"card": fact["card"], "colour": start.colour_id(start.board.colour(card))}
            )
        elif not kept:
            yield Utterance(seat, "why-use", {"card": fact["card"]})
        elif said:
            yield Utterance(seat, "why-gain", said)
    if end.pawns[person].city != start.pawns[person].city:
        yield from _pawn(course, seat, person, seen)


def _pawn(course: Course[CityState], seat: int, person: int, seen: Sequence[int]) -> Iterator[Utterance]:
    state = course.end
    city, ids = state.pawns[person].city, state.board.ids
    for colour, name in state.box.named_colours if person in seen else []:
        enough = cards_of(state, person, colour) >= state.cure_needs(state.pawns[person], colour)
        if enough and not has(state.cured, colour) and has(labs(state, colour), city):
            yield Utterance(seat, "why-lab", {"city": ids[city], "colour": name})
            return
    holders = [one.seat for one in state.pawns if one.city == city and one.seat in seen and one.holds(city)]
    company = sum(pawn.city == city for pawn in state.pawns) > 1
    full = [one for one in state.box.colours if state.board.links(city) & state.cubes[one].three]
    if holders and company and not has(state.cured, state.board.colour(city)):
        yield Utterance(seat, "why-meeting", {"city": ids[city]})
    elif cubes := cubes_in(state, city):
        yield Utterance(seat, "why-sick", {"city": ids[city], "count": cubes})
    elif full:
        yield Utterance(seat, "why-near", {"city": ids[city]})
