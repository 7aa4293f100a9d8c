# uncompiled: cold code
"""What State of Emergency adds."""

from collections.abc import Mapping

from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.state_of_emergency import colonel, events, roles


class StateOfEmergency(Expansion):
    id = "state-of-emergency"
    rank = 3
    contents = Contents(
        roles=(roles.FIRST_RESPONDER, roles.GENE_SPLICER, roles.PHARMACIST),
        events=(events.INFECTION_RUMOR, events.RESOURCE_PLANNING),
    )
    beside: Mapping[str, Contents] = {
        "quarantines": Contents(roles=(colonel.COLONEL,), events=(colonel.LOCAL_INITIATIVE,))
    }


EXPANSION = StateOfEmergency()
