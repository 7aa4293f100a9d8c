# uncompiled: cold code
"""What On the Brink adds."""

from lazaretto.games.pandemic.expansions.expansion import Expansion


class OnTheBrink(Expansion):
    id = "on-the-brink"
    rank = 1


EXPANSION = OnTheBrink()
