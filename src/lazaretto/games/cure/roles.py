"""The seven roles. The Medic's and the Contingency Planner's powers are all on their dice."""

from typing import Final

from lazaretto.engine.pieces import Region
from lazaretto.games.cure.box import Role
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.terms import CENTRE, EVERY_COLOUR


class ContainmentSpecialist(Role):
    def entered(self, state: CureState, region: Region) -> None:
        for colour in EVERY_COLOUR:
            if state.at(region, colour) >= 2:
                state.move_dice(colour, region, CENTRE, 1)


class Dispatcher(Role):
    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.flies_others = True


class Generalist(Role):
    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.ignores_a_biohazard = True


class Researcher(Role):
    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.gives_anywhere = True


class Scientist(Role):
    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.cure_bonus = 2


# A seed deals from this order, so it never changes.
ROLES: Final[list[Role]] = [
    ContainmentSpecialist("containment-specialist"),
    Role("contingency-planner"),
    Dispatcher("dispatcher"),
    Generalist("generalist"),
    Role("medic"),
    Researcher("researcher"),
    Scientist("scientist"),
]
