"""The hooks behind which a role, scar, upgrade, event, card or lasting rule lives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.domains import TAG
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE, City, Colour, Tag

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

    # Asked of table rules only

    def infection_rate(self, state: S, rate: i64) -> i64:
        """The cards that an infection step turns, where the track and the earlier rules say `rate`."""
        return rate

    def outbreak_cost(self, state: S, city: City, colour: Colour, cost: i64) -> i64:
        """How far an outbreak moves the marker, where the earlier rules say `cost`."""
        return cost

    # Told to table rules only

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

    def useful(self, state: S, seat: i64) -> bool:
        """Whether it could take effect."""
        return True

    def resolve(self, state: S, seat: i64) -> None:
        raise NotImplementedError

    def refusal(self) -> IllegalMove:
        return IllegalMove("event-no-effect", event=self.id)


@mypyc_attr(allow_interpreted_subclasses=True)
class EffectCard(Generic[S]):
    """A card that acts as it is drawn or turned. Its place in `Contents` says which deck it is in."""

    def __init__(self, name: str) -> None:
        self.id = name
        self.tag = TAG.of(name)

    def resolve(self, state: S) -> None:
        """A special epidemic's comes after its cubes and outbreaks, before it intensifies."""
        raise NotImplementedError


NO_ROLE: Final[Trait[Any]] = Trait("")
NO_TRAITS: Final[list[Trait[Any]]] = []
