"""Picks that several map games' actions and events are made of."""

from typing import Any, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import common, members, without
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import Card, Cities, City, Colour
from lazaretto.games.cities.components.decks import cards_in
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CUBE, Cube, city_of, colour_of

S = TypeVar("S", bound=CityState)


class Spend(Pick[S, City]):
    """Discarding `left` city cards of a colour from the picker's hand."""

    pays = True

    def __init__(self, seat: i64, colour: Colour, left: i64) -> None:
        self.seat = seat
        self.colour = colour
        self.left = left

    def paid(self, state: S) -> None:
        """After the last card."""
        raise NotImplementedError

    def options(self, state: S) -> list[City]:
        return members(common(state.pawns[self.seat].hand, state.board.coloured(self.colour)))

    def needs(self, state: S) -> i64:
        return self.left

    def picked(self, state: S, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        if self.left > 1:
            state.push(type(self)(self.seat, self.colour, self.left - 1))
        else:
            self.paid(state)


class AnyCardFor(Pick[S, City]):
    """Whichever city card the picker gives up to do something in `city`."""

    pays = True

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: S) -> list[City]:
        return members(state.pawns[self.seat].hand)


class AnyPlayer(Pick[CityState, i64]):
    """The one whose hand or role an event changes."""

    def options(self, state: CityState) -> list[i64]:
        return [pawn.seat for pawn in state.pawns]

    def affects(self, state: CityState, seat: i64) -> list[int]:
        return [seat]


def free_seats(state: CityState) -> list[i64]:
    """Those whose pawns may leave their cities."""
    return [pawn.seat for pawn in state.pawns if state.holding_rule(pawn) is None]


class LiftPawn(Pick[CityState, i64]):
    """Any pawn, for a LiftCity to move."""

    def options(self, state: CityState) -> list[i64]:
        return free_seats(state)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        if move.seat == self.seat and move.action is self.form.answer and 0 <= move.option < state.seats:
            rule = state.holding_rule(state.pawns[move.option])
            if rule is not None:
                return IllegalMove("pawn-held", causes=[rule.cause()])
        return super().refusal(state, move)

    def affects(self, state: CityState, seat: i64) -> list[int]:
        return [seat]


class LiftCity(Pick[CityState, City]):
    """Any other city for that seat's pawn."""

    def __init__(self, seat: i64, pawn: i64) -> None:
        self.seat = seat
        self.pawn = pawn

    def options(self, state: CityState) -> list[City]:
        return members(without(state.board.everywhere, state.pawns[self.pawn].city))


class OrderPlayerCards(Pick[CityState, Card]):
    """The top cards of the player deck, which have been seen: the first to be drawn is picked first."""

    def __init__(self, seat: i64, placed: i64) -> None:
        self.seat = seat
        self.placed = placed

    def depth(self) -> i64:
        raise NotImplementedError

    def options(self, state: CityState) -> list[Card]:
        return list(dict.fromkeys(cards_in(state.player_deck.cards[self.placed : self.depth()])))

    def picked(self, state: CityState, card: Card) -> None:
        state.player_deck = state.player_deck.with_card_at(card, self.placed)
        state.push(type(self)(self.seat, self.placed + 1))

    def prompt(self, state: CityState) -> dict[str, Any]:
        chosen = CARD.write_all(state.lexicon(), list(state.player_deck.cards[: self.placed]))
        return super().prompt(state) | {"chosen": chosen}


def cubes_in(state: CityState, cities: Cities) -> list[Cube]:
    """Each distinct cube in these cities."""
    return [
        CUBE.of(city, colour)
        for city in members(common(cities, state.infected()))
        for colour in state.box.colours
        if state.cubes_at(city, colour)
    ]


class RemoveCubes(Pick[CityState, Cube]):
    """From one cube up to `left`, in the given cities."""

    one_each: bool = False

    def __init__(self, seat: i64, cities: Cities, left: i64, taken: i64 = 0) -> None:
        self.seat = seat
        self.cities = cities
        self.left = left
        self.taken = taken

    def options(self, state: CityState) -> list[Cube]:
        return cubes_in(state, self.cities)

    def may_stop(self, state: CityState) -> bool:
        return self.taken > 0

    def picked(self, state: CityState, cube: Cube) -> None:
        if self.left > 1:
            cities = without(self.cities, city_of(cube)) if self.one_each else self.cities
            state.push(type(self)(self.seat, cities, self.left - 1, self.taken + 1))
        state.remove_cubes(city_of(cube), colour_of(cube), 1)
