"""The hooks behind which a role, scar, upgrade, event, card or lasting rule lives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.domains import TAG
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_COLOUR, NONE, Card, City, Colour, Tag

if TYPE_CHECKING:
    from lazaretto.games.cities.components.pawns import Pawn
    from lazaretto.games.cities.state import CityState

S = TypeVar("S", bound="CityState")


@mypyc_attr(allow_interpreted_subclasses=True)
class Trait(Generic[S]):
    """A role, scar or upgrade of one pawn; or a table rule, which all pawns have and which hears of more."""

    def __init__(self, name: str, actions: list[Action[Any]] | None = None) -> None:
        self.id = name
        self.tag = TAG.of(name)
        self.actions: list[Action[Any]] = actions or []  # offered beside the common ones
        self.anytime: list[Action[Any]] = []  # offered whenever an event could be played
        self.strict = False  # set it where `surcharge` or `forbids` is used
        self.guards = type(self).protects is not Trait.protects  # so that no cube need ask the others

    def cause(self) -> str:
        """How facts, costs and refusals name it."""
        return "role:" + self.id

    # Asked about a pawn

    def protects(self, state: S, pawn: Pawn, city: City, colour: Colour) -> bool:
        return False

    def treats_all(self, state: S, pawn: Pawn, colour: Colour) -> bool:
        return False

    def cure_discount(self, state: S, pawn: Pawn, colour: Colour) -> i64:
        return 0

    def hand_bonus(self) -> i64:
        return 0

    def action_bonus(self, state: S, pawn: Pawn) -> i64:
        return 0

    def shares_any_card(self) -> bool:
        """Any city card of this hand may be given or taken."""
        return False

    def takes_any_card(self, state: S) -> bool:
        """Any city card of a pawn in the same city could be taken now, for no action."""
        return False

    def gives_afar(self) -> bool:
        """The card of the pawn's city may be given at any distance."""
        return False

    def moves_others(self) -> bool:
        return False

    def waives_card(self, action: Action[Any]) -> bool:
        """That action does not spend its card."""
        return False

    def surcharge(self, state: S, pawn: Pawn, move: Move) -> i64:
        """More actions that a move costs."""
        return 0

    def burdens(self, state: S, pawn: Pawn, move: Move) -> bool:
        """Whether it makes the move dearer, in actions or in cards."""
        return self.surcharge(state, pawn, move) > 0

    def forbids(self, state: S, pawn: Pawn, move: Move) -> str:
        """The error code of a reason against a move, or nothing."""
        return ""

    # Told about a pawn

    def turn_started(self, state: S, pawn: Pawn) -> None:
        pass

    def acting(self, state: S, pawn: Pawn, move: Move) -> None:
        """An action is paid for and about to be made. Steps pushed here run after its picks."""

    def entered(self, state: S, pawn: Pawn) -> None:
        pass

    def disease_cured(self, state: S, pawn: Pawn, colour: Colour) -> None:
        """By anyone."""

    def epidemic_coming(self, state: S, pawn: Pawn, city: City) -> None:
        """In anyone's turn. Steps pushed here run after it has intensified."""

    def role_gained(self, state: S, pawn: Pawn) -> None:
        """The pawn has taken this role in the middle of a game."""

    def role_lost(self, state: S, pawn: Pawn) -> None:
        pass

    # Asked of table rules only

    def infection_rate(self, state: S, rate: i64) -> i64:
        """The cards that an infection step turns, where the track and the earlier rules say `rate`."""
        return rate

    def outbreak_cost(self, state: S, city: City, colour: Colour, cost: i64) -> i64:
        """How far an outbreak moves the marker, where the earlier rules say `cost`."""
        return cost

    def prolongs(self, state: S, card: Card) -> bool:
        """Whether an infection step that turns this card turns one more. It does so once at most."""
        return False

    def withholds(self, state: S, colour: Colour) -> i64:
        """Cubes that are neither on the board nor in the supply."""
        return 0

    def infected_cure_cards(self, state: S, colour: Colour) -> i64:
        """For a disease with no cities: how many of its cure's cards must be of cities that have it."""
        return 0

    def treat_bonus(self) -> i64:
        """More cubes that every treat removes."""
        return 0

    def absorbs(self, state: S, city: City, colour: Colour) -> bool:
        """Whether it stops a cube that no power has. It may use something up, and tells so itself."""
        return False

    def holds(self, state: S, city: City) -> bool:
        """Whether no pawn may leave the city, unless another rule `frees` it."""
        return False

    def frees(self, state: S, city: City) -> bool:
        return False

    # Told to table rules only

    def card_turned(self, state: S, city: City) -> None:
        """In the infection step, before its cube. Steps pushed here run after that and its outbreaks."""

    def relieved(self, state: S, city: City, colour: Colour) -> None:
        """The current player has treated there, or done what opens a held city as a treat does."""

    def taking_stock(self, state: S) -> None:
        """An action, event or card has been resolved in full."""

    def set_up(self, state: S) -> None:
        """The first turn is about to start."""

    def cube_placed(self, state: S, city: City, colour: Colour, source: Tag) -> None:
        pass

    def cubes_removed(self, state: S, city: City, colour: Colour, cubes: i64) -> None:
        pass

    def broke_out(self, state: S, city: City, colour: Colour) -> None:
        """Before the outbreak spreads. Steps pushed here run after it has."""

    def epidemic_struck(self, state: S, city: City) -> None:
        """Before the epidemic's cubes. Steps pushed here run after them, before its outbreak."""

    def event_played(self, state: S) -> None:
        """Before any of its picks."""

    def actions_ended(self, state: S) -> None:
        """Steps pushed here run before the draw."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Event(Generic[S]):
    def __init__(self, name: str) -> None:
        self.id = name
        self.tag = TAG.of(name)
        self.actions_only = False
        self.before_intensify = False  # also legal inside an epidemic
        # For one that waits for the next infection step: its number of cards, and from which end.
        self.infection_cards: i64 = NONE
        self.from_bottom = False
        self.fewer_cards: i64 = 0  # for one that waits only to shorten that step

    def useful(self, state: S, seat: i64) -> bool:
        """Whether it could take effect."""
        return True

    def resolve(self, state: S, seat: i64) -> None:
        raise NotImplementedError

    def refusal(self, state: S) -> IllegalMove:
        return IllegalMove("event-no-effect", event=self.id)


@mypyc_attr(allow_interpreted_subclasses=True)
class EffectCard(Generic[S]):
    """A card that acts as it is drawn or turned. Its place in `Contents` says which deck it is in."""

    def __init__(self, name: str) -> None:
        self.id = name
        self.tag = TAG.of(name)
        self.rule: Trait[Any] | None = None  # that it puts in force

    def cause(self) -> str:
        return "event:" + self.id

    def colour(self, state: S) -> Colour:
        """Of an infection card that counts as a disease's."""
        return NO_COLOUR

    def bottom_cards(self, state: S) -> i64:
        """How many it would take from the bottom of the infection deck, for the odds."""
        return 0

    def resolve(self, state: S) -> None:
        """A special epidemic's comes after its cubes and outbreaks, before it intensifies."""
        raise NotImplementedError


NO_ROLE: Final[Trait[Any]] = Trait("")
NO_TRAITS: Final[list[Trait[Any]]] = []
