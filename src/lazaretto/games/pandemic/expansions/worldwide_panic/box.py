# uncompiled: cold code
"""What Worldwide Panic adds."""

from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.mutation.box import mutation_contents
from lazaretto.games.pandemic.expansions.worldwide_panic.purple import PanicDisease


class WorldwidePanic(Expansion):
    id = "worldwide-panic"
    option = "challenges"
    rank = 6
    includes = ("mutation",)
    contents = mutation_contents(PanicDisease(), supply=24, cubes_a_card=2)


EXPANSION = WorldwidePanic()
