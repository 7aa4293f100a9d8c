"""What is in a game's box."""

from typing import Any

from lazaretto.engine.bits import set_of
from lazaretto.engine.domains import Lexicon
from lazaretto.engine.moves import Action, MoveBook
from lazaretto.engine.pieces import Card, EventId
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.spellings import OTHER_NAMES
from lazaretto.games.cities.terms import COLOUR_IDS, EPIDEMIC, event_of
from lazaretto.games.cities.traits import Event, Trait


class Box:
    """A board with the roles, events and common actions of a game. `words` are its own kinds of id."""

    def __init__(
        self,
        board: Board,
        roles: list[Trait[Any]],
        events: list[Event[Any]],
        actions: list[Action[Any]],
        words: dict[str, list[str]] | None = None,
    ) -> None:
        self.board = board
        self.roles = roles
        self.events = events
        self.actions = actions
        self.all_events = set_of([EventId(number) for number in range(len(events))])
        event_ids = [event.id for event in events]
        cards = board.ids + [""] * (EPIDEMIC - len(board.ids)) + ["epidemic"] + event_ids
        known = {"city": board.ids, "card": cards, "event": event_ids, "colour": COLOUR_IDS}
        known["role"] = [role.id for role in roles]
        known.update(words or {})
        names: dict[str, list[str]] = {city.id: list(city.data["names"].values()) for city in board.cities}
        taken = {name for city in board.ids for name in names[city]}  # on a board of one's own
        for city in board.ids:
            names[city] += [name for name in OTHER_NAMES.get(city, []) if name not in taken]
        self.book = MoveBook(Lexicon(known, names))

    def event(self, card: Card) -> Event[Any]:
        return self.events[event_of(card)]

    def number(self, event: Event[Any]) -> EventId:
        return EventId(self.events.index(event))

    def role(self, name: str) -> Trait[Any]:
        return self.roles[self.book.lexicon.numbers["role"][name]]
