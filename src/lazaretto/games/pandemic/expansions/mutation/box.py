# uncompiled: cold code
"""What Mutation adds."""

from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.mutation.cards import MutationCard, MutationIntensifies
from lazaretto.games.pandemic.expansions.mutation.purple import PURPLE, PurpleDisease

_EVENTS = (
    MutationIntensifies("mutation-intensifies"),
    MutationCard("mutation-spreads", cities=3, cubes=1),
    MutationCard("mutation-threatens", cities=1, cubes=3),
)


def mutation_contents(disease: PurpleDisease, supply: int, cubes_a_card: int) -> Contents:
    card = MutationCard("mutation", cities=1, cubes=cubes_a_card)
    return Contents(
        drawn_effects=_EVENTS,
        infection_effects=(card, card),
        table_rules=(disease,),
        supplies=((PURPLE, supply),),
    )


class Mutation(Expansion):
    id = "mutation"
    option = "challenges"
    rank = 5
    contents = mutation_contents(PurpleDisease(), supply=12, cubes_a_card=1)


EXPANSION = Mutation()
