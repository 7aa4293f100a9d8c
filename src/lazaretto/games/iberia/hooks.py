"""What Iberia's actions ask of a role, beside the hooks of every map game."""

from typing import Any

from lazaretto.engine.moves import Action
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.traits import Trait
from lazaretto.games.iberia.state import IberiaState


class Role(Trait[IberiaState]):
    def takes_passenger(self, action: Action[Any]) -> bool:
        return False

    def purifies_with_any_card(self) -> bool:
        return False


def role_of(pawn: Pawn) -> Role:
    role = pawn.powers.role
    assert isinstance(role, Role)
    return role
