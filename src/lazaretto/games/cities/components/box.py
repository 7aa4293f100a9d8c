"""The box that a game is set up from: its board, contents and figures, numbered for quick reading."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.bits import members, set_of
from lazaretto.engine.domains import Lexicon
from lazaretto.engine.moves import Action, MoveBook
from lazaretto.engine.pieces import Card, Colour, EventId
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.components.cubes import CITY_CUBES, NO_CUBES
from lazaretto.games.cities.components.pawns import Powers
from lazaretto.games.cities.components.spellings import OTHER_NAMES
from lazaretto.games.cities.terms import EPIDEMIC, card_of, event_of
from lazaretto.games.cities.traits import EffectCard, Event, Trait


class Box:
    """Never changed, so all its games share it. `words` are a game's own kinds of id."""

    def __init__(
        self, board: Board, contents: Contents, figures: Figures, words: dict[str, list[str]] | None = None
    ) -> None:
        self.board = board
        self.figures = figures
        self.hand_limit: i64 = figures.hand_limit
        self.actions_a_turn: i64 = figures.actions
        self.cure_cards: i64 = figures.cure_cards
        self.last_outbreak: i64 = figures.outbreaks
        self.most_stations: i64 = figures.stations
        self.most_epidemics: i64 = max(figures.epidemics, *figures.levels.values())
        self.rates = bytes(figures.rates or board.data["infection_rate"])
        self.first_infections = bytes(figures.first_infections)
        self.events_unseen = len(figures.events_dealt) > 0

        supplies = dict.fromkeys(board.colour_ids, figures.cubes) | dict(contents.supplies)
        self.colour_ids: list[str] = list(supplies)
        self.supplies = bytes(supplies.values())
        self.all_colours = set_of([Colour(number) for number in range(len(supplies))])
        self.colours = members(self.all_colours)
        self.named_colours = [(colour, self.colour_ids[colour]) for colour in members(self.all_colours)]
        self.no_cubes = [NO_CUBES] * len(supplies)

        self.roles: list[Trait[Any]] = list(contents.roles)
        self.events: list[Event[Any]] = list(contents.events)
        self.all_events = set_of([EventId(number) for number in range(len(contents.events))])
        self.actions: list[Action[Any]] = list(contents.actions)
        self.table_rules: list[Trait[Any]] = list(contents.table_rules)
        self.lasting_rules: list[Trait[Any]] = list(contents.lasting_rules)
        self.usual_powers = {role: Powers(role, [], self.table_rules, self.hand_limit) for role in self.roles}
        effects: dict[Card, EffectCard[Any]] = {}
        self.special_epidemics = _pile(contents.special_epidemics, terms.FIRST_SPECIAL_EPIDEMIC, effects)
        self.drawn_effects = _pile(contents.drawn_effects, terms.FIRST_DRAWN_EFFECT, effects)
        self.infection_effects = _pile(contents.infection_effects, terms.FIRST_INFECTION_EFFECT, effects)
        self.effects = effects
        known = _words(board, contents, effects) | {"colour": list(supplies)} | (words or {})
        self.book = MoveBook(Lexicon(known, _city_names(board)))

    def event(self, card: Card) -> Event[Any]:
        return self.events[event_of(card)]

    def number(self, event: Event[Any]) -> EventId:
        return EventId(self.events.index(event))

    def role(self, name: str) -> Trait[Any]:
        return self.roles[self.book.lexicon.numbers["role"][name]]

    def colour(self, name: str) -> Colour:
        return Colour(self.colour_ids.index(name))

    def limits(self) -> dict[str, int]:
        """Those that every map game has, as a client is told them."""
        return {
            "outbreaks": self.last_outbreak,
            "cubes": self.figures.cubes,
            "city_cubes": CITY_CUBES,
            "hand": self.hand_limit,
            "actions": self.actions_a_turn,
            "cure_cards": self.cure_cards,
            "epidemics": self.most_epidemics,
        }


def _pile(cards: tuple[EffectCard[Any], ...], first: int, effects: dict[Card, EffectCard[Any]]) -> bytes:
    """Numbers the cards and adds them to `effects`. Copies share a number."""
    numbers = [Card(first + cards.index(card)) for card in cards]
    effects.update(zip(numbers, cards, strict=True))
    return bytes(numbers)


def _words(board: Board, contents: Contents, effects: dict[Card, EffectCard[Any]]) -> dict[str, list[str]]:
    player_cards: dict[Card, str] = {board.city(name): name for name in board.ids}
    infection_cards = player_cards.copy()
    player_cards[EPIDEMIC] = "epidemic"
    for number, event in enumerate(contents.events):
        player_cards[card_of(EventId(number))] = event.id
    for card, effect in effects.items():
        (infection_cards if effect in contents.infection_effects else player_cards)[card] = effect.id
    return {
        "city": board.ids,
        "card": _by_number(player_cards),
        "infection-card": _by_number(infection_cards),
        "event": [event.id for event in contents.events],
        "role": [role.id for role in contents.roles],
    }


def _by_number(ids: dict[Card, str]) -> list[str]:
    return [ids.get(Card(number), "") for number in range(int(max(ids)) + 1)]


def _city_names(board: Board) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {city.id: list(city.data["names"].values()) for city in board.cities}
    taken = {name for city in board.ids for name in names[city]}  # on a board of one's own
    for city in board.ids:
        names[city] += [name for name in OTHER_NAMES.get(city, []) if name not in taken]
    return names
