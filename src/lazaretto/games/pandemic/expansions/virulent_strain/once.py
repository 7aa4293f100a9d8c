"""The effects that happen once, between an epidemic's cubes and its intensifying."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, has, minus, without
from lazaretto.engine.domains import COUNT
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import Colour
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.components.decks import city_cards_in
from lazaretto.games.cities.play import infection
from lazaretto.games.cities.terms import COLOUR
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.expansions.virulent_strain.strain import STRAIN, StrainCard
from lazaretto.games.pandemic.state import PandemicState

MOST_LOST: Final = 4
LOST_CUBES: Final[Slot[i64]] = Slot(0)  # of the strain, out of the game
CUBES_LOST: Final = FactKind("cubes-lost", {"colour": COLOUR, "count": COUNT})
DISEASE_RETURNED: Final = FactKind("disease-returned", {"colour": COLOUR})


class HiddenPocket(StrainCard):
    def affect(self, state: PandemicState, strain: Colour) -> None:
        cities = common(city_cards_in(state.infection_discard), state.board.coloured(strain))
        if cities and has(state.eradicated, strain):
            state.eradicated = without(state.eradicated, strain)
            state.push(PocketOpened())
            infection.infect_cities(state, cities, strain, self.tag)
        else:
            infection.tell_no_effect(state, self)


class PocketOpened(Step[PandemicState]):
    """If every cube was kept out, the strain stays eradicated."""

    form: ClassVar = Form("pocket-opened")

    def run(self, state: PandemicState) -> None:
        strain = STRAIN.get(state)
        if state.cubes[strain].total:
            state.emit(DISEASE_RETURNED, strain)
        else:
            state.eradicated = adding(state.eradicated, strain)


class UnacceptableLoss(StrainCard):
    def affect(self, state: PandemicState, strain: Colour) -> None:
        cubes = min(state.supply(strain), MOST_LOST)
        if cubes:
            LOST_CUBES.set(state, cubes)
            state.emit(CUBES_LOST, strain, cubes)
        else:
            infection.tell_no_effect(state, self)


class LostCubes(Trait[PandemicState]):
    def withholds(self, state: PandemicState, colour: Colour) -> i64:
        return LOST_CUBES.get(state) if colour == STRAIN.get(state) else 0


class UncountedPopulations(StrainCard):
    def affect(self, state: PandemicState, strain: Colour) -> None:
        cities = minus(state.cubes[strain].one, state.cubes[strain].two)
        if cities:
            infection.infect_cities(state, cities, strain, self.tag)
        else:
            infection.tell_no_effect(state, self)
