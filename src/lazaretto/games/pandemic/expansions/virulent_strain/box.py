# uncompiled: cold code
"""What Virulent Strain adds, and its keys in a position."""

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.cities.terms import CITIES, COLOUR
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.virulent_strain import continuing, once
from lazaretto.games.pandemic.expansions.virulent_strain.continuing import FREED, StrainRule
from lazaretto.games.pandemic.expansions.virulent_strain.once import LOST_CUBES
from lazaretto.games.pandemic.expansions.virulent_strain.strain import STRAIN, ContinuingCard, candidates
from lazaretto.games.pandemic.state import PandemicState


def _cards_of(*rules: StrainRule) -> Contents:
    return Contents(special_epidemics=tuple(ContinuingCard(rule) for rule in rules), lasting_rules=rules)


class VirulentStrain(Expansion):
    id = "virulent-strain"
    option = "challenges"
    rank = 4
    contents = _cards_of(
        continuing.CHRONIC_EFFECT,
        continuing.COMPLEX_MOLECULAR_STRUCTURE,
        continuing.GOVERNMENT_INTERFERENCE,
        continuing.RATE_EFFECT,
        continuing.SLIPPERY_SLOPE,
    ) + Contents(
        special_epidemics=(
            once.HiddenPocket("hidden-pocket"),
            once.UnacceptableLoss("unacceptable-loss"),
            once.UncountedPopulations("uncounted-populations"),
        ),
        table_rules=(once.LostCubes("lost-cubes"),),
    )
    beside = {"in-the-lab": _cards_of(continuing.HIGHLY_CONTAGIOUS, continuing.RESISTANT_TO_TREATMENT)}  # noqa: RUF012
    keys = ("strain", "lost_cubes", "freed")

    def write(self, state: PandemicState) -> Data:
        lexicon = state.lexicon()
        return {
            "strain": COLOUR.write(lexicon, STRAIN.get(state)),
            "lost_cubes": LOST_CUBES.get(state),
            "freed": CITIES.write(lexicon, FREED.get(state)),
        }

    def read(self, state: PandemicState, data: Data, resuming: bool) -> None:
        lexicon = state.lexicon()
        FREED.set(state, CITIES.read(lexicon, data.get("freed"), "freed"))
        most_lost = 0
        if data.get("strain") is not None:
            strain = COLOUR.read(lexicon, data["strain"], "strain")
            if strain not in candidates(state):
                raise InvalidInput("strain", "cannot-be-strain", colour=state.colour_id(strain))
            STRAIN.set(state, strain)
            most_lost = min(once.MOST_LOST, state.supply(strain))
        LOST_CUBES.set(state, validation.whole(data.get("lost_cubes", 0), "lost_cubes", 0, most_lost))

    def check(self, state: PandemicState) -> None:
        for rule in state.table_rules:
            if isinstance(rule, StrainRule) and STRAIN.get(state) == NONE:
                raise InvalidInput("strain", "strain-needed", card=rule.id)


EXPANSION = VirulentStrain()
