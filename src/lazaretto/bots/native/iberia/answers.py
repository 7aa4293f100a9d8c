"""Which answers to Iberia's picks are worth trying, the likeliest first."""

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.outlook import HORIZON, Outlook
from lazaretto.bots.native.cities.pruning import lowest_first
from lazaretto.bots.native.iberia.water import expected, need
from lazaretto.engine.bits import adding, common, count, has, minus, only
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE
from lazaretto.engine.pieces import Card, Cities, City, Colour
from lazaretto.games.cities.terms import Cube, Link, city_of, colour_of, ends_of, is_city
from lazaretto.games.iberia.card_events import holder
from lazaretto.games.iberia.state import IberiaState


def best(moves: list[Move], merits: list[float], most: i64) -> list[Move]:
    return lowest_first(moves, [-int(merit * 1000.0) for merit in merits], most)


def proper(moves: list[Move]) -> list[Move]:
    """Without `done`."""
    return [move for move in moves if move.action is not DONE]


def stopping(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.action is DONE]


def urgency(state: IberiaState, seen: Outlook, city: City, colour: Colour) -> float:
    """Of taking a cube from there."""
    cubes = state.cubes_at(city, colour)
    chance = expected(seen, only(city), 3) if state.board.colour(city) == colour else 0.0
    return float(cubes * cubes) * (0.4 + chance) + (3.0 if state.supply(colour) < 5 else 0.0)


def cubes_to_remove(state: IberiaState, seen: Outlook, moves: list[Move], most: i64) -> list[Move]:
    moves = proper(moves)
    cubes = [Cube(move.option) for move in moves]
    return best(moves, [urgency(state, seen, city_of(cube), colour_of(cube)) for cube in cubes], most)


def regions_to_guard(
    state: IberiaState, seen: Outlook, moves: list[Move], steps: i64, safe: Cities, most: i64
) -> list[Move]:
    """`safe` cities count for little."""
    merits: list[float] = []
    for move in moves:
        cities = state.land.cities_around(move.region)
        merit = need(state, seen, minus(cities, safe), steps)
        merits.append(
            merit + 0.3 * need(state, seen, common(cities, safe), steps) if cities & safe else merit
        )
    return best(moves, merits, most)


def regions_to_drain(state: IberiaState, seen: Outlook, moves: list[Move]) -> list[Move]:
    merits = [
        -need(state, seen, state.land.cities_around(move.region), HORIZON)
        / float(state.tokens.at(move.region))
        for move in moves
    ]
    return best(moves, merits, 1)


def regions_to_clear(state: IberiaState, moves: list[Move]) -> list[Move]:
    merits: list[float] = []
    for move in moves:
        cities = state.land.cities_around(move.region)
        merit: i64 = 0
        for cubes in state.cubes:
            merit += count(cities & cubes.one) + count(cities & cubes.two) + 2 * count(cities & cubes.three)
        merits.append(float(merit))
    return best(moves, merits, 4)


def by_cubes(state: IberiaState, moves: list[Move], colour: Colour, fullest: bool, most: i64) -> list[Move]:
    sign = 1.0 if fullest else -1.0
    return best(moves, [sign * float(state.cubes_at(move.city, colour)) for move in moves], most)


def links_to_lay(state: IberiaState, moves: list[Move]) -> list[Move]:
    """Those that carry the railways, or start them by a pawn, into the most new country."""
    moves = proper(moves)
    board, served = state.board, state.railways.served
    start = served
    for pawn in state.pawns:
        if not (served):
            start = adding(start, pawn.city)
    known = board.around(served)
    merits: list[float] = []
    for move in moves:
        one, other = ends_of(Link(move.option))
        ends = adding(only(one), other)
        near = board.around(ends)
        merit = 2 * count(near & ~known) + count(board.around(near) & ~known) + 14 * count(ends & start)
        merits.append(0.0 if has(state.railways.reach(one), other) else float(merit))
    return best(moves, merits, 3)


def one_of_each(state: IberiaState, moves: list[Move]) -> list[Move]:
    """One city card for each hand and colour."""
    kept: list[Move] = []
    kinds: i64 = 0
    for move in moves:
        card = move.card
        if is_city(card):
            kind = holder(state, card).seat * 4 + state.board.colour(card)
            if not has(kinds, kind):
                kinds = adding(kinds, kind)
                kept.append(move)
    return kept


def collectors(state: IberiaState, held: Hands, card: Card) -> i64:
    """The other seats that are collecting this card's colour."""
    seats: i64 = 0
    if is_city(card):
        for collector in held.races[state.board.colour(card)].collectors:
            if 0 < collector.lack <= 3 and not state.pawns[collector.seat].holds(card):
                seats = adding(seats, collector.seat)
    return seats


def cards_to_send(state: IberiaState, held: Hands, moves: list[Move]) -> list[Move]:
    return [move for move in one_of_each(state, moves) if collectors(state, held, move.card)]


def cards_to_return(state: IberiaState, held: Hands, moves: list[Move], first: Card) -> list[Move]:
    seats = collectors(state, held, first)
    return [
        move for move in one_of_each(state, moves) if not seats or has(seats, holder(state, move.card).seat)
    ]
