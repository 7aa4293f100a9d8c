"""The two mutation cards of the infection deck, and the three mutation events."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, minus
from lazaretto.engine.domains import COUNT, TAG
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import NONE, Colour, Tag
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.play import infection, outbreaks
from lazaretto.games.cities.terms import CITY
from lazaretto.games.cities.traits import EffectCard
from lazaretto.games.pandemic.expansions.mutation.purple import purple
from lazaretto.games.pandemic.state import PandemicState

MUTATION_STRUCK: Final = FactKind("mutation-struck", {"city": CITY})


class MutationCard(EffectCard[PandemicState]):
    """So many cities from the bottom of the infection deck get so many purple cubes each."""

    def __init__(self, name: str, cities: i64, cubes: i64) -> None:
        super().__init__(name)
        self.cities = cities
        self.cubes = cubes

    def colour(self, state: PandemicState) -> Colour:
        return purple(state)

    def bottom_cards(self, state: PandemicState) -> i64:
        return 0 if has(state.eradicated, purple(state)) else self.cities

    def resolve(self, state: PandemicState) -> None:
        if self.bottom_cards(state):
            state.push(MutationStrikes(self.cities, self.cubes, self.tag))
        else:
            infection.tell_no_effect(state, self)


class MutationStrikes(Step[PandemicState]):
    form: ClassVar = Form("mutation-strikes", left=COUNT, cubes=COUNT, source=TAG)

    def __init__(self, left: i64, cubes: i64, source: Tag) -> None:
        self.left = left
        self.cubes = cubes
        self.source = source

    def run(self, state: PandemicState) -> None:
        if self.left > 1:
            state.push(MutationStrikes(self.left - 1, self.cubes, self.source))
        city = infection.turn_bottom_card(state)
        if city == NONE:
            return
        state.emit(MUTATION_STRUCK, city)
        colour = purple(state)
        state.push(outbreaks.Chain(colour))
        if not outbreaks.prevented(state, city, colour):
            for _ in range(self.cubes):
                outbreaks.land(state, city, colour, self.source)


class MutationIntensifies(EffectCard[PandemicState]):
    def resolve(self, state: PandemicState) -> None:
        cubes = state.cubes[purple(state)]
        cities = minus(cubes.two, cubes.three)
        if cities:
            infection.infect_cities(state, cities, purple(state), self.tag)
        else:
            infection.tell_no_effect(state, self)
