"""The effects that stay for the rest of the game."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, only
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City, Colour, Tag
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.play.actions import Treat, TurnAction
from lazaretto.games.cities.terms import FROM_CARD, is_city
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.expansions.virulent_strain.strain import STRAIN, leaders
from lazaretto.games.pandemic.state import PandemicState

FREED: Final[Slot[Cities]] = Slot(NO_CITIES)  # from Government Interference, this turn


class StrainRule(Trait[PandemicState]):
    def __init__(self, name: str, strict: bool = False) -> None:
        super().__init__(name)
        self.strict = strict

    def cause(self) -> str:
        return "event:" + self.id


class ChronicEffect(StrainRule):
    def cube_placed(self, state: PandemicState, city: City, colour: Colour, source: Tag) -> None:
        if source == FROM_CARD and colour == STRAIN.get(state) and state.cubes_at(city, colour) == 1:
            state.place_cube(city, colour, self.tag)


class ComplexMolecularStructure(StrainRule):
    def cure_discount(self, state: PandemicState, pawn: Pawn, colour: Colour) -> i64:
        return -1 if colour == STRAIN.get(state) else 0

    def infected_cure_cards(self, state: PandemicState, colour: Colour) -> i64:
        return 1 if colour == STRAIN.get(state) else 0


class GovernmentInterference(StrainRule):
    def holds(self, state: PandemicState, city: City) -> bool:
        return has(state.cubes[STRAIN.get(state)].one, city) and not has(FREED.get(state), city)

    def forbids(self, state: PandemicState, pawn: Pawn, move: Move) -> str:
        action = move.action
        seat: i64 = action.traveller(move) if isinstance(action, TurnAction) else NONE
        return self.id if seat != NONE and state.holding_rule(state.pawns[seat]) is self else ""

    def relieved(self, state: PandemicState, city: City, colour: Colour) -> None:
        if colour == STRAIN.get(state):
            FREED.set(state, adding(FREED.get(state), city))

    def turn_started(self, state: PandemicState, pawn: Pawn) -> None:
        FREED.set(state, NO_CITIES)


class RateEffect(StrainRule):
    def prolongs(self, state: PandemicState, card: Card) -> bool:
        strain = STRAIN.get(state)
        if strain == NONE:  # only the odds ask so early
            strain = leaders(state)[0]
        colour = state.board.colour(card) if is_city(card) else state.box.effects[card].colour(state)
        return colour == strain and not has(state.eradicated, strain)


class SlipperySlope(StrainRule):
    def outbreak_cost(self, state: PandemicState, city: City, colour: Colour, cost: i64) -> i64:
        return cost + 1 if colour == STRAIN.get(state) else cost


class HighlyContagious(StrainRule):
    def broke_out(self, state: PandemicState, city: City, colour: Colour) -> None:
        first_of_chain = state.chain == only(city)
        if first_of_chain and colour == STRAIN.get(state):
            state.push(outbreaks.Spread(state.board.links(city), colour, self.tag))


class ResistantToTreatment(StrainRule):
    def surcharge(self, state: PandemicState, pawn: Pawn, move: Move) -> i64:
        treats_strain = isinstance(move.action, Treat) and move.colour == STRAIN.get(state)
        return 1 if treats_strain and not has(state.cured, move.colour) else 0


CHRONIC_EFFECT: Final = ChronicEffect("chronic-effect")
COMPLEX_MOLECULAR_STRUCTURE: Final = ComplexMolecularStructure("complex-molecular-structure")
GOVERNMENT_INTERFERENCE: Final = GovernmentInterference("government-interference", strict=True)
RATE_EFFECT: Final = RateEffect("rate-effect")
SLIPPERY_SLOPE: Final = SlipperySlope("slippery-slope")
HIGHLY_CONTAGIOUS: Final = HighlyContagious("highly-contagious")
RESISTANT_TO_TREATMENT: Final = ResistantToTreatment("resistant-to-treatment", strict=True)
