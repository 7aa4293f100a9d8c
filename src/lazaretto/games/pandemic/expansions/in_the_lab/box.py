# uncompiled: cold code
"""What In the Lab adds."""

from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.in_the_lab import events, roles
from lazaretto.games.pandemic.expansions.lasting import LastingEvent

_RULES = (events.IMPROVED_SANITATION, events.INFECTION_ZONE_BAN, events.SEQUENCING_BREAKTHROUGH)


class InTheLab(Expansion):
    id = "in-the-lab"
    rank = 2
    contents = Contents(
        roles=(roles.FIELD_DIRECTOR, roles.LOCAL_LIAISON, roles.PILOT, roles.VIROLOGIST),
        events=tuple(LastingEvent(rule) for rule in _RULES),
        lasting_rules=_RULES,
    )


EXPANSION = InTheLab()
