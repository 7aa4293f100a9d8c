"""What rule modules are made of. A campaign's rule sticker puts one into play."""

from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import adding, count, has, members, without
from lazaretto.engine.domains import COUNT, TAG, Domain
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_CITIES, Cities, City
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import SETUP_STREAM
from lazaretto.games.cities.terms import CITIES
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

T = TypeVar("T", bound=i64)


class Piece(Generic[T]):
    """One value of the table: a set of cities, colours or seats, or a count, as `domain` says.

    `drawings.py` has its picture. A `lasting` piece stays from game to game.
    """

    def __init__(self, name: str, tone: str, domain: Domain[T], lasting: bool = False) -> None:
        self.id = name
        self.tag = TAG.of(name)
        self.tone = tone
        self.domain = domain
        self.lasting = lasting
        self.slot: i64 = len(PIECES)
        PIECES.append(self)

    def get(self, state: LegacyTable) -> T:
        return cast(T, i64(state.pieces[self.slot]))

    def set(self, state: LegacyTable, value: T) -> None:
        changed = state.pieces.copy()
        changed[self.slot] = value
        state.pieces = changed


class CountPiece(Piece[i64]):
    def __init__(self, name: str, tone: str) -> None:
        super().__init__(name, tone, COUNT)

    def add_one(self, state: LegacyTable) -> None:
        self.set(state, self.get(state) + 1)


class CityPiece(Piece[Cities]):
    """One that stands in cities."""

    def __init__(self, name: str, tone: str, lasting: bool = False) -> None:
        super().__init__(name, tone, CITIES, lasting)

    def place(self, state: LegacyTable, city: City) -> None:
        self.set(state, adding(self.get(state), city))
        state.emit(terms.PIECE_PLACED, self.tag, city)

    def move(self, state: LegacyTable, city: City) -> None:
        """Of one that stands in a single city."""
        for left in members(self.get(state)):
            self.remove(state, left)
        self.place(state, city)

    def remove(self, state: LegacyTable, city: City) -> None:
        self.set(state, without(self.get(state), city))
        state.emit(terms.PIECE_REMOVED, self.tag, city)


PIECES: Final[list[Piece[Any]]] = []


class Module(Trait[LegacyTable]):
    """A table rule with pieces of its own. It works only beside the modules that it `needs`."""

    def __init__(
        self,
        name: str,
        pieces: list[Piece[Any]],
        actions: list[Action[Any]] | None = None,
        needs: list[str] | None = None,
    ) -> None:
        super().__init__(name, actions)
        self.pieces = pieces
        self.needs = needs or []

    def cause(self) -> str:
        return "module:" + self.id

    def start(self, state: LegacyTable) -> None:
        """Lays out the pieces: after the first infections, or when the rule arrives during a game."""

    def progress(self, state: LegacyTable) -> float:
        """For bots: what the pieces are worth to the players as they stand, in actions."""
        raise NotImplementedError

    def isolates(self, state: LegacyTable) -> Cities:
        return NO_CITIES

    def rng(self, state: LegacyTable) -> Rng:
        """A stream that no other module disturbs."""
        return Rng(state.seed, SETUP_STREAM, sum(self.id.encode()))

    def number(self, state: LegacyTable) -> i64:
        return state.lexicon().numbers["module"][self.id]

    def random_city(self, state: LegacyTable, cities: list[City], rng: Rng) -> City:
        return chance.draw_lot(state, terms.MODULE_CITY, cities, rng, self.number(state))


class Errand(TurnAction[LegacyTable]):
    """An action without arguments, made in certain cities. `error-VERB-not-here` says in which."""

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        """Where that seat could make it, with the hand that it has."""
        raise NotImplementedError

    def offer(self, state: LegacyTable, seat: i64, out: list[Move]) -> None:
        if has(self.sites(state, seat), state.current().city):
            out.append(state.book.get(self, seat))

    def refusal(self, state: LegacyTable, move: Move) -> IllegalMove:
        return IllegalMove(self.verb + "-not-here")


class ErrandGoal(Goal):
    """A count that an errand raises, or the number of cities in which it has left a piece."""

    def __init__(
        self, name: str, most: i64, effort: float, module: str, piece: Piece[Any], errand: Errand
    ) -> None:
        super().__init__(name, most, effort, module)
        self.piece = piece
        self.errand = errand

    def done(self, state: LegacyTable) -> i64:
        value: i64 = self.piece.get(state)
        return count(value) if isinstance(self.piece, CityPiece) else value

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return self.errand.sites(state, seat)


def occupied(state: LegacyTable) -> Cities:
    cities = NO_CITIES
    for pawn in state.pawns:
        if pawn.city >= 0:
            cities = adding(cities, pawn.city)
    return cities


def add_mild_cube(state: LegacyTable, city: City, module: Module) -> None:
    """A cube of the city's colour that never causes an outbreak."""
    colour = state.board.colour(city)
    room = state.outcome is None and state.cubes_at(city, colour) < 3
    if room and not outbreaks.prevented(state, city, colour):
        state.place_cube(city, colour, module.tag)
