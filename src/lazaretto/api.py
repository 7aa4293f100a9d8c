"""The public face of a game: it checks its arguments and hands out nothing that the engine holds."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from lazaretto.engine import saves, validation
from lazaretto.engine.file_kinds import read_as, refuse_other_kind
from lazaretto.engine.moves import Move
from lazaretto.engine.plain_data import Memo, copy_data
from lazaretto.engine.record import Record, dealt
from lazaretto.engine.rng import Rng
from lazaretto.games import load_position, load_record, load_view, rules_for, unpack_record

_SAMPLED = Memo(load_view)  # A search samples one view many times.


class Game:
    """A game in progress or finished. Make one with `new`, `loads` or `from_position`."""

    __slots__ = ("_record",)

    def __init__(self, record: Record) -> None:
        self._record = record

    @property
    def seat(self) -> int:
        """The seat that the game is waiting for."""
        return self._record.state.seat()

    @property
    def outcome(self) -> str | None:
        """None, "won", or "lost-" and the cause."""
        return self._record.state.outcome

    def moves(self, seat: int | None = None) -> list[Move]:
        """Every move that is legal now, or one seat's.

        >>> "drive miami" in map(str, new("pandemic", seed=1).moves())
        True
        """
        return self._record.moves() if seat is None else self._record.state.moves(self._seat(seat))

    def odds(self) -> dict[str, float]:
        """The chance of each answer while the game waits to be told a card or a die; otherwise empty."""
        return self._record.state.odds()

    def play(self, move: Move | str) -> list[dict[str, Any]]:
        """Makes a move and returns the facts that it caused. A refused move changes nothing.

        >>> new("pandemic", seed=1).play("drive Lima")
        Traceback (most recent call last):
        lazaretto.engine.errors.IllegalMove: There is no link from atlanta to lima.
        """
        return self._record.play_for_facts(move)

    def undo(self) -> None:
        """Takes back the last move, unless it showed something new or ended the game.

        With `chance="ask"` neither an answer nor the end stops it.
        """
        self._record.undo()

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat may know, as JSON-ready data. None is a spectator."""
        state = self._record.state
        return state.rules.view(state, None if seat is None else self._seat(seat))

    def position(self) -> dict[str, Any]:
        """The whole table, hidden cards too."""
        return self._record.state.position()

    def copy(self) -> "Game":
        """An independent game with the same past and the same future deals."""
        return Game(self._record.copy())

    def dumps(self) -> str:
        """A versioned JSON save, valid at every decision."""
        return saves.dumps(self._record.to_data())

    def key(self) -> bytes:
        """A hashable value, equal for games in the same state however they got there. It sees everything."""
        state = self._record.state
        return state.rules.key(state)

    def svg(self, seat: int | None = None) -> str:
        """A picture of what that seat sees. None is a spectator."""
        from lazaretto.pictures import as_svg  # Slow to import, and most programs draw nothing.

        return as_svg(self._record.state, None if seat is None else self._seat(seat))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        from lazaretto.pictures import as_text

        return as_text(self._record.state)

    def __reduce__(self) -> tuple[Callable[[dict[str, Any]], "Game"], tuple[dict[str, Any]]]:
        return _unpickle, (self._record.to_data(),)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        state = self._record.state
        return (
            f"<Game {state.rules.id}, {state.seats} players, {state.outcome or f'seat {self.seat} to move'}>"
        )

    def _seat(self, seat: object) -> int:
        seats = self._record.state.seats
        return (
            seat if type(seat) is int and 0 <= seat < seats else validation.whole(seat, "seat", 0, seats - 1)
        )


def new(
    game: str = "pandemic",
    players: int | None = None,
    difficulty: str = "standard",
    seed: int | str | None = None,
    roles: Sequence[str | None] | None = None,
    **options: Any,
) -> Game:
    """A new game: for two, unless `players` or `roles` says otherwise. Roles and seed left out are random.

    >>> len(new("pandemic", players=3, difficulty="heroic", seed=7).position()["player_deck"])
    50
    """
    blank = rules_for(game).blank(players, difficulty, roles, options)
    return Game(dealt(blank, validation.read_seed(seed)))


def loads(save: str | bytes) -> Game:
    """The game in a save from `Game.dumps`, of this or any earlier version."""
    return Game(load_record(read_as(save, "save").data))


def _unpickle(save: dict[str, Any]) -> Game:
    """Stored pickles name this function, so it never moves."""
    return Game(unpack_record(save))


def from_position(position: Mapping[str, Any]) -> Game:
    """A game set up by hand.

    >>> players = [{"role": "medic", "city": "Parigi"}, {"role": "scientist", "city": "lima"}]
    >>> from_position({"game": "pandemic", "players": players}).position()["players"][0]["city"]
    'paris'
    """
    refuse_other_kind(position, "position")
    return Game(Record(load_position(position)))


def sample(view: Mapping[str, Any], seed: int | str | None = None) -> Game:
    """A game that the view's seat cannot tell from the real one. The seed deals all that is hidden.

    >>> view = new("pandemic", seed=7).view(0)
    >>> sample(view, 1).view(0) == view
    True
    """
    known = _SAMPLED.get(view)
    return Game(Record(known.rules.sample(known, view["seat"], Rng(validation.read_seed(seed)))))


def board(game: str | Game = "pandemic") -> dict[str, Any]:
    """The map of a game's id or of a `Game`, in the form of a board file.

    >>> ["atlanta", "miami"] in board("pandemic")["links"]
    True
    """
    state = game._record.state if isinstance(game, Game) else rules_for(game).blank()
    data: dict[str, Any] = copy_data(state.rules.map_data(state))
    return data
